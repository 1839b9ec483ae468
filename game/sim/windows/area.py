"""The window that ends in an area of effect."""

from collections.abc import Iterable, Iterator

from game.content.rules import Rules
from game.sim.scripts.running import run_script
from game.sim.state.dangers import Circle
from game.sim.state.fighter import Fighter
from game.sim.steps.blast import AreaOfEffect, blast_script
from game.sim.windows.base import Hook, MontagePlayer, SentHit, Strike, Window


class AreaWindow(Window, frozen=True, tag="area", kw_only=True):
    """The wind-up of an area of effect, which is triggered when the window closes."""

    blast: AreaOfEffect
    """The area of effect: where it lands, and whom it affects."""
    marker: bool = False
    """Whether the area is marked on the ground while the window is open. An enemy's attack always is."""

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        if not cut:
            run_script(blast_script(self.blast), player.scope())

    def hooks(self) -> Iterator[Hook]:
        yield Hook("blast", blast_script(self.blast), self.end, self.end)
        yield from super().hooks()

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
