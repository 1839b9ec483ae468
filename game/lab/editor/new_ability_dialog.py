"""The dialog that makes an ability and opens it."""

from collections.abc import Mapping, Sequence

import pygame

from game.lab.editor.catalogue import completed
from game.lab.editor.keys import PANE_PRIORITY
from game.lab.editor.move_parts import move_parts
from game.lab.editor.pane import Popup
from game.lab.editor.popups import FIELD_HEIGHT, Option, OptionList, matching
from game.lab.editor.script.pane import open_script
from game.lab.editor.state import EditorState
from game.lab.tuning.new_ability import StartingPoint, create_ability, key_choices, name_from, starting_points
from game.lab.tuning.tuner import RefusedError
from game.testing.moves import move_of
from game.view.assets import library
from game.view.controls import MappingContext
from game.view.controls.mapping import bind
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Widget
from game.view.ui.skill_card import skill_icon
from game.view.ui.text_field import TextField
from game.view.ui.text_layout import LINE_HEIGHT
from game.view.ui.tool_button import ToolButton

KEYS_WIDTH, BUTTON_HEIGHT, ABOUT_HEIGHT = 190, 16, 3 * LINE_HEIGHT
NAME, START, KEY = range(3)


class NewAbilityDialog(Popup):
    """A name is all that it needs: the empty spell and a free key are chosen from the outset."""

    size = 500, 330
    keys = MappingContext(
        PANE_PRIORITY, (*bind("next_part", "TAB"), *bind("previous_part", "LSHIFT+TAB", "RSHIFT+TAB"))
    )

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        rules, character = state.rules, state.move.character
        self._hero = character if character in rules.heroes else rules.combat.hero
        self._part = NAME
        starts = [Option(each.title, each, each.group, each.description) for each in starting_points(rules)]
        in_use = [chord for slots in state.app.keymap.slots.values() for chord in slots if chord]
        keys = [Option(each.label, each) for each in key_choices(rules, self._hero, in_use)]
        self.name = TextField("", lambda: state.say(""))
        self.starts, self.key_list = _Choices(starts), _Choices([*keys, Option("No key", None)])

    def hints(self) -> Mapping[str, str]:
        return {"accept": "create", "next_part": "next part", "up down": "pick", "back": "cancel"}

    def focused(self) -> Sequence[Widget]:
        choices = self.key_list if self._part == KEY else self.starts
        return self, self.name if self._part == NAME else choices.filter, choices

    def on_action(self, action: str) -> bool:
        if action == "accept":
            self._create()
        elif action in ("next_part", "previous_part"):
            self._part = (self._part + (1 if action == "next_part" else -1)) % 3
        else:
            return False
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        ui = self.state.app.ui
        clicked: dict[Widget | None, int] = {
            self.name: NAME,
            self.starts.filter: START,
            self.key_list.filter: KEY,
        }
        self._part = clicked.get(ui.dragged, self._part)
        heights = BUTTON_HEIGHT, style.ROW + FIELD_HEIGHT, layout.FILL, ABOUT_HEIGHT, BUTTON_HEIGHT
        title, name, lists, about, buttons = layout.rows(self.room.inflate(-4, -4), *heights, gap=style.PAD)
        style.write(canvas, "NEW ABILITY", style.HEADING, "bold", midleft=title.midleft)
        self._draw_box(canvas, name, NAME, "Name", self.name, "Type a name, such as Storm Lash")
        starts, keys = layout.columns(lists, layout.FILL, KEYS_WIDTH, gap=2 * style.PAD)
        for part, label, choices, area in (
            (START, "Start from", self.starts, starts),
            (KEY, "Key", self.key_list, keys),
        ):
            box, rows = layout.rows(area, style.ROW + FIELD_HEIGHT, layout.FILL, gap=style.GAP)
            self._draw_box(canvas, box, part, label, choices.filter, "Type to search")
            style.box(canvas, rows, style.WELL)
            ui.draw(canvas, choices, rows.inflate(-2, -2).move_to(width=rows.width - 6))
        if chosen := self.starts.selected:
            self._draw_about(canvas, about, chosen.value)
        self._draw_buttons(canvas, buttons)

    def _create(self) -> None:
        state, start, key = self.state, self.starts.selected, self.key_list.selected
        with state.editing():
            if start is None or key is None:
                raise RefusedError(f"Nothing matches the search for {'a key' if start else 'a start'}.")
            self._part = NAME
            name = create_ability(state.tuner, start.value, self.name.text, self._hero, key.value)
            self.dismiss()
            move = move_of(state.rules, self._hero, name)
            state.open(completed(state.rules, move) or move)
            state.focus = None  # which gives it to the page
            self._open_empty_script()
            on_key = f" on {key.value.key}" if key.value and start.value.needs_key else ""
            state.say(f"{self.name.text.strip()} is ready to use{on_key}. It is not saved yet.")

    def _open_empty_script(self) -> None:
        """A script that is written but empty is there to be filled."""
        state = self.state
        parts = (state.tuner.present.find(path) for path in move_parts(state.rules, state.move).parts)
        fields = (field for part in parts if part for field in part.descendants())
        if empty := next(
            (each for each in fields if each.is_script and not (each.value or each.is_default)), None
        ):
            open_script(state, empty.path)

    def _draw_box(
        self, canvas: pygame.Surface, area: pygame.Rect, part: int, label: str, field: TextField, advice: str
    ) -> None:
        title, box = layout.rows(area, style.ROW, FIELD_HEIGHT)
        is_active = part == self._part
        style.write(canvas, label, style.HEADING if is_active else style.PLAIN, topleft=title.topleft)
        field.takes_text = is_active
        self.state.app.ui.draw(canvas, field, box.inflate(-2, 0))
        field.takes_text = True
        if not is_active:
            pygame.draw.rect(canvas, style.SELECTED, box.inflate(0, 2), 1)
        if not field.text:
            style.write(canvas, advice, style.FAINT, midleft=box.move(style.PAD + 1, 0).midleft)

    def _draw_about(self, canvas: pygame.Surface, area: pygame.Rect, start: StartingPoint) -> None:
        if library.has_icon(start.icon):
            picture, area = layout.columns(area, library.ICON_SIZE[0], layout.FILL, gap=style.PAD)
            canvas.blit(skill_icon((start.icon,), start.title), picture.move(0, 2))
        style.paragraph(canvas, area, start.description)

    def _draw_buttons(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        try:
            words = f"Its entry will be abilities.{name_from(self.name.text, self.state.rules).key}"
            colour = style.QUIET
        except RefusedError as error:
            words, colour = str(error), style.WRONG if self.name.text or self.state.refusal else style.QUIET
        cancel = ToolButton("Cancel", self.dismiss, key="Esc")
        create = ToolButton("Create", self._create, key="Enter", lit=True)
        note, *places = layout.columns(area, layout.FILL, cancel.width, create.width, gap=style.GAP)
        style.write(canvas, words, colour, width=note.width, midleft=note.midleft)
        for button, place in zip((cancel, create), places, strict=True):
            self.state.app.ui.draw(canvas, button, place)


class _Choices(OptionList):
    """A list whose selected row is the choice, and the text that filters it."""

    selects_on_hover = False
    scrolls_freely = True

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__(options, lambda _: None)
        self._all, self.filter = options, TextField("", self._on_typed)

    def _on_typed(self) -> None:
        query = self.filter.text.strip().lower()
        self.options = sorted(
            matching(self._all, query), key=lambda each: query not in each.label.lower().split()
        )
        self.select(0)
