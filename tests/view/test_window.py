"""The game as a person starts it: in a real window, with no window, and with no sound."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from game.cli.options import Content
from game.content.paths import LEVELS, ROOT
from game.sim.commands import Spawn
from game.sim.happenings import CueFired
from game.view.app import App
from game.view.game import Game
from game.view.sceneries import Sceneries
from game.view.screens.pause import PauseScreen
from game.view.screens.title import FADE_TICKS
from game.view.window import whole_scale
from tests.desktop import xdotool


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
        game = Game(
            app,
            lambda level, difficulty: content.session(level, 0, difficulty, None),
            Sceneries({"arena": LEVELS / "arena.tmx"}),
            lambda: content.rules,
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
        xdotool(app, "mousemove", 900, 450, "key", "Down")
        xdotool(app, "key", "Return")
        for _ in range(FADE_TICKS + 1):
            app.tick()
        session, hero = game.fight.session, game.fight.stage.hero
        session.command(Spawn("guardian", (hero.position[0] + 45, hero.position[1]), ai=False, level=4))
        for blows, key in enumerate("jjjk", start=1):
            xdotool(app, "key", key)
            for _ in range(30):
                if len(hits) < blows:
                    play(1)
            play(6)
        assert hits == ["GameplayCue.Hit.Axe.Light"] * 3 + ["GameplayCue.Hit.Axe.Finisher"]

        play(90)
        xdotool(app, "mousemove", 100, 450, "click", 1)
        play(2)
        assert hero.facing[0] < -0.9

        xdotool(app, "key", "Escape")
        assert isinstance(app.screens[-1], PauseScreen)


def test_with_no_display_it_says_so_and_points_to_sim():
    result = axefall(XDG_RUNTIME_DIR="")
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "axefall sim" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_drawn_fight_with_no_audio_device_ends_as_the_headless_one(tmp_path):
    fight, picture = ("arena", "--bot", "expert", "--ticks", "300", "--json"), tmp_path / "last.png"
    drawn = axefall("play", *fight, "--screenshot", picture, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    drawn, headless = json.loads(drawn.stdout), json.loads(axefall("sim", *fight).stdout)
    assert (drawn["ticks"], drawn["checksum"]) == (300, headless["checksum"])
    assert 0 < drawn["frame_ms_median"] <= drawn["frame_ms_p99"]
    assert pygame.image.load(picture).size == (640, 360)


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1920, 1080), 3), ((1919, 1080), 2), ((3440, 1440), 4), ((1366, 768), 2), ((600, 300), 1)],
)
def test_the_canvas_is_enlarged_by_whole_numbers(size, scale):
    assert whole_scale(size) == scale
