"""The kinds of montage window. Each is one class in one file, with its fields, behaviour and description."""
