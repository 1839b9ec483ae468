"""The parts of the editor: panes, which have a place in its layout, and popups, which lie over them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import pygame

from game.lab.editor.keys import GLOBAL_PRIORITY, PANE_PRIORITY
from game.view.controls import MappingContext
from game.view.ui import tool_style as style
from game.view.ui.base import Widget

if TYPE_CHECKING:
    from game.lab.editor.state import EditorState

SCROLL_BAR_ROOM, TALL = 5, 400  # pixels


class Pane(Widget):
    """The screen draws its box, and then has it draw in `area`. Tab or a click gives it the focus.

    A pane reads the state afresh in `tick` and `draw`, so nothing has to tell it of a change.
    """

    keys = MappingContext(PANE_PRIORITY, ())
    """Its own keys, which come before the editor's while it has the focus."""
    global_keys = MappingContext(GLOBAL_PRIORITY, ())
    """Those that it gets whichever pane has the focus, unless something is being typed."""
    takes_focus = True
    holds_typing = False
    """Whether it has text that Enter would apply."""

    def __init__(self, state: "EditorState") -> None:
        super().__init__()
        self.state = state

    @property
    def has_focus(self) -> bool:
        return self.state.active is self

    @property
    def is_tall(self) -> bool:
        return self.area.height > TALL

    def hints(self) -> Mapping[str, str]:
        """What its keys do at present, by action, such as `{"left right": "step"}`."""
        return {}

    def focused(self) -> Sequence[Widget]:
        """The widgets that get actions and typed text while it has the focus, in order."""
        return (self,)

    def wanted_height(self) -> int:
        """For a pane whose height follows its content. It may be given less."""
        return 0

    def tick(self) -> None:
        """One sixtieth of a second, while the editor is on top."""

    def close(self) -> None:
        """Called when it leaves the screen. A pane of the layout is ticked again if the editor reopens."""


class Popup(Pane):
    """It has all the input until Esc or a click outside dismisses it. The panes under it go on."""

    size = 300, 200
    stops_preview = False
    """Whether the move waits while it is shown, as it must for another picture's sound to be heard."""

    def __init__(self, state: "EditorState", anchor: pygame.Rect | None = None) -> None:
        super().__init__(state)
        self.anchor = anchor

    def place(self, bounds: pygame.Rect) -> pygame.Rect:
        """Under its anchor, or over it if there is no room. With no anchor, in the middle."""
        area = pygame.Rect((0, 0), self.size).clip(bounds.move_to(topleft=(0, 0)))
        if self.anchor is None:
            return area.move_to(center=bounds.center)
        area.topleft = self.anchor.left, self.anchor.bottom + 1
        if area.bottom > bounds.bottom:
            area.bottom = self.anchor.top - 1
        return area.clamp(bounds)

    @property
    def room(self) -> pygame.Rect:
        """Inside its margin."""
        return self.area.inflate(-2 * style.PAD, -2 * style.PAD)

    def on_click_outside(self) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        self.state.dismiss(self)


def draw_help_box(canvas: pygame.Surface, area: pygame.Rect) -> pygame.Rect:
    """The strip at a pane's foot that describes what is selected. Returns the room for its text."""
    canvas.fill(style.WELL, area)
    canvas.fill(style.RULE, area.move_to(height=1))
    return area.inflate(-2 * style.PAD, -2 * style.GAP)
