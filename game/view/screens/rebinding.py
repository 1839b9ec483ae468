"""A table of every action's keys, in which each can be changed."""

from collections.abc import Sequence

import pygame

from game.content.units import TICK_RATE
from game.view.app import App, Screen
from game.view.controls import MappingContext
from game.view.controls.keymap import NAMES, PAD_SLOT, BindingError, Slots, chord_label
from game.view.screens.menu_screen import MenuKeys
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.menu import STEPS
from game.view.ui.theme import PALETTE

ACTIONS = list(NAMES)
RESET_ROW = len(ACTIONS)
COLUMNS = ("KEY", "OR", "GAMEPAD")
PANEL = pygame.Rect(120, 10, 400, 320)
TABLE_TOP, ROW_HEIGHT, NAME_WIDTH, CELL_WIDTH, PADDING = 34, 15, 102, 90, 14
TIMEOUT = 5 * TICK_RATE  # a pad has no key that is free to mean "cancel"
ADVICE = "Hold two keys together for a chord, such as Shift and a direction."


class RebindingScreen(MenuKeys):
    def __init__(self, app: App, overlays: Sequence[Screen]) -> None:
        super().__init__(app)
        contexts = (context for overlay in overlays for context in overlay.contexts())
        self._taken = {"+".join(each.placed().chord) for context in contexts for each in context.bindings}
        self.row, self.slot = 0, 0
        self.message, self._colour = ADVICE, "dim"
        self._listening = 0
        """Ticks left in which to press the new key."""
        self._stale: set[str] = set()
        self._chord: list[str] = []

    def contexts(self) -> Sequence[MappingContext]:
        return () if self._listening else super().contexts()

    def on_event(self, event: pygame.Event) -> None:
        if self._listening:
            self._listen()  # before each event, so that a tap between two ticks is not missed
        if not self._listening:
            super().on_event(event)

    def on_action(self, action: str) -> None:
        if not self._listening:
            super().on_action(action)

    def on_focus_lost(self) -> None:
        self._listening = 0
        self._say(ADVICE)

    def tick(self) -> None:
        if not self._listening:
            super().tick()
            return
        self._listening -= 1
        if self._listening:
            self._listen()
        else:
            self._say("Nothing was changed.")

    def navigate(self, action: str) -> None:
        if action == "click" and not self._place(self.row, self.slot).collidepoint(self._cursor):
            return
        if action in ("up", "down"):
            self.row = (self.row + STEPS[action]) % (RESET_ROW + 1)
        elif action in ("left", "right"):
            self.slot = (self.slot + STEPS[action]) % len(COLUMNS)
        elif action == "back":
            self._app.pop()
        elif action in ("accept", "click") and self.row == RESET_ROW:
            self._keep({})
            self._say("Every key is back as it came.", "gold")
        elif action in ("accept", "click"):
            self._listening, self._stale, self._chord = TIMEOUT, set(self._app.controls.keys_down), []
            wanted = "button" if self.slot == PAD_SLOT else "key"
            self._say(f"Press the new {wanted} for {NAMES[ACTIONS[self.row]]}. Esc cancels.", "gold")
        elif action == "clear" and self.row != RESET_ROW:
            self._bind("")
        self._app.audio.play("menu_move")

    def point_at(self, pixel: pygame.Vector2) -> None:
        for row in range(RESET_ROW + 1):
            for slot in range(len(COLUMNS)):
                if self._place(row, slot).collidepoint(pixel):
                    self.row, self.slot = row, slot

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        widgets.darken(canvas, widgets.BEHIND_A_MENU)
        ornaments.panel(canvas, PANEL)
        left = PANEL.x + PADDING
        text.write(canvas, "KEYS", "bone", "large", topleft=(left, PANEL.y + 4))
        for slot, heading in enumerate(COLUMNS):
            text.write(canvas, heading, "dim", "bold", midbottom=self._place(0, slot).move(0, -2).midtop)
        selected = self._place(self.row, self.slot)
        canvas.blit(ornaments.highlight((PANEL.width - 2 * PADDING + 4, ROW_HEIGHT)), (left - 4, selected.y))
        for row, label in enumerate([*NAMES.values(), "Reset every key"]):
            top = self._place(row, 0).y + 2
            text.write(canvas, label, "gold" if row == self.row else "dim", "bold", topleft=(left, top))
        for row, action in enumerate(ACTIONS):
            for slot, chord in enumerate(self._app.keymap.slots[action]):
                self._draw_cell(canvas, self._place(row, slot), chord, (row, slot) == (self.row, self.slot))
        text.write(canvas, self.message, self._colour, midbottom=PANEL.move(0, -6).midbottom)
        self._draw_hints(canvas, [("accept", "change"), ("clear", "clear"), ("back", "back")])

    def _draw_cell(self, canvas: pygame.Surface, place: pygame.Rect, chord: str, selected: bool) -> None:
        if selected:
            pygame.draw.rect(canvas, PALETTE["gold"].bright, place, 1, border_radius=2)
        if selected and self._listening:
            seconds = self._listening // TICK_RATE + 1
            text.write(canvas, f"waiting ({seconds})", "gold", center=place.move(0, 1).center)
        elif chord:
            cap = widgets.key_cap(text_layout.ellipsize(chord_label(chord), CELL_WIDTH - 8))
            canvas.blit(cap, cap.get_rect(center=place.center))
        else:
            text.write(canvas, "-", "iron", center=place.center)

    def _place(self, row: int, slot: int) -> pygame.Rect:
        left, top = PANEL.x + PADDING, TABLE_TOP + row * ROW_HEIGHT
        if row == RESET_ROW:
            return pygame.Rect(left, top, PANEL.width - 2 * PADDING, ROW_HEIGHT)
        return pygame.Rect(left + NAME_WIDTH + slot * CELL_WIDTH, top, CELL_WIDTH, ROW_HEIGHT)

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
        action, keymap = ACTIONS[self.row], self._app.keymap
        holder, old = keymap.holder_of(chord), keymap.slots[action][self.slot]
        try:
            if chord in self._taken:
                raise BindingError(f"{chord_label(chord)} is in use: see the page of keys.")
            self._keep(keymap.rebound(action, self.slot, chord).changes)
        except BindingError as error:
            self._say(str(error), "red")
            self._app.audio.play("refused")
            return
        if holder and holder[0] != action:
            instead = f"has {chord_label(old)} instead" if old else "has lost it"
            self._say(f"{NAMES[holder[0]]} had {chord_label(chord)}, and {instead}.", "gold")
        else:
            self._say(ADVICE)

    def _keep(self, changes: dict[str, Slots]) -> None:
        settings = self._app.settings
        self._app.change_settings(bindings=settings.bindings | {settings.preset: changes})

    def _say(self, message: str, colour: str = "dim") -> None:
        self.message, self._colour = message, colour
