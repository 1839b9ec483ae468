"""A table of every action's keys, in which each can be changed."""

from collections.abc import Callable, Sequence

import pygame

from game.content.units import TICK_RATE
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.keymap import PAD_SLOT, BindingError, Slots, chord_label
from game.view.screens.menu_list import MenuList
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import layout, ornaments, text, text_layout, widgets
from game.view.ui.base import COLUMN_STEPS, Widget
from game.view.ui.theme import PALETTE

RESET = "reset"
COLUMNS = ("KEY", "OR", "GAMEPAD")
PANEL = pygame.Rect(120, 10, 400, 320)
TABLE_TOP, ROW_HEIGHT, NAME_WIDTH, CELL_WIDTH, PADDING = 34, 15, 102, 90, 14
ROWS_SHOWN, TITLE_WIDTH = 18, 82
TABLE = pygame.Rect(PANEL.x + PADDING, TABLE_TOP, PANEL.width - 2 * PADDING, ROWS_SHOWN * ROW_HEIGHT)
TIMEOUT = 5 * TICK_RATE  # a pad has no key that is free to mean "cancel"
ADVICE = "Hold two keys together for a chord, such as Shift and a direction."


class KeyTable(MenuList[str]):
    """A row for each action and a column for each of its slots, and a last row that resets them all."""

    row_height = ROW_HEIGHT

    def __init__(self, app: App, on_choose: Callable[[], None]) -> None:
        super().__init__(app, on_choose)
        keymap, kit = app.keymap, app.kit()
        skills = {name: card.title for name, card in kit.items() if not keymap.actions[name].title}
        self._titles = skills | {RESET: "Reset every key"}
        self.slot = 0
        self.prompt = ""
        """Shown in the selected cell in place of its key."""

    @property
    def action(self) -> str:
        return self.items()[self.index]

    def title(self, row: str) -> str:
        return self._titles.get(row) or self._app.keymap.names[row]

    def items(self) -> Sequence[str]:
        return [*self._app.keymap.slots, RESET]

    def choose(self) -> None:
        self._app.audio.play("menu_move")
        self._on_choose()

    def on_action(self, action: str) -> bool:
        if action not in COLUMN_STEPS:
            return super().on_action(action)
        self.slot = (self.slot + COLUMN_STEPS[action]) % len(COLUMNS)
        self._app.audio.play("menu_move")
        return True

    def on_hover(self, pixel: pygame.Vector2) -> None:
        super().on_hover(pixel)
        self._select_cell(pixel)

    def click_row(self, pixel: pygame.Vector2) -> None:
        if self._select_cell(pixel) or self.action == RESET:
            self.choose()

    def draw_row(self, canvas: pygame.Surface, item: str, place: pygame.Rect, selected: bool) -> None:
        if selected:
            canvas.blit(ornaments.highlight((place.width + 4, place.height)), place.move(-4, 0))
        title = text_layout.ellipsize(self.title(item), TITLE_WIDTH)
        text.write(canvas, title, "gold" if selected else "dim", "bold", topleft=place.move(0, 2).topleft)
        if item != RESET:
            for slot, (cell, chord) in enumerate(
                zip(_cells(place), self._app.keymap.slots[item], strict=True)
            ):
                self._draw_cell(canvas, cell, chord, selected and slot == self.slot)

    def _select_cell(self, pixel: pygame.Vector2) -> bool:
        for slot, cell in enumerate(_cells(self.area)):
            if cell.collidepoint(pixel):
                self.slot = slot
                return True
        return False

    def _draw_cell(self, canvas: pygame.Surface, place: pygame.Rect, chord: str, selected: bool) -> None:
        if selected:
            pygame.draw.rect(canvas, PALETTE["gold"].bright, place, 1, border_radius=2)
        if selected and self.prompt:
            text.write(canvas, self.prompt, "gold", center=place.move(0, 1).center)
        elif chord:
            cap = widgets.key_cap(text_layout.ellipsize(chord_label(chord), CELL_WIDTH - 8))
            canvas.blit(cap, cap.get_rect(center=place.center))
        else:
            text.write(canvas, "-", "iron", center=place.center)


def _cells(row: pygame.Rect) -> list[pygame.Rect]:
    return layout.columns(row, NAME_WIDTH, *[CELL_WIDTH] * len(COLUMNS))[1:]


class RebindingScreen(MenuInputScreen):
    """`overlays` are those of the fight, whose keys cannot be taken."""

    def __init__(self, app: App, overlays: Sequence[Screen]) -> None:
        super().__init__(app)
        contexts = (context for overlay in overlays for context in overlay.contexts())
        self._taken = {"+".join(each.placed().chord) for context in contexts for each in context.bindings}
        self.table = KeyTable(app, self._choose)
        self.message, self._colour = ADVICE, "dim"
        self._listening = 0
        """Ticks left in which to press the new key."""
        self._stale: set[str] = set()
        self._chord: list[str] = []

    @property
    def widgets_enabled(self) -> bool:
        return not self._listening

    def contexts(self) -> Sequence[MappingContext]:
        return () if self._listening else super().contexts()

    def focused(self) -> Sequence[Widget]:
        return (self.table,)

    def on_event(self, event: pygame.Event) -> None:
        if self._listening:
            self._listen()  # before each event, so that a tap between two ticks is not missed

    def on_action(self, action: str) -> None:
        if self._listening:
            return
        if action == "clear" and self.table.action != RESET:
            self._app.audio.play("menu_move")
            self._bind("")
        else:
            super().on_action(action)

    def on_focus_lost(self) -> None:
        self._listening = 0
        self._say(ADVICE)

    def tick(self) -> None:
        if not self._listening:
            return
        self._listening -= 1
        if self._listening:
            self._listen()
        else:
            self._say("Nothing was changed.")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, PANEL)
        text.write(canvas, "KEYS", "bone", "large", topleft=(TABLE.x, PANEL.y + 4))
        for heading, column in zip(COLUMNS, _cells(TABLE), strict=True):
            text.write(canvas, heading, "dim", "bold", midbottom=column.move(0, -2).midtop)
        self.table.prompt = f"waiting ({self._listening // TICK_RATE + 1})" if self._listening else ""
        self._app.ui.draw(canvas, self.table, TABLE)
        text.write(canvas, self.message, self._colour, midbottom=PANEL.move(0, -6).midbottom)
        self._draw_hints(canvas, {"accept": "change", "clear": "clear", "back": "back"})

    def _choose(self) -> None:
        if self.table.action == RESET:
            self._save({})
            self._say("Every key is back as it came.", "gold")
            return
        self._listening, self._stale, self._chord = TIMEOUT, set(self._app.controls.keys_down), []
        self._app.ui.reset()  # The next click is the new key, even if it comes before the next frame.
        wanted = "button" if self.table.slot == PAD_SLOT else "key"
        self._say(f"Press the new {wanted} for {self.table.title(self.table.action)}. Esc cancels.", "gold")

    def _listen(self) -> None:
        """The chord is all the keys that are down when the first of them comes up."""
        down = self._app.controls.keys_down
        self._stale.intersection_update(down)
        fresh = [key for key in down if key not in self._stale]
        if set(self._chord) <= set(fresh):
            self._chord = fresh
            return
        self._listening = 0
        if "ESCAPE" in self._chord:
            self._say("Nothing was changed.")
        else:
            self._bind(self._app.keymap.chord_of(self._chord))

    def _bind(self, chord: str) -> None:
        action, keymap = self.table.action, self._app.keymap
        holder, old = keymap.holder_of(chord), keymap.slots[action][self.table.slot]
        try:
            if chord in self._taken:
                raise BindingError(f"{chord_label(chord)} is in use: see the page of keys.")
            self._save(keymap.rebound(action, self.table.slot, chord).changes)
        except BindingError as error:
            self._say(str(error), "red")
            self._app.audio.play("refused")
            return
        if holder and holder[0] != action:
            instead = f"has {chord_label(old)} instead" if old else "has lost it"
            self._say(f"{self.table.title(holder[0])} had {chord_label(chord)}, and {instead}.", "gold")
        else:
            self._say(ADVICE)

    def _save(self, changes: dict[str, Slots]) -> None:
        settings = self._app.settings
        stored, rows = settings.bindings.get(settings.preset, {}), self._app.keymap.slots
        # The keys of a content folder's actions are kept while the game is played without it.
        absent = {row: slots for row, slots in stored.items() if row not in rows}
        self._app.change_settings(bindings=settings.bindings | {settings.preset: absent | changes})

    def _say(self, message: str, colour: str = "dim") -> None:
        self.message, self._colour = message, colour
