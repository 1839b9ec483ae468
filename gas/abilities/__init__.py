"""Abilities: their definitions, grants, checks, costs, tasks, montages and input."""
