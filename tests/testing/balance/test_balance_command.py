import json
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest
from click.testing import CliRunner

from game.cli import main

AXE, DELAY = "weapons.axe.base_damage", "combat.default.first_wave_delay"


def test_rows_are_the_grid_in_the_order_given_with_each_bot_on_the_same_seeds(yard):
    rows = yard.variants(
        "--bot=idle", f"--vary={AXE}=9999,0", f"--vary={DELAY}=0.5,0", "--seed=7", "--ticks=1"
    )

    assert [(*row["set"].values(), row["bot"]) for row in rows] == [
        (damage, delay, bot)
        for damage in (9999, 0)
        for delay in (0.5, 0)
        for bot in (yard.bot("Chopper"), "idle")
    ]
    for row in rows:
        assert [fight["seed"] for fight in row["fights"]] == [7, 8, 9]
        assert (row["runs"], row["timeouts"], row["win_rate"], row["seconds_to_win"]) == (3, 3, 0, None)


def test_a_row_tells_how_its_fights_were_won_and_lost(yard):
    sharp, idle, *_ = rows = yard.variants("--bot=idle", f"--vary={DELAY}=0,100", "--ticks=600")

    assert (sharp["wins"], sharp["win_rate"], sharp["causes_of_death"]) == (3, 1, {})
    assert sharp["win_rate_interval"] == pytest.approx([0.4385, 1], abs=1e-4)
    assert sharp["seconds_to_win"]["median"] == sorted(fight["ticks"] for fight in sharp["fights"])[1] / 60
    assert list(sharp["damage_dealt"]) == ["axe_light"]
    assert sharp["damage_dealt"]["axe_light"] == sum(f["dealt"]["axe_light"] for f in sharp["fights"]) / 3

    assert (idle["win_rate"], idle["damage_dealt"], sum(idle["causes_of_death"].values())) == (0, {}, 3)
    assert set(idle["causes_of_death"]) == set(idle["damage_taken"])
    assert set(idle["causes_of_death"]) <= {"guardian/club_swipe", "guardian/club_smash"}

    paired = [row["against_first"] for row in rows]
    assert paired == [None, None, {"gained": 0, "lost": 3}, {"gained": 0, "lost": 0}]


def test_the_command_of_a_row_plays_any_of_its_fights_again(words_of, yard):
    rest = "abilities.guardian_mind.settings.rest"
    for row in yard.variants(f"--vary={rest}=[0, 0.2],[1, 2]", "--difficulty=hard", "--bot=idle", bot=None):
        fight = row["fights"][-1]
        _, *words = words_of(row["command"])
        again = json.loads(CliRunner().invoke(main, [*words, str(fight["seed"]), "--json"]).stdout)
        assert (again["outcome"], again["ticks"]) == (fight["outcome"], fight["ticks"])


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows limits the size of a process pool")
def test_more_workers_than_windows_allows_are_capped(yard):
    assert yard.variants("--workers=62", "--runs=1", "--ticks=1")[0]["runs"] == 1


def test_workers_run_the_content_folders_python(yard):
    (yard.folder / "behaviours.py").write_text(
        'CODE = {"flat": lambda hit: hit.output("damage_taken", "add", 777)}'
    )
    (row,) = yard.variants("--set=effects.damage.executions.0.calculation=flat")

    assert row["damage_dealt"] == {"axe_light": 777}


def test_the_terminal_gets_a_table_and_progress_stays_out_of_it(yard):
    result = yard.balance()

    assert all(text in result.stdout for text in ("3/3", "100%", "44–100%", "axe_light", "axefall sim yard"))
    assert "Fighting" in result.stderr
    assert "Fighting" not in result.stdout


@pytest.mark.parametrize(
    ("bound", "status"),
    [("--min-win-rate=1", 0), ("--max-win-rate=0.9", 1), ("--min-win-rate=0.1 --ticks=1", 1)],
)
def test_a_bound_on_the_win_rate_sets_the_exit_status(yard, bound, status):
    result = yard.balance(*bound.split())

    assert result.exit_code == status
    assert ("the win rate" in result.stderr) == bool(status)


def test_a_fight_that_raises_is_reported_with_its_seed_and_the_rest_count(yard):
    result = yard.balance("--json", bot="Faulty")

    (row,) = json.loads(result.stdout)["variants"]
    assert [fight["seed"] for fight in row["fights"]] == [0, 2]
    assert [(failure["seed"], "bots.py" in failure["traceback"]) for failure in row["failures"]] == [
        (1, True)
    ]
    assert "Seed 1 raised ValueError" in result.stderr
    assert result.exit_code == 1


def test_fights_that_raise_on_one_line_are_reported_together_with_that_line(yard):
    errors = yard.balance("--runs=10", bot="Broken").stderr

    assert re.search(r"Seeds 0, 1, .* 7 and 2 more raised KeyError: 0 \(.*bots\.py:\d+\)", errors)
    assert errors.count("axefall sim") == 1


def test_a_worker_that_dies_ends_the_sweep_with_a_report(yard):
    result = yard.balance("--json", "--workers=1", bot="Vanishing")

    assert json.loads(result.stdout)["stopped"] == "a worker process died"
    assert result.exit_code == 1


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_ctrl_c_reports_what_has_finished(yard):
    command = [sys.executable, "main.py", *yard.arguments("--json", "--workers=2", bot="Stalling")]
    terminal = {**os.environ, "TTY_COMPATIBLE": "1", "FORCE_COLOR": "1", "TERM": "xterm"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    with subprocess.Popen(
        command, env=terminal, start_new_session=True, preexec_fn=hear_ctrl_c, **pipes
    ) as process:
        progress = b""
        while b"2/3" not in progress and process.poll() is None:
            progress += process.stderr.read1()
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate()

    report = json.loads(output)
    assert (report["stopped"], report["variants"][0]["runs"], process.returncode) == ("interrupted", 2, 130)
    assert b"Traceback" not in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--vary=weapons.axe.base_damage"], "write KEY=A,B,C"),
        (["--vary=weapons.axe.base_damage=1,,2"], "write KEY=A,B,C"),
        ([f"--vary={AXE}=1", f"--vary={AXE}=2"], "varied twice"),
        (["--vary=weapons.ax.base_damage=1,2"], "did you mean 'axe'"),
        ([f"--vary={AXE}=1,sharp"], "sharp"),
        (["--bot=exprt"], "did you mean 'expert'"),
        (["--difficulty=nightmare"], "nightmare"),
        (["--html=no/such/page.html"], "there is no folder"),
        (["--min-win-rate=0.8", "--max-win-rate=0.2"], "must not be above"),
    ],
)
def test_a_mistake_is_named_before_any_fight(yard, arguments, message):
    result = yard.balance(*arguments)

    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Fighting" not in result.stderr
