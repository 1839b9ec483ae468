"""Attributes: their definitions, aggregation, bounds, hooks and explanations."""
