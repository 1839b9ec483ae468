import pytest

from game.driver import Session
from game.driver.starting_build import build_text, give_build, parse_build
from game.sim.rewards.skills import skills_on_keys
from game.sim.state.inventory import Piece
from game.testing import Fight
from gas import GasError

BUILD = "ember_edge:3,skill_meteor:2,skill_hook,iron_charm:2.5+sharp:2+hale"


def test_a_build_is_given_in_use_and_is_in_the_recording():
    fight = Fight()
    give_build(fight.session, BUILD)
    fight.run(ticks=2)
    run = fight.session.run
    (player,), (owned,) = run.players, run.players[0].inventory.gear.values()

    assert (player.boons, player.inventory.skills) == (
        ["ember_edge"] * 3,
        {"skill_meteor": 2, "skill_hook": 1},
    )
    assert {"skill_meteor", "skill_hook"} < set(skills_on_keys(run.heroes[0]).values())
    assert owned.worn
    assert owned.piece == Piece("iron_charm", "epic", 2.5, (("sharp", 2), ("hale", 1)))
    again = Session.of(fight.session.recording)
    again.seek(2)
    assert again.checksum() == fight.checksum()
    assert build_text(run.rules, parse_build(run.rules, BUILD)) == BUILD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ember_egde", "ember_edge"),
        ("skill.ember_edge", "skill"),
        ("ember_edge:4", "from 1 to 3"),
        ("iron_charm:nan", "from 1 to 3"),
        ("ember_edge:1.5", "whole number"),
        ("ember_edge+sharp", "only gear"),
        ("iron_charm+shrap", "sharp"),
        ("ember_edge,rime_edge", "the move light"),
        ("keen_edge,keen_edge", "each boon"),
        ("padded_coat,ring_mail", "the slot armour"),
        ("skill_meteor,skill_hook,skill_beam,skill_mine", "the skills"),
    ],
)
def test_a_build_that_no_hero_could_have_is_refused_with_its_cause(text, cause):
    with pytest.raises(GasError, match=cause):
        parse_build(Fight().session.run.rules, text)
