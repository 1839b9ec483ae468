"""Sends the mouse to the widget under it, and shows tooltips."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game.view.ui import panel, text_layout
from game.view.ui.base import Button, Widget
from game.view.ui.text_layout import Line

TOOLTIP_DELAY = 24  # ticks for which the mouse must rest
TOOLTIP_WIDTH, TOOLTIP_LINES, TOOLTIP_GAP = 260, 12, 12


class UiRoot:
    """Knows the widgets that the top screen last drew. Of two that overlap, the later one gets the mouse.

    `to_canvas` converts a position in the window, and `perform` carries out an action as its key would.
    """

    def __init__(
        self, to_canvas: Callable[[tuple[int, int]], Vector2], perform: Callable[[str], None]
    ) -> None:
        self._to_canvas, self._perform = to_canvas, perform
        self._widgets: list[Widget] = []
        self._enabled = False
        self._position: tuple[int, int] | None = None
        self._ticks_at_rest = 0.0
        self.dragged: Widget | None = None
        """The widget on which the left button went down, until it comes up."""

    @property
    def pointer(self) -> Vector2 | None:
        """Where the mouse is on the canvas, unless it has left the window."""
        return None if self._position is None else self._to_canvas(self._position)

    @property
    def tooltip(self) -> str:
        """The one that is showing, if any."""
        widget = self._widget_at(pointer := self.pointer)
        if widget is None or pointer is None or self.dragged or self._ticks_at_rest < TOOLTIP_DELAY:
            return ""
        return widget.tooltip(pointer)

    @property
    def is_over_widget(self) -> bool:
        return self._widget_at(self.pointer) is not None

    def begin_screen(self, *, enabled: bool) -> None:
        """Call it before a screen is drawn. Unless it is `enabled`, the mouse does not reach its widgets."""
        self._widgets, self._enabled = [], enabled

    def reset(self) -> None:
        """Forgets the widgets of a screen that is no longer on top."""
        self._widgets, self._ticks_at_rest = [], -math.inf
        self._release()

    def draw(
        self, canvas: pygame.Surface, widget: Widget, area: pygame.Rect, *, enabled: bool = True
    ) -> None:
        widget.area, widget.pointer = area, None
        if enabled and self._enabled:
            self._widgets.append(widget)
            if (pointer := self.pointer) is not None and widget.hit_area.collidepoint(pointer):
                widget.pointer = pointer
        widget.draw(canvas)

    def button(self, canvas: pygame.Surface, action: str, area: pygame.Rect) -> None:
        """Makes a click on what is drawn in `area` perform an action."""
        self.draw(canvas, Button(partial(self._perform, action)), area)

    def draw_tooltip(self, canvas: pygame.Surface) -> None:
        if (pointer := self.pointer) is None or not (words := self.tooltip):
            return
        parts = words.splitlines()
        lines = [line for each in parts for line in text_layout.wrapped(each, TOOLTIP_WIDTH)][:TOOLTIP_LINES]
        area = pygame.Rect(0, 0, max(map(text_layout.width_of, lines)), len(lines) * panel.LINE_HEIGHT)
        area.inflate_ip(2 * panel.PADDING, 2 * panel.PADDING)
        area.midbottom = pointer - (0, TOOLTIP_GAP)
        if area.top < panel.PADDING:
            area.top = round(pointer.y) + TOOLTIP_GAP
        area.clamp_ip(canvas.get_rect().inflate(-2 * panel.PADDING, -2 * panel.PADDING))
        heading = Line(lines[0], "gold" if parts[1:] else "bone")
        panel.draw_lines(canvas, panel.backdrop(canvas, area, "iron"), [heading, *map(Line, lines[1:])])

    def takes(self, event: pygame.Event) -> bool:
        """Whether the event is a click on a widget, which must not also count as a key."""
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return is_click and self._widget_at(self._to_canvas(event.pos)) is not None

    def handle(self, event: pygame.Event) -> None:
        """Takes any event."""
        match event.type:
            case pygame.MOUSEMOTION:
                self._position, self._ticks_at_rest = event.pos, 0
                if not self.dragged and (widget := self._widget_at(self.pointer)):
                    widget.on_hover(self._to_canvas(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._position, self._ticks_at_rest = event.pos, 0
                self.dragged = self._widget_at(self.pointer)
                if self.dragged:
                    self.dragged.on_click(self._to_canvas(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                if self.dragged:
                    self.dragged.on_drag(self._to_canvas(event.pos))
                self._release()
            case pygame.MOUSEWHEEL if event.y:
                self._ticks_at_rest = 0
                if widget := self._widget_at(self.pointer):
                    widget.on_wheel(-event.y)
            case pygame.KEYDOWN | pygame.CONTROLLERBUTTONDOWN:
                self._ticks_at_rest = -math.inf  # No tooltip covers the list until the mouse moves again.
            case pygame.WINDOWLEAVE if not self.dragged:
                self._position = None
            case pygame.WINDOWFOCUSLOST:
                self._release()

    def tick(self) -> None:
        self._ticks_at_rest += 1
        if self.dragged and (pointer := self.pointer) is not None:
            self.dragged.on_drag(pointer)

    def _release(self) -> None:
        widget, self.dragged = self.dragged, None
        if widget:
            widget.on_release()

    def _widget_at(self, pixel: Vector2 | None) -> Widget | None:
        if pixel is None:
            return None
        return next((each for each in reversed(self._widgets) if each.hit_area.collidepoint(pixel)), None)
