"""What a designer makes with no Python: spells and enemies in TOML, and levels in Tiled."""

import shutil
from pathlib import Path

import pytest

from game.content.errors import ContentError
from game.content.loader import ContentLoader
from game.content.tiled import load_level
from game.sim.registry import CODE

pytestmark = pytest.mark.pinned("campaign")


def test_a_new_spell_and_a_new_enemy_come_from_one_file(new_fight, tmp_path):
    (tmp_path / "assets" / "data").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("frost.toml"), tmp_path / "assets" / "data")
    fight = new_fight(content=tmp_path)
    witch = fight.spawn("frost_witch", at=(160, 0))
    fight.run_until(lambda: fight.hits)
    assert (fight.hero["health"], fight.hero["move_speed"]) == (93, 0)
    fight.hero.grant("frost_nova", "slot_2")
    fight.tap("slot_2")
    fight.run_until("Shared.Status.Dead", on=witch)


def shape(kind, /, x, y, width=0, height=0, name="", **values):
    """In tiles."""
    entries = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    place = f'x="{x * 32}" y="{y * 18}" width="{width * 32}" height="{height * 18}"'
    return f'<object type="{kind}" name="{name}" {place}><properties>{entries}</properties></object>'


def room(name, x, **values):
    return [
        shape("encounter", x, 0, 6, 6, name, **values),
        shape("trigger", x + 1, 0, 1, 6, encounter=name),
        shape("spawner", x + 4, 3, character="guardian", encounter=name),
    ]


def door(x, **values):
    return [shape("wall", x, -1, 1, 3), shape("door", x, 2, 1, 2, **values), shape("wall", x, 4, 1, 3)]


@pytest.fixture
def load(tmp_path, fight):
    def write_and_load(*shapes):
        path = tmp_path / "map.tmx"
        objects = "\n".join([shape("start", 1, 3), *shapes])
        size = 'width="24" height="6" tilewidth="32" tileheight="18"'
        path.write_text(f'<map orientation="orthogonal" {size}>\n<objectgroup>{objects}</objectgroup></map>')
        return load_level(path, fight.rules)

    return write_and_load


def test_encounters_are_put_in_the_order_of_play(load):
    level = load(
        *room("far", 12),
        *room("near", 3),
        *door(10, opens_after="near", shut_during="near, far"),
        shape("pickup", 20, 3, item="spear"),
        shape("spawner", 13, 1, 4, 4, character="weakling", encounter="far", wave=2, count=30),
    )
    near, far = level.encounters
    assert (near.name, far.name, level.pickups[0].behind) == ("near", "far", "near")
    assert level.doors[0].shut_during == ("near", "far")
    assert len({spawn.at for spawn in far.waves[1].spawns if far.room.contains(spawn.at)}) == 30


def test_every_mistake_is_named_at_once_with_its_file_and_object(load):
    mistakes = {
        shape("spawner", 2, 1, character="guardain"): "did you mean 'guardian'",
        shape("pickup", 2, 2, item="sword"): "unknown item",
        shape("hazard", 3, 3, 1, 1, kind="treacle"): "unknown hazard",
        shape("trigger", 4, 3, 1, 1, encounter="nowhere"): "unknown encounter",
        shape("spawner", 21, 1, character="brute"): "inside a wall",
        shape("encounter", 5, 0, 2, 2, "empty"): "has no enemies",
        shape("hint", 5, 0, 2, 2, text="Go", until="rol"): "did you mean 'roll'",
        shape("door", 8, 0, 1, 1): "never closes",
    }
    with pytest.raises(ContentError) as error:
        load(*mistakes, shape("wall", 20, 0, 2, 2))
    found = sorted(error.value.problems, key=lambda problem: problem.line)
    assert [problem.line for problem in found] == list(range(3, 3 + len(mistakes)))
    for problem, advice in zip(found, mistakes.values(), strict=True):
        assert problem.file.endswith("map.tmx")
        assert advice in problem.message


@pytest.mark.parametrize(
    ("shapes", "advice"),
    [
        ([], "no way to win"),
        ([*room("a", 12), *door(10, opens_after="a")], "can never begin"),
        ([*room("a", 3, after="b"), *room("b", 12, after="a")], "can never begin"),
        ([*room("a", 3), shape("wall", 6, -1, 0.5, 8, low="true")], "no hero can walk to this spawner"),
        ([shape("exit", 20, 2, 2, 2), shape("wall", 9, -1, 1, 4), shape("wall", 9, 3.5, 1, 4)], "this exit"),
    ],
)
def test_a_level_that_cannot_be_won_is_refused(load, shapes, advice):
    with pytest.raises(ContentError, match=advice):
        load(*shapes)


def test_the_campaign_is_its_four_levels_in_a_row_and_an_epilogue(fight):
    first = ContentLoader(CODE).level("campaign", fight.rules)
    *levels, last = first, *first.following
    assert [level.name for level in levels] == ["gate", "cistern", "sanctum", "throne"]
    assert last.is_epilogue
    assert not any(level.is_epilogue for level in levels)
