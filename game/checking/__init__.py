"""Finds every problem in a content folder at once, and describes the data's shape for editors."""
