"""The screen that answers "Did it get better?", while bots play an encounter under both sets of rules."""

from collections.abc import Callable, Sequence
from pathlib import PurePath

import pygame

from game.content.naming import title_from, title_of
from game.driver import Session
from game.lab.keys import SWITCHING_BOTS
from game.lab.viewer.bot_fight_list import BotFightList, cells
from game.lab.viewer.bot_figures import draw_figures
from game.lab.viewer.seek_bar import clock
from game.lab.viewer.what_if_screen import lines_about
from game.testing.balance.rematch import Rematch, RematchResult, Side
from game.testing.balance.rematches import Rematches
from game.testing.balance.verdict import CONFIDENCE, Row, rows_of, use_rows, verdict
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import layout, panel, text, text_layout
from game.view.ui.base import Selection, Widget
from game.view.ui.hints import draw_hints
from game.view.ui.panel import GAP, LINE_HEIGHT, ROW_HEIGHT
from game.view.ui.tabs import Tabs
from game.view.ui.text_layout import Line
from game.view.ui.theme import BAR_BACKGROUND, OUTLINE, PALETTE

BOTS = ("novice", "expert")
AREA = pygame.Rect(6, 6, 628, 348)
LIST_WIDTH, TABS_WIDTH = 184, 184
MAX_ERROR = 240  # characters
ALL_KEYS = MENU._replace(bindings=MENU.bindings + SWITCHING_BOTS.bindings)
KEY = (
    f"Each ± and each range is a {CONFIDENCE:.0%} confidence interval.",
    "A change counts only if its bar keeps clear of the line at zero.",
)
_VERDICT_COLOURS = {"Easier": "green", "Harder": "red"}


class BotResultsScreen(MenuInputScreen):
    """Only the bot that is shown plays. `watch` is given a fight's session, and a caption for it."""

    def __init__(self, app: App, rematch: Rematch, watch: Callable[[Session, str], None]) -> None:
        super().__init__(app)
        self.rematch, self._watch = rematch, watch
        self._each_bot, self._bot = [Rematches(rematch, bot) for bot in BOTS], len(BOTS) - 1
        self.tabs = Tabs(
            [f"{bot.capitalize()} bot" for bot in BOTS], Selection(lambda: self._bot, self._switch_to)
        )
        self.list = BotFightList(lambda: self.rematches, self._choose)
        self.rows: list[Row] = []
        self.heading = Line("")
        self.lines: list[Line] = []
        """Under the heading."""
        self._opened_from: list[Screen] = []
        self._is_final = False
        self._summed: object = None

    @property
    def rematches(self) -> Rematches:
        return self._each_bot[self._bot]

    def open(self) -> None:
        self._app.audio.stop_sounds()
        # It covers the whole picture, so what was there is not kept on the stack to be drawn.
        self._opened_from = self._app.screens
        self._app.show(self)
        self.rematches.start()
        self.tick()

    def stop(self) -> None:
        self.rematches.stop()

    def contexts(self) -> Sequence[MappingContext]:
        return (SWITCHING_BOTS, *super().contexts())

    def focused(self) -> Sequence[Widget]:
        return (self.list,)

    def on_action(self, action: str) -> None:
        if action == "other_bot":
            self.tabs.on_wheel(1)
        else:
            super().on_action(action)

    def back(self) -> None:
        self.stop()
        self._app.show(*self._opened_from)

    def tick(self) -> None:
        rematches = self.rematches
        if self._summed != (state := (rematches, len(rematches.results), rematches.problem)):
            self._summed = state
            self._sum_up(rematches)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.fill(OUTLINE)
        ui, room = self._app.ui, panel.backdrop(canvas, AREA).inflate(-6, -2)
        title, body, hints = layout.rows(room, ROW_HEIGHT + 2, layout.FILL, ROW_HEIGHT, gap=6)
        text.write(canvas, "DID IT GET BETTER?", "gold", "bold", topleft=title.topleft)
        tabs = title.move_to(size=(TABS_WIDTH, ROW_HEIGHT), topright=title.topright)
        ui.draw(canvas, self.tabs, tabs)
        panel.divider(canvas, room, title.bottom + 1)
        figures, fights = layout.columns(body, layout.FILL, LIST_WIDTH, gap=2 * GAP)
        self._draw_summary(canvas, figures)
        heading, listing = layout.rows(fights, ROW_HEIGHT, layout.FILL, gap=3)
        headings = ("Seed", "dim"), ("Old rules", "magic"), ("New rules", "gold")
        for (words, colour), cell in zip(headings, cells(heading), strict=True):
            text.write(canvas, words, colour, topleft=cell.move(4 * (cell.x > heading.x), 0).topleft)
        panel.divider(canvas, heading, heading.bottom)
        ui.draw(canvas, self.list, listing)
        meanings = {
            "up down": "seed",
            "left right": "old or new",
            "accept": "watch that fight",
            "other_bot": "other bot",
            "back": "back" if self.rematches.is_done else "stop",
        }
        draw_hints(canvas, ui, hints, self._app.hints(ALL_KEYS, meanings), GAP)

    def _draw_summary(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        rematch, rematches = self.rematch, self.rematches
        question, progress, table = layout.rows(area, 4 * ROW_HEIGHT + 2, 3, layout.FILL, gap=GAP)
        hero, weapon = title_of(rematch.hero), rematch.setup.weapon
        who = f"{hero}, {title_from(weapon).lower()} in hand" if weapon else hero
        subject = Line(f"{rematch.title} · {who} · {title_from(rematch.difficulty)}")
        for row, (words, colour) in enumerate([subject, *lines_about(rematch.changes)]):
            place = question.move(0, row * ROW_HEIGHT).topleft
            text.write(canvas, text_layout.ellipsize(words, area.width), colour, topleft=place)
        canvas.fill(BAR_BACKGROUND, progress)
        played = progress.width * len(rematches.results) // rematches.total
        canvas.fill(
            PALETTE["gold"].dark if rematches.is_done else PALETTE["gold"].lit, progress.move_to(width=played)
        )
        top = draw_figures(canvas, table, self.rows, is_final=self._is_final) + 2 * GAP
        heading = text.write(canvas, *self.heading, "bold", topleft=(area.x, top))
        rest = pygame.Rect(area.x, heading.bottom + 3, area.width, area.bottom - heading.bottom - 3)
        said, key = layout.rows(rest, layout.FILL, 2 * LINE_HEIGHT + 2)
        text_layout.draw_lines(canvas, said, self.lines, ROW_HEIGHT)
        panel.draw_lines(canvas, key, [Line(each, "dim") for each in KEY])

    def _sum_up(self, rematches: Rematches) -> None:
        self._is_final = rematches.is_done  # Read first, as results go on arriving.
        results, can_be_won = rematches.pairs(), self.rematch.can_be_won
        pairs = [(old.match, new.match) for old, new in results]
        uses = use_rows(results, self.rematch)
        self.rows = [*rows_of(pairs, can_be_won=can_be_won), *uses]
        if rematches.problem:
            self.heading, self.lines = Line("Stopped", "ember"), [Line(rematches.problem, "ember")]
            self.lines.append(Line("Go back and ask again to play the rest."))
        elif self._is_final:
            heading, sentence = verdict(self.rows, pairs, rematches.bot)
            self.heading, self.lines = Line(heading, _VERDICT_COLOURS.get(heading, "gold")), [Line(sentence)]
            self.lines += (
                Line(f"{row.measure.name}: none, so these fights say nothing about it.", "ember")
                for row in uses
                if row.new and not row.new.value
            )
        else:
            self.heading = Line(f"Playing: {len(rematches.results)} of {rematches.total} fights", "dim")
            self.lines = [
                Line("The verdict waits for all of them, since early figures swing by chance.", "dim")
            ]
        self.lines += self._caveats(
            rematches, sum(each.outcome == "timeout" for pair in pairs for each in pair)
        )

    def _caveats(self, rematches: Rematches, timeouts: int) -> list[Line]:
        lines, limit = [], clock(self.rematch.setup.ticks).removesuffix(".0")
        if failures := rematches.failures():
            side, first = failures[0]
            place = f" ({PurePath(first.place).name})" if first.place else ""
            words = f"Seed {first.seed} failed under the {side} rules: {first.error[:MAX_ERROR]}{place}"
            lines += [
                Line(words, "ember"),
                Line(f"Failed fights, left out of the figures: {len(failures)}.", "ember"),
            ]
        if not self.rematch.can_be_won:
            lines.append(Line(f"Training cannot be won, so each fight lasts {limit}.", "dim"))
        elif timeouts:
            lines.append(Line(f"Fights undecided after {limit}, and so not won: {timeouts}.", "dim"))
        return lines

    def _switch_to(self, bot: int) -> None:
        if bot != self._bot:
            self.stop()
            self._bot = bot
            self.rematches.start()
            self.tick()

    def _choose(self, side: Side, seed: int) -> None:
        rematches = self.rematches
        if isinstance(result := rematches.results.get((side, seed)), RematchResult):
            caption = f"The {rematches.bot} bot under the {side} rules, on seed {seed}."
            self._watch(self.rematch.session_of(result), caption)
        elif result:
            self._app.toasts.show("That fight failed", [result.error, result.place], "red")
        else:
            self._app.toasts.show("That fight has not been played yet")
