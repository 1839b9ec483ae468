"""Applies edits that come from a drag, a key or a typed number."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pygame import Vector2

from game.lab.editor.state import EditorState
from game.lab.tuning.refusals import Changes
from game.lab.tuning.tuner import RefusedError

N = TypeVar("N", int, float)


class Edit(NamedTuple):
    """As much as can be done of what was asked, and if that is not all, why."""

    changes: Changes
    refusal: RefusedError | None = None


def perform(state: EditorState, edit: Edit, *, repeat: bool = False) -> None:
    """Does as much of it as is allowed, and shows why not the rest."""
    with state.editing():
        state.tuner.apply(edit.changes, repeat=repeat)
        if refusal := edit.refusal:
            if refusal.fix and refusal.fix.changes is edit.changes:
                refusal.fix = None
            raise refusal


def typed_numbers(typed: str, count: int, kind: Callable[[str], N]) -> list[N]:
    """Raises RefusedError."""
    try:
        numbers = [kind(word) for word in typed.replace(",", " ").split()]
        if len(numbers) == count and all(map(math.isfinite, numbers)):
            return numbers
    except (ValueError, OverflowError):
        pass
    noun = "whole number" if kind is int else "number"
    raise RefusedError(f"Type a {noun}." if count == 1 else f"Type {count} {noun}s, with a space between.")


class Drag:
    """One gesture, and so one undo. `amount_at` says how far a place of the mouse is from where it began."""

    def __init__(
        self, state: EditorState, amount_at: Callable[[Vector2], int], edit_for: Callable[[int], Edit]
    ) -> None:
        self._state, self._amount_at, self._edit_for, self._amount = state, amount_at, edit_for, 0
        self._move = state.move
        state.tuner.begin_gesture()

    def to(self, pixel: Vector2) -> None:
        """It does nothing once an undo, a save or another move has come between."""
        amount, state = self._amount_at(pixel), self._state
        if amount != self._amount and state.tuner.in_gesture and state.move == self._move:
            self._amount = amount
            perform(state, self._edit_for(amount))

    def end(self) -> None:
        self._state.tuner.end_gesture()

    def cancel(self) -> None:
        with self._state.editing():
            self._state.tuner.cancel_gesture()
