"""Builds inputs the way hands do: by holding, tapping and letting go."""

from game.sim.inputs import NO_INPUT, AimAssist, Input
from game.sim.physics.geometry import Vec


class VirtualController:
    """A gamepad for bots and tests, which gives one `Input` for each tick."""

    def __init__(self) -> None:
        self.stick: Vec = (0.0, 0.0)
        self.aim: Vec | None = None
        """A direction, or the way from the hero to the cursor."""
        self.assist: AimAssist = "normal"
        self._held: set[str] = set()
        self._pressed: set[str] = set()
        self._released: set[str] = set()

    def hold(self, *actions: str) -> None:
        self._pressed |= set(actions) - self._held
        self._held.update(actions)

    def release(self, *actions: str) -> None:
        self._released |= self._held.intersection(actions)
        self._held.difference_update(actions)

    def tap(self, *actions: str) -> None:
        """Presses and lets go within one tick."""
        self._pressed.update(actions)
        self._released.update(actions)
        self._held.difference_update(actions)

    def take(self) -> Input:
        """This tick's input. What is held stays held."""
        is_touched = self._held or self._pressed or self._released or self.aim or self.stick != (0, 0)
        if not is_touched and self.assist == NO_INPUT.assist:
            return NO_INPUT
        taken = Input.of(self.stick, self._held, self._pressed, self._released, self.aim, self.assist)
        self._pressed.clear()
        self._released.clear()
        return taken
