"""The one owner of stepping: whoever plays, and whether or not anything is drawn."""

from game.driver.session import Session

__all__ = ["Session"]
