"""The plainest window."""

from game.sim.windows.base import Window


class StateWindow(Window, frozen=True, tag="state"):
    """A window with no behaviour of its own, for granting tags, showing a cue or running scripts."""
