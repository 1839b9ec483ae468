"""A picture of a fight under test."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.content.folders import Folders, folders_of
from game.content.loader import ContentLoader
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.scenes import SceneBuilder
from game.driver.watching import Replay
from game.replay.records import SUFFIX
from game.sim.registry import CODE
from game.testing.loading import load_rules
from game.view.app import App
from game.view.scenery.map_cache import MapCache
from game.view.screens.still import LEAD_IN, draw_still
from gas import GasError


def save_screenshot(session: Session, content: Folders, path: Path) -> None:
    """It plays a copy, so the session is left as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if pygame.display.get_init():
        _draw_in_another_process(session, content, path)
    else:
        _draw(session, content, path)


def _draw_in_another_process(session: Session, content: Folders, path: Path) -> None:
    """A process has one display, and the caller's must stay open."""
    with TemporaryDirectory() as folder:
        session.save(replay := Path(folder, f"fight{SUFFIX}"))
        command = [sys.executable, "-m", __name__, replay, path, *folders_of(content)]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode:
        raise GasError(f"{path} could not be drawn: {done.stderr.strip()}")


def _draw(session: Session, content: Folders, path: Path) -> None:
    loader = ContentLoader(CODE, content)
    tick, replay = session.run.tick, Replay(Session.of(session.recording))
    frames = [replay.frame(each) for each in range(max(tick - LEAD_IN, 0), tick + 1)]
    if session.recording.commands_between(tick, tick):
        # The tick's own frame was made before them.
        frames.append(replace(SceneBuilder(session.run).frame(), cut=not tick))
    with (
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        App(vsync=False, content=folders_of(content)) as app,
    ):
        app.use_actions(session.run.rules.actions)
        pygame.image.save(draw_still(frames, MapCache(loader.level_paths()), app), path)


def _main(replay: Path, picture: Path, *content: Path) -> None:
    session = Session.of(read_replay(replay, load_rules(content, None).code))
    session.seek(session.recording.ticks)
    _draw(session, content, picture)


if __name__ == "__main__":
    _main(*map(Path, sys.argv[1:]))
