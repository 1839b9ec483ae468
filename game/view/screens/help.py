"""Every key, on one page."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU
from game.view.ui import layout, ornaments, text, text_layout, widgets

PANEL = pygame.Rect(14, 14, 612, 332)
PADDING, HEADING_HEIGHT = 12, 28
MAX_ROW_HEIGHT = 19
KEYS_WIDTH, MEANING_WIDTH = 62, 76
FIGHT_WIDTH = 300  # when it shares the page

# Actions, what they do, and advice.
FIGHT_GUIDE = (
    (("move",), "Move", ""),
    (("light",), "Light attack", "Keep pressing for a chain of four."),
    (("heavy",), "Heavy attack", "After three light ones, a finisher."),
    (("roll",), "Roll", "Nothing can hurt you as it begins."),
    (("block",), "Block", "Just in time, it lets you counter."),
    (("fireball",), "Fireball", "Costs mana. Sets enemies burning."),
    (("slam",), "Ground slam", "Stuns all who stand near."),
    (("rage",), "Rage", "Fills as you fight. Spend it on power."),
    (("use",), "Use", "Pick things up."),
    (("slot_1", "slot_2"), "Weapons", "The axe, and what else you find."),
    (("lock",), "Lock on", "Face one enemy while you move."),
    (("look_left", "look_right"), "Look aside", "While locked on, switch target."),
    (("pause",), "Pause", ""),
    (("fullscreen",), "Full screen", ""),
    (("help",), "This page", ""),
)


class GuideLine(NamedTuple):
    """One row of the page."""

    keys: Sequence[str]
    meaning: str
    advice: str


class HelpScreen(Screen):
    """The fight's keys, beside those of `App.key_guide`."""

    is_menu = True

    def __init__(self, app: App) -> None:
        self._app = app

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_action(self, action: str) -> None:
        if action in ("help", "back", "accept", "click"):
            self._app.pop()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        fight = [GuideLine(self._keys(actions), meaning, advice) for actions, meaning, advice in FIGHT_GUIDE]
        lab = [GuideLine(row.labels(), row.meaning, row.advice) for row in self._app.key_guide]
        panel = PANEL if lab else PANEL.inflate(FIGHT_WIDTH + 2 * PADDING - PANEL.width, 0)
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, panel)
        room = panel.inflate(-2 * PADDING, -PADDING)
        fight_area, lab_area = layout.columns(room, FIGHT_WIDTH, layout.FILL, gap=PADDING)
        _draw_column(canvas, fight_area, "THE FIGHT", fight)
        if lab:
            _draw_column(canvas, lab_area, "THE LAB", lab)

    def _keys(self, actions: Sequence[str]) -> list[str]:
        if len(actions) > 1:
            return [self._app.label(action) for action in actions]
        return self._app.labels(actions[0])


def _draw_column(canvas: pygame.Surface, area: pygame.Rect, heading: str, lines: Sequence[GuideLine]) -> None:
    text.write(canvas, heading, "bone", "bold", midtop=area.move(0, 4).midtop)
    ornaments.divider(canvas, (area.centerx, area.y + HEADING_HEIGHT - 9), area.width)
    pitch = min(MAX_ROW_HEIGHT, (area.height - HEADING_HEIGHT) // len(lines))
    for row, line in enumerate(lines):
        top, caps = area.y + HEADING_HEIGHT + row * pitch, [widgets.key_cap(key) for key in line.keys]
        left = area.x + max(0, KEYS_WIDTH - sum(cap.width + 2 for cap in caps))
        for cap in caps:
            left = canvas.blit(cap, (left, top - 1)).right + 2
        meaning = text.write(canvas, line.meaning, "gold", topleft=(left + 4, top))
        left = max(meaning.right + 4, area.x + KEYS_WIDTH + MEANING_WIDTH - 4)
        if line.advice:
            text.write(
                canvas, text_layout.ellipsize(line.advice, area.right - left + 6), "dim", topleft=(left, top)
            )
