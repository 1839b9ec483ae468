"""The game as a person starts it: in a real window, with no window, and with no sound."""

import errno
import json
import os
import random
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest
from click.testing import CliRunner

from game.app.flow import GameFlow
from game.app.title_menu import title_choices
from game.cli import main
from game.cli.options import Content
from game.cli.outputs import write_png
from game.content.paths import LEVELS, ROOT
from game.sim.commands import Spawn
from game.sim.happenings import CueFired
from game.view.app import App, Screen
from game.view.display.window import opening_size, whole_scale
from game.view.scenery.map_cache import MapCache
from game.view.screens.pause import PauseScreen
from game.view.screens.title import FADE_TICKS


def axefall(*arguments, **environment):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not any(word in name for word in ("DISPLAY", "SDL_", "PYGAME_"))
    }
    command = [sys.executable, ROOT / "main.py", *arguments]
    return subprocess.run(command, env=inherited | environment, capture_output=True, text=True, timeout=120)


def test_real_keys_and_clicks_play_the_game_in_a_real_window(x_display):
    content = Content(None, {"combat.default.first_wave_delay": 60})
    with App() as app:
        game = GameFlow(
            app,
            lambda level, difficulty, hero: content.session(level, 0, difficulty, None),
            MapCache({"arena": LEVELS / "arena.tmx"}),
            lambda: content.rules,
            title_choices,
        )
        hits = []

        def play(ticks):
            for _ in range(ticks):
                app.tick()
                hits.extend(
                    c.tag for c in game.fight.happened if isinstance(c, CueFired) and ".Hit." in c.tag
                )
            app.draw()
            app.window.present()

        game.show_title()
        x_display.send(app, "mousemove", 900, 450, "key", "Down", "Down")
        x_display.send(app, "key", "Return")
        for _ in range(FADE_TICKS + 1):
            app.tick()
        session, hero = game.fight.session, game.fight.run.heroes[0]
        session.command(Spawn("guardian", (hero.position[0] + 45, hero.position[1]), ai=False, level=4))
        for blows, key in enumerate("jjjk", start=1):
            x_display.send(app, "key", key)
            for _ in range(30):
                if len(hits) < blows:
                    play(1)
            play(6)
        assert hits == ["GameplayCue.Hit.Axe.Light"] * 3 + ["GameplayCue.Hit.Axe.Finisher"]

        play(90)
        x_display.send(app, "mousemove", 100, 450, "click", 1)
        play(2)
        assert hero.facing[0] < -0.9

        x_display.send(app, "key", "Escape")
        assert isinstance(app.screens[-1], PauseScreen)


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux can the environment hide the display")
def test_with_no_display_it_says_so_and_points_to_sim():
    result = axefall(XDG_RUNTIME_DIR="")
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "axefall sim" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_drawn_fight_with_no_audio_device_ends_as_the_headless_one(tmp_path):
    fight, picture = ("arena", "--bot", "expert", "--ticks", "180", "--json"), tmp_path / "last.png"
    drawn = axefall("play", *fight, "--screenshot", picture, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    drawn, headless = json.loads(drawn.stdout), json.loads(CliRunner().invoke(main, ["sim", *fight]).stdout)
    assert (drawn["ticks"], drawn["checksum"]) == (180, headless["checksum"])
    assert 0 < drawn["frame_ms_median"] <= drawn["frame_ms_p99"]
    assert pygame.image.load(picture).size == (640, 360)


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1920, 1080), 3), ((1919, 1080), 2), ((3440, 1440), 4), ((1366, 768), 2), ((600, 300), 1)],
)
def test_the_canvas_is_enlarged_by_whole_numbers(size, scale):
    assert whole_scale(size) == scale


@pytest.mark.parametrize(
    ("desktop", "density", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),  # Windows reports pixels, at 150% too
        ((2560, 1600), 1, (2560, 1440)),
        ((1440, 900), 2, (1280, 720)),
        ((1728, 1117), 2, (1600, 900)),
        ((1280, 720), 1.5, (854, 480)),
        ((640, 400), 1, (640, 360)),
    ],
)
def test_the_window_opens_as_large_as_whole_pixels_allow(desktop, density, size):
    assert opening_size(desktop, density) == size


@pytest.mark.parametrize(
    ("window", "canvas"), [((1100, 700), (1100, 700)), ((1280, 720), (853, 480)), ((1920, 1080), (960, 540))]
)
def test_a_tool_is_enlarged_to_fill_the_window_and_the_mouse_points_at_it(no_devices, window, canvas):
    with App() as app:
        app.window._window.size = window
        app.handle_events()
        app.window.choose_canvas(high_res=True).fill("red")
        app.window.present()
        assert app.window.shown.size == canvas
        assert app.window.to_shown(window).distance_to(canvas) < 1
        assert app.window._renderer.to_surface().get_at((window[0] - 3, window[1] - 3)) == pygame.Color("red")


def test_windows_is_told_that_the_game_scales_itself_before_the_display_starts(no_devices, monkeypatch):
    told, start = [], pygame.display.init
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setattr(
        pygame.display, "init", lambda: (told.append(os.environ.get("SDL_WINDOWS_DPI_AWARENESS")), start())
    )
    with App():
        assert told[0] == "permonitorv2"


def test_on_a_retina_display_the_picture_fills_the_window_and_the_mouse_points_at_it(no_devices, monkeypatch):
    opened, pixels = [], pygame.Window.size

    class Retina(pygame.Window):
        """Has two pixels to a point if it is allowed them."""

        def __init__(self, title="", size=None, allow_high_dpi=False, **options):
            self.density = 2 if allow_high_dpi else 1
            super().__init__(title, [length * self.density for length in size], **options)
            opened.append(self)

        @property
        def size(self):
            return tuple(length // self.density for length in pixels.__get__(self))

        @size.setter
        def size(self, points):
            pixels.__set__(self, [length * self.density for length in points])

    monkeypatch.setattr(pygame, "Window", Retina)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1152, 720)])
    with App() as app:
        assert opened[-1].size == (960, 540)
        assert [app.window.to_canvas(point) for point in ((0, 0), (960, 540))] == [(0, 0), (640, 360)]
        opened[-1].size = 1000, 600
        assert [app.window.to_canvas(point) for point in ((20, 30), (980, 570))] == [(0, 0), (640, 360)]

        tool = Screen()
        tool.is_high_res = True
        app.show(tool)
        app.draw()
        assert app.window.shown.size == (1000, 600), "2000 by 1200 pixels, enlarged twice, with no bars"
        assert [app.window.to_shown(point) for point in ((0, 0), (980, 570))] == [(0, 0), (980, 570)]
        app.push(Screen())
        app.draw()
        assert app.window.shown is app.window.canvas


def test_focus_that_is_lost_while_the_window_is_made_does_not_pause_the_game(x_display, monkeypatch):
    class Flickering(pygame.Window):
        def show(self):
            super().show()
            other = pygame.window.Window(size=(1, 1))
            for window in self, other, self:
                x_display.focus(window)
            other.destroy()

    monkeypatch.setattr(pygame, "Window", Flickering)
    with App() as app:
        screen, losses = Screen(), []
        screen.on_focus_lost = lambda: losses.append("lost")
        app.show(screen)
        app.handle_events()
        assert losses == []


def ticks_in_each_frame(monkeypatch, seconds, refresh_rate, vsync_rate=None, stall=0.0):
    """Runs the main loop on a fake clock, whose sleeps overrun and whose vsync is late by up to 1 ms."""
    rng, clock, frames = random.Random(1), SimpleNamespace(now=0.0), []

    def sleep(duration):
        clock.now += duration and duration + rng.uniform(0, 0.001)

    def present():
        clock.now += 0.002 + stall * (len(frames) == 10)
        if vsync_rate:
            clock.now = (clock.now * vsync_rate // 1 + 1) / vsync_rate + rng.uniform(0, 0.001)
        frames.append(0)
        if clock.now >= seconds:
            app.quit()

    def tick():
        frames[-1] += 1

    monkeypatch.setattr(
        "game.view.display.frame_clock.time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep)
    )
    with App() as app:
        app.window.refresh_rate, app.window.present, app.tick = refresh_rate, present, tick
        app.show(Screen())
        app.run()
    return frames[:-1]


@pytest.mark.parametrize(
    ("refresh_rate", "vsync_rate"),
    [(0, None), (60, None), (144, None), (60, 60), (59, 59.94), (57, 57), (62, 62), (144, 144), (30, 30)],
)
def test_the_game_runs_at_sixty_ticks_a_second_on_any_display(
    no_devices, monkeypatch, refresh_rate, vsync_rate
):
    frames = ticks_in_each_frame(monkeypatch, 30, refresh_rate, vsync_rate)
    assert sum(frames) == pytest.approx(30 * 60, abs=6)
    assert len(frames) == pytest.approx(30 * (vsync_rate or max(60, refresh_rate)), abs=4)


@pytest.mark.parametrize("vsync_rate", [None, 60])
def test_at_sixty_frames_a_second_each_has_one_tick(no_devices, monkeypatch, vsync_rate):
    assert set(ticks_in_each_frame(monkeypatch, 10, 60, vsync_rate)[1:]) == {1}


def test_after_a_stall_the_game_does_not_race(no_devices, monkeypatch):
    frames = ticks_in_each_frame(monkeypatch, 4, 60, stall=3)
    assert sum(frames) < 70
    assert len(frames) < 70


def test_a_screenshot_on_a_full_disk_names_the_file_and_keeps_the_old_one(monkeypatch, tmp_path):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    picture = tmp_path / "shot.png"
    picture.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"shot.*\.png"):
        write_png(picture, pygame.Surface((2, 2)))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {picture: b"old"}
