"""The window in which a move carries its fighter."""

from typing import Literal

from game.content.rules import Rules
from game.content.spacing import gap_toward
from game.sim.event_queue import as_vec
from game.sim.physics.geometry import Vec
from game.sim.windows.base import MontagePlayer, Window, window_progress
from gas.schema import Scalable


class RootMotionWindow(Window, frozen=True, tag="travel", kw_only=True):
    """Carries the fighter along, quickly at first. Walls stop it."""

    distance: Scalable
    """World units; negative goes backward."""
    along: Literal["facing", "blow", "stick"] = "facing"
    """Or along the hit that started the ability, scaled by its force; or as the stick then pointed."""
    stop_at_target: bool = False
    """Whether it stops short of the enemy that the move is aimed at."""

    def tick(self, player: MontagePlayer, name: str) -> None:
        self._move_to(player, name, window_progress(player.playback, self.start, self.end))

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        if not cut:
            self._move_to(player, name, 1.0)

    def travel(self, rules: Rules, level: float) -> float:
        return 0.0 if self.along == "blow" else rules.library.scale(self.distance, level)

    def _move_to(self, player: MontagePlayer, name: str, progress: float) -> None:
        fighter, eased = player.fighter, progress * (2 - progress)
        share, player.window_values[name] = eased - player.window_values.get(name, 0.0), eased
        direction, length = (
            fighter.facing,
            fighter.run.world.library.scale(self.distance, player.level) * share,
        )
        if self.along == "blow":
            direction, force = _knockback(player)
            length *= force / fighter.character.mass
        elif self.along == "stick":
            direction = player.move_direction or direction
        if self.stop_at_target and (target := fighter.run.fighters.get(player.aimed_at)):
            gap = gap_toward(fighter.run.rules.combat.spacing.striking_gap, fighter.direction_to(target))
            room = fighter.distance_to(target) - fighter.radius - target.radius - gap
            length = min(length, max(room, 0.0))
        fighter.displace(direction, length)


def _knockback(player: MontagePlayer) -> tuple[Vec, float]:
    """The direction and force of the hit that started the ability; without one, a push backward."""
    event, (x, y) = player.event, player.fighter.facing
    direction = as_vec(event.context.normal) if event and event.context else None
    return (direction, event.magnitude) if event and direction else ((-x, -y), 1.0)
