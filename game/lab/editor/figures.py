"""The frame data of the open move, each figure against what the saved files give."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from game.content.rules import Rules
from game.lab.editor.pane import Pane
from game.lab.editor.state import EditorState
from game.testing.moves import Move, MoveFigures, measure
from game.testing.moves.formatting import UNBLOCKABLE
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.text_layout import LINE_HEIGHT, width_of
from gas import GasError

DEBOUNCE_TICKS = 5  # playing a move takes most of a frame, so it waits until the edits rest
NOTHING = "-"


class Figure(NamedTuple):
    """A field of `MoveFigures`, and how it is shown."""

    field: str
    label: str
    short_label: str
    meaning: str
    format: str = "g"


FIGURES = (
    Figure("startup", "Startup", "Startup", "Frames before it first acts."),
    Figure("active", "Active", "Active", "Frames from then until it last acts."),
    Figure("recovery", "Recovery", "Recover", "Frames from then until its user can act again."),
    Figure("on_hit", "On hit", "On hit", "How many frames before the victim its user can act.", "+g"),
    Figure("on_block", "On block", "Blocked", "The same after a block. U is unblockable.", "+g"),
    Figure("damage", "Damage", "Damage", "Of one use, with all that it leaves burning.", ".4g"),
    Figure("damage_per_second", "Damage/s", "Dmg/s", "When it is used again as soon as it can be.", ".4g"),
    Figure("hits_to_kill", "Hits to kill", "To kill", "Uses that take the opponent's full health."),
)


class _Subject(NamedTuple):
    rules: Rules
    move: Move
    difficulty: str


class Figures(Pane):
    """It measures at most once a tick, and never while a value is moving."""

    takes_focus = False

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self._measured: dict[_Subject, MoveFigures | None] = {}
        self._seen: _Subject | None = None
        self._quiet_ticks = 0
        self.present: MoveFigures | None = None
        self.saved: MoveFigures | None = None
        """None for a move that the files do not have."""
        self.is_stale = True

    def wanted_height(self) -> int:
        return 3 * LINE_HEIGHT + style.PAD

    def tick(self) -> None:
        state = self.state
        present = _Subject(state.rules, state.move, state.difficulty)
        saved = present._replace(rules=state.saved_rules)
        if self._seen is None or self._seen.move != present.move:
            self.present, self.saved, self._quiet_ticks = None, None, DEBOUNCE_TICKS
        else:
            self._quiet_ticks = self._quiet_ticks + 1 if present == self._seen else 0
        self._seen = present
        self._measured = {key: each for key, each in self._measured.items() if key in (present, saved)}
        missing = [each for each in (saved, present) if each not in self._measured]
        if missing and self._quiet_ticks >= DEBOUNCE_TICKS:
            self._measured[missing[0]] = _measure(missing[0])
        self.is_stale = not (present in self._measured and saved in self._measured)
        if not self.is_stale:
            self.present, self.saved = self._measured[present], self._measured[saved]

    def draw(self, canvas: pygame.Surface) -> None:
        if self.present and self.present.trouble:
            words = f"No figures: {self.present.trouble}"
            style.write(canvas, words, style.WRONG, width=self.area.width, center=self.area.center)
            return
        for figure, place in zip(FIGURES, self._places(), strict=True):
            if place.left > self.area.left:
                canvas.fill(style.RULE, place.inflate(0, -2 * style.GAP).move_to(width=1))
            label, value, below = layout.rows(place.inflate(0, -style.PAD), *[LINE_HEIGHT] * 3)
            fits = width_of(figure.label) + style.PAD <= place.width
            style.write(
                canvas, figure.label if fits else figure.short_label, style.QUIET, center=label.center
            )
            now, before = _shown(self.present, figure), _shown(self.saved, figure)
            changed = self.saved is not None and now != before
            colour = style.FAINT if self.is_stale else style.CHANGED if changed else style.PLAIN
            style.write(canvas, now, colour, "bold", center=value.move(0, 0 if changed else 3).center)
            if changed:
                style.write(canvas, f"was {before}", style.QUIET, width=below.width, center=below.center)

    def tooltip(self, pixel: Vector2) -> str:
        if self.present and self.present.trouble:
            return self.present.trouble
        against = f"\nPlayed against {self.present.against}." if self.present else ""
        under = (
            each for each, place in zip(FIGURES, self._places(), strict=True) if place.collidepoint(pixel)
        )
        return next((f"{each.label}\n{each.meaning}{against}" for each in under), "")

    def _places(self) -> list[pygame.Rect]:
        return layout.columns(self.area, *[layout.FILL] * len(FIGURES))


def _measure(subject: _Subject) -> MoveFigures | None:
    rules, move, difficulty = subject
    try:
        return measure(rules, move.character, move.ability, move.section, difficulty)
    except GasError:
        return None


def _shown(figures: MoveFigures | None, figure: Figure) -> str:
    if figures and figure.field == "on_block" and figures.blockable is False:
        return UNBLOCKABLE
    value = getattr(figures, figure.field) if figures else None
    return NOTHING if value is None else format(value, figure.format)
