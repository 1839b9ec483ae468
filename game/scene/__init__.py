"""Scene frames: all that is seen and heard in one tick, as plain data.

A live fight, a guest, a what-if's ghosts and a replay's track all give the same frames, and drawing code
reads nothing else. Replays store them, so the names of their fields are part of the replay format.
"""
