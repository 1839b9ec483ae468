"""Asks which key a skill should go on."""

from collections.abc import Callable, Sequence

import pygame
from msgspec.structs import replace
from pygame import Rect, Vector2

from game.scene.build import SkillRow
from game.view.app import App
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import cards, layout, ornaments, text, text_layout, widgets
from game.view.ui.base import COLUMN_STEPS, Widget
from game.view.ui.theme import PALETTE

PANEL = Rect(150, 44, 340, 256)
DETAILS, KEYS = Rect(166, 80, 308, 86), Rect(160, 190, 320, 102)


class KeyChoices(Widget):
    """Each skill key, with the skill that is on it."""

    def __init__(
        self, app: App, known: Sequence[SkillRow], first: str, on_choose: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._app, self._on_choose = app, on_choose
        self._cards = {row.action: row.card for row in known}
        self.actions = [name for name, action in app.keymap.actions.items() if action.skill]
        self._index = self.actions.index(first) if first in self.actions else 0

    def places(self) -> list[Rect]:
        return layout.columns(self.area, *[layout.FILL] * len(self.actions))

    def draw(self, canvas: pygame.Surface) -> None:
        for index, (action, place) in enumerate(zip(self.actions, self.places(), strict=True)):
            if selected := index == self._index:
                widgets.frame(canvas, place.inflate(-8, -6))
                canvas.fill(PALETTE["red"].dark, place.inflate(-8, -6))
            icon = Rect(0, 0, cards.MEDIUM, cards.MEDIUM).move_to(midtop=place.move(0, 32).midtop)
            cap = widgets.key_cap(self._app.label(action) or "-")
            canvas.blit(cap, cap.get_rect(midbottom=icon.move(0, -7).midtop))
            if card := self._cards.get(action):
                cards.draw_tile(canvas, card, icon)
            else:
                widgets.frame(canvas, icon, "iron")
            words = place.inflate(-14, 0).move_to(top=icon.bottom + 9, height=2 * text_layout.LINE_HEIGHT)
            ink = "gold" if selected else "dim"
            text_layout.paragraph(canvas, card.title if card else "Free", words, ink, centred=True)

    def tooltip(self, pixel: Vector2) -> str:
        card = self._cards.get(self.actions[self._index]) if self.actions else None
        return cards.tooltip_of(card) if card else ""

    def on_action(self, action: str) -> bool:
        if not self.actions or action not in (*COLUMN_STEPS, "accept"):
            return False
        if action == "accept":
            self._on_choose(self.actions[self._index])
        else:
            self._index = (self._index + COLUMN_STEPS[action]) % len(self.actions)
            self._app.audio.play("menu_move")
        return True

    def on_hover(self, pixel: Vector2) -> None:
        self._index = next(
            (n for n, place in enumerate(self.places()) if place.collidepoint(pixel)), self._index
        )

    def on_click(self, pixel: Vector2) -> None:
        self.on_hover(pixel)
        self.on_action("accept")


class KeyPicker(MenuInputScreen):
    """`put` is called with the skill's name and an action. `known` are all of the player's skills."""

    def __init__(
        self, app: App, skill: SkillRow, known: Sequence[SkillRow], put: Callable[[str, str], None]
    ) -> None:
        super().__init__(app)
        self.skill, self._put = skill, put
        self.keys = KeyChoices(app, known, skill.action, self._choose)

    def focused(self) -> Sequence[Widget]:
        return (self.keys,)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, PANEL)
        text.write(canvas, "CHOOSE A KEY", "bone", "large", midtop=PANEL.move(0, 8).midtop)
        ornaments.divider(canvas, (PANEL.centerx, DETAILS.y - 6), DETAILS.width)
        cards.draw_details(canvas, replace(self.skill.card, caption=self.skill.price), DETAILS)
        ornaments.divider(canvas, (PANEL.centerx, DETAILS.bottom + 4), DETAILS.width, "iron")
        words = "The skill that it replaces stays on your character screen."
        text.write(canvas, words, "dim", midbottom=KEYS.move(0, -2).midtop)
        self._app.ui.draw(canvas, self.keys, KEYS)
        self._draw_hints(canvas, {"left right": "key", "accept": "put it there", "back": "not now"})

    def _choose(self, action: str) -> None:
        self._app.pop()
        self._put(self.skill.card.name, action)
        self._app.audio.play("menu_accept")
