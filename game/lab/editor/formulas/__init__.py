"""Typing a formula, with completion, and with its value or its mistake as it is typed."""
