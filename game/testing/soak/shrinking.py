"""Cuts a failing fight down to what the fault needs."""

from collections.abc import Callable, Iterator

import msgspec
from msgspec.structs import replace

from game.driver import Session
from game.sim.inputs import NO_INPUT, Input
from game.testing.soak.checked_run import CheckedRun, Step
from game.testing.soak.monkey import rest

Simplification = Callable[[list[Step]], list[Step]]

_SIMPLIFICATIONS: tuple[Simplification, ...] = (
    lambda stretch: [],
    lambda stretch: [Step(NO_INPUT, step.commands) for step in stretch],
    lambda stretch: [Step(step.input) for step in stretch],
    lambda stretch: [replace(step, input=Input(step.input.move)) for step in stretch],
)
"""Leave it out; touch nothing; give no commands; only walk."""


def shrink(failed: CheckedRun, start: Callable[[], Session], patience: int) -> CheckedRun:
    """The simplest fight with the same kind of fault that about `patience` ticks of trying can find."""
    shrinker = _Shrinker(failed, start, patience)
    shrinker.keep_only_the_end()
    before = None
    while shrinker.best is not before:
        before = shrinker.best
        for size in _halvings(len(before.steps)):
            for simplify in _SIMPLIFICATIONS:
                shrinker.simplify_each_stretch(size, simplify)
    return shrinker.best


class _Shrinker:
    def __init__(self, failed: CheckedRun, start: Callable[[], Session], patience: int) -> None:
        self.best, self._start, self._patience = failed, start, patience
        self._tried: set[int] = set()

    def keep_only_the_end(self) -> None:
        """The cause is usually just before the fault, and short fights are cheap to try."""
        steps = self.best.steps
        for size in reversed(list(_halvings(len(steps)))):
            if self._still_fails(steps[-size:]):
                return

    def simplify_each_stretch(self, size: int, simplify: Simplification) -> None:
        at = 0
        while at < len(steps := self.best.steps) and self._patience > 0:
            stretch = steps[at : at + size]
            simpler = simplify(stretch)
            kept = simpler != stretch and self._still_fails([*steps[:at], *simpler, *steps[at + size :]])
            at += len(simpler) if kept else size

    def _still_fails(self, steps: list[Step]) -> bool:
        # Cutting any one tick out of a rest comes to the same fight.
        key = hash(msgspec.msgpack.encode(steps))
        if key in self._tried or self._patience <= 0:
            return False
        self._tried.add(key)
        checked, best = CheckedRun(self._start()), self.best
        # Some faults need time to show, and the cut may have moved their cause.
        checked.play([*steps, *rest(checked.session.run)][: len(best.steps)])
        self._patience -= len(checked.steps)
        if (
            checked.fault
            and best.fault
            and checked.fault.kind == best.fault.kind
            and _size(checked) < _size(best)
        ):
            self.best = checked
        return self.best is checked


def _size(checked: CheckedRun) -> tuple[int, int]:
    """Its length, and then how much is done in it."""
    doings = sum(
        len(step.commands) + (step.input != NO_INPUT) + (step.input != Input(step.input.move))
        for step in checked.steps
    )
    return len(checked.steps), doings


def _halvings(size: int) -> Iterator[int]:
    while size > 1:
        size = (size + 1) // 2
        yield size
