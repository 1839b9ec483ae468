"""Giving an actor input."""

from __future__ import annotations

from gas.actor.state import ActorState
from gas.errors import require_whole


class InputMethods(ActorState):
    __slots__ = ()

    def press(self, input: str, buffer: int = 0) -> None:
        """If nothing can use the press on the next tick, it is offered again for `buffer` more frames."""
        self.world._require_tag(input)
        self._inputs.press(input, require_whole("buffer", buffer))

    def release(self, input: str) -> None:
        self._inputs.release(input)

    def is_held(self, input: str) -> bool:
        return input.lower() in self._inputs.held

    def take_press(self, input: str) -> bool:
        """Uses up a press that has started nothing yet, if there is one. A combo does this."""
        return self._inputs.take(input)

    def process_input(self) -> None:
        """Handles input now, instead of at the start of the next tick."""
        self._inputs._wake()
        self._reactions.settle()
