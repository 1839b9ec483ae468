"""The window and its clock."""
