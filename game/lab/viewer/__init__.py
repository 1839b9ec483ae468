"""Watching a recording: scrubbing, rewinding, taking over, and what-if."""
