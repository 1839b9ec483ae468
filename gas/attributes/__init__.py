"""Attribute values at run time: aggregation, bounds, hooks and explanations."""
