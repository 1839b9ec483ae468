"""What each of the panel's actions does. It needs no window."""

from typing import Literal, NamedTuple

from game.content.key_paths import KeyPath, written
from game.lab.tuning import values
from game.lab.tuning.browser import Browser
from game.lab.tuning.fields import Field
from game.lab.tuning.tuner import RefusedError, Tuner
from game.view.ui.text_field import TextField
from gas.schema import dotted

NUDGES = {"less": -1, "more": 1, "much_less": -10, "much_more": 10}


class Message(NamedTuple):
    """The result of an action, shown until the next one."""

    words: str
    is_refusal: bool = False


class Editor:
    """Turns the panel's actions into calls on the browser and the tuner."""

    def __init__(self, tuner: Tuner) -> None:
        self.tuner, self.browser = tuner, Browser(tuner)
        self.typing: Literal["search", "value"] | None = None
        self.text_field = TextField()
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

    def select(self, index: int) -> None:
        self.message = None
        self.browser.select(index)

    def _on_typed(self) -> None:
        self.message = None
        if self.typing == "search" and self.text_field.text != self.browser.place.query:
            self.browser.search(self.text_field.text)

    def _while_browsing(self, action: str, repeat: bool) -> None:
        browser, tuner = self.browser, self.tuner
        if action == "back":
            browser.back()
        elif action == "search":
            self.typing, self.text_field = "search", TextField(browser.place.query or "", self._on_typed)
            browser.search(self.text_field.text)
        elif action == "changes":
            browser.toggle_changes()
        elif action in ("undo", "redo"):
            path = tuner.undo() if action == "undo" else tuner.redo()
            self.message = Message(f"{dotted(*path)} is {written(tuner.value(path))} again.")
        elif action == "save":
            self.message = Message(f"Saved in {', '.join(path.name for path in tuner.save()) or 'no file'}.")
        elif field := browser.selected:
            self._act_on(field, action, repeat)
            browser.follow(field.path)

    def _act_on(self, field: Field, action: str, repeat: bool) -> None:
        if action in NUDGES and values.is_formula(field, self.tuner.live_content.rules):
            self.message = Message("This is a formula. Press Enter to edit its text.")
        elif action in NUDGES:
            self.tuner.nudge(field, NUDGES[action], repeat=repeat)
        elif action == "reset":
            self.tuner.reset(field)
        elif action == "accept" and field.is_group:
            self.browser.open(field.path)
        elif action in ("accept", "type") and len(field.path) > 2:
            self.typing, self.text_field = "value", TextField(values.as_typed(field.value), self._on_typed)
            self._typed_for = field.path

    def _while_typing(self, action: str) -> None:
        if action == "back":
            if self.typing == "search":
                self.browser.back()
            self.typing = None
        elif action == "accept":
            if self.typing == "value":
                if field := self.tuner.present.find(self._typed_for):
                    self.tuner.type_in(field, self.text_field.text)
                self.browser.follow(self._typed_for)
            self.typing = None
