"""The window in which a move follows whom it is aimed at."""

from game.content.units import Speed
from game.sim import tags
from game.sim.scripts.leading import Lead, led_point
from game.sim.scripts.step import Step
from game.sim.windows.base import MontagePlayer, Window
from gas.schema import GrantedTags

_AT_TARGET = Step(at="target")


class TrackWindow(Window, frozen=True, tag="track", kw_only=True):
    """Turns the fighter, at its `turn_rate`, toward the move's target or where that target is heading."""

    grants: GrantedTags = (tags.TRACKING,)
    """Tags that the fighter has during the window. The default lets it turn despite FacingLocked."""
    lead: Lead = 0
    """The fighter faces where the target will be if it keeps walking for this long."""
    shot_speed: Speed | None = None
    """If this is set, the time that a shot of this speed takes to reach the target is added to `lead`."""

    def tick(self, player: MontagePlayer, name: str) -> None:
        fighter, scope, point = player.fighter, player.scope(), None
        if scope.target:
            flight = fighter.distance_to(scope.target) / self.shot_speed if self.shot_speed else 0.0
            point = led_point(scope, _AT_TARGET, self.lead + flight)
        # A body faces its waypoint, and with no pace to approach at, it stays where it is.
        fighter.pursue(via=point)

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        player.fighter.pursue()
