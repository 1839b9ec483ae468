"""The cycles of a move graph that promise the most damage."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple, TypeAlias

from game.testing.combos.graph import Link, MoveGraph
from game.testing.combos.trial import Press

MAX_PRESSES = 8
# For each length, the search keeps this many of the best paths to each press, with a cancel and without.
_BEAM_WIDTH = 3

Cycle: TypeAlias = tuple[Link, ...]


class _Path(NamedTuple):
    damage: float
    ticks: int
    locked_until: int
    cancels: bool
    links: Cycle

    def rate(self) -> float:
        return self.damage / max(self.ticks, self.locked_until)

    def then(self, link: Link, *, is_attack: bool) -> "_Path":
        ticks = max(self.ticks + link.ticks, self.locked_until if is_attack else 0)
        locked_until, cancels = max(self.locked_until, ticks + link.lockout), self.cancels or link.cancels
        return _Path(self.damage + link.damage, ticks, locked_until, cancels, (*self.links, link))


def promising_cycles(graph: MoveGraph) -> list[Cycle]:
    """Best first, by an estimate that knows nothing of fatigue or of stacking effects."""
    harmful = [press for press, links in graph.links.items() if any(link.damage for link in links)]
    harmful.sort(key=lambda press: press.ability not in graph.cooldowns)
    found: dict[object, tuple[float, Cycle]] = {}
    for index, start in enumerate(harmful):
        # Each cycle is looked for only from the first of its presses in this list.
        for path in _cycles_from(graph, start, set(harmful), set(harmful[:index])):
            cycle = (path.links[-1], *path.links[:-1])
            key, rate = _gist(cycle), _estimate(path, graph.cooldowns)
            if rate > found.get(key, (0.0,))[0]:
                found[key] = rate, cycle
    return [cycle for _, cycle in sorted(found.values(), key=lambda each: (-each[0], len(each[1])))]


def cycle_of(graph: MoveGraph, actions: Sequence[str], weapon: str | None) -> Cycle | None:
    """What comes of tapping these over and over, each as soon as it can be without a cancel."""
    armed = (link.to for link in graph.openings if link.to.weapon == weapon)
    at_rest = [link for link in graph.openings if link.to.action == actions[0] and link.to.weapon == weapon]
    links = graph.openings if at_rest else next((graph.links[press] for press in armed), [])
    path: list[Link] = []
    lap_starts: dict[Link, int] = {}
    while True:
        for index, action in enumerate(actions):
            taps = (link for link in links if link.to.action == action and not link.to.hold)
            link = min(taps, key=lambda each: (each.cancels, each.ticks), default=None)
            if link is None:
                return None
            if index == 0 and lap_starts.setdefault(link, len(path)) < len(path):
                return tuple(path[lap_starts[link] :])
            path.append(link)
            links = graph.links[link.to]


def _cycles_from(
    graph: MoveGraph, start: Press, attacks: set[Press], excluded: set[Press]
) -> Iterator[_Path]:
    # A cycle that passes a press twice is no better than its better half, unless it fills a cooldown.
    may_repeat = start.ability in graph.cooldowns
    paths = [_Path(0.0, 0, 0, False, ())]
    for _ in range(MAX_PRESSES):
        longer: dict[tuple[Press, bool], list[_Path]] = {}
        for path in paths:
            passed = {link.to for link in path.links}
            for link in graph.links[path.links[-1].to if path.links else start]:
                is_fresh = link.to not in passed or (may_repeat and link.to in attacks)
                if is_fresh and link.to not in excluded:
                    step = path.then(link, is_attack=link.to in attacks)
                    if link.to == start:
                        yield step
                    else:
                        longer.setdefault((link.to, step.cancels), []).append(step)
        paths = [path for each in longer.values() for path in nlargest(_BEAM_WIDTH, each, key=_Path.rate)]


def harmful_presses(cycle: Cycle) -> list[Press]:
    return [link.to for link, after in zip(cycle, (*cycle[1:], cycle[0]), strict=True) if after.damage]


def _gist(cycle: Cycle) -> object:
    """The same for cycles that differ only in where they start, how often they go round, or idle presses."""
    steps = [
        (link.to.ability, link.to.move, round(after.damage), after.to.action if after.cancels else "")
        for link, after in zip(cycle, (*cycle[1:], cycle[0]), strict=True)
        if after.damage
    ]
    turns = [tuple(steps[turn:] + steps[:turn]) for turn in range(len(steps))]
    return min(turns)[: len(set(turns))] if turns else ()


def _estimate(path: _Path, cooldowns: Mapping[str, int]) -> float:
    uses = Counter(link.to.ability for link in path.links)
    waits = (cooldowns.get(ability, 0) * count for ability, count in uses.items())
    return path.damage / max(path.ticks, *waits)
