"""A map that is too large is refused, and all its mistakes are reported together."""

import pytest

from game.content.errors import ContentError
from game.content.tiled import load_level

SPAWNER = (
    '<object type="spawner" x="9" y="9"><properties><property name="character" value="weakling"/>'
    '<property name="count" value="5000"/></properties><point/></object>'
)
LAKE = (
    '<object type="hazard" width="5000" height="5000">'
    '<properties><property name="kind" value="mire"/></properties></object>'
)
ZIGZAG = " ".join(f"{n},{n % 2}" for n in range(300))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<layer width="9999" height="9999"><data encoding="csv">0</data></layer>', "4,000,000 cells"),
        (f"<objectgroup>{SPAWNER * 5}</objectgroup>", "20,000 enemies"),
        (f'<objectgroup><object><polygon points="{ZIGZAG}"/></object></objectgroup>', "256 corners"),
        ("<group>" * 5000 + "</group>" * 5000, "is damaged"),
        (f"<objectgroup>{LAKE}</objectgroup>", "16,000 tiles"),
    ],
    ids=["cells", "enemies", "corners", "nesting", "hazards"],
)
def test_a_map_past_a_limit_is_refused(tmp_path, tmx, body, cause):
    (tmp_path / "big.tmx").write_text(tmx(body))
    with pytest.raises(ContentError, match=rf"big\.tmx:1: .*{cause}"):
        load_level(tmp_path / "big.tmx")


def test_mistakes_in_properties_places_and_the_route_come_in_one_round(tmp_path, tmx, shipped):
    def spawner(x, **values):
        entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
        return f'\n<object type="spawner" x="{x}" y="40"><properties>{entries}</properties><point/></object>'

    objects = (
        spawner(60, character="guardian", dealy=1, count=-1),
        spawner(60, character="guardain"),
        spawner(220, character="brute"),
        '\n<object type="wall" x="128" y="-9" width="32" height="200"/>',
    )
    (tmp_path / "map.tmx").write_text(tmx(f"<objectgroup>{''.join(objects)}</objectgroup>"))
    with pytest.raises(ContentError) as raised:
        load_level(tmp_path / "map.tmx", shipped)
    causes = [(2, "did you mean 'delay'"), (2, "count is '-1'"), (3, "'guardian'"), (4, "no hero can walk")]
    for problem, (line, cause) in zip(raised.value.problems, causes, strict=True):
        assert problem.line == line
        assert cause in problem.message
