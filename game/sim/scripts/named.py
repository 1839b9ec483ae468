"""Scripts with a name, which other scripts can use as a step."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from game.sim.scripts.step import Script
from gas import Entry, Library, Problem
from gas.schema import problem


class NamedScript(Entry, frozen=True):
    """Steps that any script can run by naming them. They get a copy of its scope."""

    table = "scripts"

    do: Script
    """The steps."""

    def check_against(self, library: Library) -> Iterable[Problem]:
        cycle = _timeless_cycle(library)
        if cycle and cycle[0] == self.name:
            yield problem("do", f"is a cycle that takes no time ({' -> '.join(cycle)}); put a wait in it")


def _timeless_cycle(library: Library) -> list[str]:
    if _timeless_cycle not in library.compiled:
        calls = {
            name: list(_called_at_once(each.do, library)) for name, each in library.all(NamedScript).items()
        }
        library.compiled[_timeless_cycle] = []
        try:
            TopologicalSorter(calls).prepare()
        except CycleError as error:
            library.compiled[_timeless_cycle] = error.args[1][::-1]
    return list(library.compiled[_timeless_cycle])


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
