"""How often a bot's fights leave an attacker, or the boss, under the HUD or off the screen."""

import os
from collections import Counter
from collections.abc import Sequence
from itertools import product
from unittest.mock import patch

import pygame
from pygame import Vector2
from rich.table import Table

from game.bots import make_bot
from game.content.loader import ContentLoader
from game.driver import Session
from game.sim.registry import CODE
from game.view.app import App
from game.view.hud.hud import Hud
from game.view.projection import to_map
from game.view.render.render_queue import RenderQueue
from game.view.scenery.map_cache import MapCache
from game.view.world.world_view import WorldView

LEVELS = "gate", "cistern", "sanctum", "throne"
BOTS = "novice", "expert"
MAX_TICKS, EVERY = 6000, 4
FAINTEST = 30  # of 255; a part of the HUD that has faded still counts


def framing(levels: Sequence[str], seeds: Sequence[int]) -> Table:
    table = Table("Level", "Wind-up frames", "Any of it hidden", "Boss frames", "Any of it hidden", "Travel")
    table.caption = "Travel is the camera's, as a share of the hero's."
    loader = ContentLoader(CODE)
    rules, map_cache = loader.rules(), MapCache(loader.level_paths())
    with patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"), App(vsync=False) as app:
        for level in levels:
            counts = Counter[str]()
            for bot, seed in product(BOTS, seeds):
                session = Session(rules, loader.level(level, rules), seed, bot=make_bot(bot, seed))
                counts += _watch(session, map_cache, app)
            cells = []
            for kind in "wind-up", "boss":
                cells += [f"{counts[kind]:,}", f"{counts['hidden ' + kind] / max(counts[kind], 1):.1%}"]
            table.add_row(level, *cells, f"{counts['camera'] / counts['hero']:.0%}")
    return table


def _watch(session: Session, map_cache: MapCache, app: App) -> Counter[str]:
    session.keep_track()
    world, counts = WorldView(session.frame, map_cache, app), Counter[str]()
    hud, layer = Hud(world, app), pygame.Surface(app.window.canvas.size, pygame.SRCALPHA)
    app.settings.shake = 0
    while session.run.tick < MAX_TICKS and not session.run.outcome:
        corner, hero = Vector2(world.camera.corner), world.focus
        for _ in range(EVERY):
            session.step()
            world.advance(session.frame)
        world.gather()
        counts["camera"] += round(corner.distance_to(world.camera.corner))
        counts["hero"] += round(to_map(world.focus - hero).length())
        frame = world.frame
        watched = [("boss", frame.boss.fighter)] if frame.boss else []
        watched += (
            ("wind-up", fighter)
            for fighter, pose in frame.poses.items()
            if pose.phase == "windup" and frame.character(fighter).hostile
        )
        if watched:
            layer.fill(0)
            hud.draw(layer)
        for kind, fighter in watched:
            counts[kind] += EVERY
            counts["hidden " + kind] += EVERY * _is_hidden(world, fighter, layer)
    return counts


def _is_hidden(world: WorldView, fighter: int, hud: pygame.Surface) -> bool:
    """Whether even one of its pixels is off the screen, or under one of the HUD's."""
    sprite = world.fighter_views.in_view.get(fighter)
    if sprite is None:
        return True
    place = sprite.image.get_rect(topleft=sprite.corner(RenderQueue(world.camera.corner, 0)))
    if not hud.get_rect().contains(place):
        return True
    covering = pygame.mask.from_surface(hud.subsurface(place), FAINTEST)
    return covering.overlap(pygame.mask.from_surface(sprite.image), (0, 0)) is not None
