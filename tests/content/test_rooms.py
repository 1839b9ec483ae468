"""A map that is a room of the descent."""

import pytest

from game.content.errors import ContentError
from game.content.loader import ContentLoader
from game.content.tiled import load_level
from game.sim.registry import CODE

ROOM = """<map orientation="orthogonal" width="16" height="16" tilewidth="32" tileheight="18">
 <properties><property name="room" value="fight"/><property name="floors" value="2, 3"/></properties>
 <objectgroup id="1">
  <object id="1" type="start" x="256" y="270"><point/></object>
  <object id="2" type="exit" x="100" y="10" width="40" height="20"/>
  <object id="3" type="exit" x="300" y="10" width="40" height="20"/>
  <object id="4" type="spawn_area" x="32" y="54" width="448" height="90"/>
  <object id="5" type="wall" x="200" y="72" width="100" height="54"/>
 </objectgroup>
</map>"""


def write(folder, text=ROOM):
    (path := folder / "levels" / "rooms" / "mine.tmx").parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_a_folder_adds_a_room_by_adding_a_map(tmp_path):
    path, loader = write(tmp_path), ContentLoader(CODE, tmp_path)
    assert loader.room_paths() == ContentLoader(CODE).room_paths() | {"mine": path}
    assert "mine" not in loader.level_names()
    level = load_level(path)
    assert (level.room.kind, level.room.floors) == ("fight", (2, 3))
    assert len(level.room.places) > 15
    assert not any(180 < x < 320 and 108 < y < 244 for x, y in level.room.places), "clear of the wall"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"fight"', '"fihgt"', "must be one of fight"),
        ('"fight"', '"boss"', "needs a spawner"),
        ('"fight"', '"rest"', "Class is rest"),
        ('"2, 3"', '"two"', "floors is 'two'"),
        ('id="3" type="exit"', 'id="3" type="note"', "needs 2 to 3 exits"),
        ('x="300"', 'x="150"', "units apart"),
        ('width="448"', 'width="60"', "places for enemies"),
        (
            'x="200" y="72" width="100" height="54"',
            'x="0" y="160" width="512" height="20"',
            "no hero can walk",
        ),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(ContentError, match=f"(?s)mine.tmx:\\d.*{message}"):
        load_level(write(tmp_path, ROOM.replace(old, new)))
