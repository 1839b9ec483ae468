"""Draws chests, merchants, and the gold and gear on the ground."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.content.paths import ASSETS
from game.content.units import TICK_RATE
from game.scene.entities import Entity
from game.view.assets import library
from game.view.atlas import Atlas
from game.view.colours import Rgb, coloured, rimmed, scaled
from game.view.render.render_queue import RenderQueue
from game.view.scenery import Light, Shadow, SortedSprite

ATLAS = ASSETS / "sprites" / "treasure.json"

OPENING_SECONDS, GLOWING_SECONDS = 0.4, 1.3
GLEAM_EVERY, GLEAM_SECONDS = 2.4, 0.4
GOLD_LIGHT, LANTERN_LIGHT = (120, 84, 24), (130, 84, 30)
DIMMED = (175, 170, 190)  # multiplies a chest that is locked or empty
POSE_SECONDS, GREETING_RANGE = 1.5, (60, 170)
THROW_HEIGHT, CATCH_HEIGHT, HOVER, BOB = 38, 22, 5, 2  # pixels
GOLD_A_COIN, MAX_COINS, COIN_SPREAD, COIN_LAG, COIN_SPINS = 3, 12, 7.0, 0.3, 2.2
BEAM_HEIGHT, BEAM_WIDTH, MAX_GRADE, BEAM_STAGES = 38, 5, 3, 6
GOLDEN_ANGLE = 137.5


class Viewer(NamedTuple):
    """The hero of the player whose screen this is, and the tick that is being drawn, with its fraction."""

    hero: int | None
    position: Vector2
    tick: float


@cache
def _atlas() -> Atlas:
    return Atlas(ATLAS)


def _add_chest(queue: RenderQueue, chest: Entity, viewer: Viewer) -> None:
    look = chest.name if f"{chest.name}_shut" in _atlas().animations else "wood"
    state = chest.state if chest.state in ("locked", "open") else "shut"
    age = math.inf if chest.since is None else max(viewer.tick - chest.since, 0) / TICK_RATE
    is_opening = state == "open" and age < GLOWING_SECONDS
    image, origin = _atlas().frame(
        f"{look}_{'opening' if is_opening else state}", progress=min(age / OPENING_SECONDS, 1)
    )
    if state != "shut" and not is_opening:
        image = coloured(image, DIMMED, (0, 0, 0))
    _stand(queue, image, origin, chest.position)
    queue.shadows.append(Shadow(*chest.position, image.width * 0.6))
    if is_opening:
        queue.lights.append(Light(*chest.position, 130, scaled(GOLD_LIGHT, 2 - 2 * age / GLOWING_SECONDS)))
    elif state == "shut":
        queue.lights.append(Light(*chest.position, 60, scaled(GOLD_LIGHT, 0.6), steady=True))
        if (gleam := (queue.seconds + chest.position[0]) % GLEAM_EVERY / GLEAM_SECONDS) < 1:
            star, middle = library.effect_frame("gleam", gleam)
            queue.air.append((star, queue.pixel(chest.position, origin[1] * 0.6, middle)))


def _add_merchant(queue: RenderQueue, merchant: Entity, viewer: Viewer) -> None:
    """It waves as the hero comes near, if its sprite has a `greet` clip."""
    atlas = library.character_atlas(merchant.name)
    is_near = GREETING_RANGE[0] < viewer.position.distance_to(merchant.position) < GREETING_RANGE[1]
    pose = next(
        each for each in (*["greet"] * is_near, "idle", *atlas.animations) if each in atlas.animations
    )
    image, origin = atlas.frame(pose, progress=queue.seconds / POSE_SECONDS % 1, facing=(0.0, 1.0))
    _stand(queue, image, origin, merchant.position)
    queue.shadows.append(Shadow(*merchant.position, 22))
    queue.lights.append(Light(*merchant.position, 120, LANTERN_LIGHT, steady=True))


def _add_loot(queue: RenderQueue, loot: Entity, viewer: Viewer) -> None:
    """It is thrown in an arc, lies where it lands, and at last flies to its hero. No other player sees it."""
    if loot.owner != viewer.hero:
        return
    since, hero = loot.since or 0, viewer.position
    progress = pygame.math.clamp((viewer.tick - since) / max((loot.until or 0) - since, 1), 0, 1)
    if loot.colour:
        red, green, blue, _ = pygame.Color(loot.colour)
        _add_gear(queue, loot, (red, green, blue), progress, hero)
        return
    coins = min(max(loot.amount, 0) // GOLD_A_COIN + 1, MAX_COINS)
    for coin in range(coins):
        aside = Vector2(COIN_SPREAD * math.sqrt(coin), 0).rotate(coin * GOLDEN_ANGLE + loot.position[0])
        own = min(progress / (1 - COIN_LAG * coin / coins), 1.0)
        place, height = _on_its_way(loot, aside + loot.position, own, hero)
        if own < 1 or loot.state != "flying":
            spin = (queue.seconds * COIN_SPINS + coin * 0.37) % 1
            _stand(queue, *_atlas().frame("coin", progress=spin), place, height)


def _add_gear(queue: RenderQueue, loot: Entity, colour: Rgb, progress: float, hero: Vector2) -> None:
    place, height = _on_its_way(loot, Vector2(loot.position), progress, hero)
    grade = min(max(loot.amount, 0), MAX_GRADE)
    if loot.state != "flying" and progress == 1:
        pulse = math.sin(queue.seconds * 4 + place.x)
        beam = _beam(colour, grade, round((pulse + 1) / 2 * BEAM_STAGES))
        _stand(queue, beam, (beam.width // 2, beam.height - 4), place - (0, 1))
        height = HOVER + BOB * pulse
        queue.halos.append((Light(place.x, place.y, 16 + 6 * grade, scaled(colour, 0.25)), HOVER * 3))
    image = rimmed(library.icon(f"item_{loot.name}", "small_star"), colour)
    _stand(queue, image, image.get_rect().midbottom, place, height)
    queue.shadows.append(Shadow(place.x, place.y, 8))
    queue.lights.append(Light(place.x, place.y, 44 + 14 * grade, scaled(colour, 0.3 + 0.08 * grade)))


def _on_its_way(loot: Entity, landing: Vector2, progress: float, hero: Vector2) -> tuple[Vector2, float]:
    """Its place and height."""
    if loot.state == "flying":
        return landing.lerp(hero, progress**2), CATCH_HEIGHT * math.sin(progress * math.pi * 0.7) / 0.8
    bounce = abs(math.sin(math.tau * progress**1.7)) * (1 - progress) ** 1.2 * 1.8
    return Vector2(loot.origin or landing).lerp(landing, progress * (2 - progress)), THROW_HEIGHT * bounce


@lru_cache(64)
def _beam(colour: Rgb, grade: int, stage: int) -> pygame.Surface:
    """A column of light over a ring. It is taller and wider for each grade, and fades in bands."""
    height, width = BEAM_HEIGHT * (1 + grade) * 3 // 4, BEAM_WIDTH + 4 * grade
    beam, tint = pygame.Surface((width + 20, height), pygame.SRCALPHA), pygame.Color(colour)
    strength = 0.8 + 0.2 * stage / BEAM_STAGES
    pygame.draw.ellipse(beam, (*colour, round(200 * strength)), (0, height - 10, beam.width, 10), 1)
    layers = (
        (width, tint, 130),
        (width // 2 | 1, tint.lerp("white", 0.3), 230),
        (1 + grade // 2 * 2, tint.lerp("white", 0.85), 255),
    )
    for across, tone, opacity in layers:
        for top in range(0, height - 4, 2):
            share = min(math.ceil(top / height * BEAM_STAGES) / (BEAM_STAGES - 2), 1)
            band = (beam.width - across) // 2, top, across, 2
            beam.fill((*tone[:3], round(opacity * share * strength)), band)
    return beam


def _stand(
    queue: RenderQueue,
    image: pygame.Surface,
    origin: tuple[int, int],
    at: Vector2 | tuple[float, float],
    height: float = 0.0,
) -> None:
    queue.standing.append(SortedSprite(at[1], image, queue.pixel(at, height, origin)))


TREASURE_PROPS: dict[str, Callable[[RenderQueue, Entity, Viewer], None]] = {
    "chest": _add_chest,
    "loot": _add_loot,
    "merchant": _add_merchant,
}
"""How each of these `Entity.prop`s is drawn."""
