from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from game.content.overrides import parse_override
from game.testing.balance import Sweep, cluster, local_pool, run_sweep
from game.testing.balance.report import wilson_interval
from game.testing.balance.sweep import parse_vary, setting_text
from game.testing.balance.workers import play_all


@pytest.fixture
def sweep(yard):
    vary = {"weapons.axe.base_damage": [10_000, 1]}
    return Sweep("yard", ["random", "expert"], 2, vary, yard.overrides, yard.folder, ticks=200)


@pytest.fixture
def alone(sweep):
    with ThreadPoolExecutor(1) as executor:
        report = run_sweep(sweep, executor)
    assert [row.runs for row in report.variants] == [2] * 4
    return report


@pytest.mark.parametrize(("workers", "start_method"), [(3, None), (1, "spawn")])
def test_results_do_not_depend_on_the_workers(sweep, alone, workers, start_method):
    with local_pool(workers, start_method) as pool:
        assert run_sweep(sweep, pool) == alone


def test_a_dask_cluster_gives_the_same_report_without_the_callers_files(sweep, alone, yard, tmp_path):
    from distributed import LocalCluster  # Slow to import, and only one worker needs it.

    class Remote:
        """Takes the level away once it has been read, as it would be missing on another machine."""

        def submit(self, *job):
            (yard.folder / "levels" / "yard.tmx").unlink(missing_ok=True)
            return executor.submit(*job)

    loopback = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    # The scheduler serves its health page even with no dashboard; keep that on loopback too.
    health = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, scheduler_kwargs=health, **loopback) as local,
        cluster(local.scheduler_address) as executor,
    ):
        assert run_sweep(sweep, Remote()) == alone


def test_a_fight_that_the_executor_loses_is_reported_and_the_rest_count(sweep):
    class Lossy(ThreadPoolExecutor):
        def submit(self, play, setup, seed):
            return super().submit(*((play, setup, seed) if seed else (int, "lost")))

    with Lossy(1) as executor:
        rows = run_sweep(sweep, executor).variants

    assert [(row.runs, [failure.seed for failure in row.failures]) for row in rows] == [(1, [0])] * 4


@pytest.mark.parametrize(("wins", "runs"), [(0, 1), (0, 50), (17, 50), (43, 50), (50, 50), (999, 1000)])
def test_the_interval_is_wilsons(wins, runs):
    assert wilson_interval(wins, runs) == pytest.approx(binomtest(wins, runs).proportion_ci(method="wilson"))


WORDS = st.text("abc .'\"[", min_size=1, max_size=5)
VALUES = st.recursive(
    st.integers(-99, 99) | st.floats(-9, 9) | st.booleans() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(VALUES, min_size=1, max_size=3))
def test_any_varied_value_survives_the_command_line(values):
    texts = [setting_text("a.b.c", value) for value in values]

    assert [parse_override(text)[1] for text in texts] == values
    assert parse_vary(["a.b.c=" + ",".join(text.partition("=")[2] for text in texts)]) == {"a.b.c": values}


def test_varied_words_need_no_quotes():
    assert parse_vary(["a.b.c=light, heavy,3"]) == {"a.b.c": ["light", "heavy", 3]}


@pytest.mark.parametrize(
    "complaint", [OSError("handle is closed"), ValueError("bad value(s) in fds_to_keep")]
)
def test_a_worker_that_dies_while_the_next_is_started_counts_as_a_dead_worker(complaint):
    def submit(row, seed):
        if seed:
            raise complaint
        future = Future()
        future.set_exception(BrokenExecutor())
        return future

    with pytest.raises(BrokenExecutor):
        list(play_all(submit, [("row", 0), ("row", 1)]))
    with pytest.raises(type(complaint)):
        list(play_all(submit, [("row", 1)]))
