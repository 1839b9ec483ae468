import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main
from game.driver.loading import read_replay
from game.sim.behaviours.block import Block
from game.sim.behaviours.target_lock import TargetLock
from game.sim.commands import TakeOff
from game.sim.event_queue import EventQueue
from game.sim.inputs import Input, actions_in
from game.sim.physics.bodies import Bodies
from game.sim.physics.movement import Movement
from game.sim.registry import CODE
from game.sim.state.tokens import Tokens
from game.testing import Fight
from game.testing.soak import soak
from game.testing.soak.checked_run import CheckedRun, Step
from gas import AbilitySystem


def fault_after(fight, ticks=1):
    """The kind of fault that the inspection finds, with no input."""
    fault = CheckedRun(fight.session).play([Step()] * ticks).fault
    return fault and fault.kind


def soak_the_arena():
    fight = Fight(level="arena")
    return soak(fight.rules, fight.session.run.level, 20_000, shrinking_ticks=0)


def test_a_quick_soak_finds_nothing(tmp_path):
    result = CliRunner().invoke(
        main, ["soak", "arena", "campaign", "--ticks", "2000", "--seed", "1", "--replays", str(tmp_path)]
    )
    assert result.exit_code == 0, result.output
    assert result.output.count(": no fault in 2,000 ticks") == 2


def test_random_builds_reach_a_fault_in_taking_gear_off(monkeypatch):
    def crash(command, run):
        raise ZeroDivisionError(run.players[0].character)

    monkeypatch.setattr(TakeOff, "execute", crash)
    fight = Fight(level="arena")
    report = soak(fight.rules, fight.session.run.level, 2000, seed=1, random_builds=True, shrinking_ticks=0)

    assert report.finding.fault.detail.startswith(fight.rules.heroes[1])
    assert report.finding.session.run.players[0].boons


def test_a_planted_crash_is_shrunk_to_a_short_replay_and_exits_with_1(monkeypatch, tmp_path):
    activate = Block.activate

    def crash_if_use_is_held(block):
        if block.actor.is_held("InputTag.Use"):
            raise ZeroDivisionError("planted")
        activate(block)

    monkeypatch.setattr(Block, "activate", crash_if_use_is_held)
    result = CliRunner().invoke(main, ["soak", "arena", "--json", "--replays", str(tmp_path / "found")])
    assert result.exit_code == 1
    fault = json.loads(result.stdout)["levels"][0]["fault"]
    assert fault["kind"] == "ZeroDivisionError"
    assert "in crash_if_use_is_held" in fault["detail"]
    recording = read_replay(Path(fault["replay"]), CODE)
    assert recording.ticks == fault["shrunk_to"] <= 3
    assert fault["found_at"] > 20
    inputs = [frame.inputs[0] for frame in recording.records]
    assert {"use", "block"} <= {action for each in inputs for action in actions_in(each.pressed | each.held)}


@pytest.mark.fight(overrides={"montages.roll.sections.roll.next": "roll"})
def test_an_ability_that_never_ends_is_found(fight):
    steps = [Step(Input.of(pressed=["roll"])), *[Step()] * 600]
    assert (
        str(CheckedRun(fight.session).play(steps).fault) == "stuck ability: hero 1 has had roll since tick 1"
    )


def never_announce_a_cues_end(monkeypatch):
    add = EventQueue.add
    monkeypatch.setattr(EventQueue, "add", lambda *args, **named: "removed" in args or add(*args, **named))


def keep_the_locks_slow(monkeypatch):
    monkeypatch.setattr(TargetLock, "on_end", lambda lock, cancelled: lock.fighter.set_target(None))


def forget_to_save_velocity(monkeypatch):
    save = Bodies.save
    monkeypatch.setattr(Bodies, "save", lambda *args: save(*args) | {"velocity": [0.0, 0.0]})


def never_close_a_hitbox(monkeypatch):
    for module in ("combat.melee", "behaviours.play_montage", "windows.weapon"):
        monkeypatch.setattr(f"game.sim.{module}.close_hitbox", lambda *_: None)


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (forget_to_save_velocity, "restore differs"),
        (lambda patch: patch.setattr(Movement, "_stop_at_walls", lambda *_: None), "in a wall"),
        (lambda patch: patch.setattr(Tokens, "give_back", lambda *_: None), "leftover token"),
        (never_announce_a_cues_end, "leftover cue"),
        (keep_the_locks_slow, "leftover effect"),
        (never_close_a_hitbox, "leftover window"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_planted_fault_is_found_as_what_it_is(monkeypatch, plant, kind):
    plant(monkeypatch)
    assert soak_the_arena().finding.fault.kind == kind


def test_a_tag_that_is_never_taken_off_is_found(fight):
    fight.hero.system.add_tag("Shared.Status.Rooted")
    assert fault_after(fight, ticks=601) == "leftover tag"


def test_an_attribute_beyond_its_bounds_is_found(fight, monkeypatch):
    real = dict(fight.hero.system.attributes)
    assert fault_after(fight) is None
    monkeypatch.setattr(AbilitySystem, "attributes", real | {"mana": real["max_mana"] + 1})
    assert fault_after(fight) == "out of bounds"


def test_a_misspelt_level_stops_the_soak_before_it_starts():
    result = CliRunner().invoke(main, ["soak", "arena", "arna"])
    assert (result.exit_code, result.stdout) == (2, "")
