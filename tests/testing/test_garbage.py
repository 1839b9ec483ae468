"""A fight defers full collections, and leaves the program's collector as it found it."""

import gc

import pytest

from game.testing import Fight


@pytest.fixture
def eager_collector():
    before = gc.get_threshold()
    gc.set_threshold(500, 5, 1)
    gc.enable()
    yield gc.get_threshold()
    gc.disable()
    gc.set_threshold(*before)


@pytest.mark.skipif(not gc.get_threshold()[2], reason="this Python's collector is incremental")
def test_the_thresholds_are_raised_only_while_a_fight_runs(eager_collector):
    fight, seen = Fight(), []
    fight.spawn("guardian", at=(100, 0))
    with pytest.raises(AssertionError, match="did not happen"):
        fight.run_until(lambda: seen.append(gc.get_threshold()[2]), within=1)
    assert seen[0] > eager_collector[2]
    fight.restore(fight.snapshot())
    assert (gc.get_threshold(), gc.isenabled()) == (eager_collector, True)
