"""The kinds of step. Each is one class in one file, with its fields, behaviour and description."""
