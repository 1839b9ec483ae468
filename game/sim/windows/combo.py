"""The window in which a combo goes on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from game.sim.windows.base import Branch, MontagePlayer, Window
from gas.schema import Tag, dotted


class ComboWindow(Window, frozen=True, tag="jump", kw_only=True):
    """While it is open, a press picks the next section of a combo."""

    to: Mapping[Tag, Annotated[Sequence[str], Meta(min_length=1)]]
    """By input tag, the sections to go to; one is picked at random."""

    def tick(self, player: MontagePlayer, name: str) -> None:
        system = player.fighter.system
        for input, sections in self.to.items():
            if system.take_press(input):
                player.aim()
                player.playback.jump(system.choose("combo", sections))
                return

    def branches(self) -> Iterable[Branch]:
        return [Branch(dotted("to", input), sections, input) for input, sections in self.to.items()]
