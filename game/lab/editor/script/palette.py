"""The list that a new step is picked from."""

from collections.abc import Callable

import pygame

from game.lab.editor.popups import Chooser, Option, OptionList
from game.lab.editor.script.sentences import summary
from game.lab.editor.state import EditorState
from game.lab.tuning.fields import doc_of, step_kinds
from game.sim.scripts.named import NamedScript
from game.sim.scripts.step import Step
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.text_layout import width_of
from gas.schema import field_docs

WIDTH, MAX_NAME_WIDTH = 440, 110


class Palette(Chooser):
    """Every kind of step, and then the named scripts. Typing searches their descriptions too."""

    def __init__(
        self, state: EditorState, on_choose: Callable[[type[Step] | str], None], anchor: pygame.Rect
    ) -> None:
        options = [_option(name, kind) for name, kind in sorted(step_kinds(state.rules.code).items())]
        for name in sorted(state.rules.all(NamedScript)):
            script = state.tuner.present.find((NamedScript.table, name, "do"))
            options.append(
                Option(name, name, "named script", f"A named script: {summary(script) if script else ''}")
            )
        super().__init__(state, "Add a step", options, on_choose, anchor=anchor, width=WIDTH)
        self.list = _Steps(options, self._choose)


def _option(name: str, kind: type[Step]) -> Option:
    """Its note is never shown. It holds all that a search looks through, the kind's own keys included."""
    doc = doc_of(kind).replace("`", "")
    keys = (f"{key} {words}" for key, words in field_docs(kind).items() if key not in Step.__struct_fields__)
    return Option(name, kind, " ".join((doc, *keys)), doc, style.HEADING)


class _Steps(OptionList):
    """Names in one column, and descriptions in the next."""

    def draw_row(self, canvas: pygame.Surface, item: Option, place: pygame.Rect, selected: bool) -> None:
        if selected:
            style.highlight(canvas, place, focused=True)
        width = min(max(width_of(item.label), width_of("cooldown")), MAX_NAME_WIDTH)
        name, note = layout.columns(place.inflate(-2 * style.GAP, 0), width, layout.FILL, gap=2 * style.GAP)
        style.write(canvas, item.label, item.colour, width=name.width, midleft=name.midleft)
        style.write(
            canvas,
            item.description,
            style.PLAIN if selected else style.QUIET,
            width=note.width,
            midleft=note.midleft,
        )

    def tooltip(self, pixel: pygame.Vector2) -> str:
        return ""
