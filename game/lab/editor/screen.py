"""The move editor as a screen: it lays out the panes, and sends each key to the one that has the focus."""

from collections.abc import Callable, Sequence

import pygame

from game.lab.editor.keys import EDITOR, EDITOR_TYPING
from game.lab.editor.pane import Pane
from game.lab.editor.panes import make_panes
from game.lab.editor.state import EditorState
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Button, Widget
from game.view.ui.hints import HINT_HEIGHT, draw_hints

HEADER_HEIGHT = 18


class EditorScreen(Screen):
    """`on_leave` gets the actions that lead to another screen."""

    is_fine = True

    def __init__(self, state: EditorState, on_leave: Callable[[str], None]) -> None:
        self.state, self._app, self._on_leave = state, state.app, on_leave
        self.panes = make_panes(state)
        state.focus = self.panes.page

    @property
    def shown(self) -> list[Pane]:
        """The panes, with any detail in the page's place."""
        return [(self.panes.page, *self.state.details)[-1], *self.panes[1:]]

    @property
    def active(self) -> Pane:
        if self.state.focus not in self.shown:
            self.state.focus = self.shown[0]
        return self.state.active or self.shown[0]

    def close(self) -> None:
        for popup in self.state.popups[::-1]:
            popup.dismiss()
        for pane in self.panes:
            pane.close()

    def contexts(self) -> Sequence[MappingContext]:
        is_typing = any(widget.takes_text for widget in self.focused())
        return self.active.keys, EDITOR_TYPING if is_typing else EDITOR

    def focused(self) -> Sequence[Widget]:
        return self.active.focused()

    def on_event(self, event: pygame.Event) -> None:
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button <= pygame.BUTTON_RIGHT
            and not self.state.popups
        ):
            pixel = self._app.window.to_shown(event.pos)
            under = (pane for pane in self.shown if pane.takes_focus and pane.area.collidepoint(pixel))
            self.state.focus = next(under, self.state.focus)

    def on_action(self, action: str) -> None:
        state = self.state
        match action:
            case "back" if state.popups or self.active in state.details:
                state.dismiss(self.active)
            case "next_pane" | "previous_pane" if not state.popups:
                panes = [pane for pane in self.shown if pane.takes_focus]
                step = 1 if action == "next_pane" else -1
                state.focus = panes[(panes.index(self.active) + step) % len(panes)]
            case "undo":
                with state.editing():
                    state.tuner.undo()
            case "back" | "close" | "tables":
                self._on_leave(action)

    def tick(self) -> None:
        for pane in *self.shown, *self.state.popups:
            pane.tick()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        state, ui, active = self.state, self._app.ui, self.active
        state.blend = blend
        canvas.fill(style.BACKGROUND)
        bounds = canvas.get_rect().inflate(-2 * style.GAP, -2 * style.GAP)
        header, body, status, footer = layout.rows(
            bounds, HEADER_HEIGHT, layout.FILL, style.ROW, HINT_HEIGHT, gap=style.GAP
        )
        style.write(canvas, state.move.ability, style.HEADING, midleft=header.midleft)
        for pane, place in zip(self.shown, self.panes.places(body), strict=True):
            self._draw_pane(canvas, pane, place)
        for popup in state.popups:
            ui.draw(canvas, _Outside(popup.dismiss), canvas.get_rect())
            self._draw_pane(canvas, popup, popup.place(body))
        words, colour = (str(state.refusal), style.WRONG) if state.refusal else (state.message, style.PLAIN)
        style.write(canvas, words, colour, midleft=status.midleft)
        keys = MappingContext(0, tuple(each for context in self.contexts() for each in context.bindings))
        draw_hints(canvas, ui, footer, self._app.hints(keys, active.hints()))

    def _draw_pane(self, canvas: pygame.Surface, pane: Pane, place: pygame.Rect) -> None:
        style.box(canvas, place, border=style.FOCUS if pane.has_focus else style.RULE)
        canvas.set_clip(inside := place.inflate(-2, -2))
        try:
            self._app.ui.draw(canvas, pane, inside)
        finally:
            canvas.set_clip(None)


class _Outside(Button):
    """All that a popup does not cover."""

    def draw(self, canvas: pygame.Surface) -> None:
        """It is not seen."""
