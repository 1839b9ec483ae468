"""The table that sets a fight beside its what-if."""

import pygame

from game.driver.what_if import Summary
from game.lab.viewer.seek_bar import AREA, clock
from game.view.ui import panel, text, text_layout
from game.view.ui.panel import PADDING, ROW_HEIGHT

WIDTH, COLUMN = 236, 58
MAX_ABILITIES = 8
_OUTCOMES = {"timeout": "undecided"}


def rows(was: Summary, now: Summary) -> list[tuple[str, str, str]]:
    abilities = sorted(
        was.damage_by_ability | now.damage_by_ability,
        key=lambda name: -max(side.damage_by_ability.get(name, 0) for side in (was, now)),
    )[:MAX_ABILITIES]

    def column(side: Summary) -> list[str]:
        dealt = [f"{side.damage_by_ability.get(name, 0):.0f}" for name in abilities]
        outcome = _OUTCOMES.get(side.outcome, side.outcome)
        return [outcome, clock(side.ticks), str(side.hits_taken), f"{side.damage_taken:.0f}", *dealt]

    labels = ["Outcome", "Time", "Hits taken", "Damage taken", *(f"Dealt by {name}" for name in abilities)]
    return list(zip(labels, column(was), column(now), strict=True))


def draw_comparison(canvas: pygame.Surface, was: Summary, now: Summary, *, finished: bool) -> None:
    table = [("" if finished else "Still counting", "Recorded", "What if"), *rows(was, now)]
    area = pygame.Rect(0, 0, WIDTH, len(table) * ROW_HEIGHT + 2 * PADDING)
    room = panel.backdrop(canvas, area.move_to(bottomleft=(AREA.x, AREA.y - 2 * PADDING)))
    panel.divider(canvas, room, room.y + ROW_HEIGHT - 1)
    for index, (label, old, new) in enumerate(table):
        y = room.y + index * ROW_HEIGHT
        text.write(canvas, text_layout.ellipsize(label, room.width - 2 * COLUMN), "dim", topleft=(room.x, y))
        text.write(canvas, old, "magic", topright=(room.right - COLUMN, y))
        text.write(canvas, new, "gold" if new != old else "bone", topright=(room.right, y))
