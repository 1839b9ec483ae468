"""How and when to answer an attack."""

from typing import Literal

from msgspec import Struct

from game.bots.abilities import AbilityInfo
from game.bots.navigation import WAYS, Navigator
from game.bots.perception import GLANCE, Danger, Scene
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.physics.geometry import Vec, add_scaled, distance, dot
from game.sim.physics.grids import SLIMMING

# Nobody judges reach to the pixel, and the hero's own swing steps forward.
CAUTION = 10.0
# Two attacks closer together than this need one answer.
_TOGETHER = 22
_WELL_IN_FRONT = 0.35
_PACE, _MAX_SIDESTEP = 16, 80


class Response(Struct, frozen=True):
    """A block or a roll that the bot means to make."""

    action: Literal["block", "roll"]
    danger: Danger
    due: float
    """Ticks until the press."""


def choose_response(scene: Scene, abilities: AbilityInfo) -> Response | None:
    """For the soonest attack that would reach the hero where it stands."""
    threats = [danger for danger in scene.dangers if danger.covers(scene.here, CAUTION)]
    if not threats:
        return None
    first, hero = threats[0], scene.hero
    # A shield that is up cannot turn.
    stuck = hero.system.has_tag(tags.BLOCKING) and first.ticks < _TOGETHER
    facing = hero.facing if stuck else first.source
    shield_will_do = all(
        (each.blockable or each.reaction.mixed_up) and dot(facing, each.source) > _WELL_IN_FRONT
        for each in threats
        if each.ticks < first.ticks + _TOGETHER
    )
    block, roll = abilities.move(hero, "block"), abilities.move(hero, "roll")
    if roll and roll.iframes and (first.reaction.prefers_roll or not shield_will_do or not block):
        start, end = roll.iframes
        lead = 1 + start + max(end - start - first.lasts, 0) / 2
        return Response("roll", first, first.ticks - lead + first.reaction.error)
    start, end = (block and block.iframes) or (0, _TOGETHER)
    return Response("block", first, first.ticks - 1 - (start + end) / 2 + first.reaction.error)


def way_out_of_lane(scene: Scene, navigator: Navigator, danger: Danger) -> Vec | None:
    """The shortest way to walk off the path of a charge or a shot, if there is time to."""
    if danger.lane is None:
        return None
    hero, terrain = scene.hero, scene.run.terrain
    can_walk = (danger.ticks - GLANCE) * hero.system["move_speed"] / TICK_RATE
    for length in range(_PACE, min(round(can_walk), _MAX_SIDESTEP) + 1, _PACE):
        for way in sorted(WAYS, key=lambda way: -dot(way, danger.source)):
            end = add_scaled(scene.here, way, length)
            is_clear = navigator.is_safe(end) and not any(each.covers(end, CAUTION) for each in scene.dangers)
            if is_clear and terrain.can_walk(scene.here, end, hero.radius * SLIMMING):
                return way
    return None


def dodge_direction(scene: Scene, navigator: Navigator, length: float) -> Vec:
    """The way that ends clear of attacks and traps, and as near as may be to the nearest enemy."""
    radius = scene.hero.radius

    def risk(way: Vec) -> tuple[int, float]:
        end = scene.run.terrain.slide(scene.here, add_scaled(scene.here, way, length), radius)
        exposed = sum(danger.covers(end, CAUTION) for danger in scene.dangers) + (not navigator.is_safe(end))
        return exposed, distance(end, scene.foes[0].position) if scene.foes else 0.0

    return min(WAYS, key=risk)
