"""Tuning that is extreme but valid, and a taste of `python -m tools.fuzz`."""

import pytest

from game.checking.report import warnings_for
from game.content.overrides import with_overrides
from game.replay.watchdog import CpuTimeoutError
from game.sim import commands
from game.sim.limits import LimitError
from game.testing.soak.checked_run import CheckedRun
from game.testing.soak.monkey import monkey
from gas import GasError
from gas.schema import dotted
from tools.fuzz.brawl import brawl
from tools.fuzz.mutations import leaves
from tools.fuzz.targets import TARGETS


def stat(attribute, value):
    def tune(path, node):
        if path[0] == "effects" and path[1].endswith("_stats") and node.get("attribute") == attribute:
            yield "magnitude", value

    return tune


def keys(table, **values):
    def tune(path, node):
        yield from ((key, value) for key, value in values.items() if path[0] == table and key in node)

    return tune


def tiny_periods(path, node):
    if path[0] == "effects" and len(path) == 2 and "period" in node:
        yield "period", 0.001


def one_frame(path, node):
    # A step has an `at` too, which is a place.
    if path[0] == "montages" and "do" not in path:
        yield from (
            (key, value) for key, value in {"frames": 1, "at": 0, "start": 0, "end": 1}.items() if key in node
        )


EXTREMES = {
    "no waiting": [keys("abilities", cooldown=0), tiny_periods, one_frame],
    "fast and tiny": [stat("move_speed", 15_000), keys("characters", radius=1, acceleration=1e9)],
    "frail": [stat("max_health", 1), stat("defense_power", 0), stat("max_mana", 0), stat("max_rage", 0)],
    "no health at all": [stat("max_health", 0), stat("max_poise", 0), stat("move_speed", 0)],
    "huge": [stat("attack_power", 1e15), keys("projectiles", speed=100_000, radius=200, range=10_000)],
}


@pytest.mark.parametrize("tunings", EXTREMES.values(), ids=list(EXTREMES))
def test_extreme_tuning_keeps_every_invariant(shipped, tunings):
    tables = [(path, node) for path, node in leaves(shipped.data) if isinstance(node, dict) and len(path) > 1]
    changes = {
        dotted(*p, key): value for p, node in tables for tune in tunings for key, value in tune(p, node)
    }
    trial = CheckedRun(brawl(with_overrides(shipped, changes), seed=1))
    steps = monkey(trial.session.run, seed=1)
    ticks = 120 if tiny_periods in tunings else 240  # Those run 16 times in each tick.
    trial.play(next(steps) for _ in range(ticks))
    assert changes
    assert trial.fault is None


@pytest.mark.parametrize("target", ["data", "settings", "tuning", "replay", "save"])
def test_damaged_input_plays_or_is_refused(target, tmp_path):
    try:
        played = TARGETS[target](1, tmp_path).recording.ticks
    except GasError as refusal:
        played = not isinstance(refusal, CpuTimeoutError) and str(refusal)
    assert played


def test_a_heap_of_fighters_is_refused_before_it_fills_the_memory(fight, monkeypatch):
    monkeypatch.setattr("game.sim.physics.separation.MAX_NEIGHBOURS", 10)
    for _ in range(5):
        fight.command(commands.Spawn("weakling", (0, 0)))
    with pytest.raises(LimitError, match="stand close together"):
        fight.session.step()


@pytest.mark.fight(overrides={"abilities.fireball.containers": {}})
def test_a_launch_with_no_container_is_a_loose_end_and_stops_no_fight(fight):
    fight.tap("fireball")
    fight.run(ticks=30)
    assert fight.activations.where(ability="fireball")
    assert "abilities.fireball.containers" in [doubt.key for doubt in warnings_for(fight.rules)]
