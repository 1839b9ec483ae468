"""Montages: timelines that an ability plays. Times are frames of the owner's own clock."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta

from gas.definitions.base import CueTag, Definition, Entry, Frames, GrantedTags, SentEvent, names, unit
from gas.definitions.shapes import Table
from gas.errors import Problem, problem, unknown

SLOWEST_RATE, FASTEST_RATE = 0.001, 1000.0


class Notify(Definition, frozen=True):
    """Something that happens on one frame of a section."""

    at: Frames
    """The frame of the section on which the notify happens."""
    event: SentEvent | None = None
    """An event to send to the montage's owner on this frame."""
    cue: CueTag | None = None
    """A cue to play on the montage's owner on this frame."""


class Window(Definition, frozen=True):
    """A span of frames in a section, like Unreal's notify state. A window that has opened always closes."""

    start: Frames
    """The first frame on which the window is open."""
    end: Frames
    """The frame on which the window closes."""
    grants: GrantedTags = ()
    """Tags that the owner has while the window is open."""
    cue: CueTag | None = None
    """A cue that lasts while the window is open."""

    def check(self) -> Iterable[Problem]:
        if self.end <= self.start:
            yield problem("end", f"must come after the start, frame {self.start}")


class Section(Definition, frozen=True):
    """A named part of a montage."""

    frames: Annotated[int, Meta(ge=1), unit("frames")]
    """The length of the section."""
    notifies: Mapping[str, Notify] = Table()
    """The things that happen on a single frame of the section, each under a name that you choose."""
    windows: Mapping[str, Window] = Table()
    """The spans of frames in which something is active, each under a name that you choose."""
    next: str | None = None
    """The section that plays after this one. Without it, the montage ends here."""

    def check(self) -> Iterable[Problem]:
        late = f"is after the section's end, frame {self.frames}; move it or raise `frames`"
        for name, notify in self.notifies.items():
            if notify.at > self.frames:
                yield problem("at", late).under("notifies", name)
        for name, window in self.windows.items():
            if window.end > self.frames:
                yield problem("end", late).under("windows", name)

    def links(self) -> Iterable[tuple[str, str]]:
        """The sections that this one can lead to, each with the key that says so."""
        return [("next", self.next)] if self.next else []


class Montage(Entry, frozen=True):
    """A timeline that an ability plays, made of sections."""

    table = "montages"

    sections: Mapping[str, Section]
    """The montage's sections, each under a name that you choose. By default, the first one plays first."""
    rate: Annotated[float, Meta(ge=SLOWEST_RATE, le=FASTEST_RATE)] = 1.0
    """The play rate, which is the number of frames that are played in one tick."""

    def check(self) -> Iterable[Problem]:
        if not self.sections:
            yield problem("sections", "needs at least one section")
        for name, section in self.sections.items():
            for key, target in section.links():
                if target not in self.sections:
                    yield problem(key, unknown("section", target, self.sections)).under("sections", name)


if TYPE_CHECKING:
    MontageRef: TypeAlias = Montage | str
else:
    MontageRef = Annotated[str, names("montages")]
