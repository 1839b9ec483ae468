"""The move editor as a screen: it lays out the panes, and sends each key to the one that has the focus."""

from collections.abc import Callable, Sequence

import pygame

from game.content.key_paths import KeyPath, is_under
from game.lab.editor import bars, catalogue
from game.lab.editor.changes import ChangeList
from game.lab.editor.keys import EDITOR, EDITOR_TYPING, GUIDE_TITLE
from game.lab.editor.last_move import Subject
from game.lab.editor.move_parts import move_parts
from game.lab.editor.new_ability_dialog import NewAbilityDialog
from game.lab.editor.pane import Pane
from game.lab.editor.panes import make_panes
from game.lab.editor.popups import Chooser, Option
from game.lab.editor.state import EditorState
from game.lab.tuning.keys import REPLAY_ACTIONS
from game.lab.tuning.saving import saved_message
from game.testing.moves import move_for
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.controls.defaults import EVERYWHERE
from game.view.screens.help import HelpScreen
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.base import Button, Widget
from game.view.ui.hints import HINT_HEIGHT
from gas import Ability
from gas.schema import dotted

HEADER_HEIGHT, MOVES_WIDTH, SECTIONS_WIDTH = 17, 420, 180
LEAVING = ("back", "close", "tables", "scene", *REPLAY_ACTIONS)


class EditorScreen(Screen):
    """`on_leave` gets the actions that lead to another screen."""

    is_high_res = True

    def __init__(self, state: EditorState, on_leave: Callable[[str], None]) -> None:
        self.state, self._app, self._on_leave = state, state.app, on_leave
        self.panes, self.header = make_panes(state), bars.Header(state)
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

    def open(self, subject: Subject) -> None:
        move = catalogue.move_of_subject(self.state.rules, subject)
        if move != self.state.move:
            self.state.open(move)
        if subject.entry and not catalogue.has_ability(self.state.rules, subject.entry):
            self.state.say(f"{dotted(*subject.entry)} has no ability to open. It is in the raw tables.")

    def go_to(self, path: KeyPath) -> None:
        """Selects a path, in another move if this one does not have it."""
        state = self.state
        if not self._holds(path):
            if path[0] == Ability.table and path[1:] and path[1] in state.rules.all(Ability):
                found = move_for(state.rules, path)
                is_own = found and found.ability == path[1]
                self.open(Subject(found.character if found and is_own else state.move.character, path[:2]))
            elif found := move_for(state.rules, path):
                self.open(Subject(found.character, (Ability.table, found.ability), found.section))
        state.selected = path

    def close(self) -> None:
        self.state.tuner.end_gesture()
        for popup in self.state.popups[::-1]:
            popup.dismiss()
        for pane in self.panes:
            pane.close()

    def contexts(self) -> Sequence[MappingContext]:
        if any(widget.takes_text for widget in self.focused()):
            return self.active.keys, EDITOR_TYPING
        return self.active.keys, EDITOR, *(pane.global_keys for pane in self._listening)

    def focused(self) -> Sequence[Widget]:
        return self.active.focused()

    def on_event(self, event: pygame.Event) -> None:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
        if is_click and not self.state.popups:
            pixel = self._app.window.to_shown(event.pos)
            under = (pane for pane in self.shown if pane.takes_focus and pane.area.collidepoint(pixel))
            self.state.focus = next(under, self.state.focus)

    def on_action(self, action: str) -> None:
        state = self.state
        match action:
            case "back" if state.tuner.in_gesture:
                state.tuner.cancel_gesture()
                self._app.ui.reset()
            case "back" if state.popups or self.active in state.details:
                state.dismiss(self.active)
                state.say("")
            case "back" if state.refusal:
                state.say("")
            case "save" if not self._enter_typing():
                pass
            case "undo" | "redo" | "save":
                with state.editing():
                    self._change(action)
            case "fix":
                self._fix()
            case "help":
                self._app.push(HelpScreen(self._app, GUIDE_TITLE))
            case _ if action in LEAVING:
                self._leave(action)
            case _ if not state.popups:
                self._on_command(action)

    def tick(self) -> None:
        self._follow_rules()
        for pane in *self.shown, *self.state.popups:
            pane.tick()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        self._follow_rules()
        state, active = self.state, self.active
        state.blend = blend
        canvas.fill(style.BACKGROUND)
        bounds = canvas.get_rect().inflate(-2 * style.GAP, -2 * style.GAP)
        header, body, footer = layout.rows(bounds, HEADER_HEIGHT, layout.FILL, HINT_HEIGHT - 1, gap=style.GAP)
        body, status = layout.rows(body.inflate(0, 2).move(0, 1), layout.FILL, style.ROW, gap=2)
        self.header.draw(canvas, header)
        for pane, place in zip(self.shown, self.panes.places(body), strict=True):
            self._draw_pane(canvas, pane, place)
        for popup in state.popups:
            self._app.ui.draw(canvas, _Outside(popup.on_click_outside), canvas.get_rect())
            if popup.anchor is None:
                canvas.blit(style.shade(body.size), body)
            canvas.fill(style.BACKGROUND, (place := popup.place(body)).inflate(4, 4))
            self._draw_pane(canvas, popup, place)
        bars.draw_status(canvas, state, status)
        keys = MappingContext(
            0, tuple(each for context in (*self.contexts(), EVERYWHERE) for each in context.bindings)
        )
        general = {} if state.popups else {"next_pane": "next pane", "help": "all keys"}
        bars.draw_footer(canvas, state, footer, keys, active.hints(), general)

    @property
    def _listening(self) -> list[Pane]:
        return [] if self.state.popups else self.shown

    def _on_command(self, action: str) -> None:
        state, move = self.state, self.state.move
        sections = catalogue.sections_of(state.rules, move.ability)
        match action:
            case "next_pane" | "previous_pane":
                panes = [pane for pane in self.shown if pane.takes_focus]
                step = 1 if action == "next_pane" else -1
                state.focus = panes[(panes.index(self.active) + step) % len(panes)]
            case "next_section" | "previous_section" if move.section in sections:
                step = 1 if action == "next_section" else -1
                self._open_section(sections[(sections.index(str(move.section)) + step) % len(sections)])
            case "pick_section":
                self._pick_section(sections, self.header.places.get(action))
            case "pick":
                self._pick_move(self.header.places.get(action))
            case "new":
                state.show(NewAbilityDialog(state))
            case "changes":
                state.show(ChangeList(state, self.go_to, self.header.places.get(action)))
            case _:
                any(pane.on_action(action) for pane in self._listening if _binds(pane.global_keys, action))

    def _pick_move(self, anchor: pygame.Rect | None) -> None:
        state, move = self.state, self.state.move
        options = catalogue.move_options(state.rules, move.character)
        now = Subject(move.character, (Ability.table, move.ability), move.section)
        chooser = Chooser(
            state, "Open a move", options, self.open, anchor=anchor, current=now, width=MOVES_WIDTH
        )
        state.show(chooser)

    def _pick_section(self, sections: list[str], anchor: pygame.Rect | None) -> None:
        state, options = self.state, [Option(each, each) for each in sections]
        now, choose = state.move.section, self._open_section
        state.show(
            Chooser(state, "Section", options, choose, anchor=anchor, current=now, width=SECTIONS_WIDTH)
        )

    def _open_section(self, section: str) -> None:
        self.state.open(self.state.move._replace(section=section))

    def _change(self, action: str) -> None:
        state, tuner = self.state, self.state.tuner
        if action == "save":
            state.say(saved_message(tuner.save()))
            return
        before = set(state.rules.all(Ability))
        path = tuner.undo() if action == "undo" else tuner.redo()
        self._follow_rules()
        if name := next(iter(before.symmetric_difference(state.rules.all(Ability))), None):
            path = Ability.table, name  # A new ability is the point of the step, not its key or its cues.
            if name not in before:
                self.go_to(path)
        if self._holds(path):
            state.selected = path
        state.say(f"{'Undid' if action == 'undo' else 'Redid'} the change to {dotted(*path)}.")

    def _fix(self) -> None:
        state = self.state
        if fix := state.refusal and state.refusal.fix:
            with state.editing():
                state.tuner.apply(fix.changes)
                for popup in state.popups[::-1]:
                    popup.dismiss()
                state.say(f"Done: {fix.label}.")

    def _leave(self, action: str) -> None:
        if action not in REPLAY_ACTIONS or self._enter_typing():
            self._on_leave(action)

    def _enter_typing(self) -> bool:
        """Applies what is being typed. If that is refused, it stays to be mended, and this returns False."""
        typing = self.active
        if typing.holds_typing:
            self._app.perform("accept")
        return not (typing.holds_typing and typing is self.active)

    def _holds(self, path: KeyPath) -> bool:
        found = move_parts(self.state.rules, self.state.move)
        return any(is_under(path, part) for part in (*found.parts, *found.grants))

    def _follow_rules(self) -> None:
        """An undo or a reload may take away the move, or its section."""
        state = self.state
        if move := catalogue.completed(state.rules, state.move):
            state.move = move
        else:
            self.open(Subject(state.move.character))

    def _draw_pane(self, canvas: pygame.Surface, pane: Pane, place: pygame.Rect) -> None:
        style.box(canvas, place, border=style.FOCUS if pane.has_focus else style.RULE)
        canvas.set_clip(inside := place.inflate(-2, -2))
        try:
            self._app.ui.draw(canvas, pane, inside)
        finally:
            canvas.set_clip(None)


def _binds(context: MappingContext, action: str) -> bool:
    return any(binding.action == action for binding in context.bindings)


class _Outside(Button):
    """All that a popup does not cover."""

    def draw(self, canvas: pygame.Surface) -> None:
        """It is not seen."""
