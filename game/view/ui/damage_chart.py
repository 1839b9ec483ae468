"""Where a hero's damage came from, as bars."""

from collections.abc import Sequence

import pygame

from game.view.ui import ornaments, text, text_layout
from game.view.ui.theme import BAR_BACKGROUND, PALETTE

HEADING, ROW, BAR, PADDING = 22, 20, 4, 9
REST = "Others"


def draw_damage_chart(
    canvas: pygame.Surface, area: pygame.Rect, sources: Sequence[tuple[str, float]], grown: float = 1.0
) -> None:
    """`sources` are titles and amounts, the greatest first. The last row sums any that do not fit `area`."""
    fitting, total = (area.height - HEADING - PADDING // 2) // ROW, sum(amount for _, amount in sources)
    if total <= 0:
        return
    rows = list(sources)
    if len(rows) > fitting:
        rows[fitting - 1 :] = [(REST, sum(amount for _, amount in rows[fitting - 1 :]))]
    panel, most = area.move_to(height=HEADING + len(rows) * ROW + PADDING // 2), max(row[1] for row in rows)
    ornaments.panel(canvas, panel, "iron")
    text.write(canvas, "DAMAGE", "dim", "bold", midtop=panel.move(0, 7).midtop)
    for number, (title, amount) in enumerate(rows):
        row = panel.inflate(-2 * PADDING, 0).move(0, HEADING + number * ROW)
        share = text.write(canvas, f"{amount / total:.0%}", "bone", "bold", topright=row.topright)
        text.write(canvas, text_layout.ellipsize(title, share.left - row.left - 2), topleft=row.topleft)
        bar = pygame.Rect(row.x + 1, share.bottom, row.width - 2, BAR)
        canvas.fill(BAR_BACKGROUND, bar)
        bar.width = max(1, round(bar.width * grown * amount / most))
        canvas.fill(PALETTE["ember"].mid, bar)
        canvas.fill(PALETTE["ember"].lit, bar.move_to(height=BAR // 2))
