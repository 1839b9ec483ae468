"""The window that ends in an area of effect."""

from collections.abc import Iterable

from game.content.rules import Rules
from game.sim.combat.areas import AreaOfEffect, trigger_area
from game.sim.state.dangers import Circle
from game.sim.state.fighter import Fighter
from game.sim.windows.base import MontagePlayer, SentHit, Strike, Window


class AreaWindow(Window, frozen=True, tag="area", kw_only=True):
    """The time in which an area of effect builds up. It goes off as the window closes."""

    blast: AreaOfEffect
    """Where it lands, and on whom."""
    marker: bool = False
    """Whether the ground shows where, while the window is open."""

    def on_close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        if not cut:
            trigger_area(player.fighter, player.ability.name, self.blast)

    def active_frames(self) -> tuple[int, int] | None:
        return (self.end, self.end) if self.blast.event else None

    def strike(self, rules: Rules, travel: float) -> Strike | None:
        area = self.blast
        if not (area.event and area.affects == "hostiles"):
            return None
        return Strike(self.end, self.end, area.ahead, area.radius, reach=area.ahead + area.radius)

    def sent_hits(self) -> Iterable[SentHit]:
        return [SentHit(self.blast.event)] if self.blast.event else []

    def shape(self, fighter: Fighter) -> Circle | None:
        return self.blast.circle(fighter) if self.blast.event else None

    def warning(self, fighter: Fighter) -> Circle | None:
        return self.blast.circle(fighter) if self.marker else None
