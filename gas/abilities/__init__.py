"""Abilities at run time: grants, checks, behaviours, tasks, montages and input."""
