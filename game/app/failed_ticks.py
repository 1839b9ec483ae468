"""Rules that load can still fail in a tick. In a window, the tick is then undone."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.driver import Session
from game.view.ui.toasts import Toasts
from gas import GasError


@contextmanager
def undone_on_error(session: Session) -> Iterator[None]:
    """If a GasError leaves the block, the fight and its recording are back where they were."""
    before = session.run.tick
    try:
        yield
    except GasError:
        session.seek(before)
        session.take_over(session.bot)
        raise


def report_failed_tick(toasts: Toasts, error: GasError, advice: str) -> None:
    toasts.show("That tick could not be played", [str(error), advice], "red")
