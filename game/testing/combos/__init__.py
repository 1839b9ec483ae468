"""Searches a hero's inputs for the loops that deal the most damage to a dummy."""

from game.testing.combos.search import Loop, Ranking, search_combos

__all__ = ["Loop", "Ranking", "search_combos"]
