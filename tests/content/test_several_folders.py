"""Content folders that lie over one another, and what each set of them saves."""

import json

import pytest
from click.testing import CliRunner

from game.app.profile import Profile
from game.checking.report import warnings_for
from game.cli.main import main
from game.cli.options import Content
from game.cli.window import open_window
from game.content.errors import ContentError
from game.content.folders import DATA
from game.content.loader import ContentLoader
from game.sim.registry import CODE
from game.testing import Fight

AXE = '[weapons.axe]\nextends = "axe"\nbase_damage = {}\n'
OGRE = '[characters.ogre]\nextends = "brute"\nscore = 7\n'


@pytest.fixture
def folder(tmp_path):
    def write(name, text=""):
        (tmp_path / name / DATA).mkdir(parents=True)
        (tmp_path / name / DATA / f"{name}.toml").write_text(text)
        return tmp_path / name

    return write


def test_a_later_folder_lies_over_an_earlier_one(folder):
    first = folder("first", AXE.format(31) + OGRE)
    second = folder("second", AXE.format(32))
    for content, damage in ([first, second], 32), ((str(second), first), 31), ([first, second, first], 31):
        fight = Fight(content=content)
        assert fight.rules.data["weapons"]["axe"]["base_damage"] == damage
        assert fight.spawn("ogre", at=(80, 0))["health"] > 0


def test_the_option_may_repeat_and_a_folder_may_patch_an_earlier_folders_entry(folder):
    first = folder("first", OGRE)
    second = folder("second", '[characters.ogre]\nextends = "ogre"\nsprite = "nothing"\n')
    result = CliRunner().invoke(main, ["check", "--json", "--content", str(first), "--content", str(second)])
    (problem,) = json.loads(result.stdout)["problems"]
    assert (problem["file"], problem["line"]) == (str(second / DATA / "second.toml"), 3)


def test_each_folder_brings_its_python_and_the_later_name_stands(folder):
    first, second = folder("first"), folder("second")
    (first / "behaviours.py").write_text('CODE = {"one": lambda: 1, "both": lambda: 1}')
    (second / "behaviours.py").write_text('CODE = {"both": lambda: 2}')
    code = ContentLoader(CODE, [first, second]).code
    assert (code["one"](), code["both"]()) == (1, 2)


def test_an_earlier_folders_mistakes_are_reported_in_its_own_files(folder):
    last = folder("last", AXE.format(32))
    with pytest.raises(ContentError) as raised:
        ContentLoader(CODE, [folder("first", '\n[remove]\neffects = ["burn"]'), last]).rules()
    assert {(each.file[-10:], each.line) for each in raised.value.problems} == {("first.toml", 3)}
    rules = ContentLoader(CODE, [folder("small", "[abilities.fireball]\ncooldown = 1"), last]).rules()
    assert any("extends" in each.message and "small" in each.file for each in warnings_for(rules))


def test_each_set_of_folders_has_its_own_progress(folder, no_devices, private_home):
    first, second = folder("first"), folder("second")
    plain = Profile(private_home).save_data
    plain.value.best_scores["survival"] = {"normal": 5}
    plain.save()
    before = (private_home / "progress.json").read_bytes()
    with open_window(Content([first, second], {})) as lab:
        lab.game.save_data.value.best_scores["survival"] = {"normal": 3}
    sets = [], [first], [first, second], [second, first / ".." / "first"]
    scores = [Profile(private_home, each).save_data.value.best("survival", "normal") for each in sets]
    assert scores == [5, 0, 3, 3]
    assert (private_home / "progress.json").read_bytes() == before


@pytest.mark.parametrize(("width", "height"), [(16, 16), (32, 32), (48, 24), (7, 50)])
def test_a_map_of_any_tile_size_is_played_where_it_is_drawn(tmp_path, width, height):
    (tmp_path / "room.tmx").write_text(
        f'<map orientation="orthogonal" width="20" height="9" tilewidth="{width}" tileheight="{height}">'
        '<objectgroup><object type="start" x="40" y="45"><point/></object></objectgroup>'
        '<properties><property name="mode" value="training"/></properties></map>'
    )
    fight = Fight(level=tmp_path / "room.tmx")
    assert fight.hero.position == (40, 80)
    fight.move(1, 1)
    fight.run(ticks=900)
    assert fight.hero.position == pytest.approx((20 * width - 14, 16 * height - 14), abs=1)
