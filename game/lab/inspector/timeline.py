"""A montage's section as the frame meter shows it."""

from typing import Literal, NamedTuple

from game.sim import tags
from game.sim.montages import Section, section_of
from game.sim.windows.base import Window
from gas import Library, Playback, TagSet

Role = Literal["wind-up", "active", "recovery", "main", "invulnerable", "combo", "other"]


class Span(NamedTuple):
    """A labelled range of frames."""

    label: str
    role: Role
    start: int
    end: int


class Timeline(NamedTuple):
    """The phases and windows of the section that is playing, and the playhead."""

    title: str
    frames: int
    phases: list[Span]
    """They fill the section, one after another."""
    windows: list[Span]
    position: float


def timeline_of(playback: Playback) -> Timeline:
    section = section_of(playback)
    windows = [
        _span(name, window)
        for name, window in section.windows.items()
        if window.active_frames() != (window.start, window.end)  # Or it is the active phase.
    ]
    title = " ".join(dict.fromkeys((playback.montage.name, playback.section_name)))
    return Timeline(
        title, section.frames, _phases(section, playback.actor.world.library), windows, playback.position
    )


def _phases(section: Section, library: Library) -> list[Span]:
    if (strike := section.active_frames(library)) is None:
        return [Span("", "main", 0, section.frames)]
    start, end = strike[0], min(max(strike[1], strike[0] + 1), section.frames)  # a launch takes one frame
    edges: list[tuple[Role, int, int]] = [
        ("wind-up", 0, start),
        ("active", start, end),
        ("recovery", end, section.frames),
    ]
    return [Span(role, role, first, last) for role, first, last in edges if last > first]


def role_of(window: Window) -> Role:
    if TagSet(window.grants).has(tags.INVULNERABLE):
        return "invulnerable"
    return "combo" if any(window.branches()) else "other"


def _span(name: str, window: Window) -> Span:
    role = role_of(window)
    return Span(role if role == "invulnerable" else name, role, window.start, window.end)
