"""The game's montages: sections that name an animation, with their notifies and windows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, cast

from msgspec import Meta

import gas
from game.content.units import Degrees
from game.sim.scripts.outline import acts
from game.sim.scripts.step import Script
from game.sim.steps.release import ReleaseStep
from game.sim.steps.summon import Summon
from game.sim.windows.base import Hook, Window
from game.sim.windows.kinds import AnyWindow
from gas.schema import Fraction, Table, dotted, names

WHOLE_CLIP = (0.0, 1.0)


class Notify(gas.Notify, frozen=True):
    """One moment in a section. Its event also applies the ability's container for that event."""

    launch: Annotated[str, names("projectiles")] | None = None
    """A projectile that carries the ability's container for its `event`."""
    fan: Annotated[Sequence[Degrees], Meta(max_length=64)] = (0,)
    """One projectile is launched at each of these angles to the fighter's right."""
    summon: Summon | None = None
    """Helpers to call up."""
    do: Script = ()
    """Runs after those, with the enemy that the move aims at as its target."""


@lru_cache(maxsize=1024)
def script_of(notify: Notify) -> Script:
    """The steps that its short forms stand for, and then its own."""
    launch = [ReleaseStep(projectile=notify.launch, fan=notify.fan)] if notify.launch and notify.fan else []
    summon = [notify.summon.as_step()] if notify.summon else []
    return (*launch, *summon, *notify.do)


class Section(gas.Section, frozen=True):
    """One move, or one step of a combo."""

    notifies: Mapping[str, Notify] = Table()
    """Moments, by name."""
    windows: Mapping[str, AnyWindow] = Table()
    """Stretches, by name."""
    animation: str = "idle"
    """The sprite's clip. It is stretched over the section's wind-up, strike and recovery."""
    animation_span: tuple[Fraction, Fraction] = WHOLE_CLIP
    """The part of the clip that plays. A part plays evenly, unless there is an `animation_strike`."""
    animation_strike: tuple[Fraction, Fraction] | None = None
    """The points of the clip at which the active frames begin and end, so that its blow stays on them."""

    def links(self) -> Iterable[tuple[str, str]]:
        yield from super().links()
        for name, window in self.windows.items():
            for branch in window.branches():
                yield from ((f"{dotted('windows', name)}.{branch.key}", target) for target in branch.sections)

    def hooks(self) -> Iterator[Hook]:
        """Every script in it, with those that short forms stand for."""
        for name, notify in self.notifies.items():
            if script := script_of(notify):
                yield Hook(dotted("notifies", name, "do"), script, notify.at, notify.at)
        for name, window in self.windows.items():
            for hook in window.hooks():
                if hook.script:
                    yield hook._replace(key=dotted("windows", name, hook.key))

    def active_frames(self, library: gas.Library) -> tuple[int, int] | None:
        """The frames between wind-up and recovery, if the section attacks."""
        spans = [span for window in self.windows.values() if (span := window.active_frames())]
        spans += [(hook.start, hook.end) for hook in self.hooks() if acts(hook.script, library)]
        return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None


class Montage(gas.Montage, frozen=True):
    """The timeline of a move, or of a whole combo."""

    sections: Mapping[str, Section]
    """The sections, by name."""


def section_of(playback: gas.Playback) -> Section:
    return cast(Section, playback.section)


def open_windows(playback: gas.Playback) -> list[Window]:
    windows = section_of(playback).windows
    return [windows[name] for name in playback.open if name in windows]
