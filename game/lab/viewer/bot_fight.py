"""The viewer for one of the fights that bots played for a what-if."""

from game.driver import Session
from game.driver.watching import Replay, markers_in
from game.lab.viewer.owner import ViewerOwner
from game.lab.viewer.playback_controls import PlaybackControls
from game.lab.viewer.screen import Viewer
from game.view.ui.text_layout import Line

# The fight is not the player's, so it must not take the place of theirs.
_WITHHELD = ("take_over", "hand_over", "what_if")


class BotFightViewer(Viewer):
    """Plays from the tick that the session is at. `caption` says which fight it is."""

    title = "BOT'S FIGHT"

    def __init__(self, owner: ViewerOwner, session: Session, caption: str) -> None:
        super().__init__(owner, PlaybackControls(Replay(session), session.run.tick))
        self._caption, self._marked_to = caption, session.run.tick

    def on_action(self, action: str) -> None:
        if action not in _WITHHELD:
            super().on_action(action)

    def work_ahead(self, seconds: float) -> None:
        super().work_ahead(seconds)
        if self._marked_to < (reached := len(self.replay.track) - 1):
            self.playback.marks += markers_in(self.replay.records, self._marked_to, reached)
            self._marked_to = reached

    def hints(self) -> dict[str, str]:
        kept = {actions: meaning for actions, meaning in super().hints().items() if actions not in _WITHHELD}
        return kept | {"back": "back to the results"}

    def notice(self) -> list[Line]:
        problem = self.replay.problem
        return [Line(self._caption, "gold"), *([Line(problem, "red")] if problem else [])]

    def notice_hints(self) -> dict[str, str]:
        return {"back": "back to the results"} if self.playback.at_end else {}
