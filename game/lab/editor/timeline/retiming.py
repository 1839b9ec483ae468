"""Changes the length of a section's phases, and moves everything else along."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.lab.editor.timeline.sections import SectionKey
from game.lab.editor.timeline.stretching import Stretch, Where
from game.sim.montages import WHOLE_CLIP, Section
from game.sim.scripts.outline import acts
from gas import Library

Phase = Literal["wind-up", "active", "recovery", "length"]
"""A section that does not strike has only a length."""

# Wind-up changes at its start, so that a whoosh or a step keeps its lead on the blow. Recovery changes at
# its end, so that a combo opens as soon after the blow. The rest changes evenly, as the animation does.
_WHERE: Mapping[Phase, Where] = {
    "wind-up": "start",
    "active": "evenly",
    "recovery": "end",
    "length": "evenly",
}
_FRAMES, _STRIKE = ("frames",), ("animation_strike",)
_DIGITS = 3


class Mark(NamedTuple):
    """A key of a section whose value is a frame."""

    key: KeyPath
    frame: int
    strikes: bool = False
    """Whether it begins or ends something that counts as active."""


def phases_of(section: Section, library: Library) -> dict[Phase, tuple[int, int]]:
    """The first and last frame of each. They fill the section, and some may be empty."""
    if (active := section.active_frames(library)) is None:
        return {"length": (0, section.frames)}
    return {"wind-up": (0, active[0]), "active": active, "recovery": (active[1], section.frames)}


def lengths_of(section: Section, library: Library) -> dict[Phase, int]:
    return {phase: end - start for phase, (start, end) in phases_of(section, library).items()}


def marks_of(section: Section, library: Library) -> Iterator[Mark]:
    yield Mark(_FRAMES, section.frames)
    for name, notify in section.notifies.items():
        alone = Section(frames=section.frames, notifies={name: notify})
        yield Mark(("notifies", name, "at"), notify.at, bool(alone.active_frames(library)))
    for name, window in section.windows.items():
        spans = [(hook.start, hook.end) for hook in window.hooks() if acts(hook.script, library)]
        edges = {edge for span in (*spans, window.active_frames() or ()) for edge in span}
        yield Mark(("windows", name, "start"), window.start, window.start in edges)
        yield Mark(("windows", name, "end"), window.end, window.end in edges)


class Retiming:
    """A section as it was before its phases were changed. Every result is worked out afresh from that,
    so a phase that is squeezed and let out again comes back exactly.

    The frames that montages which extend it write for themselves move along too.
    """

    def __init__(self, rules: Rules, key: SectionKey) -> None:
        self.rules, self.key, self._section = rules, key, key.read(rules)
        self._phases = phases_of(self._section, rules.library)
        family = {each: each.read(rules) for each in (key, *key.descendants(rules))}
        self._marks = [
            (each, mark)
            for each, section in family.items()
            for mark in marks_of(section, rules.library)
            if each == key or each.writes(rules, mark.key)
        ]
        self._spans = [
            (name, window.start, window.end)
            for section in family.values()
            for name, window in section.windows.items()
        ]
        self._spans += [("", 0, section.frames) for section in family.values()]
        self._stretches = {phase: self._stretch(phase) for phase in self._phases}

    def shortest(self, phase: Phase) -> int:
        stretch = self._stretches[phase]
        return max(stretch.shortest, int(phase == "active" and stretch.length > 0))

    def windows_within(self, phase: Phase) -> list[str]:
        """Those that keep it from being any shorter."""
        held = (name for name, start, end in self._spans if name and self._phase_of(start, end) == phase)
        return list(dict.fromkeys(held))

    def changes(self, rules: Rules, lengths: Mapping[Phase, int]) -> dict[KeyPath, Any]:
        """What must change in `rules` for these phases to have these lengths. The others keep theirs."""
        lengths = {**lengths_of(self.key.read(rules), rules.library), **lengths}
        present = self._values_in(rules)
        return {path: value for path, value in self._values(lengths).items() if present.get(path) != value}

    def explains(self, rules: Rules) -> bool:
        """Whether the section in `rules` differs from this one in nothing but the lengths of its phases."""
        lengths = lengths_of(self.key.read(rules), rules.library)
        if lengths.keys() != self._phases.keys():
            return False
        fits = all(length >= self.shortest(phase) for phase, length in lengths.items())
        return fits and self._values(lengths) == self._values_in(rules)

    def _values_in(self, rules: Rules) -> dict[KeyPath, Any]:
        now = Retiming(rules, self.key)
        return now._values({phase: stretch.length for phase, stretch in now._stretches.items()})

    def _values(self, lengths: Mapping[Phase, int]) -> dict[KeyPath, Any]:
        moved: dict[int, int] = {}
        end = 0
        for phase, stretch in self._stretches.items():
            for frame, offset in stretch.to(lengths[phase]).items():
                moved[frame] = end + offset
            end += lengths[phase]
        values: dict[KeyPath, Any] = {
            (*owner.path, *mark.key): self._place(mark, moved, end) for owner, mark in self._marks
        }
        return values | {(*self.key.path, *_STRIKE): self._animation_strike(lengths)}

    def _place(self, mark: Mark, moved: Mapping[int, int], end: int) -> int:
        """Where a phase was empty, what strikes and what does not were on one frame, and now part."""
        last = self._section.frames
        if mark.frame == 0 and not mark.strikes:
            return 0
        if mark.frame > last or (mark.frame == last and not mark.strikes):
            return end + mark.frame - last
        return moved[mark.frame]

    def _animation_strike(self, lengths: Mapping[Phase, int]) -> list[float] | None:
        """A part of a clip plays evenly, so it must be told to keep its blow on the active frames."""
        section, (first, last) = self._section, self._section.animation_span
        if section.animation_strike:
            return list(section.animation_strike)
        is_unchanged = all(lengths[phase] == each.length for phase, each in self._stretches.items())
        if is_unchanged or "active" not in lengths or first == last or (first, last) == WHOLE_CLIP:
            return None
        return [round(first + (last - first) * at / section.frames, _DIGITS) for at in self._phases["active"]]

    def _stretch(self, phase: Phase) -> Stretch:
        first, last = self._phases[phase]
        frames = {first, last, *(mark.frame for _, mark in self._marks if first < mark.frame < last)}
        spans = (
            (max(start, first), min(end, last))
            for _, start, end in self._spans
            if self._phase_of(start, end) == phase
        )
        return Stretch(sorted(frames), spans, _WHERE[phase])

    def _phase_of(self, start: int, end: int) -> Phase | None:
        """The one in which a window must keep a frame."""
        touched = [each for each, (first, last) in self._phases.items() if max(start, first) < min(end, last)]
        return "active" if "active" in touched else next(reversed(touched), None)


def retiming_for(rules: Rules, key: SectionKey, *earlier: Rules) -> Retiming:
    """It starts from the first of the `earlier` rules since which only the phases' lengths have changed."""
    candidates = (Retiming(each, key) for each in earlier if key.find(each))
    return next((each for each in candidates if each.explains(rules)), None) or Retiming(rules, key)
