"""What each of the panel's keys does. It needs no window."""

from typing import Literal, NamedTuple

from game.content.key_paths import KeyPath, written
from game.lab.tuning import values
from game.lab.tuning.browser import Browser
from game.lab.tuning.fields import Field
from game.lab.tuning.tuner import RefusedError, Tuner
from game.lab.tuning.typing_line import TypingLine
from gas.schema import dotted

ROW_MOVES = {"up": -1, "down": 1, "page_up": -10, "page_down": 10}
NUDGES = {"less": -1, "more": 1, "much_less": -10, "much_more": 10}


class Message(NamedTuple):
    words: str
    is_refusal: bool = False


class Editor:
    def __init__(self, tuner: Tuner) -> None:
        self.tuner, self.browser = tuner, Browser(tuner)
        self.typing: Literal["search", "value"] | None = None
        self.line = TypingLine()
        self.message: Message | None = None
        """The answer to the latest key."""
        self._typed_for: KeyPath = ()

    def on_action(self, action: str, *, repeat: bool = False) -> None:
        """`repeat` says that the key has been held since the call before."""
        self.message = None
        try:
            if self.typing:
                self._while_typing(action)
            else:
                self._while_browsing(action, repeat)
        except RefusedError as error:
            self.message = Message(str(error), is_refusal=True)

    def on_text(self, typed: str) -> None:
        if self.typing:
            self.message = None
            self.line.insert(typed)
        if self.typing == "search":
            self.browser.search(self.line.text)

    def _while_browsing(self, action: str, repeat: bool) -> None:
        browser, tuner = self.browser, self.tuner
        if action in ROW_MOVES:
            browser.move(ROW_MOVES[action])
        elif action == "back":
            browser.back()
        elif action == "search":
            self.typing, self.line = "search", TypingLine(browser.place.query or "")
            browser.search(self.line.text)
        elif action == "changes":
            browser.toggle_changes()
        elif action == "undo":
            path = tuner.undo()
            field = tuner.present.find(path)
            self.message = Message(f"{dotted(*path)} is {written(field.value if field else None)} again.")
        elif action == "save":
            self.message = Message(f"Saved in {', '.join(path.name for path in tuner.save()) or 'no file'}.")
        elif field := browser.selected:
            self._act_on(field, action, repeat)
            browser.follow(field.path)

    def _act_on(self, field: Field, action: str, repeat: bool) -> None:
        if action in NUDGES:
            self.tuner.nudge(field, NUDGES[action], repeat=repeat)
        elif action == "reset":
            self.tuner.reset(field)
        elif action == "accept" and field.is_group:
            self.browser.open(field.path)
        elif action in ("accept", "type") and len(field.path) > 2:
            self.typing, self.line = "value", TypingLine(values.as_typed(field.value))
            self._typed_for = field.path

    def _while_typing(self, action: str) -> None:
        if action == "back":
            if self.typing == "search":
                self.browser.back()
            self.typing = None
        elif self.typing == "search":
            self._while_searching(action)
        elif action == "accept":
            if field := self.tuner.present.find(self._typed_for):
                self.tuner.type_in(field, self.line.text)
            self.browser.follow(self._typed_for)
            self.typing = None
        else:
            self.line.on_action(action)

    def _while_searching(self, action: str) -> None:
        if action == "accept":
            self.typing = None
        elif action in ROW_MOVES:
            self.browser.move(ROW_MOVES[action])
        else:
            self.line.on_action(action)
            if self.line.text != self.browser.place.query:
                self.browser.search(self.line.text)
