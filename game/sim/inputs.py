"""One player's input for one tick. Keys, pads, bots, replays and the network all produce exactly this."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.actions import MAX_ACTION_NAME, MAX_ACTIONS
from game.sim.physics.geometry import Vec, length, normalize

# Part of the replay format: these actions are stored as bits, in this order, and all others by name.
# So an input means the same under any rules, whichever actions they add or remove.
PACKED_ACTIONS = (
    *("light", "heavy", "roll", "block", "lock", "next", "previous"),
    *("fireball", "slam", "rage", "use", "slot_1", "slot_2"),
)
_BITS = {action: 1 << place for place, action in enumerate(PACKED_ACTIONS)}

FULL_TILT = 127
MAX_CURSOR_DISTANCE = 4095
_LONGEST_DIRECTION = 2  # An aim that is longer than this is a place.
Axis = Annotated[int, Meta(ge=-FULL_TILT, le=FULL_TILT)]
Buttons = Annotated[int, Meta(ge=0, lt=1 << len(PACKED_ACTIONS))]
AimAssist: TypeAlias = Literal["off", "normal", "strong"]
NamedButton = tuple[Annotated[str, Meta(max_length=MAX_ACTION_NAME)], bool, bool, bool]
"""An action, and whether it is held, pressed and released."""


class Input(Struct, frozen=True, array_like=True):
    """Whole numbers only, so that it means the same everywhere. An aim of (0, 0) is no aim."""

    move: tuple[Axis, Axis] = (0, 0)
    held: Buttons = 0
    pressed: Buttons = 0
    released: Buttons = 0
    aim: tuple[Axis, Axis] = (0, 0)
    cursor_distance: Annotated[int, Meta(ge=0, le=MAX_CURSOR_DISTANCE)] = 0
    """In units from the hero. With 0, the aim is only a direction."""
    named: Annotated[tuple[NamedButton, ...], Meta(max_length=MAX_ACTIONS)] = ()
    assist: AimAssist = "normal"
    """The player's option. It changes play, so it is recorded and sent with all else."""

    @classmethod
    def of(
        cls,
        move: Vec = (0.0, 0.0),
        held: Collection[str] = (),
        pressed: Collection[str] = (),
        released: Collection[str] = (),
        aim: Vec | None = None,
        assist: AimAssist = "normal",
    ) -> "Input":
        """From a stick of any length, actions' names, and a direction or the way from hero to cursor."""
        stick = normalize(move) if length(move) > 1 else move
        pointing, distance = (normalize(aim, (0.0, 0.0)), length(aim)) if aim else ((0.0, 0.0), 0.0)
        names = sorted({*held, *pressed, *released}.difference(_BITS))
        return cls(
            _quantised(stick),
            bits(held),
            bits(pressed),
            bits(released),
            _quantised(pointing),
            round(min(distance, MAX_CURSOR_DISTANCE)) if distance > _LONGEST_DIRECTION else 0,
            tuple((name, name in held, name in pressed, name in released) for name in names),
            assist,
        )

    @property
    def stick(self) -> Vec:
        return _stick(*self.move)

    @property
    def held_actions(self) -> list[str]:
        return actions_in(self.held) + [name for name, held, _, _ in self.named if held]

    @property
    def pressed_actions(self) -> list[str]:
        return actions_in(self.pressed) + [name for name, _, pressed, _ in self.named if pressed]

    def with_edges_of(self, inputs: Sequence["Input"]) -> "Input":
        """Its stick and what it holds, with every press and release among `inputs` in place of its own."""
        pressed = released = 0
        named = {name: (name, True, False, False) for name, held, _, _ in self.named if held}
        for each in inputs:
            pressed, released = pressed | each.pressed, released | each.released
            for name, _, down, up in each.named:
                _, held, was_down, was_up = named.get(name, (name, False, False, False))
                named[name] = name, held, was_down or down, was_up or up
        return replace(self, pressed=pressed, released=released, named=tuple(named.values())[:MAX_ACTIONS])

    def edges(self, before: "Input") -> tuple[list[str], list[str], list[str]]:
        """The actions that come up, those that then go down, and those of them that come up again at once.

        A missed edge, as after a take-over, is made up from what is held.
        """
        up = actions_in(before.held & (self.released | ~self.held))
        pressed = self.pressed | (self.held & ~before.held)
        down, tapped = actions_in(pressed), actions_in(pressed & ~self.held)
        if self.named or before.named:
            was_held = [name for name, held, _, _ in before.named if held]
            kept = [name for name, held, _, released in self.named if held and not released]
            up += [name for name in was_held if name not in kept]
            down += [name for name, held, press, _ in self.named if press or (held and name not in was_held)]
            tapped += [name for name, held, press, _ in self.named if press and not held]
        return up, down, tapped


NO_INPUT = Input()


def bits(actions: Iterable[str]) -> int:
    """Of those that are stored as bits."""
    total = 0
    for action in actions:
        total |= _BITS.get(action, 0)
    return total


def actions_in(buttons: int) -> list[str]:
    return [action for action, bit in _BITS.items() if buttons & bit] if buttons else []


@lru_cache(maxsize=64)
def _stick(x: int, y: int) -> Vec:
    tilt = x / FULL_TILT, y / FULL_TILT
    return normalize(tilt) if length(tilt) > 1 else tilt


def _quantised(vector: Vec) -> tuple[int, int]:
    return round(vector[0] * FULL_TILT), round(vector[1] * FULL_TILT)
