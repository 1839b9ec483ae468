"""The task that plays a montage."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Any, Literal

from gas.abilities.montages import FASTEST_RATE, SLOWEST_RATE, Montage, Section
from gas.abilities.starting import send_event
from gas.abilities.tasks import BaseTask
from gas.core.reactions import Reactions, operation
from gas.errors import GasError, UnknownNameError, unknown
from gas.tags import lineage

Outcome = Literal["completed", "interrupted", "cancelled"]

# On one frame, windows close first, then notifies fire, then windows open.
_CLOSE, _NOTIFY, _OPEN = range(3)
_ROUNDING = 1e-9


@lru_cache(maxsize=1024)
def _markers(section: Section) -> list[tuple[int, int, str]]:
    markers = [(notify.at, _NOTIFY, name) for name, notify in section.notifies.items()]
    for name, window in section.windows.items():
        markers += [(window.start, _OPEN, name), (window.end, _CLOSE, name)]
    return sorted(markers)


class Playback(BaseTask):
    """A montage in play. It sleeps between markers, and works out its position from the owner's clock."""

    montage: Montage
    section_name: str
    rate: float
    callbacks: dict[str, str]
    events: list[str]
    outcome: Outcome
    links: dict[str, str | None]
    """Changes to which section follows which."""
    open: dict[str, int]
    """The open windows, each with an id that is also the key of its cue."""
    frame: float
    frame_clock: int
    """The owner's clock when the playhead stood at `frame`."""
    passed: int
    """How many of the section's markers have fired."""
    jumps: int

    @property
    def ability_name(self) -> str:
        """The ability that plays it."""
        return self._running.plan.name

    def __init__(
        self,
        montage: Montage,
        section: str | None,
        rate: float,
        events: Sequence[str],
        callbacks: dict[str, str],
    ) -> None:
        self.montage, self.callbacks = montage, callbacks
        keys = dict.fromkeys(lineage(tag)[0] for tag in events)
        self.events = [key for key in keys if not any(ancestor in keys for ancestor in lineage(key)[1:])]
        self.section_name = self._known(section or next(iter(montage.sections)))
        self.rate = _checked_rate(rate * montage.rate)
        self.outcome, self.links, self.open = "cancelled", {}, {}
        self.frame, self.frame_clock, self.passed, self.jumps = 0.0, 0, 0, 0

    @property
    def section(self) -> Section:
        return self.montage.sections[self.section_name]

    @property
    def position(self) -> float:
        """Frames into the section."""
        return self.frame + (self._runner.actor.clock - self.frame_clock) * self.rate

    @operation
    def jump(self, section: str) -> None:
        """Goes to the start of a section at once. Open windows are cut."""
        self._known(section)
        self.jumps = mine = self.jumps + 1
        while self.open and self.jumps == mine:
            self._cut_newest()
        if self._runner.alive and self.jumps == mine:
            self.section_name, self.frame, self.frame_clock, self.passed = (
                section,
                0.0,
                self._runner.actor.clock,
                0,
            )
            self._play()

    def link(self, section: str, to: str | None) -> None:
        """For this playing, makes `to` follow `section`; None makes the montage complete there."""
        self.links[self._known(section)] = to and self._known(to)

    def set_rate(self, rate: float) -> None:
        """A multiple of the montage's own rate."""
        rate = _checked_rate(rate * self.montage.rate)
        self.frame, self.frame_clock, self.rate = self.position, self._runner.actor.clock, rate
        if (
            self._runner.alarm is None or self._runner.alarm[1] > self.frame_clock
        ):  # Or it is about to wake anyway.
            self._sleep()

    def start(self) -> None:
        abilities = self.actor.ability_state
        previous, abilities.playback = abilities.playback, self
        self.frame_clock = self._runner.actor.clock
        if previous:
            previous.outcome = "interrupted" if previous.alive else previous.outcome
            previous.stop()
        if self._runner.alive:
            for tag in self.events:
                self.listen_for_event(tag)
            self._play()

    def on_wake(self) -> None:
        self.frame, self.frame_clock = self.position, self._runner.actor.clock
        self._play()

    def on_heard(self, *args: Any) -> None:
        self._report("on_event", *args)

    def on_stop(self) -> None:
        if self.actor.ability_state.playback is self:
            self.actor.ability_state.playback = None
        while self.open:
            self._cut_newest()
        self._report("then", self.outcome)

    @property
    def _world_reactions(self) -> Reactions:
        return self.actor.reactions

    def _play(self) -> None:
        """Fires all that the playhead has passed. A callback that jumps takes over from here."""
        jumps = self.jumps
        while self._runner.alive and self._running.alive and self.jumps == jumps:
            section = self.section
            markers = _markers(section)
            if self.passed < len(markers) and markers[self.passed][0] <= self.frame + _ROUNDING:
                self.passed += 1
                self._fire(section, *markers[self.passed - 1][1:])
            elif section.frames > self.frame + _ROUNDING:
                break
            elif following := self.links.get(self.section_name, section.next):
                self.section_name, self.frame, self.passed = following, self.frame - section.frames, 0
            else:
                self.outcome = "completed"
                self.stop()
        for name in list(self.open) if self.open and "on_tick" in self.callbacks else ():
            if self._runner.alive and self.jumps == jumps:
                self._report("on_tick", name)
        self._sleep()

    def _sleep(self) -> None:
        if self.open and "on_tick" in self.callbacks:
            self._runner.wake_in(1, "own")
        elif self._runner.alive:
            section = self.section
            markers = _markers(section)
            target = markers[self.passed][0] if self.passed < len(markers) else section.frames
            self._runner.wake_in(ceil((target - self.frame - _ROUNDING) / self.rate), "own")

    def _fire(self, section: Section, kind: int, name: str) -> None:
        running = self._running
        if kind == _CLOSE:
            self._close(name, cut=False)
        elif kind == _OPEN:
            window = section.windows[name]
            self.open[name] = key = self.actor.new_id()
            running.hold_tags(window.grants)
            if window.cue and self.open.get(name) == key:
                running.add_cue(key, window.cue, running.context())
            if self.open.get(name) == key:
                self._report("on_open", name)
        else:
            notify = section.notifies[name]
            if notify.cue:
                self.actor.world.cues.send(running.cue(notify.cue, "executed", running.context()))
            if notify.event and self._runner.alive:
                event = self.actor.world.factories.event(notify.event, self.actor, context=running.context())
                send_event(self.actor, event)
            if self._runner.alive:
                self._report("on_notify", name)

    def _cut_newest(self) -> None:
        self._close(next(reversed(self.open)), cut=True)

    def _close(self, name: str, *, cut: bool) -> None:
        window, cue = self.section.windows[name], self.open.pop(name)
        self._report("on_close", name, cut)
        self._running.drop_tags(window.grants)
        self._running.remove_cue(cue)

    def _report(self, callback: str, *args: Any) -> None:
        if callback in self.callbacks:
            self._running.invoke(self.callbacks[callback], *args)

    def _known(self, section: str) -> str:
        if section not in self.montage.sections:
            raise UnknownNameError(
                f"{self.montage.label}: {unknown('section', section, self.montage.sections)}"
            )
        return section


def _checked_rate(rate: float) -> float:
    if not SLOWEST_RATE <= rate <= FASTEST_RATE:
        raise GasError(f"a montage's rate must be from {SLOWEST_RATE:g} to {FASTEST_RATE:g}, not {rate:g}")
    return rate
