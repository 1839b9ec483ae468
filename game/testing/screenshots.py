"""A picture of a fight under test."""

import os
from pathlib import Path
from unittest.mock import patch

import pygame

from game.content.folders import Folders, folders_of
from game.content.loader import ContentLoader
from game.driver import Session
from game.driver.watching import Replay
from game.sim.registry import CODE
from game.view.app import App
from game.view.scenery.map_cache import MapCache
from game.view.screens.still import LEAD_IN, draw_still


def save_screenshot(session: Session, content: Folders, path: Path) -> None:
    """It plays a copy, so the session is left as it was."""
    loader = ContentLoader(CODE, content)
    tick, replay = session.run.tick, Replay(Session.of(session.recording))
    frames = [replay.frame(each) for each in range(max(tick - LEAD_IN, 0), tick + 1)]
    with (
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        App(vsync=False, content=folders_of(content)) as app,
    ):
        app.use_actions(session.run.rules.actions)
        pygame.image.save(draw_still(frames, MapCache(loader.level_paths()), app), path)
