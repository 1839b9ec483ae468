"""The strips above and below the panes: the open move and the commands; the latest message and the keys."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import pygame

from game.content.naming import title_of
from game.lab.editor.catalogue import sections_of
from game.lab.editor.changes import unsaved_changes
from game.lab.editor.keys import EDITOR
from game.lab.editor.state import EditorState
from game.view.controls import MappingContext
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.hints import GAP, Hint, draw_hints, hint_width
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize, ellipsize_middle, wrapped
from game.view.ui.tool_button import ToolButton
from gas import Ability

MAX_TITLE_SHARE, BETWEEN_GROUPS, MAX_REFUSAL_LINES = 0.22, 8, 3
KEY_LENGTHS = 10, 2, 0  # the longest name of a key that a button shows, as the room gets less
ADVICE = "Drag a number, a bar or a handle. Edits apply at once, and are kept only if you save."


class Command(NamedTuple):
    """A button of the header."""

    action: str
    label: str
    tip: str


COMMANDS = (
    (Command("new", "New", "Make a new ability."),),
    (Command("undo", "Undo", "Demo back the latest change."), Command("redo", "Redo", "Make it again.")),
    (
        Command("changes", "Changes", "List what is not saved."),
        Command("save", "Save", "Write the changes to their files."),
    ),
    (
        Command("what_if", "What if", "Replay the fight under your changes."),
        Command("watch", "Watch", "Watch the replay of the fight."),
    ),
    (
        Command("scene", "Fight", "Pick a fighter or an icon in the fight."),
        Command("tables", "Tables", "Open the raw tables."),
    ),
    (Command("close", "Close", "Go back to the fight, paused."),),
)


class Header:
    """The buttons name their keys if there is room; their tooltips always do."""

    def __init__(self, state: EditorState) -> None:
        self._state = state
        self.places: dict[str, pygame.Rect] = {}
        """Of each button, by its action."""

    def draw(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        for longest_key in KEY_LENGTHS:
            left, right = self._move_buttons(area, longest_key), self._command_buttons(longest_key)
            spare = area.width - sum(each.width - 1 if each else BETWEEN_GROUPS for _, each in left + right)
            if spare > BETWEEN_GROUPS:
                break
        gap = BETWEEN_GROUPS if spare > 0 else 2
        for buttons, is_left in (left, True), (right, False):
            widths = [each.width - 1 if each else gap for _, each in buttons]
            x = area.left if is_left else area.right - sum(widths) - 1
            for (action, button), width in zip(buttons, widths, strict=True):
                if button:
                    self.places[action] = area.move_to(left=x, width=width + 1)
                    self._state.app.ui.draw(canvas, button, self.places[action])
                x += width

    def _move_buttons(self, area: pygame.Rect, longest_key: int) -> list[tuple[str, ToolButton | None]]:
        rules, move, room = self._state.rules, self._state.move, round(area.width * MAX_TITLE_SHARE)
        title = ellipsize(f"{move.character}: {title_of(rules.get(Ability, move.ability))}", room)
        buttons = [self._button(Command("pick", title, "Open another move."), longest_key, lit=True)]
        if move.section and len(sections_of(rules, move.ability)) > 1:
            section = Command("pick_section", ellipsize(move.section, room // 2), "Pick a section.")
            buttons += [("", None), self._button(section, 0)]
            if longest_key:
                buttons.insert(
                    -1, self._button(Command("previous_section", "←", "The section before."), longest_key)
                )
                buttons.append(self._button(Command("next_section", "→", "The next section."), longest_key))
        return buttons

    def _command_buttons(self, longest_key: int) -> list[tuple[str, ToolButton | None]]:
        history, count = self._state.tuner.history, len(unsaved_changes(self._state))
        is_idle = {
            "undo": not history.can_undo,
            "redo": not history.can_redo,
            "save": not count,
            "changes": not count,
        }
        buttons: list[tuple[str, ToolButton | None]] = []
        for group in COMMANDS:
            buttons += [("", None)] * bool(buttons)
            for command in group:
                colour = style.FAINT if is_idle.get(command.action) else style.PLAIN
                if command.action == "changes" and count:
                    command, colour = command._replace(label=f"{count} unsaved"), style.CHANGED
                buttons.append(self._button(command, longest_key, colour=colour))
        return buttons

    def _button(
        self, command: Command, longest_key: int, *, lit: bool = False, colour: str = style.PLAIN
    ) -> tuple[str, ToolButton | None]:
        app = self._state.app
        key = next(iter(EDITOR.labels(command.action, on_pad=app.gamepads.in_use)), "")
        shown = key if len(key) <= longest_key else ""
        tip = f"{command.tip} ({key})" if key else command.tip
        press = partial(app.perform, command.action)
        return command.action, ToolButton(command.label, press, key=shown, tip=tip, lit=lit, colour=colour)


def draw_status(canvas: pygame.Surface, state: EditorState, area: pygame.Rect) -> None:
    """A refusal is a banner that grows upward until it holds all its words, with its fix as a button."""
    if not (refusal := state.refusal):
        message, colour = (state.message, style.PLAIN) if state.message else (ADVICE, style.FAINT)
        style.write(canvas, ellipsize_middle(message, area.width), colour, midleft=area.midleft)
        return
    press, key = partial(state.app.perform, "fix"), EDITOR.labels("fix")[0]
    fix = refusal.fix and ToolButton(ellipsize(refusal.fix.label, area.width // 2), press, key=key, lit=True)
    room = area.width - (fix.width if fix else 0) - 2 * style.PAD
    lines = min(MAX_REFUSAL_LINES, len(wrapped(str(refusal), room)))
    banner = area.move_to(height=area.height + (lines - 1) * LINE_HEIGHT, bottom=area.bottom)
    style.box(canvas, banner.inflate(0, 2), style.REFUSED, None)
    words, button = layout.columns(banner, room + style.PAD, layout.FILL, gap=style.PAD)
    style.paragraph(
        canvas,
        words.move_to(left=words.left + style.PAD, width=room, top=words.top + 1),
        str(refusal),
        style.PLAIN,
    )
    if fix:
        state.app.ui.draw(canvas, fix, button.move_to(height=area.height, bottom=area.bottom))


def draw_footer(
    canvas: pygame.Surface,
    state: EditorState,
    area: pygame.Rect,
    keys: MappingContext,
    own: Mapping[str, str],
    general: Mapping[str, str],
) -> None:
    """The hints of what has the focus are on the left, and the general ones on the right."""
    left, right = state.app.hints(keys, own), state.app.hints(keys, general)

    def width(hints: list[Hint]) -> int:
        return sum(hint_width(each) + GAP for each in hints)

    while width(left + right) > area.width:
        (right if len(right) > 1 else left).pop(0 if len(right) > 1 else -1)
    draw_hints(canvas, state.app.ui, area, left)
    draw_hints(canvas, state.app.ui, area.move_to(left=area.right - width(right) + GAP), right)
