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
    """Something that happens on one frame of a section. Its `event` also applies the matching container."""

    launch: Annotated[str, names("projectiles")] | None = None
    """A projectile to launch. It carries the ability's container for the projectile's `event`."""
    fan: Annotated[Sequence[Degrees], Meta(max_length=64)] = (0,)
    """The angles, to the fighter's right, at which `launch` fires one projectile each."""
    summon: Summon | None = None
    """Allies to summon on this frame."""
    do: Script = ()
    """A script that runs after `launch` and `summon`. Its target is the enemy that the move aims at."""


@lru_cache(maxsize=1024)
def script_of(notify: Notify) -> Script:
    """The steps that its short forms stand for, and then its own."""
    launch = [ReleaseStep(projectile=notify.launch, fan=notify.fan)] if notify.launch and notify.fan else []
    summon = [notify.summon.as_step()] if notify.summon else []
    return (*launch, *summon, *notify.do)


class Section(gas.Section, frozen=True):
    """One part of a montage, such as a whole move or one swing of a combo."""

    notifies: Mapping[str, Notify] = Table()
    """The things that happen on a single frame of the section, each under a name that you choose."""
    windows: Mapping[str, AnyWindow] = Table()
    """The spans of frames in which something is active, such as a hitbox, each under a name you choose."""
    animation: str = "idle"
    """The sprite's animation clip. It is stretched to fit the wind-up, active frames and recovery."""
    animation_span: tuple[Fraction, Fraction] = WHOLE_CLIP
    """The [start, end] of the part of the clip to play. A part plays evenly without `animation_strike`."""
    animation_strike: tuple[Fraction, Fraction] | None = None
    """The points in the clip that line up with the start and the end of the active frames."""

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
    """The montage's sections, each under a name that you choose. By default, the first one plays first."""


def section_of(playback: gas.Playback) -> Section:
    return cast(Section, playback.section)


def open_windows(playback: gas.Playback) -> list[Window]:
    windows = section_of(playback).windows
    return [windows[name] for name in playback.open if name in windows]
