"""Whether a fight can be read from its pictures. Pixels are counted, so every machine agrees."""

import os
from collections.abc import Iterator, Sequence
from itertools import product

import pygame
from rich.table import Table

from game.bots import make_bot
from game.content.loader import ContentLoader
from game.content.units import TICK_RATE
from game.driver import Session
from game.driver.scenes import SceneBuilder
from game.sim.registry import CODE
from game.view.app import App
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.render_queue import RenderQueue, Sorted
from game.view.scenery.map_cache import MapCache
from game.view.world.world_view import WorldView

LEVELS = ("arena", "gate", "cistern", "sanctum", "throne", "horde")
BOTS = ("expert", "novice")
MAX_TICKS, TICKS_A_SAMPLE = 180 * TICK_RATE, 4
COVERAGE_TARGET = 0.05


def coverage(levels: Sequence[str], seeds: Sequence[int]) -> Table:
    columns = (f"{bot}: {what}" for bot in BOTS for what in ("frames", "hidden"))
    title = f"Wind-up frames with over half of the attacker covered (target < {COVERAGE_TARGET:.0%})"
    table, loader = Table("level", *columns, "both", title=title), ContentLoader(CODE)
    rules, maps = loader.rules(), MapCache(loader.level_paths())
    with _headless_app() as app:
        for level in levels:
            hidden: dict[str, list[bool]] = {bot: [] for bot in BOTS}
            for bot, seed in product(BOTS, seeds):
                session = Session(rules, loader.level(level, rules), seed, bot=make_bot(bot, seed))
                hidden[bot] += (share > 0.5 for share in covered_shares(session, maps, app))
            figures = (figure for each in hidden.values() for figure in (str(len(each)), _percent(each)))
            table.add_row(level, *figures, _percent([each for bot in BOTS for each in hidden[bot]]))
    return table


def covered_shares(session: Session, maps: MapCache, app: App) -> Iterator[float]:
    """Plays a fight out. For each enemy on screen that winds up in a sampled frame, how much is covered."""
    scenes, canvas = SceneBuilder(session.run), app.window.canvas
    world = WorldView(scenes.frame(), maps, app)
    while session.run.outcome is None and session.run.tick < MAX_TICKS:
        world.advance(frame := scenes.frame(session.step()))
        if frame.tick % TICKS_A_SAMPLE:
            continue
        queue = world.gather()
        attackers = [
            sprite
            for fighter, sprite in world.fighter_views.in_view.items()
            if sprite.winding_up
            and frame.character(fighter).hostile
            and canvas.get_rect().collidepoint(queue.pixel(sprite.position))
        ]
        if attackers:
            props = world.scenery.standing(canvas, queue.camera, queue.seconds, queue.watched)
            others = [*queue.enemies, *queue.heroes, *queue.standing, *props]
            yield from (covered_share(sprite, queue, others) for sprite in attackers)


def covered_share(sprite: FighterSprite, queue: RenderQueue, others: Sequence[Sorted]) -> float:
    """Of its pixels, under those drawn in front. A faded prop is less than half opaque, and covers none."""
    place, seen = sprite.image.get_rect(topleft=sprite.corner(queue)), pygame.mask.from_surface(sprite.image)
    whole = seen.count()
    for depth, image, (x, y) in others:
        if depth > sprite.position.y and place.colliderect((x, y), image.size):
            seen.erase(pygame.mask.from_surface(image), (x - place.x, y - place.y))
    return 1 - seen.count() / whole


def _headless_app() -> App:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    return App(vsync=False)


def _percent(flags: Sequence[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"
