"""Scripts with a name, which other scripts can use as a step."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from game.sim.scripts.step import Script
from gas import Entry, Library, Problem
from gas.schema import problem


class NamedScript(Entry, frozen=True):
    """A script that any other script can run by naming it. It gets a copy of that script's scope."""

    table = "scripts"

    do: Script
    """The script's steps, in order."""

    def check_against(self, library: Library) -> Iterable[Problem]:
        cycle = _cycle_in(library.gathered(_calls))
        if cycle and cycle[0] == self.name:
            yield problem("do", f"is a cycle that takes no time ({' -> '.join(cycle)}); put a wait in it")


def _calls(library: Library, entry: Entry) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(entry, NamedScript):
        yield entry.name, tuple(_called_at_once(entry.do, library))


@lru_cache(maxsize=1)
def _cycle_in(calls: tuple[tuple[str, tuple[str, ...]], ...]) -> list[str]:
    try:
        TopologicalSorter(dict(calls)).prepare()
    except CycleError as error:
        return list(error.args[1][::-1])
    return []


def _called_at_once(script: Script, library: Library) -> Iterator[str]:
    for item in script:
        if isinstance(item, str):
            yield item
            continue
        description = item.describe(library)
        if description.delay:
            return
        for nested in description.nested:
            if not nested.delay:
                yield from _called_at_once(nested.script, library)
