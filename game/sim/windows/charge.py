"""The window in which a held move builds up."""

from collections.abc import Iterable

from game.sim.windows.base import MontagePlayer
from game.sim.windows.held import HeldWindow
from gas import Playback

CHARGE = "charge"


class ChargeWindow(HeldWindow, frozen=True, tag="charge", kw_only=True):
    """Raises the variable `charge` from 0 to 1 while the input is held. It is kept until the move ends."""

    def open(self, player: MontagePlayer, name: str) -> None:
        if not _has_looped(player.playback):
            player.variables[CHARGE] = 0.0

    def tick(self, player: MontagePlayer, name: str) -> None:
        if not self.is_let_go(player):
            player.variables[CHARGE] = self.charge(player.playback)
        super().tick(player, name)

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        if not cut and not self.is_let_go(player):
            player.variables[CHARGE] = 1.0

    def sets(self) -> Iterable[str]:
        return (CHARGE,)

    def charge(self, playback: Playback) -> float:
        progress = (playback.position - self.start) / (self.end - self.start)
        return 1.0 if _has_looped(playback) else min(max(progress, 0.0), 1.0)


def _has_looped(playback: Playback) -> bool:
    return playback.links.get(playback.section_name) == playback.section_name
