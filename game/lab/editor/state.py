"""What the editor's panes share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.lab.editor.outline import Outline
from game.lab.tuning.tuner import RefusedError, Tuner
from game.testing.moves import Move
from game.view.app import App
from gas import Definition

if TYPE_CHECKING:
    from game.lab.editor.pane import Pane, Popup


class EditorState:
    """The move that is open, what is selected in it, and who has the input."""

    def __init__(self, app: App, tuner: Tuner, move: Move, difficulty: Callable[[], str]) -> None:
        self.app, self.tuner, self.move, self._difficulty = app, tuner, move, difficulty
        self.selected: KeyPath = ()
        """The key path that is selected. Any pane may set it, and the others follow."""
        self.outline = Outline()
        self.blend = 1.0
        """How far the moment being drawn is between the last two ticks."""
        self.message = ""
        """What the latest action came to."""
        self.refusal: RefusedError | None = None
        """Why the latest edit was not made."""
        self.running: Mapping[Definition, float] = {}
        """The steps that have just run in the preview, each with how lately: 1 is now, and 0 long ago."""
        self.focus: Pane | None = None
        self.popups: list[Popup] = []
        self.details: list[Pane] = []
        """Panes that have taken the page's place, such as a script's tree. The last is shown."""

    @property
    def rules(self) -> Rules:
        """With every edit."""
        return self.tuner.live_content.rules

    @property
    def rules_before_drag(self) -> Rules:
        """For what is slow to work out, and is not changed by a drag. With no drag, they are `rules`."""
        return self.tuner.live_content.held_rules or self.rules

    @property
    def saved_rules(self) -> Rules:
        return self.tuner.live_content.disk.rules

    @property
    def difficulty(self) -> str:
        return self._difficulty()

    @property
    def active(self) -> "Pane | None":
        """The popup or the pane that gets the keys."""
        return self.popups[-1] if self.popups else self.focus

    def open(self, move: Move) -> None:
        for pane in self.details[::-1]:
            self.dismiss(pane)
        self.move, self.selected = move, ()
        self.say("")

    def say(self, message: str) -> None:
        self.message, self.refusal = message, None

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Put it round an edit. A refusal ends the block, and is shown with its fix."""
        self.say("")
        try:
            yield
        except RefusedError as error:
            self.refusal = error

    def show(self, popup: "Popup") -> None:
        self.app.toasts.dismiss()  # They would cover it.
        self.popups.append(popup)

    def show_detail(self, pane: "Pane") -> None:
        """In the page's place, until Esc."""
        self.details.append(pane)
        self.focus = pane

    def dismiss(self, pane: "Pane") -> None:
        """Takes away a popup or a detail, if it is still there."""
        if pane in self.popups or pane in self.details:
            self.popups = [each for each in self.popups if each is not pane]
            self.details = [each for each in self.details if each is not pane]
            pane.close()
