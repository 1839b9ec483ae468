"""Builds inputs the way hands do: by holding, tapping and letting go."""

from game.sim.inputs import NO_INPUT, Input, bits
from game.sim.physics.geometry import Vec


class VirtualController:
    """A gamepad for bots and tests, which gives one `Input` for each tick."""

    def __init__(self) -> None:
        self.stick: Vec = (0.0, 0.0)
        self.aim: Vec | None = None
        self._held = self._pressed = self._released = 0

    def hold(self, *actions: str) -> None:
        self._pressed |= bits(actions) & ~self._held
        self._held |= bits(actions)

    def release(self, *actions: str) -> None:
        self._released |= bits(actions) & self._held
        self._held &= ~bits(actions)

    def tap(self, *actions: str) -> None:
        """Presses and lets go within one tick."""
        self._pressed |= bits(actions)
        self._released |= bits(actions)
        self._held &= ~bits(actions)

    def take(self) -> Input:
        """This tick's input. What is held stays held."""
        axes = Input.of(self.stick, aim=self.aim) if self.aim or self.stick != (0, 0) else NO_INPUT
        taken = Input(axes.move, self._held, self._pressed, self._released, axes.aim)
        self._pressed = self._released = 0
        return taken
