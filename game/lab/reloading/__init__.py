"""Keeps the running game in step with the files. Start at `LiveContent`."""
