"""The editor's timeline: the phases, windows, notifies and timed steps of a move, and their edits."""
