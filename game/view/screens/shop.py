"""The shop: the merchant, a list of wares or of spare gear, and what the selected one would change."""

import random
from collections.abc import Callable, Sequence
from typing import Protocol

import pygame
from pygame import Rect

from game.scene.build import Comparison
from game.scene.shop import Occasion, ShopRow, ShopSheet
from game.view.app import App
from game.view.assets.library import character_atlas
from game.view.screens.character.gear import COMPARISON_HEIGHT
from game.view.screens.character.page import draw_card_row, draw_subheading
from game.view.screens.menu_list import MenuList
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import cards, ornaments, text, text_layout, widgets
from game.view.ui.base import Selection, Widget
from game.view.ui.comparison import draw_comparison
from game.view.ui.figure import draw_figure
from game.view.ui.gold import draw_gold
from game.view.ui.tabs import HeadingTabs

MERCHANT, PANEL = Rect(12, 12, 152, 318), Rect(174, 12, 454, 318)
FIGURE, SPEECH = Rect(15, 36, 146, 172), Rect(22, 220, 132, 104)
TABS, LIST, DETAILS = Rect(186, 19, 430, 20), Rect(184, 52, 210, 240), Rect(408, 54, 210, 246)
FOOT = Rect(186, 304, 430, 20)
PRICE_WIDTH, SOLD_OUT = 40, (120, 115, 135)
TICKS_BETWEEN_READINGS = 6  # In co-op the fight goes on, and a guest's trade takes a while.
TICKS_BEFORE_TRADING = 15  # A second press of the key that opened it must not buy.


class ShopSource(Protocol):
    """Where the screen reads a shop, and sends the player's trades."""

    def sheet(self) -> ShopSheet | None:
        """None once the hero can trade there no longer."""

    def compare(self, row: ShopRow) -> Comparison | None:
        """What wearing it would do, if it is gear."""

    def buy(self, ware: int) -> None: ...

    def sell(self, piece: str) -> None: ...

    def wear(self, piece: str) -> None: ...


class PriceList(MenuList[ShopRow]):
    """A click shows a row, and a second click trades it."""

    row_height = 40
    selects_on_hover = False

    def __init__(
        self, app: App, rows: Callable[[], Sequence[ShopRow]], on_choose: Callable[[], None]
    ) -> None:
        super().__init__(app, on_choose)
        self._rows = rows

    def items(self) -> Sequence[ShopRow]:
        return self._rows()

    def draw_row(self, canvas: pygame.Surface, item: ShopRow, place: Rect, selected: bool) -> None:
        note = item.card.caption or item.card.kind.title()
        draw_card_row(canvas, item.card, place, note, selected=selected, margin=PRICE_WIDTH)
        corner = place.move(-3, -6).bottomright
        if item.sold:
            canvas.fill(SOLD_OUT, place, pygame.BLEND_RGB_MULT)
            text.write(canvas, "SOLD", "dim", bottomright=corner)
        else:
            draw_gold(canvas, item.price, "red" if item.refusal else "gold", bottomright=corner)


class ShopScreen(MenuInputScreen):
    """It closes by itself if a fight begins or the level changes, as they may in co-op."""

    def __init__(self, app: App, source: ShopSource, sheet: ShopSheet) -> None:
        super().__init__(app)
        self._source, self.sheet = source, sheet
        self.wares = PriceList(app, lambda: self.sheet.wares, self._choose)
        self.spares = PriceList(app, lambda: self.sheet.spares, self._choose)
        self._page = self._ticks = 0
        self.tabs = HeadingTabs(["Buy", "Sell"], Selection(lambda: self._page, self._turn))
        self._comparisons: dict[ShopRow, Comparison | None] = {}
        self._turns_to_speak = random.randrange(100)
        self.speech = ""
        self._say("opening")
        app.audio.play("menu_accept")

    @property
    def page(self) -> PriceList:
        return self.spares if self._page else self.wares

    @property
    def row(self) -> ShopRow | None:
        """The selected one."""
        return rows[self.page.index] if (rows := self.page.items()) else None

    def focused(self) -> Sequence[Widget]:
        return self.page, self.tabs

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % TICKS_BETWEEN_READINGS == 0 and not self._read():
            self.back()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        row, ui = self.row, self._app.ui
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        self._draw_merchant(canvas)
        ornaments.panel(canvas, PANEL)
        ui.draw(canvas, self.tabs, TABS)
        for y in TABS.bottom + 5, FOOT.y - 3:
            ornaments.divider(canvas, (PANEL.centerx, y), TABS.width)
        ui.draw(canvas, self.page, LIST)
        purse = text.write(canvas, "Your gold", "dim", midleft=FOOT.midleft)
        draw_gold(canvas, self.sheet.gold, midleft=purse.move(6, 0).midright)
        meaning = row and self._meaning(row)
        if row:
            self._draw_details(canvas, row)
            ink = "gold" if meaning else "dim" if row.sold else "red"
            text.write(canvas, self._outcome(row), ink, midright=FOOT.midright)
        else:
            words = "You carry no spare gear." if self._page else "There is nothing for sale."
            text.write(canvas, words, "dim", center=PANEL.center)
        accept = {"accept": meaning} if meaning else {}
        self._draw_hints(canvas, {"left right": "buy or sell", **accept, "back": "leave"})

    def _draw_merchant(self, canvas: pygame.Surface) -> None:
        sheet = self.sheet
        ornaments.panel(canvas, MERCHANT, sheet.colour)
        title = text_layout.ellipsize(sheet.title.upper(), MERCHANT.width * 3 // 4)
        text.write(canvas, title, sheet.colour, "bold", midtop=MERCHANT.move(0, 11).midtop)
        draw_figure(canvas, character_atlas(sheet.sprite), FIGURE, self._ticks)
        ornaments.divider(canvas, (MERCHANT.centerx, SPEECH.y - 9), SPEECH.width, "iron")
        text_layout.paragraph(canvas, self.speech, SPEECH, "bone", centred=True)

    def _draw_details(self, canvas: pygame.Surface, row: ShopRow) -> None:
        if row not in self._comparisons:
            self._comparisons[row] = self._source.compare(row)
        comparison = self._comparisons[row]
        room = DETAILS.move_to(height=DETAILS.height - COMPARISON_HEIGHT) if comparison else DETAILS
        bottom = cards.draw_details(canvas, row.card, room)
        if comparison:
            draw_comparison(canvas, comparison, draw_subheading(canvas, "If you put it on", DETAILS, bottom))

    def _meaning(self, row: ShopRow) -> str:
        """What choosing it would do, if anything."""
        if row.ware is None:
            return "sell"
        return "put on" if row.piece else "" if row.refusal else "buy"

    def _outcome(self, row: ShopRow) -> str:
        gold = self.sheet.gold
        outcomes = {
            "buy": f"Buy it, and have {gold - row.price:,} left",
            "sell": f"Sell it, and have {gold + row.price:,}",
            "put on": "It is in your pack. Put it on?",
        }
        return outcomes.get(self._meaning(row), row.refusal)

    def _choose(self) -> None:
        if not (row := self.row) or self._ticks < TICKS_BEFORE_TRADING:
            return
        if row.ware is None:
            self._source.sell(row.piece)
            self._say("selling", "trade")
        elif row.piece:
            self._source.wear(row.piece)
            self._app.audio.play("gear_found")
        elif not row.refusal:
            self._source.buy(row.ware)
            self._say("buying", "trade")
        elif not row.sold and row.price > self.sheet.gold:
            self._say("refusing", "refused")
        else:
            self._app.audio.play("refused")
        self._read()

    def _read(self) -> bool:
        """Returns whether the shop is still open."""
        if (sheet := self._source.sheet()) and sheet != self.sheet:
            self.sheet, self._comparisons = sheet, {}
        return sheet is not None

    def _say(self, occasion: Occasion, sound: str | None = None) -> None:
        self._turns_to_speak += 1
        if lines := self.sheet.words[occasion]:
            self.speech = lines[self._turns_to_speak % len(lines)]
        if sound:
            self._app.audio.play(sound)

    def _turn(self, page: int) -> None:
        self._page = page
        self._app.audio.play("menu_move")
