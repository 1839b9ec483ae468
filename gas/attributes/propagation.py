"""How a change reaches the effects that capture it live: in passes, so that a long chain nests no deeper.

Within a pass every modifier gets its new magnitude before any attribute is refreshed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, cast

from gas.attributes.aggregation import LiveModifier
from gas.core.interfaces import CoreActor
from gas.core.reactions import Reactions
from gas.core.signals import CAPTURE
from gas.errors import ChainError

# A loop that converges gets this many passes to do so.
_SPARE_PASSES = 50


class Node(Protocol):
    """An attribute of an actor, in the graph of what depends on what."""

    name: str
    actor: CoreActor

    @property
    def bounded(self) -> Sequence[Node]: ...
    def refresh_by_name(self) -> None: ...


class Dependent(Protocol):
    """An effect that captures attributes live. It listens on their `CAPTURE` topics."""

    modifiers: list[LiveModifier]

    def attributes_fed_by(self, captured: str) -> Iterable[Node]:
        """Those that it modifies by an amount which reads this attribute."""

    def stale_attributes(self) -> Iterable[Node]:
        """Those of its target that wait for a refresh."""

    def after_propagation(self) -> None:
        """It has heard of a change, and all that follows from that change is up to date."""


class Propagation:
    """One world's live captures, while they are being brought up to date."""

    __slots__ = ("_batch", "_depth", "_reactions")

    def __init__(self, reactions: Reactions) -> None:
        self._reactions = reactions
        self._batch: dict[Node, None] | None = None
        """The attributes that have moved, at a reaction depth of `_depth`."""
        self._depth = 0

    def changed(self, node: Node) -> None:
        if self._batch is not None and self._depth == self._reactions.depth:
            self._batch[node] = None
        else:
            self._reactions.call(f"{CAPTURE} {node.name}", self._run, [node], [], upkeep=True)

    def refresh_together(self, nodes: Sequence[Node]) -> None:
        """Recomputes attributes whose modifiers changed at one moment, and all that follows from them."""
        if nodes:
            self._reactions.call(None, self._run, [], nodes, upkeep=True)

    def call_in_batch(self, label: str, upkeep: Callable[[], None]) -> None:
        """Runs upkeep whose changes belong to the same batch as the caller's own."""
        inside = self._depth == self._reactions.depth
        self._depth += inside
        self._reactions.call(label, upkeep, upkeep=True)
        self._depth -= inside

    def _run(self, changed: Sequence[Node], stale: Sequence[Node]) -> None:
        outer = self._batch, self._depth
        moved, waiting = dict.fromkeys(changed), dict.fromkeys(stale)
        self._batch, self._depth = moved, self._reactions.depth
        reached: set[Node] = set()
        heard: dict[Dependent, None] = {}
        passes = 0
        try:
            while moved or waiting:
                reached.update(moved)
                passes += 1
                # Without a loop, each attribute accounts for two passes at most: its own, and its bounds'.
                if passes > 2 * len(reached) + _SPARE_PASSES:
                    raise ChainError
                while moved:
                    source = next(iter(moved))
                    del moved[source]
                    heard |= dict.fromkeys(dependents_of(source))
                    waiting |= _rescale_dependents(source)
                # A bound goes last, since a false value of it, however brief, would cut another for good.
                for node in [each for each in waiting if not each.bounded] or _next_bounds(waiting):
                    del waiting[node]
                    node.refresh_by_name()
        finally:
            self._batch, self._depth = outer
        for dependent in heard:
            dependent.after_propagation()


def dependents_of(node: Node) -> list[Dependent]:
    signal = node.actor.topics.get((CAPTURE, node.name))
    return cast("list[Dependent]", signal.listeners) if signal else []


def _next_bounds(waiting: dict[Node, None]) -> list[Node]:
    """Those that no other waiting bound can still move; in a loop, all."""
    if len(waiting) < 2:
        return list(waiting)
    downstream: set[Node] = set()
    frontier = list(waiting)
    while frontier:
        for further in _moved_by(frontier.pop()):
            if further not in downstream:
                downstream.add(further)
                frontier.append(further)
    return [node for node in waiting if node not in downstream] or list(waiting)


def _moved_by(node: Node) -> Iterator[Node]:
    yield from node.bounded
    for dependent in dependents_of(node):
        yield from dependent.attributes_fed_by(node.name)


def _rescale_dependents(source: Node) -> dict[Node, None]:
    """Returns the attributes that are now out of date."""
    dependents = list(dependents_of(source))
    source.actor.signals.emit((CAPTURE, source.name))
    return {node: None for dependent in dependents for node in dependent.stale_attributes()}
