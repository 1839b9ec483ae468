"""Rows of key caps that say what each key does. A click on one does the same."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import pygame

from game.view.controls import MappingContext
from game.view.ui import layout, text, widgets
from game.view.ui.root import UiRoot
from game.view.ui.text_layout import width_of

HINT_HEIGHT, GAP = 14, 5


class Hint(NamedTuple):
    """A key cap's label, what it does, and the action of each key that the cap names."""

    keys: str
    meaning: str
    actions: tuple[str, ...] = ()


def hints_for(context: MappingContext, meanings: Mapping[str, str], *, on_pad: bool) -> list[Hint]:
    """`meanings` is by actions, such as "left right". Those that the device lacks are left out."""
    hints = []
    for actions, meaning in meanings.items():
        labels = [context.labels(each, on_pad=on_pad) for each in actions.split()]
        if all(labels):
            # To save room, a pair of D-pad directions names the D-pad once.
            keys = " ".join(each[0] for each in labels).replace(" D→", " →").replace(" D↓", " ↓")
            hints.append(Hint(keys, meaning, tuple(actions.split())))
    return hints


def hint_width(hint: Hint) -> int:
    return widgets.key_cap(hint.keys).width + 2 + width_of(hint.meaning)


def draw_hints(
    canvas: pygame.Surface, ui: UiRoot, area: pygame.Rect, hints: Iterable[Hint], gap: int = GAP
) -> None:
    """They flow from line to line."""
    x, y = area.topleft
    for hint in hints:
        if x + hint_width(hint) > area.right:
            x, y = area.x, y + HINT_HEIGHT
        place = widgets.key_hint(canvas, hint.keys, hint.meaning, topleft=(x, y))
        x = place.right + gap
        if len(hint.actions) > 1:
            place.width = widgets.key_cap(hint.keys).width
        parts = layout.columns(place, *[layout.FILL] * len(hint.actions))
        for action, part in zip(hint.actions, parts, strict=True):
            ui.button(canvas, action, part)


def draw_notice(
    canvas: pygame.Surface, ui: UiRoot, words: str, hints: Sequence[Hint], midtop: tuple[int, int]
) -> None:
    """A framed line of a few words, and then hints."""
    heading = text.render(words, "gold", "bold").width + 2 * GAP if words else 0
    area = pygame.Rect(0, 0, heading + sum(hint_width(each) + GAP for each in hints) + GAP, HINT_HEIGHT + 1)
    widgets.frame(canvas, area := area.move_to(midtop=midtop))
    text.write(canvas, words, "gold", "bold", midleft=area.move(GAP, 1).midleft)
    draw_hints(canvas, ui, area.move(heading + GAP, 1), hints)
