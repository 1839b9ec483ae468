"""Whether a fight can be read from its pictures. Pixels are counted, so every machine agrees."""

import os
from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray
from rich.table import Table
from scipy import ndimage

from game.bots import make_bot
from game.content.fighters import Character
from game.content.loader import ContentLoader
from game.content.units import TICK_RATE
from game.driver import Session
from game.driver.scenes import SceneBuilder
from game.sim.registry import CODE
from game.testing import Fight
from game.view.app import App
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.render_queue import RenderQueue
from game.view.scenery.map_cache import MapCache
from game.view.scenery.props import Sorted
from game.view.world.world_view import WorldView

LEVELS = ("arena", "gate", "cistern", "sanctum", "throne", "horde")
BOTS = ("expert", "novice")
MAX_TICKS, TICKS_A_SAMPLE = 180 * TICK_RATE, 4
COVERAGE_TARGET = 0.05
THEMES = {"temple": "arena", "gate": "gate", "cistern": "cistern", "sanctum": "sanctum", "throne": "throne"}
PLACES_A_LEVEL = 12
CLEAR_CONTRAST = 3.0  # the ratio that WCAG asks of a graphic against its background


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


def contrast() -> Table:
    loader = ContentLoader(CODE)
    rules, maps = loader.rules(), MapCache(loader.level_paths())
    characters = rules.all(Character).values()
    enemies = [each.name for each in characters if each.mind and each.team != rules.hero(None).team]
    table = Table(
        "enemy", *THEMES, title=f"Share of an enemy's edge at {CLEAR_CONTRAST:g}:1 or more to the floor"
    )
    with _headless_app() as app:
        for enemy in enemies:
            shares = (list(_clear_edges(enemy, level, maps, app)) for level in THEMES.values())
            table.add_row(enemy, *(f"{np.mean(each):.0%}" for each in shares))
    return table


def _clear_edges(enemy: str, level: str, maps: MapCache, app: App) -> Iterator[float]:
    """With the enemy standing in turn at places where the level's enemies appear."""
    fight = Fight(level=level, overrides={"combat.default.first_wave_delay": 3600})
    run, canvas = fight.session.run, app.window.canvas
    waves = (*run.level.waves, *(wave for each in run.level.encounters for wave in each.waves))
    places = sorted({spawn.at for wave in waves for spawn in wave.spawns}) or [fight.hero.position]
    fighter = fight.spawn(enemy, at=places[0], ai=False).fighter
    for x, y in places[:: ceil(len(places) / PLACES_A_LEVEL)]:
        fighter.place((x, y))
        fight.hero.fighter.place((x + 150, y))
        world = WorldView(SceneBuilder(run).frame(), maps, app)
        queue = world.gather()
        sprite = world.fighter_views.in_view[fighter.id]
        body = pygame.Surface(canvas.size, pygame.SRCALPHA)
        body.blit(sprite.image, sprite.corner(queue))
        world.scenery.draw_ground(canvas, queue.camera, 0)
        floor = pygame.surfarray.array3d(canvas)
        world.scenery.draw_ground(canvas, queue.camera, 0, shadows=queue.shadows)
        canvas.fblits(
            [(image, corner) for _, image, corner in sorted(queue.enemies, key=lambda each: each[0])]
        )
        yield clear_edge(pygame.surfarray.array3d(canvas), floor, pygame.surfarray.array_alpha(body) > 0)


def clear_edge(picture: NDArray[np.uint8], floor: NDArray[np.uint8], body: NDArray[np.bool_]) -> float:
    """The share of a body's edge at or beside which the picture contrasts clearly with the bare floor."""
    near = ndimage.find_objects(ndimage.binary_dilation(body, iterations=2).astype(int))[0]
    with_it, without, body = _luminance(picture[near]), _luminance(floor[near]), body[near]
    clear = np.maximum(with_it / without, without / with_it) >= CLEAR_CONTRAST
    return float(ndimage.binary_dilation(clear)[body & ~ndimage.binary_erosion(body)].mean())


def _luminance(pixels: NDArray[np.uint8]) -> NDArray[np.float64]:
    """WCAG's relative luminance, with its allowance for flare."""
    shares = pixels / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ np.array([0.2126, 0.7152, 0.0722]) + 0.05, np.float64)


def _headless_app() -> App:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    return App(vsync=False)


def _percent(flags: Sequence[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"
