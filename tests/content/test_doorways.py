"""A map is refused for a doorway only if a hero does not fit through it."""

import pytest

from game.content.errors import ContentError
from game.content.tiled import load_level


def two_rooms(folder, top, gap, shift=0):
    """The wall between them ends at `top` and goes on `gap` lower, and `shift` to the right."""
    walls = [(192, 0, top), (192 + shift, top + gap, 384 - top - gap)]
    objects = "".join(
        f'<object type="wall" x="{x}" y="{y * 9 / 16}" width="32" height="{height * 9 / 16}"/>'
        for x, y, height in walls
        if height
    )
    path = folder / "doorway.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="14" height="12" tilewidth="32" tileheight="18">'
        f'<objectgroup id="1">{objects}<object type="start" x="96" y="54"><point/></object>'
        '<object type="spawner" x="380" y="54"><properties><property name="character" value="guardian"/>'
        "</properties><point/></object></objectgroup></map>"
    )
    return path


@pytest.mark.parametrize("top", [0, 224, 225, 227, 232])
def test_a_doorway_that_a_hero_fits_is_a_way_through(tmp_path, top):
    assert load_level(two_rooms(tmp_path, top, gap=29)).waves


def test_so_is_a_gap_between_two_corners(tmp_path):
    assert load_level(two_rooms(tmp_path, 200, gap=21, shift=32 + 21)).waves


@pytest.mark.parametrize("top", [0, 224, 225, 227, 232])
def test_a_gap_that_is_clearly_too_narrow_is_none(tmp_path, top):
    with pytest.raises(ContentError, match="no hero can walk to this spawner"):
        load_level(two_rooms(tmp_path, top, gap=23))
