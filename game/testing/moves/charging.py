"""Moves whose input is held: how to play one at full charge, and which are channelled."""

from typing import NamedTuple

from game.sim.montages import Montage, Section
from game.sim.windows.held import HeldWindow
from game.sim.windows.loop import LoopWindow


class Approach(NamedTuple):
    """Where to start a montage, and what to hold down, for it to come to a section."""

    opening: str
    hold_through: str | None = None
    """The input is held from the start until this section has played once."""
    input: str | None = None
    """That input, if it is not the ability's own."""


def approach_to(montage: Montage, section: str) -> Approach:
    """Any section that no charge leads to is simply started."""
    for name, window in _held_windows(montage):
        if any(window.sets()) and section in _following(montage, name)[1:] and not _waits(montage, section):
            return Approach(_entered_by_holding(montage, name) or name, name, window.input)
    waiting = (each for name, each in _held_windows(montage) if name == section and each.release_to)
    return next((Approach(section, section, each.input) for each in waiting), Approach(section))


def is_channelled(section: Section) -> bool:
    """Whether it plays again and again for as long as its input is held."""
    return any(isinstance(each, LoopWindow) and not each.release_to for each in section.windows.values())


def _held_windows(montage: Montage) -> list[tuple[str, HeldWindow]]:
    sections = montage.sections.items()
    return [(name, w) for name, each in sections for w in each.windows.values() if isinstance(w, HeldWindow)]


def _waits(montage: Montage, section: str) -> bool:
    return any(name == section and window.release_to for name, window in _held_windows(montage))


def _following(montage: Montage, start: str) -> list[str]:
    """It, and what plays after it once its input is let go."""
    chain = [start]
    for name in chain:
        releases = (window.release_to for held, window in _held_windows(montage) if held == name)
        if (
            after := montage.sections[name].next or next(filter(None, releases), None)
        ) and after not in chain:
            chain.append(after)
    return chain


def _entered_by_holding(montage: Montage, section: str) -> str | None:
    for name, each in montage.sections.items():
        branches = (branch for window in each.windows.values() for branch in window.branches())
        if any(branch.held and section in branch.sections for branch in branches):
            return name
    return None
