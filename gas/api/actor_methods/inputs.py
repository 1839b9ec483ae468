"""An actor's methods for input."""

from __future__ import annotations

from gas.api.actor_methods.base import ActorMethods
from gas.core.reactions import operation
from gas.errors import require_whole


class InputMethods(ActorMethods):
    """Presses and releases input tags."""

    __slots__ = ()

    def press(self, input: str, buffer: int = 0) -> None:
        """If nothing can use the press on the next tick, it is offered again for `buffer` more frames."""
        self.world.require_tag(input)
        self.input_state.press(input, require_whole("buffer", buffer))

    def release(self, input: str) -> None:
        self.input_state.release(input)

    def is_held(self, input: str) -> bool:
        return input.lower() in self.input_state.held

    def take_press(self, input: str) -> bool:
        """Uses up a press that has started nothing yet, if there is one. A combo does this."""
        return self.input_state.take(input)

    @operation
    def process_input(self) -> None:
        """Handles input now, instead of at the start of the next tick."""
        self.input_state.handle()
