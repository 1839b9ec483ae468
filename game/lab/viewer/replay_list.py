"""The list of recordings on this computer."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

import pygame

from game.lab.viewer.playback_controls import run_for
from game.lab.viewer.seek_bar import clock
from game.replay import storage
from game.replay.reader import skim_file
from game.replay.records import ReplayError
from game.view.app import App
from game.view.controls.defaults import MENU
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import layout, panel, text, text_layout, widgets
from game.view.ui.base import Widget
from game.view.ui.hints import draw_hints
from game.view.ui.panel import ROW_HEIGHT
from game.view.ui.row_list import Row, RowList
from game.view.ui.text_layout import Line

AREA = pygame.Rect(150, 40, 340, 280)
READING_SECONDS = 0.006  # of each tick
UNREADABLE = "cannot be read"


class ReplayListScreen(MenuInputScreen):
    """`watch` is given the one that is chosen."""

    def __init__(self, app: App, watch: Callable[[Path], None]) -> None:
        super().__init__(app)
        paths = storage.recordings()
        rows = self._rows = [_row(path) for path in paths]
        self._unread = dict(enumerate(paths))
        self._reading = self._add_results()
        self.list: RowList = RowList(
            lambda: rows, on_choose=lambda: watch(paths[self.list.index]), selects_on_hover=True
        )

    def focused(self) -> Sequence[Widget]:
        return (self.list,)

    def tick(self) -> None:
        run_for(READING_SECONDS, lambda: next(self._reading, True))

    def _add_results(self) -> Iterator[bool]:
        """A file's result is at its end, so they are read a line at a time, nearest to the cursor first."""
        while self._unread:
            index = min(self._unread, key=lambda each: abs(each - self.list.index))
            row, result = self._rows[index], ""
            try:
                for ticks, outcome in skim_file(self._unread.pop(index)):
                    result = f"{outcome or ''} {clock(ticks)}".strip()
                    yield False
            except (ReplayError, OSError):
                result = ""
            if result:
                self._rows[index] = row._replace(value=f"{result} · {row.value}")
            else:
                self._rows[index] = Row(row.label, UNREADABLE, "red")
            yield False

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, 0.5)
        ui, room = self._app.ui, panel.backdrop(canvas, AREA)
        title, listing, hints = layout.rows(room, ROW_HEIGHT + 2, layout.FILL, ROW_HEIGHT, gap=2)
        text.write(canvas, "REPLAYS", "gold", "bold", topleft=title.topleft)
        folder = text_layout.ellipsize(str(storage.replays_folder()), room.width * 3 // 4, keep_end=True)
        text.write(canvas, folder, "dim", topright=title.topright)
        panel.divider(canvas, room, listing.y - 3)
        ui.draw(canvas, self.list, listing)
        if not self.list.items():
            panel.draw_lines(canvas, listing, [Line("Every fight that you play will be listed here.", "dim")])
        draw_hints(canvas, ui, hints, self._app.hints(MENU, {"accept": "watch", "back": "back"}))


def _row(path: Path) -> Row:
    try:
        when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %H:%M")
    except OSError:  # Another window may have pruned it. Choosing it gives the cause.
        return Row(path.stem, UNREADABLE, "red")
    if storage.is_automatic(path):
        return Row(path.stem.partition(" ")[2], when)
    return Row(path.stem, f"kept · {when}", "gold")
