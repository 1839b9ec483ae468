"""Leaping, and leading a target that walks."""

import pytest

from game.content.level import Area, Hazard, Level
from game.driver.scenes.builder import SceneBuilder
from game.sim.entities.leap import Leap
from game.testing import Fight
from gas import GasError

CRUSH = {"kind": "search", "radius": 40, "do": [{"kind": "hit", "damage": 10}]}
JUMP = {"kind": "leap", "at": "target", "seconds": 0.5, "height": 50, "lead": 0.5, "do": [CRUSH]}
TOSS = {"kind": "launch", "projectile": "stone", "at": "target", "lead": 0.5}
RULES = {
    "abilities.jump": {"behaviour": "script", "settings": {"do": [JUMP]}},
    "abilities.toss": {"behaviour": "script", "settings": {"do": [TOSS]}},
    "projectiles.stone": {"lob": 0.5, "on_end": [CRUSH]},
    "ability_sets.jumper": {"abilities": [{"ability": "jump"}, {"ability": "toss"}]},
    "characters.jumper": {"extends": "guardian", "ability_sets": ["guardian", "jumper"]},
}


def jumper_in(level=None):
    fight = Fight(overrides=RULES, level=level)
    return fight, fight.spawn("jumper", at=(200, 0), ai=False)


def test_a_leap_arcs_onto_ground_that_is_marked_from_take_off(assert_restores):
    fight, jumper = jumper_in()
    jumper.use("jump")
    fight.run(ticks=15)
    frame = SceneBuilder(fight.session.run).frame()
    assert frame.poses[jumper.id].height > 40
    assert 50 < jumper.position[0] < 150
    assert [warning.centre for warning in frame.warnings] == [(0, 0)]
    assert_restores(fight, ticks=20)
    assert len(fight.hits) == 1


@pytest.mark.parametrize("attack", ["jump", "toss"])
@pytest.mark.parametrize(("then", "hits"), [((0, 1), 1), ((0, -1), 0)])
def test_a_lead_hits_a_hero_who_runs_on_and_misses_one_who_turns(attack, then, hits):
    fight, jumper = jumper_in()
    fight.move(0, 1)
    fight.run(ticks=15)
    jumper.use(attack)
    fight.move(*then)
    fight.run(ticks=35)
    assert len(fight.hits) == hits


def test_a_leap_lands_short_of_a_hazard_and_of_a_wall():
    fight, jumper = jumper_in(Level("bog", hazards=(Hazard("mire", Area.box(-60, -60, 60, 60)),)))
    landings = []
    for _ in range(2):
        jumper.place((200, 0))
        jumper.use("jump")
        fight.run()
        landings += [leap.landing[0] for leap in fight.session.run.entities.of(Leap)]
        fight.wall((100, -90), (110, 90), low=True)
    assert landings == pytest.approx([62, 110 + jumper.fighter.radius], abs=4)


def test_a_lead_needs_a_target_to_follow():
    with pytest.raises(GasError, match=r'lead.*needs `at = "target"`'):
        Fight(overrides=RULES | {"scripts.wrong": {"do": [JUMP | {"at": "aim"}]}})
