"""The what-if viewer, by its keys."""

import re
import runpy
import shutil

import pygame

from game.app.profile import Profile
from game.cli.options import Content
from game.cli.window import open_window
from game.content.loader import DATA
from game.content.paths import ROOT
from game.lab.viewer.what_if_screen import WhatIfViewer
from game.sim.commands import Place, SetAttribute, Spawn
from game.view.projection import to_map
from game.view.ui import panel
from tests.lab.viewer.helpers import frames, key, notice, toasts, until


def test_what_if_starts_just_before_the_change_and_says_when_the_inputs_go_stale(lab):
    live = lab.game.fight.session.checksum()
    lab.live_content.edit({("weapons", "axe", "base_damage"): 900})
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer)
    change = lab.replays.viewer.what_if.first_change
    until(lab, lambda: lab.replays.viewer.playback.tick)
    assert 0 < change.tick - lab.replays.viewer.playback.tick <= 60
    assert "no longer answer" not in notice(lab)
    assert re.search(r"16 → 900.* was [\d.]+ damage, now [\d.]+ damage from axe", notice(lab))

    until(lab, lambda: not lab.replays.viewer.playback.playing)
    assert re.search("now dies.*no longer answer this fight.*take over", notice(lab))
    assert "ask_bots" in lab.replays.viewer.notice_hints()
    key(lab, "T", held_for=1)
    key(lab, "ESCAPE")
    frames(lab, 5)
    assert lab.game.fight.session.checksum() == live
    key(lab, "P", held_for=1)
    assert lab.game.fight.session.run.tick == 301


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
        assert "33" in toasts(lab)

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


def test_a_test_is_written_of_the_changed_fight_and_passes(lab, private_home):
    lab.live_content.edit({("weapons", "axe", "base_damage"): 900})
    key(lab, "F5")
    until(lab, lambda: lab.replays.viewer and not lab.replays.viewer.playback.playing)
    key(lab, "X")
    until(lab, lambda: "Run it: pytest" in toasts(lab))
    [path] = (private_home / "tests").glob("*.py")
    assert path.name == f"test_arena_tick_{lab.replays.viewer.playback.tick}.py"
    assert str(path) in toasts(lab)
    runpy.run_path(str(path))[path.stem]()
