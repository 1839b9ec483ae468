"""Reading attributes, tags and stacks from a source or a target, and hearing when they change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, cast

from msgspec import Struct

from gas.attributes.definitions import Capture
from gas.attributes.propagation import Node
from gas.core.interfaces import CoreActor
from gas.core.signals import CAPTURE
from gas.definitions.formula_fields import SUBJECTS
from gas.effects.interfaces import CaptureActor
from gas.effects.spec import Spec
from gas.errors import GasError
from gas.formulas import Formula

Captured = Mapping[str, float]


class MissingInputError(GasError):
    """An effect reads from an actor that is not there, or an attribute that the actor lacks."""


class CaptureReader:
    """One capture. Its `key` says what it reads, so that a captured number outlives a change of rules."""

    __slots__ = ("attribute", "capture", "from_source", "key", "live", "plain")

    on_every_actor = False

    def __init__(self, capture: Capture) -> None:
        self.capture, self.attribute = capture, capture.attribute
        self.from_source, self.live = capture.of == "source", not capture.snapshot
        words = [f"{capture.of}'s", capture.attribute]
        words += [capture.read] if capture.read != "current" else []
        words += [] if capture.up_to_channel is None else [f"up to channel {capture.up_to_channel}"]
        words += [f"from {tag.lower()}" for tag in capture.source_filter]
        words += [f"on {tag.lower()}" for tag in capture.target_filter]
        self.plain = len(words) == 2
        self.key = " ".join(words + (["(live)"] if self.live else []))

    def of(self, actor: CaptureActor) -> float:
        return actor.attribute_state.slots[self.attribute].read(self.capture)

    def actor(self, spec: Spec, target: CaptureActor) -> CaptureActor | None:
        return target.world.find(spec.context.instigator) if self.from_source else target

    def value(self, spec: Spec, captured: Captured, target: CaptureActor) -> float:
        """The attribute as it is now, unless it is a snapshot or its owner has gone."""
        if self.live or self.key not in captured:
            actor = self.actor(spec, target) if self.from_source else target
            if actor is not None and (slot := actor.attribute_state.slots.get(self.attribute)):
                return slot.current if self.plain else slot.read(self.capture)
            if actor is not None and self.on_every_actor:
                return self.of(actor)
            if self.key not in captured:
                why = (
                    "it has no source; pass source=..." if actor is None else f"{actor} has no such attribute"
                )
                raise MissingInputError(f"effect {spec.name!r} reads the {self.key}, but {why}")
        return captured[self.key]


class FormulaCapture(Struct, frozen=True):
    """One thing that a formula reads from the source or the target."""

    of: Literal["source", "target"]
    kind: str
    name: str
    snapshot: bool


class CountReader(CaptureReader):
    """Whether a tag is held, or an effect's stacks. Either is followed as an attribute is, under a label."""

    __slots__ = ("_is_tag", "_name")

    on_every_actor = True

    def __init__(self, read: FormulaCapture) -> None:
        self._name, self._is_tag = read.name, read.kind == "tag"
        label = tag_label(read.name) if self._is_tag else stacks_label(read.name)
        super().__init__(Capture(label, read.of, read.snapshot))

    def of(self, actor: CaptureActor) -> float:
        return float(actor.tag_state.has(self._name) if self._is_tag else actor.stacks_of(self._name))


def tag_label(tag: str) -> str:
    return f"tag {tag.lower()}"


def stacks_label(effect: str) -> str:
    return f"stacks of {effect}"


def captures_in(formula: Formula, snapshot: bool) -> list[FormulaCapture]:
    return [
        FormulaCapture(cast("Literal['source', 'target']", read.subject), read.kind, read.name, snapshot)
        for read in formula.reads
        if read.subject in SUBJECTS
    ]


def reader_for(read: Capture | FormulaCapture) -> CaptureReader:
    if isinstance(read, Capture):
        return CaptureReader(read)
    if read.kind == "attribute":
        return CaptureReader(Capture(read.name, read.of, read.snapshot))
    return CountReader(read)


def read_present(readings: Iterable[CaptureReader], spec: Spec, target: CaptureActor) -> dict[str, float]:
    """The values now of those readings whose actor and attribute are there."""
    actors = ((reading, reading.actor(spec, target)) for reading in readings)
    return {
        r.key: r.of(actor)
        for r, actor in actors
        if actor and (r.attribute in actor.attribute_state.slots or r.on_every_actor)
    }


class _Count(Struct, eq=False):
    """A tag or a number of stacks, in the graph of what depends on what. Nothing there feeds it."""

    name: str
    actor: CoreActor
    bounded: Sequence[Node] = ()

    def refresh_by_name(self) -> None:
        """It has no modifiers."""


def count_changed(actor: CaptureActor, label: str) -> None:
    """Brings up to date the effects whose formulas read this tag or these stacks."""
    if (CAPTURE, label) in actor.topics:
        actor.attribute_state.propagation.changed(_Count(label, actor))
