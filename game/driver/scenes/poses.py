"""What a fighter's montage shows at the moment: its pose, and the warnings of its attacks."""

from collections.abc import Iterator
from functools import lru_cache
from math import floor

from msgspec.structs import replace

from game.scene.entities import AttackWarning
from game.scene.fighters import Pose
from game.scene.values import point
from game.sim import tags
from game.sim.montages import Section, open_windows, section_of
from game.sim.state.fighter import Fighter
from game.sim.windows.base import Window, window_progress
from gas import Playback

_active_frames = lru_cache(maxsize=512)(Section.active_frames)


def pose_of(playback: Playback) -> Pose:
    pose = _animation_pose(playback)
    if not _can_charge(section_of(playback)):
        return pose
    charge = max((window.charge(playback) for window in open_windows(playback)), default=0.0)
    return replace(pose, charge=round(charge, 3))


@lru_cache(maxsize=512)
def _can_charge(section: Section) -> bool:
    return any(type(window).charge is not Window.charge for window in section.windows.values())


def _animation_pose(playback: Playback) -> Pose:
    section, frame = section_of(playback), playback.position
    strike = _active_frames(section, playback.actor.world.library)
    if strike is None:
        first, last = section.animation_span
        return Pose(section.animation, "main", first + (last - first) * frame / section.frames)
    start, end = strike
    if frame < start:
        return Pose(section.animation, "windup", frame / start)
    if frame < end:
        return Pose(section.animation, "active", window_progress(playback, start, end))
    return Pose(section.animation, "recovery", (frame - end) / max(section.frames - end, 1))


@lru_cache(maxsize=512)
def can_warn(section: Section) -> bool:
    """Most sections cannot, so a crowd's windows need not be asked."""
    return any(type(window).warning is not Window.warning for window in section.windows.values())


def attack_warnings(fighter: Fighter, playback: Playback) -> Iterator[AttackWarning]:
    for window in open_windows(playback):
        if circle := window.warning(fighter):
            progress = (playback.position - window.start) / (window.end - window.start)
            yield AttackWarning(
                point(circle.centre),
                circle.radius,
                round(min(max(progress, 0.0), 1.0), 4),
                floor((window.end - playback.position) / playback.rate),
                fighter.system.has_tag(tags.UNBLOCKABLE),
            )
