"""The window in which a combo goes on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from game.sim.scripts.fields import Condition
from game.sim.scripts.step import Step
from game.sim.windows.base import Branch, MontagePlayer, Window, may_jump_unprompted
from gas import Library, Problem
from gas.schema import Tag, dotted, problem


class ComboWindow(Window, frozen=True, tag="jump", kw_only=True):
    """While this window is open, a press or a condition makes the montage jump to another section."""

    to: Mapping[Tag, Annotated[Sequence[str], Meta(min_length=1)]] | str
    """For each input tag, the sections to pick from at random. A single section name needs no press."""
    when: Condition = True
    """The montage jumps only while this condition is true."""
    held: bool = False
    """Whether an input in `to` must be held down at that moment, instead of being pressed."""

    def open(self, player: MontagePlayer, name: str) -> None:
        if self.held:  # A hasted montage may pass a brief window between two ticks.
            self.tick(player, name)

    def tick(self, player: MontagePlayer, name: str) -> None:
        if self.when is not True and not player.scope().number(self.when):
            return
        if section := self._chosen(player):
            player.aim()
            player.playback.jump(section)

    def branches(self) -> Iterable[Branch]:
        if isinstance(self.to, str):
            return [Branch("to", (self.to,))]
        return [Branch(dotted("to", tag), sections, tag, self.held) for tag, sections in self.to.items()]

    def check(self) -> Iterable[Problem]:
        yield from super().check()
        if self.held and isinstance(self.to, str):
            yield problem("held", "needs an input to watch; make `to` a table of sections by input tag")

    def check_against(self, library: Library) -> Iterable[Problem]:
        return Step(when=self.when).check_against(library)

    def _chosen(self, player: MontagePlayer) -> str | None:
        if isinstance(self.to, str):
            return self.to if may_jump_unprompted(player.playback) else None
        system = player.fighter.system
        for input, sections in self.to.items():
            is_held = self.held and system.is_held(input) and may_jump_unprompted(player.playback)
            if is_held or (not self.held and system.take_press(input)):
                return system.choose("combo", sections)
        return None
