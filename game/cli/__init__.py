"""The `axefall` command."""

from game.cli.main import main

__all__ = ["main"]
