"""Which picture of a fighter goes with the moment that its montage is at."""

from functools import lru_cache
from typing import cast

from game.content.montages import Section
from game.scene.fighters import Pose
from gas import Playback

_strike_of = lru_cache(maxsize=512)(Section.active_frames)


def pose_of(playback: Playback) -> Pose:
    section, frame = cast(Section, playback.section), playback.position
    strike = _strike_of(section)
    if strike is None:
        first, last = section.animation_span
        return Pose(section.animation, "main", first + (last - first) * frame / section.frames)
    start, end = strike
    if frame < start:
        return Pose(section.animation, "windup", frame / start)
    if frame < end:
        return Pose(section.animation, "active", window_progress(playback, start, end))
    return Pose(section.animation, "recovery", (frame - end) / max(section.frames - end, 1))


def window_progress(playback: Playback, start: int, end: int) -> float:
    """How much of a window will have been played by the end of this tick."""
    return min((playback.position + playback.rate - start) / (end - start), 1.0)
