"""Rewinding, watching, what-if and taking over, by their keys."""

import re
import shutil
from contextlib import ExitStack
from copy import copy

import pygame
import pytest
from msgspec.structs import replace

from game.app.profile import Profile
from game.cli.options import Content
from game.cli.window import open_window
from game.content.level import Level
from game.content.loader import DATA
from game.content.paths import ROOT
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.driver.watching import Replay
from game.lab.reloading.live_content import LiveContent
from game.lab.viewer.replay_list import ReplayListScreen
from game.lab.viewer.seek_bar import BAR, clock
from game.lab.viewer.what_if_screen import WhatIfViewer
from game.replay import storage
from game.sim.combat import damage
from game.sim.commands import Place, SetAttribute, Spawn
from game.sim.registry import CODE
from game.view.controls.keys import SCANCODES
from game.view.projection import to_map
from game.view.scenery.floor_plan import FloorPlan
from game.view.screens.ending import EndingScreen
from game.view.screens.pause import PauseScreen
from game.view.ui import panel

_contents = {}


def shared_content(loader, overrides, level, **options):
    """Reading the rules is most of what opening a window costs, so tests get copies of one reading."""
    key = loader.folders, str(overrides), level
    if key not in _contents:
        _contents[key] = LiveContent(loader, overrides, level, **options)
    content = copy(_contents[key])
    content.listeners = []
    return content


@pytest.fixture
def open_lab(monkeypatch):
    def open_lab(overrides=None, folder=None, **options):
        lab = stack.enter_context(open_window(Content(folder, overrides or {}), "arena", seed=1, **options))
        pygame.event.clear()
        lab.game.start("arena")
        return lab

    monkeypatch.setattr("game.cli.window.LiveContent", shared_content)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with ExitStack() as stack:
        yield open_lab


@pytest.fixture
def lab(open_lab):
    """After five seconds of a bot's play."""
    lab = open_lab({"weapons.axe.base_damage": 16}, bot="expert")
    lab.app.tick()
    lab.game.fight.session.play_out(299)
    lab.app.tick()
    return lab


def frames(lab, count):
    for _ in range(count):
        lab.app.tick()
    lab.app.draw()


def key(lab, name, held_for=0):
    for kind, count in (pygame.KEYDOWN, held_for), (pygame.KEYUP, 0):
        pygame.event.post(pygame.Event(kind, scancode=SCANCODES[name], mod=0))
        lab.app.handle_events()
        if count:
            frames(lab, count)


def until(lab, condition):
    for _ in range(2000):
        if condition():
            return frames(lab, 0)
        lab.app.tick()
        pygame.time.wait(1)
    pytest.fail("it never happened")


def notice(lab):
    return " ".join(line.words for line in lab.replays.viewer.notice())


def test_rewinding_and_closing_leaves_the_fight_where_it_was(lab):
    session = lab.game.fight.session
    before = session.checksum()
    key(lab, "BACKSPACE", held_for=10)
    assert lab.replays.viewer.world.frame.tick < 290
    key(lab, "ESCAPE")
    assert (session.checksum(), lab.replays.viewer) == (before, None)


def test_taking_over_after_a_rewind_is_in_the_automatic_recording(lab):
    key(lab, "BACKSPACE", held_for=10)
    rewound = lab.replays.viewer.playback.tick
    key(lab, "RETURN")
    key(lab, "D", held_for=15)
    lab.recorder.close()

    [path] = storage.recordings()
    result, desync = verify(read_replay(path, CODE))
    assert (result.ticks, desync, lab.game.fight.session.bot) == (rewound + 15, None, None)


def test_time_freezes_steps_either_way_and_slows(lab):
    run = lab.game.fight.session.run
    key(lab, "P", held_for=5)
    assert run.tick == 300
    key(lab, "PERIOD", held_for=5)
    assert run.tick == 301
    key(lab, "LEFTBRACKET", held_for=10)
    assert run.tick == 306
    key(lab, "COMMA", held_for=5)
    assert lab.replays.viewer.world.frame.tick == 305


def test_an_action_that_is_given_one_of_the_labs_keys_has_it(lab):
    lab.app.change_settings(bindings={"standard": {"roll": ["P", "", ""]}})
    run = lab.game.fight.session.run
    key(lab, "P", held_for=5)
    assert run.tick > 300


def test_the_viewer_jumps_between_hits_and_changes_speed(lab):
    key(lab, "F6")
    playback = lab.replays.viewer.playback
    key(lab, "W", held_for=10)
    assert playback.tick == 20
    key(lab, "E")
    assert 0 < playback.marks[0].tick - playback.tick < 60
    key(lab, "END")
    assert "take over" in notice(lab)
    key(lab, "B", held_for=5)
    assert (lab.game.fight.session.run.tick, lab.replays.viewer) == (305, None)


def test_what_if_starts_just_before_the_change_and_says_when_the_inputs_go_stale(lab):
    live = lab.game.fight.session.checksum()
    lab.live_content.edit({("weapons", "axe", "base_damage"): 900})
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    change = lab.replays.viewer.what_if.first_change
    until(lab, lambda: lab.replays.viewer.playback.tick)
    assert 0 < change.tick - lab.replays.viewer.playback.tick <= 60
    assert "stale" not in notice(lab)
    assert re.search(r"16 → 900.* was [\d.]+ damage, now [\d.]+ damage from axe", notice(lab))

    until(lab, lambda: not lab.replays.viewer.playback.playing)
    assert re.search("now dies.*stale.*take over", notice(lab))
    key(lab, "T", held_for=1)
    key(lab, "ESCAPE")
    assert lab.game.fight.session.checksum() == live


def test_what_if_with_nothing_changed_says_so_and_follows_the_next_change(lab):
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    assert "No rule has changed" in notice(lab)
    lab.live_content.edit({("weapons", "axe", "base_damage"): 17})
    until(lab, lambda: "First change" in notice(lab))


def test_what_if_names_the_rule_even_when_it_makes_no_difference(lab):
    lab.live_content.edit({("weapons", "spear", "base_damage"): 777})
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    assert re.search(r"weapons.spear.base_damage: \S+ → 777.*no difference", notice(lab))


def test_a_far_seek_in_a_file_of_format_1_winds_on_without_holding_up_the_frame(open_lab):
    lab = open_lab()
    lab.replays.open_file(ROOT / "tests" / "stored" / "first" / "arena.axr")
    key(lab, "END")
    playback = lab.replays.viewer.playback
    assert playback.tick == 0
    until(lab, lambda: playback.tick)
    assert lab.replays.viewer.world.frame.tick == 1200


def test_a_far_seek_in_a_fresh_file_plays_nothing_and_a_take_over_waits_for_the_check(open_lab, tmp_path):
    lab = open_lab()
    played = Session(lab.live_content.rules, Level("elsewhere"))
    played.play_out(600)
    played.save(tmp_path / "fight.axr")
    lab.replays.open_file(tmp_path / "fight.axr")
    assert "elsewhere is not on this computer" in lab.app.toasts.showing[-1].message
    viewer = lab.replays.viewer
    key(lab, "END")
    assert (viewer.world.frame.tick, viewer.replay.session.indexed) == (600, 0)
    key(lab, "RETURN")
    until(lab, lambda: lab.replays.viewer is None)
    assert lab.game.fight.session.checksum() == played.checksum()


def test_a_file_that_no_longer_verifies_is_watched_says_why_and_offers_nothing_more(
    lab, tmp_path, monkeypatch
):
    session = lab.game.fight.session
    session.save(tmp_path / "fight.axr")
    deal = damage._deal
    monkeypatch.setattr(damage, "_deal", lambda hit, base: deal(hit, base * 9))
    lab.replays.open_file(tmp_path / "fight.axr")
    viewer = lab.replays.viewer
    assert {"take over", "what if"} <= set(viewer.hints().values())
    key(lab, "END")
    until(lab, lambda: viewer.replay.is_done)

    assert re.search(
        "plays the recording differently from tick .* hit on guardian.*as it was recorded", notice(lab)
    )
    assert not {"take over", "what if"} & set(viewer.hints().values())
    assert viewer.world.frame.fighters == session.frame.fighters
    for name in "RETURN", "B", "F5", "F3":
        key(lab, name, held_for=1)
        assert lab.app.screens == [viewer]
        assert lab.app.toasts.showing[-1].message == "This replay can only be watched"


def test_the_inspector_follows_a_seek(lab):
    key(lab, "F6")
    key(lab, "F3")
    key(lab, "SPACE")
    lab.replays.viewer.seek(200)
    until(lab, lambda: lab.inspector.inspection.run.tick == 200)


def test_a_missing_map_keeps_its_walls_after_a_take_over(open_lab):
    lab = open_lab()
    lab.game.map_cache.maps.clear()
    played = Session(lab.live_content.rules, replace(lab.live_content.level, name="elsewhere"))
    lab.replays.watch(played, 0)
    key(lab, "RETURN", held_for=1)
    assert isinstance(lab.game.fight.world.scenery, FloorPlan)


@pytest.mark.parametrize("help", [None, "rewind", "slow motion", "unsaved edit"])
def test_a_score_counts_only_if_the_lab_did_not_help(open_lab, help):
    lab = open_lab()
    if help == "unsaved edit":
        lab.live_content.edit({("weapons", "axe", "base_damage"): 900})
        lab.game.start("arena")
    frames(lab, 5)
    for name in {"rewind": ["COMMA", "RETURN"], "slow motion": ["LEFTBRACKET"]}.get(help, []):
        key(lab, name, held_for=3)
    assert lab.game.fight.session.unranked == bool(help)


@pytest.mark.parametrize("menu", [PauseScreen, EndingScreen])
def test_the_keys_work_on_coming_back_from_an_editor_and_after_a_death(open_lab, menu):
    lab = open_lab()
    session = lab.game.fight.session
    if menu is PauseScreen:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        lab.app.handle_events()
    else:
        session.command(SetAttribute(session.run.heroes[0].id, "health", 0))
    frames(lab, 180)
    assert isinstance(lab.app.screens[-1], menu)
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    key(lab, "ESCAPE")
    assert isinstance(lab.app.screens[-1], menu)


def test_a_kept_replay_opens_from_the_list_and_a_bad_file_is_explained(lab):
    key(lab, "F6")
    key(lab, "K")
    key(lab, "ESCAPE")
    [kept] = [path for path in storage.recordings() if not storage.is_automatic(path)]
    lab.replays.open_file(kept)
    assert lab.replays.viewer.playback.last == 300

    kept.write_text("not a replay")
    lab.replays.open_file(kept)
    assert "not an Axefall replay" in lab.app.toasts.showing[-1].details[0]


def test_a_replay_is_clicked_in_the_list_dragged_through_and_worked_by_a_pad(lab, user_of):
    user = user_of(lab.app)
    lab.replays.keep(Replay(lab.game.fight.session))
    lab.app.push(listing := ReplayListScreen(lab.app, lab.replays.open_file))
    user.wait(0)
    kept = next(index for index, row in enumerate(listing.list.items()) if "kept" in row.value)
    user.click(listing.list.place_of(kept).center)
    playback = lab.replays.viewer.playback
    user.press("PAD_A")
    user.wait(0)
    user.drag(BAR.midleft, BAR.move(0, -100).center)
    assert (playback.tick, playback.playing) == (150, False)
    user.press("PAD_B")
    assert user.screen is listing


def test_a_folder_that_cannot_be_written_does_not_stop_play(open_lab, private_home):
    (private_home / "replays").write_text("a file in the way")
    lab = open_lab()
    frames(lab, 5)
    assert lab.game.fight.session.run.tick == 5
    assert "not being saved" in lab.app.toasts.showing[-1].message


def test_a_rule_that_fails_in_play_is_shown_and_the_tick_undone(open_lab):
    lab = open_lab({"abilities.roll.settings.effects": ["damage"]})
    frames(lab, 5)
    key(lab, "SPACE", held_for=5)
    assert lab.game.fight.session.run.tick == 5
    assert "SetByCaller.BaseDamage" in lab.app.toasts.showing[-1].details[0]


def test_in_a_real_window_play_edit_a_file_replay_and_take_over(x_display, tmp_path):
    axe = tmp_path / DATA / "axe.toml"
    axe.parent.mkdir(parents=True)
    shutil.copy(ROOT / DATA / "axe.toml", axe)
    with open_window(Content(tmp_path, {"combat.default.first_wave_delay": 600}), "arena", seed=1) as lab:
        lab.game.start("arena")
        session = lab.game.fight.session
        x, y = session.run.heroes[0].position
        session.command(Spawn("guardian", (x + 45, y), ai=False))
        x_display.send(lab.app, "mousemove", 700, 450, "key", "j")
        frames(lab, 90)

        axe.write_text(re.sub("base_damage = .*", "base_damage = 33", axe.read_text("utf-8")), "utf-8")
        until(lab, lambda: session.run.rules.data["weapons"]["axe"]["base_damage"] == 33)
        assert "33" in lab.app.toasts.showing[-1].details[0]

        x_display.send(lab.app, "key", "F5")
        until(lab, lambda: isinstance(lab.replays.viewer, WhatIfViewer))
        frames(lab, 40)
        x_display.send(lab.app, "key", "Return")
        x_display.send(lab.app, "key", "j")
        frames(lab, 30)

        before, after = (
            [blow.damage for frame in each.recording.records for blow in frame.hits]
            for each in (session, lab.game.fight.session)
        )
        assert len(before) == 1
        assert after[0] == after[1] != before[0]


def test_a_campaign_that_is_taken_over_from_a_what_if_is_still_saved(open_lab, private_home):
    lab = open_lab()
    lab.game.start("campaign")
    frames(lab, 5)
    live = lab.game.fight.session
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    key(lab, "RETURN")
    session = lab.game.fight.session
    run = session.run
    session.command(Place(run.heroes[0].id, run.level.encounters[0].triggers[0].centre))
    while not run.level_state.beaten:
        for enemy in run.encounter.enemies:
            session.command(SetAttribute(enemy, "health", 0))
        lab.app.tick()
    assert session is not live
    assert Profile(private_home).save_data.value.saved.progress.beaten == tuple(run.level_state.beaten)


def test_what_if_under_rules_that_lack_the_difficulty_is_explained(open_lab):
    lab = open_lab()
    frames(lab, 5)
    lab.live_content.edit({("difficulties", "normal"): None})
    key(lab, "F5", held_for=3)
    assert any("cannot be played under these" in each.message for each in lab.app.toasts.showing)
    assert lab.app.screens == [lab.game.fight]
    assert lab.game.difficulty in lab.live_content.rules.data["difficulties"]


def test_single_levels_are_listed_when_the_rules_have_no_campaign(open_lab):
    lab = open_lab()
    lab.live_content.edit({("campaigns", "campaign"): None})
    lab.game.show_title()
    for name in "DOWN", "DOWN", "DOWN", "RETURN", "UP", "UP", "RETURN":
        key(lab, name)
    assert "The Fallen Gate" in [choice.label for choice in lab.app.screens[-1].menu.items()]


def test_a_replay_that_vanishes_from_the_list_is_explained(open_lab, private_home, monkeypatch):
    lab = open_lab()
    monkeypatch.setattr(storage, "recordings", lambda: [private_home / "gone.axr"])
    lab.app.push(ReplayListScreen(lab.app, lab.replays.open_file))
    key(lab, "RETURN", held_for=1)
    assert lab.app.toasts.showing[-1].message == "That replay cannot be opened"
    assert "gone.axr" in lab.app.toasts.showing[-1].details[0]


@pytest.mark.parametrize(("name", "title"), [("F5", "WHAT IF"), ("F6", "REPLAY")])
def test_the_replay_keys_work_from_the_tuning_panel(lab, name, title):
    key(lab, "F2", held_for=1)
    key(lab, name)
    until(lab, lambda: lab.replays.viewer)
    assert [screen.title for screen in lab.app.screens] == [title]


def test_the_list_of_replays_fills_in_outcomes_and_lengths_once_it_is_open(lab):
    session = lab.game.fight.session
    session.command(SetAttribute(session.run.players[0].hero, "health", 0))
    session.play_out(600)
    lab.replays.keep(Replay(session))
    storage.named_path("broken").write_text("not a replay")
    lab.app.push(listing := ReplayListScreen(lab.app, lab.replays.open_file))

    def shown():
        return " ".join(row.value for row in listing.list.items())

    assert "lost" not in shown()
    result = f"lost {clock(session.recording.ticks)} · kept"
    until(lab, lambda: result in shown() and "cannot be read" in shown())


def test_the_what_if_notice_leaves_the_fighter_that_it_announces_in_sight(lab, monkeypatch):
    lab.live_content.edit({("weapons", "axe", "base_damage"): 900})
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer and not lab.replays.viewer.playback.playing)
    viewer, drawn = lab.replays.viewer, []
    [victim] = viewer.what_if.after.recording.records[viewer.stale_from() - 1].deaths
    feet, camera = to_map(viewer.world.frame.fighters.position(victim)), viewer.world.camera
    monkeypatch.setattr(panel, "draw_lines", lambda canvas, area, lines: drawn.append(area))
    # The hero stands well clear of the notice's usual place, and the victim in it.
    monkeypatch.setattr(type(camera), "corner", feet - (350, 50), raising=False)
    monkeypatch.setattr(viewer.world, "draw", lambda canvas, blend: None)
    viewer.world.focus = viewer.world.frame.fighters.position(victim) + pygame.Vector2(0, 250)
    frames(lab, 0)
    assert drawn
    assert not any(area.collidepoint(350, 40) for area in drawn)
