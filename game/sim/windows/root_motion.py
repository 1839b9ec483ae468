"""The window in which a move carries its fighter."""

from collections.abc import Iterator
from typing import Literal

from game.content.rules import Rules
from game.content.spacing import gap_toward
from game.sim.combat.aiming import enemy_in_the_way
from game.sim.event_queue import as_vec
from game.sim.physics.geometry import Vec, add_scaled, dot, vector_between
from game.sim.scripts.running import run_script
from game.sim.scripts.step import Script
from game.sim.state.fighter import Fighter
from game.sim.windows.base import Hook, MontagePlayer, Window, window_progress
from gas.schema import Scalable

# A wall that leaves a step more than this share of its length is only grazed. That is at 30° to it, or less.
GRAZING_SHARE = 0.75


class RootMotionWindow(Window, frozen=True, tag="travel", kw_only=True):
    """Moves the fighter, quickly at first and then more slowly. Walls stop it."""

    distance: Scalable
    """How far the fighter moves, in units. A negative distance moves it backward."""
    along: Literal["facing", "blow", "stick"] = "facing"
    """The direction: the fighter's facing, the hit that started the ability ("blow", which also scales the
    distance by the hit's force), or where the stick pointed when the ability started.
    """
    stop_at_target: bool = False
    """Whether the fighter stops just before the enemy that the move is aimed at."""
    steady: bool = False
    """Whether the fighter moves at a constant speed, instead of slowing down."""
    on_wall: Script = ()
    """A script that runs once if the fighter hits a wall at over 30°. `here` is the front of its body."""

    def open(self, player: MontagePlayer, name: str) -> None:
        if self.on_wall:
            player.window_values.pop(_wall_key(name), None)

    def tick(self, player: MontagePlayer, name: str) -> None:
        self._move_to(player, name, window_progress(player.playback, self.start, self.end))

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        if not cut:
            self._move_to(player, name, 1.0)

    def hooks(self) -> Iterator[Hook]:
        yield from super().hooks()
        yield Hook("on_wall", self.on_wall, self.start, self.end)

    def travel(self, rules: Rules, level: float) -> float:
        return 0.0 if self.along == "blow" else rules.library.scale(self.distance, level)

    def _move_to(self, player: MontagePlayer, name: str, progress: float) -> None:
        fighter, eased = player.fighter, progress if self.steady else progress * (2 - progress)
        share, player.window_values[name] = eased - player.window_values.get(name, 0.0), eased
        direction = fighter.facing
        length = fighter.run.world.library.scale(self.distance, player.level) * share
        if self.along == "blow":
            direction, force = _knockback(player)
            length *= force / fighter.character.mass
        elif self.along == "stick":
            direction = player.move_direction or direction
        if self.stop_at_target and (target := _stops_at(player, length)):
            gap = gap_toward(fighter.run.rules.combat.spacing.striking_gap, fighter.direction_to(target))
            room = fighter.distance_to(target) - fighter.radius - target.radius - gap
            length = min(length, max(room, 0.0))
        fighter.displace(direction, length)
        watching = self.on_wall and _wall_key(name) not in player.window_values
        if watching and (at := _wall_met(fighter, direction, length)):
            player.window_values[_wall_key(name)] = 1.0
            run_script(self.on_wall, player.scope().child(here=at))


def _stops_at(player: MontagePlayer, step: float) -> Fighter | None:
    fighter = player.fighter
    if target := fighter.run.fighters.get(player.aimed_at):
        return target
    return enemy_in_the_way(
        fighter, fighter.radius + step + max(fighter.run.rules.combat.spacing.striking_gap)
    )


def _wall_key(window: str) -> str:
    """The key in `window_values` that is there once its `on_wall` has run."""
    return f"{window} met a wall"


def _wall_met(fighter: Fighter, direction: Vec, length: float) -> Vec | None:
    """The front of the body where a wall stops this step, if one does."""
    if length < 0:
        direction, length = (-direction[0], -direction[1]), -length
    start = fighter.position
    end = fighter.run.terrain.slide(start, add_scaled(start, direction, length), fighter.radius)
    is_stopped = dot(vector_between(start, end), direction) < GRAZING_SHARE * length
    return add_scaled(end, direction, fighter.radius) if is_stopped else None


def _knockback(player: MontagePlayer) -> tuple[Vec, float]:
    """The direction and force of the hit that started the ability; without one, a push backward."""
    event, (x, y) = player.event, player.fighter.facing
    direction = as_vec(event.context.normal) if event and event.context else None
    return (direction, event.magnitude) if event and direction else ((-x, -y), 1.0)
