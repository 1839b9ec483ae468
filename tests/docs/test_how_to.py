"""Each how-to, followed to the letter."""

import re
import runpy

import pytest
from click.testing import CliRunner

from game.cli import main
from game.content.paths import ROOT
from game.sim.commands import GiveReward
from game.sim.state.inventory import Reward
from game.testing import Fight
from game.view.app import App
from tests.docs.pages import text_of


def blocks(page, language):
    found = re.findall(
        rf"^   ```{language}\n(.*?)^   ```", text_of(ROOT / "docs/how-to" / page), re.DOTALL | re.MULTILINE
    )
    return [re.sub(r"(?m)^   ", "", block) for block in found]


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    """One folder with the files of every page, since loading a folder is what takes the time."""
    folder = tmp_path_factory.mktemp("reader") / "mine"
    *spell, tags = blocks("spell.md", "toml")
    files = {
        "assets/data/storm.toml": [tags, *spell],
        "assets/data/blighter.toml": blocks("enemy.md", "toml"),
        "assets/data/steady_nerves.toml": blocks("boon.md", "toml"),
        "assets/data/switch.toml": blocks("step.md", "toml"),
        "behaviours.py": blocks("step.md", "python")[:1],
        "../test_switch.py": blocks("step.md", "python")[1:],
        "levels/rooms/yard.tmx": blocks("room.md", "xml"),
    }
    for name, parts in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("\n".join(parts), encoding="utf-8")
    return folder


def test_check_finds_nothing_wrong(mine):
    result = CliRunner().invoke(main, ["check", "--content", str(mine)])
    assert result.exit_code == 0, result.output


def test_the_spell_jumps_three_times(mine):
    fight = Fight(content=mine)
    row = [fight.spawn("guardian", at=(x, 0), ai=False) for x in range(80, 480, 80)]
    fight.tap("storm")
    fight.run(ticks=30)
    assert [hit.victim for hit in fight.hits] == row[:4]


def test_the_enemy_leaves_poison(mine):
    fight = Fight(
        content=mine, overrides={"abilities.blighter_mind.settings.attacks.0.input": "InputTag.Skill.Slam"}
    )
    fight.spawn("blighter", at=(60, 0))
    fight.run_until(lambda: fight.zones, within=1500)


def test_the_boon_heals_as_its_card_says(mine):
    fight = Fight(content=mine)
    fight.command(GiveReward(Reward("boon", "steady_nerves")))
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    fight.hero["health"] = 50
    guardian.use("club_swipe")
    fight.run_until(lambda: guardian.frame >= 30)
    fight.hold("block")
    fight.run(ticks=20)
    assert fight.hero["health"] == 54


def test_the_room_can_be_won(mine):
    fight = Fight(content=mine, level="yard", bot="expert", invulnerable=True)
    fight.run_until(lambda: fight.hits.where(attacker=fight.hero), within=1500)


def test_the_steps_own_test_passes(mine):
    runpy.run_path(str(mine.parent / "test_switch.py"))["test_the_hero_and_the_guardian_change_places"]()


def test_the_screen_takes_keys_and_closes(no_devices, user_of):
    names = {}
    exec(blocks("screen.md", "python")[0], names)
    with App() as app:
        screen = names["FactsScreen"](app, {"Kills": "12", "Deaths": "3"})
        app.push(screen)
        app.draw()
        user = user_of(app)
        user.press("DOWN")
        assert screen.rows.index == 1
        user.press("ESCAPE")
        assert not app.screens
