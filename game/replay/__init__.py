"""Recordings: what they hold, how they are stored, and how two playings of one differ."""
