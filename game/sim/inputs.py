"""One player's input for one tick. Keys, pads, bots, replays and the network all produce exactly this."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from game.content.actions import ACTIONS
from game.sim.physics.geometry import Vec, length, normalize
from gas import UnknownNameError
from gas.schema import unknown

_BITS = {action: 1 << place for place, action in enumerate(ACTIONS)}

FULL_TILT = 127
Axis = Annotated[int, Meta(ge=-FULL_TILT, le=FULL_TILT)]
Buttons = Annotated[int, Meta(ge=0, lt=1 << len(ACTIONS))]


class Input(Struct, frozen=True, array_like=True):
    """Whole numbers only, so that it means the same everywhere. An aim of (0, 0) is no aim."""

    move: tuple[Axis, Axis] = (0, 0)
    held: Buttons = 0
    pressed: Buttons = 0
    released: Buttons = 0
    aim: tuple[Axis, Axis] = (0, 0)

    @classmethod
    def of(
        cls,
        move: Vec = (0.0, 0.0),
        held: Iterable[str] = (),
        pressed: Iterable[str] = (),
        released: Iterable[str] = (),
        aim: Vec | None = None,
    ) -> "Input":
        """From a stick of any length, the names of actions, and a direction."""
        stick = normalize(move) if length(move) > 1 else move
        pointing = normalize(aim, (0.0, 0.0)) if aim else (0.0, 0.0)
        return cls(_quantised(stick), bits(held), bits(pressed), bits(released), _quantised(pointing))

    @property
    def stick(self) -> Vec:
        tilt = self.move[0] / FULL_TILT, self.move[1] / FULL_TILT
        return normalize(tilt) if length(tilt) > 1 else tilt


NO_INPUT = Input()


def bits(actions: Iterable[str]) -> int:
    total = 0
    for action in actions:
        if action not in _BITS:
            raise UnknownNameError(unknown("action", action, ACTIONS))
        total |= _BITS[action]
    return total


def actions_in(buttons: int) -> list[str]:
    return [action for action, bit in _BITS.items() if buttons & bit] if buttons else []


def _quantised(vector: Vec) -> tuple[int, int]:
    return round(vector[0] * FULL_TILT), round(vector[1] * FULL_TILT)
