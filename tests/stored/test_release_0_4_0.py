"""What version 0.4.0 added to the formats. Its replay is also among the reference replays."""

from pathlib import Path

from game.driver.loading import read_replay
from game.sim.commands import Reseed
from game.sim.montages import Montage
from game.sim.registry import CODE
from game.testing import Fight

RELEASE = Path(__file__).parent / "0.4.0"


def test_a_folder_that_the_editor_saved_keeps_its_spell_and_its_timing():
    fight = Fight(content=RELEASE / "content")
    dummies = [fight.spawn("dummy", (60 + 50 * place, 0)) for place in range(5)]
    fight.tap("storm_lash_key")
    fight.run(60)
    assert [dummy["health"] < dummy["max_health"] for dummy in dummies] == [True] * 4 + [False]
    section = fight.rules.get(Montage, "axe").sections["uncharged"]
    assert (section.windows["blade"].start, tuple(section.animation_strike)) == (12, (0.366, 0.498))


def test_a_kept_fight_of_a_bot_keeps_its_seed():
    recording = read_replay(RELEASE / "replays/long/bot-rematch.axr", CODE)
    assert [command for _, command in recording.commands if isinstance(command, Reseed)] == [Reseed(1)]
