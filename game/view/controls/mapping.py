"""Mapping contexts decide what a key means; `Controls` gathers what was done between two ticks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from game.view.controls import keyboard_layout, keys
from game.view.controls.gamepads import Gamepads

DIRECTIONS = {"move_left": (-1, 0), "move_right": (1, 0), "move_up": (0, -1), "move_down": (0, 1)}
REPEAT_DELAY, REPEAT_INTERVAL = 22, 5  # ticks


@dataclass(frozen=True)
class Binding:
    """Holds `action` from when the last key of `chord` goes down until the first comes up."""

    action: str
    chord: tuple[str, ...]
    consumes: bool = True
    """Whether it hides the key from shorter chords and lower contexts."""
    resumes: bool = False
    """Whether a key that is already down counts, when a menu closes."""
    repeats: bool = False
    """Whether holding it presses the action again and again."""
    is_shortcut: bool = False
    """Whether its last key is a letter, wherever the layout has that, and not a place on the keyboard."""

    def __post_init__(self) -> None:
        for key in self.chord:
            if not keys.exists(key):
                raise ValueError(f"{self.action} is bound to {key!r}, which is not the name of a key")

    @property
    def label(self) -> str:
        if self.is_shortcut:
            return keys.shortcut_label("Shift+" * (len(self.chord) > 2) + self.chord[-1])
        return "+".join(map(keys.label, self.chord))

    def placed(self) -> "Binding":
        """With a shortcut's letter turned into the key that has it in the present layout."""
        if not self.is_shortcut:
            return self
        return replace(self, chord=(*self.chord[:-1], keys.with_letter(self.chord[-1])), is_shortcut=False)


def bind(
    action: str, *chords: str, consumes: bool = True, resumes: bool = False, repeats: bool = False
) -> tuple[Binding, ...]:
    """One binding for each of `chords`, written as "J" or "LSHIFT+W"."""
    return tuple(Binding(action, tuple(chord.split("+")), consumes, resumes, repeats) for chord in chords)


def shortcut(action: str, letter: str, *, shift: bool = False) -> tuple[Binding, ...]:
    """Ctrl or Cmd with a letter, as in any other program."""
    endings = [("LSHIFT", letter), ("RSHIFT", letter)] if shift else [(letter,)]
    chords = [(modifier, *ending) for modifier in keys.SHORTCUT_KEYS for ending in endings]
    return tuple(Binding(action, chord, is_shortcut=True) for chord in chords)


class MappingContext(NamedTuple):
    """Bindings that apply together. A context of higher priority gets a key first."""

    priority: int
    bindings: tuple[Binding, ...]

    def labels(self, action: str, *, on_pad: bool = False) -> list[str]:
        mine = (binding for binding in self.bindings if binding.action == action)
        return list(dict.fromkeys(each.label for each in mine if (each.chord[0] in keys.PAD_KEYS) == on_pad))


class GuideRow(NamedTuple):
    """A line of the page of keys. For one action it shows every key; for several, the first of each."""

    context: MappingContext
    actions: tuple[str, ...]
    meaning: str
    advice: str = ""
    max_keys: int | None = None

    def labels(self) -> list[str]:
        each = [self.context.labels(action) for action in self.actions]
        return (
            each[0][: self.max_keys] if len(each) == 1 else [label for labels in each for label in labels[:1]]
        )


class InputState(NamedTuple):
    """What the player did during one tick. A quick tap is both pressed and released, and not held."""

    move: tuple[float, float]
    held: frozenset[str]
    pressed: frozenset[str]
    released: frozenset[str]
    cursor: tuple[int, int] | None
    """Where in the window the mouse points, from a click until a key does what a mouse button can."""


class Controls:
    """Tracks the keys that are down, and the actions that they hold."""

    def __init__(self) -> None:
        keyboard_layout.printed.cache_clear()
        self.gamepads = Gamepads()
        self._steering = False
        self._down: dict[str, None] = {}
        self._holding: list[Binding] = []
        self._pressed: set[str] = set()
        self._held_before: frozenset[str] = frozenset()
        self._cursor: tuple[int, int] | None = None
        self.pointer: tuple[int, int] | None = None
        """Where the mouse was last seen, unless a pad's button has been pressed since."""
        self._repeating: Binding | None = None
        self._repeating_for = 0

    @property
    def keys_down(self) -> list[str]:
        """In the order that they went down."""
        return list(self._down)

    def holds(self, action: str) -> bool:
        return any(binding.action == action for binding in self._holding)

    def handle(self, event: pygame.Event, contexts: Sequence[MappingContext]) -> list[str]:
        """Takes any event, and returns the actions that it pressed."""
        actions = []
        for key, is_down in self.gamepads.handle(event):
            if is_down:
                self._cursor = self.pointer = None
                actions += self._press(key, contexts, system=False)
            else:
                self._release(key)
        match event.type:
            case pygame.KEYDOWN if event.scancode in keys.KEY_AT:
                system = bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI))
                return self._press(keys.KEY_AT[event.scancode], contexts, system)
            case pygame.MOUSEBUTTONDOWN if event.button in keys.BUTTONS:
                actions += self._press(keys.BUTTONS[event.button], contexts, system=False)
                self.pointer, self._cursor = event.pos, event.pos if actions else self._cursor
            case pygame.MOUSEMOTION:
                self.pointer, self._cursor = event.pos, self._cursor and event.pos
            case pygame.KEYUP if event.scancode in keys.KEY_AT:
                self._release(keys.KEY_AT[event.scancode])
            case pygame.MOUSEBUTTONUP if event.button in keys.BUTTONS:
                self._release(keys.BUTTONS[event.button])
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self._holding.clear()
            case pygame.KEYMAPCHANGED:
                keyboard_layout.printed.cache_clear()
        return actions

    def repeat(self, contexts: Sequence[MappingContext]) -> str | None:
        """Call it once a tick. Returns the action that a held key presses again, if it is time to."""
        binding = self._repeating
        if binding is None:
            return None
        if binding not in self._holding or not any(binding in context.bindings for context in contexts):
            self._repeating = None
            return None
        self._repeating_for += 1
        is_due = self._repeating_for >= REPEAT_DELAY and self._repeating_for % REPEAT_INTERVAL == 0
        return binding.action if is_due else None

    def restart(self, contexts: Sequence[MappingContext]) -> None:
        """Forgets presses that were meant for another screen."""
        self._steering = any(binding.action in DIRECTIONS for each in contexts for binding in each.bindings)
        self._pressed.clear()
        self._cursor = None
        self._holding = [binding for binding in self._complete(contexts) if binding.resumes]

    def sample(self) -> InputState:
        """All that has happened since the last sample."""
        held = frozenset(binding.action for binding in self._holding)
        pressed = frozenset(self._pressed | (held - self._held_before))
        move = pygame.Vector2()
        for action, direction in DIRECTIONS.items():
            if action in held | pressed:
                move += direction
        x, y = move.normalize() if move else self.gamepads.stick * self._steering
        input_state = InputState((x, y), held, pressed, (self._held_before | pressed) - held, self._cursor)
        self._held_before = held
        self._pressed.clear()
        return input_state

    def _complete(self, contexts: Iterable[MappingContext]) -> list[Binding]:
        """The bindings whose keys are all down: highest context first, then longest chord."""
        found = [
            (context.priority, len(binding.chord), binding)
            for context in contexts
            for binding in map(Binding.placed, context.bindings)
            if all(key in self._down for key in binding.chord)
        ]
        return [binding for *_, binding in sorted(found, key=lambda each: each[:2], reverse=True)]

    def _press(self, key: str, contexts: Sequence[MappingContext], system: bool) -> list[str]:
        if key in self._down:
            return []
        self._down[key] = None
        actions = []
        for binding in self._complete(contexts):
            # Alt+Tab belongs to the desktop, and is not Tab.
            if key in binding.chord and not (system and keys.SYSTEM_KEYS.isdisjoint(binding.chord)):
                self._holding.append(binding)
                actions.append(binding.action)
                if binding.repeats:
                    self._repeating, self._repeating_for = binding, 0
                if binding.consumes:
                    break
        self._pressed.update(actions)
        if self._cursor and key in keys.SCANCODES and not _on_the_mouse(contexts).isdisjoint(actions):
            self._cursor = None
        return actions

    def _release(self, key: str) -> None:
        self._down.pop(key, None)
        self._holding = [binding for binding in self._holding if key not in binding.chord]


def _on_the_mouse(contexts: Iterable[MappingContext]) -> set[str]:
    """The actions that a mouse button presses."""
    buttons = keys.BUTTONS.values()
    return {each.action for context in contexts for each in context.bindings if each.chord[-1] in buttons}
