"""Random scripts, projectiles and zones have all that shipped moves have."""

import pytest

from game.content.level import Level, Spawn, Wave
from game.driver import Session
from game.driver.loading import read_replay
from game.sim.registry import CODE
from game.testing.soak import restore_checker
from game.testing.soak.checked_run import CheckedRun
from game.testing.soak.monkey import monkey
from game.testing.soak.random_scripts import with_random_scripts

SPAWNS = tuple(
    Spawn(name, (70.0, y)) for name, y in (("guardian", -40.0), ("shaman", 0.0), ("weakling", 40.0))
)
YARD = Level("yard", waves=(Wave(SPAWNS),) * 3)


@pytest.mark.parametrize("seed", range(3))
def test_they_are_restored_reloaded_in_mid_flight_and_replayed(shipped, seed, monkeypatch, tmp_path):
    monkeypatch.setattr(restore_checker, "_TICKS_BETWEEN", 7)
    monkeypatch.setattr(restore_checker, "_TICKS_TOGETHER", 12)
    session = Session(with_random_scripts(shipped, seed), YARD, seed)
    checked, steps = CheckedRun(session), monkey(session.run, seed)
    checked.play(next(steps) for _ in range(150))
    while not (checked.fault or len(session.run.entities)) and session.run.tick < 600:
        checked.play([next(steps)])
    assert checked.fault is None
    assert len(session.run.entities)
    session.use_rules(with_random_scripts(shipped, seed + 100))
    assert checked.play(next(steps) for _ in range(120)).fault is None
    session.save(tmp_path / "fight.axr")
    replayed = Session.of(read_replay(tmp_path / "fight.axr", CODE))
    replayed.play_out(session.run.tick)
    assert replayed.checksum() == session.checksum()
