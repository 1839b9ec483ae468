"""Bots play a what-if's encounter under both sets of rules, at the press of a key."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.content.level import Level, Spawn, Wave
from game.driver import Session
from game.testing.balance import rematches
from tests.lab.viewer.helpers import key, toasts, until

DUEL = Level("duel", waves=(Wave((Spawn("guardian", (70, 0)),)),))
QUICK = {"combat.default.first_wave_delay": 0.05, "weapons.axe.base_damage": 200}
STRONGER = {("weapons", "axe", "base_damage"): 900}


@pytest.fixture
def in_what_if(open_lab, monkeypatch):
    def in_what_if(level=DUEL, edits=STRONGER):
        lab = open_lab(QUICK)
        lab.game.resume(Session(lab.live_content.rules, level))
        lab.game.fight.session.play_out(10)
        lab.live_content.edit(edits)
        key(lab, "F5")
        until(lab, lambda: lab.replays.viewer)
        return lab

    monkeypatch.setattr(rematches, "SEEDS", range(1, 3))
    return in_what_if


def words(screen):
    return " ".join(line.words for line in [screen.heading, *screen.lines])


def test_results_arrive_and_a_fight_is_watched_and_the_other_bot_plays(in_what_if, user_of, monkeypatch):
    monkeypatch.setattr(rematches, "background_pool", lambda: ThreadPoolExecutor(1))
    user = user_of((lab := in_what_if()).app)
    user.press("PAD_Y")
    results = user.screen
    until(lab, lambda: results.heading.words == "No verdict")
    assert results.rows[0].new.value == 1

    user.press("DOWN", "LEFT", "RETURN", "END")
    watched, played = lab.replays.viewer, results.rematches.results["old", 2].match
    until(lab, lambda: watched.playback.at_end)
    assert watched.playback.tick - watched.playback.first == played.ticks
    until(lab, lambda: {mark.kind for mark in watched.playback.marks} >= {"damage", "death"})
    user.press("RETURN", "ESCAPE")
    assert user.screen is results

    user.wait(0)
    user.click(results.tabs.places()[0].center)
    until(lab, lambda: results.rematches.is_done)
    assert results.rematches.bot == "novice"
    user.press("ESCAPE", "G")
    assert (user.screen, results.rematches.is_done) == (results, True)


def test_a_worker_that_dies_is_reported_and_leaving_ends_the_workers(in_what_if):
    lab, others = in_what_if(), set(multiprocessing.active_children())

    def workers():
        return set(multiprocessing.active_children()) - others

    key(lab, "G")
    results = lab.replays.bot_results
    until(lab, workers)
    workers().pop().kill()
    until(lab, lambda: "A worker process died" in words(results))
    key(lab, "ESCAPE")
    key(lab, "G")
    until(lab, lambda: workers() and not results.rematches.problem)
    key(lab, "ESCAPE")
    results.rematches.wait()
    assert not workers()
    assert not results.rematches.is_done


def test_a_fight_that_raises_is_shown_and_left_out(in_what_if, monkeypatch):
    monkeypatch.setattr(rematches, "background_pool", lambda: ThreadPoolExecutor(1))
    lab = in_what_if()
    monkeypatch.setattr("game.bots.reactive.Expert.fight", lambda *_: 1 / 0)
    key(lab, "G")
    until(lab, lambda: "Failed fights, left out of the figures: 4" in words(lab.replays.bot_results))
    assert "Seed 1 failed under the old rules: ZeroDivisionError" in words(lab.replays.bot_results)


@pytest.mark.parametrize(
    ("options", "reason"), [({"level": Level("hall")}, "no encounter"), ({"edits": {}}, "nothing to compare")]
)
def test_it_says_when_there_is_nothing_to_play(in_what_if, options, reason):
    lab = in_what_if(**options)
    key(lab, "G", held_for=1)
    assert reason in toasts(lab)
    assert lab.app.screens == [lab.replays.viewer]
