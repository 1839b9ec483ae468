"""The list of recordings on this computer."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

import pygame

from game.lab.widgets import panel
from game.lab.widgets.panel import HINT_HEIGHT, ROW_HEIGHT, Line, Row
from game.replay import storage
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import MENU
from game.view.ui import text, text_layout, widgets

AREA = pygame.Rect(150, 40, 340, 280)


class ReplayListScreen(Screen):
    is_menu = True

    def __init__(self, app: App, watch: Callable[[Path], None]) -> None:
        self._app, self._watch = app, watch
        self.paths, self.selected = storage.recordings(), 0
        self._rows = [_row(path) for path in self.paths]

    def contexts(self) -> Sequence[MappingContext]:
        return (MENU,)

    def on_action(self, action: str) -> None:
        if action == "back":
            self._app.pop()
        elif action in ("up", "down") and self.paths:
            self.selected = (self.selected + (1 if action == "down" else -1)) % len(self.paths)
        elif action == "accept" and self.paths:
            self._watch(self.paths[self.selected])

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, 0.5)
        room = panel.backdrop(canvas, AREA)
        text.write(canvas, "REPLAYS", "gold", "bold", topleft=room.topleft)
        folder = text_layout.ellipsize(str(storage.replays_folder()), room.width * 3 // 4, keep_end=True)
        text.write(canvas, folder, "dim", topright=room.topright)
        listing = pygame.Rect(
            room.x, room.y + ROW_HEIGHT + 4, room.width, room.height - ROW_HEIGHT - 4 - HINT_HEIGHT
        )
        panel.rule(canvas, room, listing.y - 3)
        if self.paths:
            panel.draw_rows(canvas, listing, self._rows, self.selected)
        else:
            panel.draw_lines(canvas, listing, [Line("Every fight that you play will be listed here.", "dim")])
        hints = [(MENU.labels("accept")[0], "watch"), (MENU.labels("back")[0], "back")]
        panel.draw_hints(canvas, room.move_to(top=listing.bottom + 2), hints)


def _row(path: Path) -> Row:
    try:
        when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %H:%M")
    except OSError:  # Another window may have pruned it. Choosing it gives the cause.
        return Row(path.stem, "cannot be read", "red")
    if storage.is_automatic(path):
        return Row(path.stem.partition(" ")[2], when)
    return Row(path.stem, f"kept · {when}", "gold")
