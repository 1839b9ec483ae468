"""The plainest window."""

from game.sim.windows.base import Window


class StateWindow(Window, frozen=True, tag="state"):
    """Grants tags or shows a cue, and nothing more."""
