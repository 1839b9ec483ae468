"""Walking with eight-way keys: round walls and lasting hazards, and over traps while they rest."""

from random import Random

from game.bots.perception import Scene
from game.bots.skill import Temper
from game.content.level import Area
from game.content.units import TICK_RATE
from game.sim.ai.safe_ground import ground_dangers, with_obstacles
from game.sim.physics.geometry import Vec, add_scaled, distance, dot, from_angle, normalize, vector_between
from game.sim.physics.grids import SLIMMING, grid_of
from game.sim.physics.pathfinding import waypoint
from game.sim.state.dangers import GroundDanger

STILL = (0.0, 0.0)
WAYS = tuple(from_angle(45 * eighth) for eighth in range(8))

_TAN_OF_A_SIXTEENTH = 0.4142
_STRIDE = 22.0
_MAX_CROSSING = 16
_NEAR_TRAPS = 200.0
# Ticks between looks at the way and at the traps, and without progress before it tries another way.
_REPLAN, _TRAP_GLANCE, _PATIENCE = 12, 12, 60


def keys_toward(direction: Vec) -> Vec:
    """The nearest of the eight directions."""
    x, y = direction
    return (
        float((x > 0) - (x < 0)) if abs(x) > abs(y) * _TAN_OF_A_SIXTEENTH else 0.0,
        float((y > 0) - (y < 0)) if abs(y) > abs(x) * _TAN_OF_A_SIXTEENTH else 0.0,
    )


class Navigator:
    """Finds the way to a goal, and keeps the hero off hazards."""

    def __init__(self, temper: Temper, random: Random) -> None:
        self._temper, self._random = temper, random
        self._traps: list[GroundDanger] = []
        self._pools: tuple[Area, ...] = ()
        self._looked_at = self._planned_at = -_PATIENCE
        self._goal: Vec = STILL
        self._via: Vec | None = None
        self._anchor: Vec = STILL
        self._anchored_at = self._walked_at = self._wander_until = 0
        self._wander: Vec = STILL

    def update(self, scene: Scene) -> None:
        run = scene.run
        if run.tick - self._looked_at >= _TRAP_GLANCE:
            hazards = [each for each in ground_dangers(run) if each.spares != scene.hero.team]
            self._looked_at = run.tick
            self._pools = tuple(
                each.area for each in hazards if each.until_idle is None and each.phase != "idle"
            )
            self._traps = [
                each
                for each in hazards
                if each.until_active is not None and _is_near(each.area, scene.here) and each.damages
            ]

    def way_to(self, scene: Scene, goal: Vec) -> Vec | None:
        """Which way to walk; STILL to wait for a trap, and None if there is no way."""
        tick = scene.run.tick
        arrived = self._via and distance(scene.here, self._via) < scene.hero.radius
        if arrived or tick - self._planned_at >= _REPLAN or distance(goal, self._goal) > 2 * _STRIDE:
            self._goal, self._planned_at, self._via = goal, tick, self._plan(scene, goal)
        if self._via is None:
            return None
        way = normalize(
            keys_toward(vector_between(scene.here, goal if self._via == self._goal else self._via)), STILL
        )
        if self._must_wait(scene, way) or self._would_fight_in_a_pool(scene, goal, way):
            return STILL
        return self._unstuck(scene, way)

    def is_safe(self, point: Vec) -> bool:
        return not any(trap.area.contains(point) for trap in self._traps)

    def escape(self, scene: Scene, wanted: Vec) -> Vec | None:
        """The way off a trap that has given its warning, or out of a pool that it is not crossing."""
        for trap in self._traps:
            if trap.area.contains(scene.here):
                is_crossing = trap.until_idle is None and wanted != STILL
                age = trap.age + scene.run.tick - self._looked_at
                noticed = trap.phase == "active" or (trap.phase == "warning" and age >= self._temper.reaction)
                if noticed and not is_crossing:
                    return min(WAYS, key=lambda way: self._strides_out(scene, way) - dot(way, wanted))
        return None

    def _plan(self, scene: Scene, goal: Vec) -> Vec | None:
        radius, terrain = scene.hero.radius, scene.run.terrain
        stays_dry = self._pools and not any(
            area.contains(at) for area in self._pools for at in (scene.here, goal)
        )
        for ground in (with_obstacles(terrain, self._pools), terrain) if stays_dry else (terrain,):
            if grid_of(ground, radius, "fine").is_direct(scene.here, goal):
                return goal
            if via := waypoint(ground, scene.here, goal, radius):
                return via
        return None

    def _must_wait(self, scene: Scene, way: Vec) -> bool:
        ahead, elapsed = add_scaled(scene.here, way, _STRIDE), scene.run.tick - self._looked_at
        for trap in self._traps:
            if trap.until_idle is not None and trap.area.contains(ahead) and self.is_safe(scene.here):
                strides = _strides_across(trap.area, ahead, way)
                crossing = (strides + 1) * _STRIDE * TICK_RATE / max(scene.hero.system["move_speed"], 1.0)
                has_time = (trap.until_active or 0) - elapsed > crossing
                # If no rest is long enough, the start of one is the best that can be had.
                return trap.phase != "idle" or not (has_time or trap.age < 2 * _TRAP_GLANCE)
        return False

    def _would_fight_in_a_pool(self, scene: Scene, goal: Vec, way: Vec) -> bool:
        """An enemy that stands on ground that always harms has to come out."""
        pools = [trap.area for trap in self._traps if trap.until_idle is None]
        if not pools or all(foe.position != goal for foe in scene.foes):
            return False
        places = goal, add_scaled(scene.here, way, _STRIDE)
        return all(any(pool.contains(at) for pool in pools) for at in places)

    def _strides_out(self, scene: Scene, way: Vec) -> int:
        for strides in range(1, _MAX_CROSSING):
            point = add_scaled(scene.here, way, strides * _STRIDE)
            if any(
                distance(point, foe.position) < foe.fighter.radius + scene.hero.radius for foe in scene.foes
            ):
                break
            if self.is_safe(point):
                if scene.run.terrain.can_walk(scene.here, point, scene.hero.radius * SLIMMING):
                    return strides
                break
        return _MAX_CROSSING

    def _unstuck(self, scene: Scene, way: Vec) -> Vec:
        tick = scene.run.tick
        if distance(scene.here, self._anchor) > _STRIDE or tick - self._walked_at > _REPLAN:
            self._anchor, self._anchored_at = scene.here, tick
        elif tick - self._anchored_at > _PATIENCE:
            self._wander, self._anchored_at = self._random.choice(WAYS), tick
            self._wander_until = tick + self._random.randint(_REPLAN, _PATIENCE // 2)
        self._walked_at = tick
        return self._wander if tick < self._wander_until else way


def _strides_across(area: Area, start: Vec, way: Vec) -> int:
    for strides in range(1, _MAX_CROSSING):
        if not area.contains(add_scaled(start, way, strides * _STRIDE)):
            return strides
    return _MAX_CROSSING


def _is_near(area: Area, point: Vec) -> bool:
    left, top, right, bottom = area.bounds
    return (
        left - _NEAR_TRAPS < point[0] < right + _NEAR_TRAPS
        and top - _NEAR_TRAPS < point[1] < bottom + _NEAR_TRAPS
    )
