"""What a change of gear would do: each stat that would change, and the piece that would come off."""

import pygame
from pygame import Rect

from game.scene.build import Comparison, StatChange
from game.view.ui import card_text, cards, text
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize, width_of

GAP = 6
VERDICTS = {"better": ("↑", "green"), "worse": ("↓", "red")}


def draw_comparison(canvas: pygame.Surface, comparison: Comparison, area: Rect) -> None:
    """The stats come first, and the other piece's description has the room that is left."""
    changes, top, old = comparison.changes, area.y, comparison.replaces
    room = max((area.height - (cards.SMALL + 2 * GAP) * bool(old)) // LINE_HEIGHT, 1)
    shown = changes if len(changes) <= room else changes[: room - 1]
    for change in shown:
        _draw_change(canvas, change, area.move_to(top=top))
        top += LINE_HEIGHT
    if len(shown) < len(changes) or not changes:
        words = f"and {len(changes) - len(shown)} more" if changes else "No stat would change."
        top += text.write(canvas, words, "dim", topleft=(area.x, top)).height
    if old:
        icon = Rect(area.x + 3, top + GAP, cards.SMALL, cards.SMALL)
        cards.draw_tile(canvas, old, icon)
        lead, left = "In place of ", icon.right + GAP
        title = ellipsize(old.title, area.right - left - width_of(lead))
        card_text.write_runs(canvas, [(lead, "dim"), (title, cards.colours_of(old)[0])], (left, icon.y + 2))
        words_area = Rect(area.x, icon.bottom + GAP, area.width, area.bottom - icon.bottom - GAP)
        card_text.draw_description(canvas, old.description, words_area, "dim")


def _draw_change(canvas: pygame.Surface, change: StatChange, row: Rect) -> None:
    arrow, ink = VERDICTS[change.verdict]
    runs = [(f"{change.before} → ", "dim"), (f"{change.after} {arrow}", ink)]
    left = row.right - sum(width_of(words) for words, _ in runs)
    text.write(canvas, ellipsize(change.title, left - row.x - GAP), topleft=row.topleft)
    card_text.write_runs(canvas, runs, (left, row.y))
