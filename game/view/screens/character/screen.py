"""The character screen: the hero, and a page for each of gear, boons, skills and stats."""

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import Rect

from game.view.app import App
from game.view.assets.library import character_atlas
from game.view.controls import MappingContext
from game.view.controls.defaults import CHARACTER_PAGES, MENU
from game.view.screens.character.boons import BoonPage
from game.view.screens.character.gear import GearPage
from game.view.screens.character.page import CharacterSource, Page
from game.view.screens.character.skills import SkillPage
from game.view.screens.character.stats import StatPage
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.base import Selection, Widget
from game.view.ui.card_grid import CardGrid
from game.view.ui.figure import draw_figure
from game.view.ui.gold import draw_gold
from game.view.ui.tabs import HeadingTabs

HERO, PANEL = Rect(12, 12, 132, 318), Rect(158, 12, 470, 318)
FIGURE, BUILD = Rect(15, 36, 126, 128), Rect(15, 192, 126, 134)
TABS, LIST, DETAILS = Rect(170, 19, 446, 20), Rect(168, 52, 196, 272), Rect(380, 54, 238, 268)
TICKS_BETWEEN_READINGS = 10  # In co-op the fight goes on, and a guest's choice takes a while.


class CharacterScreen(MenuInputScreen):
    """`second` is for any player but the first."""

    def __init__(self, app: App, source: CharacterSource, *, second: bool = False) -> None:
        super().__init__(app)
        self._source, self._second, self.sheet = source, second, source.sheet()
        self.pages: list[Page[Any]] = [
            kind(app, source, self.sheet) for kind in (GearPage, BoonPage, SkillPage, StatPage)
        ]
        self._page = self._ticks = 0
        self.tabs = HeadingTabs(
            [page.title for page in self.pages], Selection(lambda: self._page, self._turn)
        )

    @property
    def page(self) -> Page[Any]:
        return self.pages[self._page]

    def contexts(self) -> Sequence[MappingContext]:
        return MENU, CHARACTER_PAGES

    def focused(self) -> Sequence[Widget]:
        return self.page, self.tabs

    def on_action(self, action: str) -> None:
        super().on_action("back" if action == "character" else action)

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % TICKS_BETWEEN_READINGS == 0 and (sheet := self._source.sheet()) != self.sheet:
            self.sheet = sheet
            for page in self.pages:
                page.follow(sheet)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        page, ui = self.page, self._app.ui
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        self._draw_hero(canvas)
        ornaments.panel(canvas, PANEL)
        ui.draw(canvas, self.tabs, TABS)
        ornaments.divider(canvas, (PANEL.centerx, TABS.bottom + 5), TABS.width)
        ui.draw(canvas, page, LIST)
        if items := page.items():
            page.draw_details(canvas, items[page.index], DETAILS)
        else:
            text.write(canvas, page.when_empty, "dim", center=PANEL.center)
        self._draw_hints(canvas, {"left right": "page", **page.meanings(), "back": "back"})

    def _draw_hero(self, canvas: pygame.Surface) -> None:
        sheet = self.sheet
        ornaments.panel(canvas, HERO, "iron")
        title = text_layout.ellipsize(sheet.title.upper(), HERO.width * 3 // 4)
        text.write(canvas, title, "gold", "bold", midtop=HERO.move(0, 11).midtop)
        draw_figure(
            canvas, character_atlas(sheet.sprite, sheet.livery, second=self._second), FIGURE, self._ticks
        )
        draw_gold(canvas, sheet.gold, midtop=FIGURE.move(0, 4).midbottom)
        ornaments.divider(canvas, (HERO.centerx, BUILD.y - 6), HERO.width - 16, "iron")
        found = (row.card for row in sheet.skills if row.action and row.card.ranks > 1)
        in_use = [*sheet.boons, *found, *(row.card for row in sheet.gear if row.card and row.worn)]
        self._app.ui.draw(canvas, CardGrid(in_use), BUILD)

    def _turn(self, page: int) -> None:
        self._page = page
        self._app.audio.play("menu_move")
