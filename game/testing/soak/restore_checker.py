"""Restore-and-continue: a copy of the run, made through JSON, must stay just like it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

import msgspec

from game.sim.commands import AnyCommand
from game.sim.inputs import Input
from game.sim.run import Run
from game.sim.snapshot import Snapshot, checksum, restore, take_snapshot
from game.testing.soak.fault import Fault

# A prime, so that copies fall on every phase of what repeats each second.
_TICKS_BETWEEN = 211
_TICKS_TOGETHER = 30


class RestoreChecker:
    """Now and then restores a copy of the run, plays both on, and compares them."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._copy: Run | None = None
        self._made_at = 0

    def follow(self, input: Input, commands: Sequence[AnyCommand]) -> Iterator[Fault]:
        """Call it after each tick of the run, with what went into that tick."""
        run = self._run
        if self._copy and self._copy.rules is not run.rules:  # A reload reaches only the original.
            self._copy = None
        if self._copy:
            self._copy.step([input], commands)
            if run.tick - self._made_at >= _TICKS_TOGETHER:
                yield from self._compare(self._copy)
                self._copy = None
        elif run.tick % _TICKS_BETWEEN == 1:
            saved = msgspec.json.decode(msgspec.json.encode(take_snapshot(run)), type=Snapshot)
            self._copy, self._made_at = Run(run.rules, run.level, players=0), run.tick
            restore(self._copy, saved)

    def _compare(self, copy: Run) -> Iterator[Fault]:
        original, restored = take_snapshot(self._run), take_snapshot(copy)
        if checksum(original) != checksum(restored):
            trees = (msgspec.json.decode(msgspec.json.encode(each)) for each in (original, restored))
            where = next(_differences("state", *trees))
            yield Fault("restore differs", f"in a copy restored at tick {self._made_at}, {where}")


def _differences(path: str, original: Any, restored: Any) -> Iterator[str]:
    if isinstance(original, dict) and isinstance(restored, dict):
        for key in original | restored:
            yield from _differences(f"{path}.{key}", original.get(key, ...), restored.get(key, ...))
    elif isinstance(original, list) and isinstance(restored, list):
        for place, pair in enumerate(zip_longest(original, restored, fillvalue=...)):
            yield from _differences(f"{path}.{place}", *pair)
    elif repr(original) != repr(restored):
        was, now = ("absent" if value is ... else f"{value!r:.80}" for value in (original, restored))
        yield f"{path} is {now}, not {was}"
