"""The pages that list every key."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU
from game.view.ui import layout, ornaments, text, text_layout, widgets
from game.view.ui.base import COLUMN_STEPS
from game.view.ui.hints import draw_notice

PANEL = pygame.Rect(14, 14, 612, 332)
PADDING, HEADING_HEIGHT = 12, 28
MIN_ROW_HEIGHT, MAX_ROW_HEIGHT, SECOND_LINE = 13, 19, 10
KEYS_WIDTH, MEANING_WIDTH = 62, 76
FIGHT_WIDTH = 300  # when it shares the page

FIRST_PAGE = "the fight"
OTHER_KEYS = {"character": "Character", "pause": "Pause", "fullscreen": "Full screen", "help": "This page"}


class GuideLine(NamedTuple):
    """One row of the page."""

    keys: Sequence[str]
    meaning: str
    advice: str


class HelpScreen(Screen):
    """The fight's keys, beside those of `App.key_guide`, and then `App.key_pages`. `page` is a title."""

    is_menu = True

    def __init__(self, app: App, page: str = FIRST_PAGE) -> None:
        self._app, self._kit = app, app.kit()
        self._titles = [FIRST_PAGE, *app.key_pages]
        self.page = self._titles.index(page)

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_action(self, action: str) -> None:
        if action in ("help", "back", "accept", "click"):
            self._app.pop()
        elif action in COLUMN_STEPS:
            self.page = (self.page + COLUMN_STEPS[action]) % len(self._titles)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        columns = self.columns()
        panel = PANEL if len(columns) > 1 else PANEL.inflate(FIGHT_WIDTH + 2 * PADDING - PANEL.width, 0)
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, panel)
        room = panel.inflate(-2 * PADDING, -PADDING)
        areas = layout.columns(room, FIGHT_WIDTH, layout.FILL, gap=PADDING)
        for area, (heading, lines) in zip(areas, columns.items(), strict=False):
            _draw_column(canvas, area, heading, lines)
        if self._app.key_pages:
            following = self._titles[(self.page + 1) % len(self._titles)]
            hints = self._app.hints(MENU, {"right": f"keys of {following}"})
            draw_notice(canvas, self._app.ui, "", hints, (panel.centerx, panel.bottom - 6))

    def columns(self) -> dict[str, list[GuideLine]]:
        """Of the page that is shown, by heading."""
        app = self._app
        guides = app.key_pages[self._titles[self.page]]() if self.page else {"THE LAB": app.key_guide}
        return ({} if self.page else {"THE FIGHT": self.fight_lines()}) | {
            heading: [GuideLine(row.labels(), row.meaning, row.advice) for row in rows]
            for heading, rows in guides.items()
            if rows
        }

    def fight_lines(self) -> list[GuideLine]:
        """An action is named and described by its ability, as far as that says."""
        app = self._app
        lines = [GuideLine(app.labels("move"), "Move", "")]
        for name, action in app.keymap.actions.items():
            card = self._kit.get(name)
            # An action that the HUD does not show may work without an ability of its own.
            if self._kit and not card and action.hud in ("row", "weapons"):
                continue
            title = card.title if card else action.shown_title
            lines.append(
                GuideLine(app.labels(name), title, (card and card.description) or action.description)
            )
        return lines + [GuideLine(app.labels(name), title, "") for name, title in OTHER_KEYS.items()]


def _draw_column(canvas: pygame.Surface, area: pygame.Rect, heading: str, lines: Sequence[GuideLine]) -> None:
    text.write(canvas, heading, "bone", "bold", midtop=area.move(0, 4).midtop)
    ornaments.divider(canvas, (area.centerx, area.y + HEADING_HEIGHT - 9), area.width)
    indent, room = KEYS_WIDTH + MEANING_WIDTH - 4, area.height - HEADING_HEIGHT
    width, spare = area.width - indent + 6, (room - len(lines) * MIN_ROW_HEIGHT) // SECOND_LINE
    # Long advice has a second line, as far as there is room.
    long = [line for line in lines if text_layout.width_of(line.advice) > width][: max(spare, 0)]
    pitch, top = min(MAX_ROW_HEIGHT, (room - len(long) * SECOND_LINE) // len(lines)), area.y + HEADING_HEIGHT
    for line in lines:
        caps = [widgets.key_cap(key) for key in line.keys]
        left = area.x + max(0, KEYS_WIDTH - sum(cap.width + 2 for cap in caps))
        for cap in caps:
            left = canvas.blit(cap, (left, top - 1)).right + 2
        meaning = text.write(
            canvas, text_layout.ellipsize(line.meaning, area.width // 2), "gold", topleft=(left + 4, top)
        )
        left, more = max(meaning.right + 4, area.x + indent), SECOND_LINE * (line in long)
        advice = pygame.Rect(left, top, area.right - left + 6, SECOND_LINE + more)
        text_layout.draw_lines(canvas, advice, [text_layout.Line(line.advice, "dim")], SECOND_LINE)
        top += pitch + more
