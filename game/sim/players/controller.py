"""Builds inputs the way hands do: by holding, tapping and letting go."""

from functools import lru_cache

from game.sim.inputs import AimAssist, Input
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
        if self._pressed or self._released:
            taken = Input.of(self.stick, self._held, self._pressed, self._released, self.aim, self.assist)
            self._pressed.clear()
            self._released.clear()
            return taken
        return _steady_input(*self.stick, self.assist, frozenset(self._held), *(self.aim or ()))


# Most ticks press nothing, and repeat a recent input.
@lru_cache(maxsize=64)
def _steady_input(x: float, y: float, assist: AimAssist, held: frozenset[str], *aim: float) -> Input:
    return Input.of((x, y), held, aim=(aim[0], aim[1]) if aim else None, assist=assist)
