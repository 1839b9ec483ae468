"""What becomes of a replay when the game's code changes under it."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main
from game.content.paths import ROOT
from game.driver import Session
from game.driver.verifying import followed, verify
from game.replay.reading import read_replay
from game.sim import damage
from game.sim.behaviours import CODE
from game.sim.happenings import Hit

FORMAT_1 = Path(__file__).parents[1] / "stored" / "0.1.0" / "replays" / "long" / "throne-novice.axr"


def axefall(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


@pytest.fixture
def change_damage(monkeypatch):
    deal = damage._deal
    return lambda factor: monkeypatch.setattr(damage, "_deal", lambda hit, base: deal(hit, base * factor))


def test_the_recorded_outcome_comes_from_the_file_and_the_mismatch_is_said(tmp_path, change_damage):
    file = tmp_path / "fight.axr"
    words = (
        "sim",
        "arena",
        "--bot",
        "expert",
        "--set",
        "weapons.axe.base_damage=200",
        "--record",
        file,
        "--json",
    )
    recorded = json.loads(axefall(*words).stdout)
    assert recorded["outcome"] == "won"
    change_damage(0.1)

    said = axefall("replay", file, "--headless", "--current-rules").stdout
    what_if = json.loads(axefall("replay", file, "--headless", "--current-rules", "--json").stdout)
    check = axefall("replay", file, "--headless", "--json")

    assert "As recorded: won" in said
    assert "it parts from the recording at tick" in said
    assert (what_if["original"], what_if["verified"]) == (recorded, False)
    assert (check.exit_code, json.loads(check.stdout)) == (
        1,
        recorded | {"verified": False, "parts_at": what_if["parts_at"], "cut_off": False},
    )


@pytest.mark.parametrize("factor", [0.5, 20])
def test_a_replay_of_format_1_goes_on_from_the_health_hits_and_places_that_it_stores(change_damage, factor):
    recording = read_replay(FORMAT_1, CODE)
    change_damage(factor)
    result, parting = verify(recording)
    assert (result.outcome, parting.field) == ("won", "hit on colossus 2")

    session = Session.of(followed(recording, parting))
    for frame in recording.frames:
        hits = [each for each in session.step() if isinstance(each, Hit)]
        fighters = session.run.fighters
        assert [(hit.victim, round(hit.damage, 4)) for hit in hits] == [
            (blow.victim, blow.damage) for blow in frame.blows if blow.victim in fighters
        ]
        for actor, field, value in frame.values:
            if field == "health" and actor in fighters:
                assert fighters[actor].system["health"] == pytest.approx(value, abs=1e-3)
        for actor, *place in frame.places:
            if actor <= 2:
                assert fighters[actor].position == pytest.approx(place, abs=0.02)


def test_a_replay_verifies_after_fields_methods_and_classes_are_renamed(tmp_path):
    renames = {"decide": "think", "ticked": "on_frame", "circle_until": "a_turn_at", "Circumstances": "Facts"}
    renames |= {"alerted": "awake", "best_streak": "longest_run", "period_from": "first_period"}
    file = tmp_path / "fight.axr"
    recorded = json.loads(
        axefall("sim", "arena", "--bot", "expert", "--ticks", 400, "--record", file, "--json").stdout
    )
    pattern, met = re.compile(rf"\b({'|'.join(renames)})\b"), set()
    for package in "game", "gas":
        shutil.copytree(
            ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__", "view")
        )
        for source in (tmp_path / package).rglob("*.py"):
            text = source.read_text(encoding="utf-8")
            met.update(pattern.findall(text))
            source.write_text(pattern.sub(lambda found: renames[found[0]], text), encoding="utf-8")
    assert met == set(renames)

    command = (
        sys.executable,
        "-c",
        "from game.cli import main; main()",
        "replay",
        file,
        "--headless",
        "--json",
    )
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False, timeout=100)

    assert json.loads(done.stdout) == recorded | {"verified": True, "parts_at": None, "cut_off": False}
