"""Puts every fight that is played in the window on disk."""

from pathlib import Path

from game.driver import Session
from game.replay import storage
from game.view.ui.toasts import Toasts


class Recorder:
    """The first fight goes to `first`, if that is given; the rest go among the automatic recordings."""

    def __init__(self, first: Path | None, toasts: Toasts) -> None:
        self._first, self._toasts = first, toasts
        self._session: Session | None = None
        self.latest: Path | None = None

    def follow(self, session: Session) -> None:
        """Call it before each live tick."""
        if session is not self._session:
            self.close()
            self._session = session
            self._start(session)
        if error := session.write_error:
            session.write_error = None
            self._report(error)

    def close(self) -> None:
        if self._session:
            try:
                self._session.close()
            except OSError as error:
                self._report(error)

    def _start(self, session: Session) -> None:
        path, self._first = self._first, None
        session.rewindable = True
        if path:
            # The user asked for this file, so not getting it is an error.
            session.record_to(path)
        else:
            try:
                session.record_to(storage.automatic_path(session.recording.level.name))
            except OSError as error:
                self._report(error)
        self.latest = session.path

    def _report(self, error: OSError) -> None:
        cause = f"{error.filename or 'The replay'}: {error.strerror}"
        self._toasts.show("This fight is not being saved", [cause], "ember")
