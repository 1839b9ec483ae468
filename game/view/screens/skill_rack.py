"""The rack's menu: every hero skill, and the keys that it can go on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.view.app import App
from game.view.screens.menu_list import MenuList
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.base import COLUMN_STEPS, Button, Widget
from game.view.ui.skill_card import ICON_SIZE, SkillCard

PANEL = pygame.Rect(70, 14, 500, 316)
LIST = pygame.Rect(84, 54, 230, 264)
DETAILS = pygame.Rect(332, 58, 224, 180)
KEYS_TOP, KEY_PITCH, ROW_HEIGHT = 272, 40, 33


class RackRow(NamedTuple):
    """A skill, and whether this hero can have it."""

    card: SkillCard
    usable: bool


class SkillList(MenuList[RackRow]):
    """A click shows a skill, so that the mouse can cross the others on its way to the keys."""

    row_height = ROW_HEIGHT
    selects_on_hover = False

    def __init__(self, app: App, rows: Sequence[RackRow], on_choose: Callable[[], None]) -> None:
        super().__init__(app, on_choose)
        self._rows = rows

    def items(self) -> Sequence[RackRow]:
        return self._rows

    def draw_row(self, canvas: pygame.Surface, item: RackRow, place: pygame.Rect, selected: bool) -> None:
        if selected:
            canvas.blit(ornaments.highlight(place.size), place)
        inside = item.card.picture.get_rect(midleft=place.move(8, 0).midleft)
        widgets.frame(canvas, inside, "gold" if selected else "iron")
        canvas.blit(item.card.picture, inside)
        left, room = inside.right + 8, place.right - inside.right - 10
        ink = "gold" if selected else "bone" if item.usable else "iron"
        text.write(canvas, text_layout.ellipsize(item.card.title, room), ink, topleft=(left, inside.y + 1))
        text.write(canvas, text_layout.ellipsize(item.card.price, room), "dim", topleft=(left, inside.y + 14))


class SkillRackScreen(MenuInputScreen):
    """`equip` is called with an ability and an action. What is on the keys is read from `App.kit`."""

    def __init__(self, app: App, rows: Sequence[RackRow], equip: Callable[[str, str], None]) -> None:
        super().__init__(app)
        self.skills, self._equip = SkillList(app, rows, self._put), equip
        self.keys = {
            name: Button(partial(self._put, name)) for name, each in app.keymap.actions.items() if each.skill
        }
        self._key = 0

    def focused(self) -> Sequence[Widget]:
        return (self.skills,)

    def on_action(self, action: str) -> None:
        if action in COLUMN_STEPS and self.keys:
            self._key = (self._key + COLUMN_STEPS[action]) % len(self.keys)
            self._app.audio.play("menu_move")
        else:
            super().on_action(action)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, PANEL)
        text.write(canvas, "SKILL RACK", "bone", "large", midtop=PANEL.move(0, 8).midtop)
        ornaments.divider(canvas, (PANEL.centerx, LIST.y - 8), PANEL.width - 28)
        self._app.ui.draw(canvas, self.skills, LIST)
        if rows := self.skills.items():
            self._draw_details(canvas, rows[self.skills.index])
        else:
            text.write(canvas, "These rules have no hero skills.", "dim", center=LIST.center)
        self._draw_keys(canvas)
        self._draw_hints(canvas, {"left right": "key", "accept": "put it there", "back": "done"})

    def _draw_details(self, canvas: pygame.Surface, row: RackRow) -> None:
        card, picture = row.card, pygame.transform.scale_by(row.card.picture, 2)
        inside = picture.get_rect(midtop=DETAILS.midtop)
        widgets.frame(canvas, inside, "gold")
        canvas.blit(picture, inside)
        title = text_layout.ellipsize(card.title, DETAILS.width * 4 // 5)
        place = text.write(canvas, title, "gold", "bold", midtop=inside.move(0, 8).midbottom)
        price = text_layout.ellipsize(card.price, DETAILS.width)
        place = text.write(canvas, price, "magic" if row.usable else "red", midtop=place.move(0, 2).midbottom)
        words = DETAILS.clip(DETAILS.move_to(top=place.bottom + 6))
        text_layout.paragraph(canvas, card.description, words, "bone", centred=True)

    def _draw_keys(self, canvas: pygame.Surface) -> None:
        app, kit = self._app, self._app.kit()
        ornaments.divider(canvas, (DETAILS.centerx, KEYS_TOP - 28), DETAILS.width, "iron")
        text.write(canvas, "Put it on", "dim", midbottom=(DETAILS.centerx, KEYS_TOP - 8))
        pitch = min(KEY_PITCH, DETAILS.width // max(len(self.keys), 1))
        left = DETAILS.centerx - (ICON_SIZE + pitch * (len(self.keys) - 1)) // 2
        for index, (action, button) in enumerate(self.keys.items()):
            inside = pygame.Rect(left + index * pitch, KEYS_TOP, ICON_SIZE, ICON_SIZE)
            widgets.frame(canvas, inside, "gold" if index == self._key else "iron")
            if action in kit:
                canvas.blit(kit[action].picture, inside)
            app.ui.draw(canvas, button, inside)
            cap = widgets.key_cap(app.label(action) or "-")
            canvas.blit(cap, cap.get_rect(midtop=inside.move(0, 4).midbottom))

    def _put(self, action: str | None = None) -> None:
        """On the key that was clicked, or else on the highlighted one."""
        actions, rows = list(self.keys), self.skills.items()
        if action:
            self._key = actions.index(action)
        if rows and actions and (row := rows[self.skills.index]).usable:
            self._equip(row.card.name, actions[self._key])
            self._app.audio.play("menu_accept")
        else:
            self._app.audio.play("refused")
