"""Which pane goes in each place of the editor, and where the places are."""

from typing import NamedTuple

import pygame

from game.lab.editor.figures import Figures
from game.lab.editor.page import Page
from game.lab.editor.pane import Pane
from game.lab.editor.preview.pane import PreviewPane
from game.lab.editor.state import EditorState
from game.lab.editor.timeline.pane import TimelinePane
from game.view.ui import layout
from game.view.ui import tool_style as style

PAGE_SHARE, MIN_PAGE_WIDTH, MAX_PAGE_WIDTH = 0.36, 230, 460
MAX_TIMELINE_SHARE, MIN_TIMELINE_HEIGHT = 0.45, 70


class Panes(NamedTuple):
    """In the order that Tab goes through them."""

    page: Page
    preview: PreviewPane
    figures: Pane
    timeline: TimelinePane

    def places(self, room: pygame.Rect) -> list[pygame.Rect]:
        """The page is on the right, and the others are stacked beside it."""
        page_width = max(MIN_PAGE_WIDTH, min(round(room.width * PAGE_SHARE), MAX_PAGE_WIDTH))
        left, page = layout.columns(room, layout.FILL, page_width, gap=style.GAP)
        wanted = self.timeline.wanted_height() + 2
        timeline = max(MIN_TIMELINE_HEIGHT, min(wanted, round(room.height * MAX_TIMELINE_SHARE)))
        figures = self.figures.wanted_height() + 2
        return [page, *layout.rows(left, layout.FILL, figures, timeline, gap=style.GAP)]


def make_panes(state: EditorState) -> Panes:
    page = Page(state)

    preview = PreviewPane(state)
    timeline = TimelinePane(state, preview.player)

    figures = Figures(state)
    return Panes(page, preview, figures, timeline)
