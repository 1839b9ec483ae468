"""The box that a number or a formula is typed in."""

from collections.abc import Mapping, Sequence

import pygame

from game.lab.editor.formulas.completion import Completion, completions
from game.lab.editor.formulas.context import FormulaContext, Mistake, Result
from game.lab.editor.keys import PANE_PRIORITY
from game.lab.editor.pane import Popup
from game.lab.editor.popups import FIELD_HEIGHT, Option, OptionList
from game.lab.editor.script.dependent_keys import set_value
from game.lab.editor.state import EditorState
from game.lab.tuning import values
from game.lab.tuning.fields import Field
from game.lab.tuning.tuner import RefusedError
from game.testing.moves import Stage
from game.view.controls import MappingContext
from game.view.controls.mapping import bind
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Widget
from game.view.ui.text_field import TextField
from game.view.ui.text_layout import LINE_HEIGHT, width_of
from game.view.ui.theme import PALETTE
from game.view.ui.tool_button import ToolButton

WIDTH, ROWS, RESULT_LINES = 340, 6, 2
OPERATORS = (
    "Join terms with + - * / and %, compare them with < <= > >= == and !=, and combine conditions with and, "
    "or and not. To choose between two values, write: a if condition else b"
)


def edit_formula(state: EditorState, field: Field, anchor: pygame.Rect) -> bool:
    """A field editor, for any key that takes a formula."""
    if takes := field.takes_formula and not isinstance(field.value, list | dict):
        state.show(FormulaPopup(state, field, anchor))
    return takes


class FormulaPopup(Popup):
    """Enter or a click outside applies the text, and Esc drops it."""

    keys = MappingContext(PANE_PRIORITY, bind("complete", "TAB"))
    holds_typing = True

    def __init__(self, state: EditorState, field: Field, anchor: pygame.Rect) -> None:
        super().__init__(state, anchor)
        self._field, self._is_picking = field, False
        stage = Stage(state.rules, state.move, state.difficulty, dummies=1, frames=False)
        self._context = FormulaContext(stage, field)
        self._original = values.as_typed(field.value)
        self.box, self.list = TextField(self._original, self._on_typed), _Completions([], self._complete)
        self.mistake: Mistake | None = None
        self.result: Result | None = None
        self._on_typed()
        heights = style.ROW, LINE_HEIGHT, FIELD_HEIGHT + 2, RESULT_LINES * LINE_HEIGHT, ROWS * style.ROW
        self._heights, self.size = heights, (WIDTH, sum(heights) + 4 * style.GAP + 2 * style.PAD + 2)

    def hints(self) -> Mapping[str, str]:
        completing = {"up down": "pick", "complete": "complete"} if self.list.options else {}
        return {"accept": "complete" if self._enter_completes else "apply", **completing, "back": "cancel"}

    def focused(self) -> Sequence[Widget]:
        return self, self.box

    def on_action(self, action: str) -> bool:
        if action == "complete" or (action == "accept" and self._enter_completes):
            self.list.on_action("accept")
        elif action == "accept":
            self._apply()
        elif action == "back":
            super().dismiss()
        elif action in ("up", "down", "page_up", "page_down"):
            self._is_picking = self.list.on_action(action)
        elif self.box.on_action(action):
            self._offer_completions()
        else:
            return False
        return True

    def dismiss(self) -> None:
        if self.box.text != self._original:
            self._apply()
        super().dismiss()

    def draw(self, canvas: pygame.Surface) -> None:
        ui, field = self.state.app.ui, self._field
        title, doc, line, result, rows = layout.rows(self.room, *self._heights, gap=style.GAP)
        label = style.write(canvas, field.label.replace("_", " "), style.HEADING, midleft=title.midleft)
        style.write(canvas, "a number or a formula", style.QUIET, midright=title.midright)
        style.write(canvas, field.unit, style.QUIET, midleft=label.move(style.GAP, 0).midright)
        style.paragraph(canvas, doc, field.doc)
        button = ToolButton("Apply", self._apply, lit=not self.mistake)
        typing, place = layout.columns(line, layout.FILL, button.width, gap=style.GAP)
        ui.draw(canvas, self.box, typing.inflate(-2, -2))
        ui.draw(canvas, button, place)
        if self.mistake and not (self._enter_completes and self._is_typing_a_word):
            self._underline(canvas, self.mistake.place)
            style.paragraph(canvas, result, self.mistake.message, style.WRONG)
        elif self.result:
            style.write(canvas, f"= {self.result.value}", "green", width=result.width, topleft=result.topleft)
            style.paragraph(canvas, result.move(0, LINE_HEIGHT).clip(result), self.result.because)
        style.box(canvas, rows.inflate(0, 2), style.WELL)
        self.list.is_armed = self._enter_completes
        ui.draw(canvas, self.list, rows)
        if not self.list.options:
            style.paragraph(canvas, rows.inflate(-2 * style.PAD, -2 * style.GAP), OPERATORS, style.FAINT)

    @property
    def _enter_completes(self) -> bool:
        """It does once a row has been picked, or while the text is of no use as it stands."""
        return bool(self.list.options and (self._is_picking or (self.mistake and self._is_typing_a_word)))

    @property
    def _is_typing_a_word(self) -> bool:
        first: Completion = self.list.options[0].value
        is_finished = first.applied_to(self.box.text)[0] == self.box.text
        return not is_finished and (
            first.start < self.box.caret or self.box.text[: first.start].endswith((".", "'"))
        )

    def _typed_value(self) -> object:
        return values.from_typing(self.box.text, self._field)

    def _on_typed(self) -> None:
        text, self.mistake, self.result = self.box.text, None, None
        try:
            if isinstance(value := self._typed_value(), str):
                self.mistake = self._context.mistake(text if value == text.strip() else value)
                self.result = None if self.mistake else self._context.result(value)
        except RefusedError as error:
            self.mistake = Mistake(str(error), 0)
        self._offer_completions()

    def _offer_completions(self) -> None:
        box, self._is_picking = self.box, False
        found = completions(*(("", 0) if box.all_selected else (box.text, box.caret)), self._context)
        if len(found) == 1 and found[0].applied_to(box.text)[0] == box.text:
            found = []
        self.list.options = [Option(each.label, each, each.note) for each in found]
        self.list.select(0)

    def _complete(self, option: Option) -> None:
        completion: Completion = option.value
        self.box.replace(completion.start, completion.end, completion.text)

    def _apply(self) -> None:
        with self.state.editing():
            if self.mistake:
                raise RefusedError(f"The formula was not applied: {self.mistake.message}")
            if self.box.text != self._original:
                self.state.say(set_value(self.state.tuner, self._field, self._typed_value()))
            super().dismiss()

    def _underline(self, canvas: pygame.Surface, index: int) -> None:
        """Marks the word that starts at `index`, if it is in view."""
        box, (span,) = self.box, self.box.spans()
        start = max(span.start, min(index, span.stop))
        word = next(iter(box.text[start : span.stop].split()), "")
        left = box.room.x + width_of(box.text[span.start : start]) - 1
        canvas.fill(PALETTE["red"].lit, (left, box.area.bottom - 1, max(width_of(word), 5), 2))


class _Completions(OptionList):
    """Its selected row is dim unless Enter would take it."""

    is_armed = False

    def draw_row(self, canvas: pygame.Surface, item: Option, place: pygame.Rect, selected: bool) -> None:
        if selected:
            style.highlight(canvas, place, focused=self.is_armed)
        super().draw_row(canvas, item, place, False)
