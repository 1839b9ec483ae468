import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from game.cli import main
from game.content.paths import LEVELS, ROOT
from game.sim.run import Run

SIM = ["sim", "arena", "--bot", "idle", "--ticks", "1"]


def axefall(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["simm"], "'sim'"),
        ([*SIM, "--sed", "1"], "--seed"),
        (["sim", "campain", "--bot", "idle"], "'campaign'"),
        ([*SIM, "--bot", "exprt"], "'expert'"),
        ([*SIM, "--difficulty", "very_hard"], "'very-hard'"),
        ([*SIM, "--set", "weapons.axe.base_damge=1"], "'base_damage'"),
        ([*SIM, "--set", 'effects.burn.duration="5"'], "without quotes"),
        ([*SIM, "--set", "swings.axe_wide.path.²=1"], "not a key path"),
        ([*SIM, "--set", "weapons.axe.base_damage=" + "[" * 5000], "base_damage"),
        ([*SIM, "--set", f"swings.axe_wide.path.{'9' * 5000}=1"], "count its"),
        ([*SIM, "--content", ""], "does not exist"),
        ([*SIM, "--record", "."], "is a directory"),
        ([*SIM, "--record", ""], "a file's name"),
        (["replay", "."], "is a directory"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_is_exit_status_2_with_advice(arguments, advice):
    result = axefall(*arguments)
    assert result.exit_code == 2
    assert advice in result.stderr


def test_a_crash_in_sim_leaves_a_replay_that_crashes_the_same_way(words_of, monkeypatch):
    step = Run.step
    monkeypatch.setattr(Run, "step", lambda run, inputs: step(run, inputs) if run.tick < 40 else 1 / 0)
    crash = axefall("sim", "arena", "--bot", "random").exception
    again = axefall(*words_of(crash.__notes__[-1].partition(": axefall ")[2])).exception
    assert isinstance(again, ZeroDivisionError)
    assert again.__notes__ == crash.__notes__[:1] == ["It happened at tick 40."]


def test_accents_an_old_console_and_a_closed_pipe_cause_no_traceback(tmp_path):
    data = tmp_path / "mes règles 火" / "assets" / "data"
    data.mkdir(parents=True)
    (data / "boucle.toml").write_text('[effects.a]\nalso = ["a"]', encoding="utf-8")
    for level in LEVELS.rglob("*.tmx"):  # Empty ones are quicker to check.
        (empty := data.parent.parent / level.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        empty.touch()
    command = [sys.executable, ROOT / "main.py", "check", "--content", data.parent.parent]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    old = subprocess.Popen(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, **options)
    closed = subprocess.Popen(command, **options)
    closed.stdout.close()
    said, complaints = old.communicate()
    assert (old.returncode, complaints) == (1, b"")
    assert "mes règles" in said.decode("cp1252")
    assert "apply one another for ever" in said.decode("cp1252")
    with closed:
        assert closed.stderr.read() == b""


def test_a_map_with_any_ordinary_file_name_plays_and_replays(tmp_path):
    mine = tmp_path / "l'e\N{COMBINING ACUTE ACCENT}te\N{COMBINING ACUTE ACCENT} (copy).tmx"
    mine.write_text(
        '<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="18"><objectgroup>'
        '<object type="start" x="40" y="40"/><object type="exit" width="99" height="99"/></objectgroup></map>'
    )
    recorded = mine.with_suffix(".axr")
    assert axefall("sim", mine, "--bot", "idle", "--record", recorded).stdout.startswith("won")
    assert axefall("replay", recorded, "--headless").exit_code == 0
