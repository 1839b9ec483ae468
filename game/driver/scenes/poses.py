"""The pose that a fighter's move shows at the moment."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from game.scene.fighters import Pose
from game.sim.entities.wind_up import WindUp
from game.sim.forecast.moves import usual_sections
from game.sim.montages import WHOLE_CLIP, Section, open_windows, section_of
from game.sim.state.fighter import Fighter
from game.sim.windows.base import Window, progress_after
from gas import Library, Playback

_active_frames = lru_cache(maxsize=512)(Section.active_frames)


def pose_of(playback: Playback) -> Pose:
    section = section_of(playback)
    pose = _animation_pose(section, playback.actor.world.library, playback.position, playback.rate)
    if not _can_charge(section):
        return pose
    charge = max((window.charge(playback) for window in open_windows(playback)), default=0.0)
    return replace(pose, charge=round(charge, 3))


@lru_cache(maxsize=512)
def _can_charge(section: Section) -> bool:
    return any(type(window).charge is not Window.charge for window in section.windows.values())


@lru_cache(maxsize=2048)
def _animation_pose(section: Section, library: Library, frame: float, rate: float) -> Pose:
    strike = _active_frames(section, library)
    if strike and section.animation_strike:
        first, last = section.animation_span
        point = np.interp(frame, (0, *strike, section.frames), (first, *section.animation_strike, last))
        return Pose(section.animation, "main", float(point))
    if strike is None or section.animation_span != WHOLE_CLIP:
        first, last = section.animation_span
        return Pose(section.animation, "main", first + (last - first) * frame / section.frames)
    start, end = strike
    if frame < start:
        return Pose(section.animation, "windup", frame / start)
    if frame < end:
        return Pose(section.animation, "active", progress_after(frame + rate, start, end))
    return Pose(section.animation, "recovery", (frame - end) / max(section.frames - end, 1))


def wind_up_pose(fighter: Fighter, wind_up: WindUp) -> Pose:
    """A script has no animation, so it borrows the wind-up of the fighter's first attack that has."""
    rules = fighter.run.rules
    abilities = (each.ability.name for each in fighter.system.abilities() if each.input)
    sections = (section for name in abilities for section in usual_sections(rules, name))
    animation = next((each.animation for each in sections if each.active_frames(rules.library)), "cast")
    progress = (fighter.run.tick - wind_up.since) / (wind_up.due - wind_up.since)
    return Pose(animation, "windup", min(max(progress, 0.0), 1.0))
