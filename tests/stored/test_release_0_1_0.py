"""The reference replays, the folder that `init` wrote, and a mod, all as version 0.1.0 left them.

`python -m tools.references` also verifies the long replays.
"""

from pathlib import Path

import pytest

from game.checking.report import warnings_for
from game.content.loader import ContentLoader
from game.driver.loading import read_replay
from game.sim.commands import GiveReward
from game.sim.registry import CODE
from game.sim.state.inventory import Piece, Reward
from game.testing import Fight, assert_replays
from tools.references import reference_files

RELEASE = Path(__file__).parent / "0.1.0"
LEVELS = {"arena", "training", "survival", "horde", "gate", "cistern", "sanctum", "throne"}


@pytest.mark.parametrize("path", reference_files("quick"), ids=lambda path: path.stem)
def test_a_reference_replay_plays_as_it_was_recorded(path):
    assert_replays(path)


def test_the_reference_replays_have_every_level_and_command_and_two_players():
    recordings = [read_replay(path, CODE) for path in RELEASE.glob("replays/*/*.axr")]
    assert {each.level.name for each in recordings} >= LEVELS
    assert (
        len({type(command) for each in recordings for _, command in each.commands}) == 15
    )  # all that it had
    assert {len(each.records[0].inputs) for each in recordings} == {1, 2}


@pytest.mark.parametrize("folder", ["init", "mod"])
def test_a_content_folder_loads_with_no_loose_ends(folder):
    assert warnings_for(ContentLoader(CODE, RELEASE / folder).rules()) == []


def test_the_folder_from_init_plays():
    assert Fight(content=RELEASE / "init", level="arena", bot="expert").play_out() == "won"


def test_a_mod_keeps_its_enemy_its_weapon_and_its_behaviour():
    fight = Fight(7, content=RELEASE / "mod", level="siege", invulnerable=True)
    fight.hero.grant("about_turn")
    fight.hero.use("about_turn")
    assert fight.hero.facing == (-1, 0)
    fight.run_until("GameplayCue.Burst.Bolt", within=1200)
    fight.hand_to("expert")
    fight.run_until(lambda: fight.hits.where(effect="axe_light_hit"), within=1200)
    assert [enemy.character for enemy in fight.enemies] == ["warlord"]


def test_the_replay_of_a_mod_plays_as_it_was_recorded():
    assert_replays(RELEASE / "mod.axr", content=RELEASE / "mod")


NAMES_SHIPPED_SINCE = """
[attribute_sets.Own]
flask = { default = 7 }
insight = { default = 2 }

[ability_sets.own]
attribute_sets = ["Own"]

[characters.hero]
extends = "hero"
ability_sets = ["hero", "own"]

[characters.archer]
extends = "shaman"

[montages.staff]
extends = "spear"

[abilities.staff_light]
extends = "fireball"

[effects.shock]
extends = "stun"
"""


def test_a_mod_keeps_its_own_things_under_names_that_have_been_shipped_since(mod_folder):
    fight = Fight(content=mod_folder(NAMES_SHIPPED_SINCE), level="descent", bot="expert")
    fight.command(
        GiveReward(Reward("gear", "ring_mail", piece=Piece("ring_mail", "rare", 2, (("brimming", 2),))))
    )
    fight.run_until(lambda: fight.damage(attacker=fight.hero))
    assert (fight.hero["flask"], fight.hero["insight"]) == (7, 2)
