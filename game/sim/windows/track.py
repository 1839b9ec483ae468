"""The window in which a move follows whom it is aimed at."""

from game.content.units import Speed
from game.sim import tags
from game.sim.scripts.leading import Lead, led_point
from game.sim.scripts.step import Step
from game.sim.windows.base import MontagePlayer, Window
from gas.schema import GrantedTags

_AT_TARGET = Step(at="target")


class TrackWindow(Window, frozen=True, tag="track", kw_only=True):
    """Turns the fighter, at its `turn_rate`, to whom the move is aimed at, or where they are heading."""

    grants: GrantedTags = (tags.TRACKING,)
    """Tags that the fighter has while it is open. The default lets it turn even while FacingLocked."""
    lead: Lead = 0
    """It faces where they would be after walking on for this long."""
    shot_speed: Speed | None = None
    """If given, it also leads them by the time that a shot of this speed takes to reach them."""

    def tick(self, player: MontagePlayer, name: str) -> None:
        fighter, scope, point = player.fighter, player.scope(), None
        if scope.target:
            flight = fighter.distance_to(scope.target) / self.shot_speed if self.shot_speed else 0.0
            point = led_point(scope, _AT_TARGET, self.lead + flight)
        # A body faces its waypoint, and with no pace to approach at, it stays where it is.
        fighter.pursue(via=point)

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        player.fighter.pursue()
