import msgspec
import pytest

from game.driver import Session
from game.net import LinkProfile, Rehearsal
from game.sim.snapshot import run_record
from game.testing.loading import load_level, load_rules


def new_session(level=None, bot=None):
    rules = load_rules(None, None)
    return Session(rules, load_level(level, None, rules), seed=1, bot=bot)


def two_heroes(level=None, bot=None, **conditions):
    return Rehearsal(new_session(level, bot), LinkProfile(**conditions))


def play(rehearsal, ticks, *inputs):
    return [happening for _ in range(ticks) for happening in rehearsal.step(*inputs)]


def assert_agree(truth, copy):
    assert list(copy.fighters) == list(truth.fighters)
    for number, fighter in truth.fighters.items():
        twin = copy.fighters[number]
        assert _public(twin) == _public(fighter)
        assert twin.position == pytest.approx(fighter.position, abs=0.01)
        assert twin.facing == pytest.approx(fighter.facing, abs=0.01)
    assert msgspec.to_builtins(run_record(copy)) == msgspec.to_builtins(run_record(truth))


def _public(fighter):
    system = fighter.system
    tags = {tag: system.tag_count(tag) for tag in system.tags}
    cues = sorted((cue.tag, cue.stacks) for cue in system.cues())
    return fighter.character.name, fighter.sprite, dict(system.attributes), tags, cues
