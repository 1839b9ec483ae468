"""The window that repeats its section."""

from collections.abc import Iterable

from game.sim.scripts.fields import Condition
from game.sim.scripts.step import Step
from game.sim.windows.base import MontagePlayer
from game.sim.windows.held import HeldWindow
from gas import Library, Problem


class LoopWindow(HeldWindow, frozen=True, tag="loop", kw_only=True):
    """If the input is held when this window closes, the section repeats instead of going on to `next`."""

    when: Condition = True
    """The section repeats only if this condition is also true."""

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        if not cut:
            playback = player.playback
            is_held = self.watched(player) is not None and not self.is_let_go(player)
            again = is_held and player.scope().number(self.when)
            playback.link(playback.section_name, playback.section_name if again else playback.section.next)

    def check_against(self, library: Library) -> Iterable[Problem]:
        return Step(when=self.when).check_against(library)
