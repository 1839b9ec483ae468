"""Montages: timelines that an ability plays. Times are frames of the owner's own clock."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta

from gas.definitions.base import CueTag, Definition, Entry, Frames, GrantedTags, SentEvent, names, unit
from gas.definitions.shapes import Table
from gas.errors import Problem, problem, unknown

SLOWEST_RATE, FASTEST_RATE = 0.001, 1000.0


class Notify(Definition, frozen=True):
    """One moment in a section."""

    at: Frames
    """When."""
    event: SentEvent | None = None
    """Sent to the owner."""
    cue: CueTag | None = None
    """Executed on the owner."""


class Window(Definition, frozen=True):
    """A stretch of a section: Unreal's notify state. Once it has opened, it always closes."""

    start: Frames
    """The first frame on which it is open."""
    end: Frames
    """The frame on which it closes."""
    grants: GrantedTags = ()
    """Tags that the owner holds while it is open."""
    cue: CueTag | None = None
    """A cue that lasts while it is open."""

    def check(self) -> Iterable[Problem]:
        if self.end <= self.start:
            yield problem("end", f"must come after the start, frame {self.start}")


class Section(Definition, frozen=True):
    """A named part of a montage."""

    frames: Annotated[int, Meta(ge=1), unit("frames")]
    """Its length."""
    notifies: Mapping[str, Notify] = Table()
    """Moments, by name."""
    windows: Mapping[str, Window] = Table()
    """Stretches, by name."""
    next: str | None = None
    """The section that follows; without one the montage completes."""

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
    """Sections to play, starting by default with the first."""

    table = "montages"

    sections: Mapping[str, Section]
    """The sections, by name."""
    rate: Annotated[float, Meta(ge=SLOWEST_RATE, le=FASTEST_RATE)] = 1.0
    """Frames played in one tick."""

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
