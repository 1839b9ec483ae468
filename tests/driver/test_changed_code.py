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
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.driver.watching import Replay
from game.scene.events import CuePlayed
from game.sim.combat import damage
from game.sim.registry import CODE

FORMAT_1 = Path(__file__).parents[1] / "stored" / "0.1.0" / "replays" / "long" / "throne-novice.axr"


YARD = """\
<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="18"><objectgroup>
 <object id="1" type="start" x="100" y="72"><point/></object>
 <object id="2" type="spawner" x="160" y="72">
  <properties><property name="character" value="guardian"/></properties><point/>
 </object>
</objectgroup></map>
"""


def axefall(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


@pytest.fixture(autouse=True)
def unseen(monkeypatch):
    """A picture sets these for good."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def win(tmp_path):
    """The replay of a bot's win over one Guardian, and the result that was printed."""
    level, file = tmp_path / "yard.tmx", tmp_path / "fight.axr"
    level.write_text(YARD)
    result = json.loads(axefall("sim", level, "--bot", "expert", "--record", file, "--json").stdout)
    assert result["outcome"] == "won"
    return file, result


@pytest.fixture
def change_damage(monkeypatch):
    deal = damage._deal
    return lambda factor: monkeypatch.setattr(damage, "_deal", lambda hit, base: deal(hit, base * factor))


def test_the_recorded_outcome_comes_from_the_file_and_the_mismatch_is_said(win, change_damage):
    file, recorded = win
    change_damage(0.1)

    said = axefall("replay", file, "--headless", "--current-rules").stdout
    what_if = json.loads(axefall("replay", file, "--headless", "--current-rules", "--json").stdout)
    check = axefall("replay", file, "--headless", "--json")

    assert "As recorded: won" in said
    assert "it diverges from the recording at tick" in said
    assert (what_if["original"], what_if["verified"]) == (recorded, False)
    assert (check.exit_code, json.loads(check.stdout)) == (
        1,
        recorded | {"verified": False, "parts_at": what_if["parts_at"], "cut_off": False},
    )


def test_under_changed_code_a_what_if_ends_when_it_is_decided(win, tmp_path, change_damage):
    file, recorded = win
    change_damage(10)

    what_if = json.loads(axefall("replay", file, "--headless", "--current-rules", "--json").stdout)
    assert what_if["outcome"] != "timeout"
    assert what_if["ticks"] < recorded["ticks"]
    assert "no further difference" in axefall("replay", file, "--headless", "--current-rules").stdout
    picture = axefall("replay", file, "--current-rules", "--screenshot", tmp_path / "a.png", "--at", 5)
    assert "diverges from the recording" in picture.stderr


@pytest.mark.parametrize("factor", [0.5, 20])
def test_a_replay_of_format_1_goes_on_from_the_health_hits_and_places_that_it_stores(change_damage, factor):
    recording = read_replay(FORMAT_1, CODE)
    change_damage(factor)
    result, parting = verify(recording)
    assert (result.outcome, parting.field) == ("won", "hit on colossus 2")

    replay = Replay.open(FORMAT_1, CODE)
    for tick, record in enumerate(recording.records, start=1):
        frame = replay.frame(tick)
        gauges = {1: frame.players[0].health, 2: frame.boss and frame.boss.health}
        numbers = [
            e for e in frame.events if isinstance(e, CuePlayed) and e.tag.startswith("GameplayCue.Damage")
        ]
        assert [each.magnitude for each in numbers if each.fighter in gauges] == pytest.approx(
            [hit.damage for hit in record.hits if hit.damage and hit.victim in gauges], abs=1e-3
        )
        for actor, field, value in record.values:
            if field == "health" and actor in gauges:
                assert gauges[actor].value == pytest.approx(value, abs=1e-2)
        for actor, *place in record.positions:
            if gauges.get(actor):
                assert frame.fighters.position(actor) == pytest.approx(place, abs=0.1)
    assert replay.desync.tick == parting.tick


def test_a_replay_shows_the_same_pictures_and_outcome_after_the_damage_code_changes(
    win, tmp_path, change_damage
):
    file, _ = win

    def watched(name):
        result = json.loads(axefall("replay", file, "--headless", "--json").stdout)
        pictures = []
        for tick in result["ticks"] * 3 // 4, result["ticks"]:
            picture = tmp_path / f"{name} {tick}.png"
            assert axefall("replay", file, "--screenshot", picture, "--at", tick).exit_code == 0
            pictures.append(picture.read_bytes())
        return result["verified"], result["outcome"], pictures

    verified, outcome, pictures = watched("before")
    change_damage(0.1)

    assert (verified, outcome, len(set(pictures))) == (True, "won", 2)
    assert watched("after") == (False, "won", pictures)


def test_a_picture_past_the_end_is_refused(recorded, tmp_path):
    result = axefall("replay", recorded, "--screenshot", tmp_path / "late.png", "--at", 601)
    assert (result.exit_code, "ends at tick 600" in result.stderr) == (2, True)


def test_a_replay_verifies_after_fields_methods_and_classes_are_renamed(tmp_path):
    renames = {"decide": "think", "ticked": "on_frame", "circle_until": "a_turn_at", "EffectContext": "Facts"}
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
