"""The format of a saved world. A field typed `Any` holds what the codec wrote."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from gas.abilities.definitions import Group

FORMAT = 1

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Values = Annotated[list[float], Meta(min_length=2, max_length=3)]
"""An attribute's base and current, and what its `keep` remembers, if anything."""


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a save. Fields at their defaults are left out."""


class ChildRecord(Record):
    """An effect that another one owns."""

    name: str
    to: Literal["target", "source"]
    actor: Positive
    id: Positive


class EffectRecord(Record):
    """A lasting effect."""

    id: Positive
    spec: Any
    amounts: list[float]
    period_from: int
    captured: dict[str, float] = {}
    target_tags: list[str] = []
    stacks: Positive = 1
    duration: Positive | None = None
    ends_at: int | None = None
    periods_done: Count = 0
    stack_ends: list[int] | None = None
    inhibited: bool = False
    grants: list[int] | None = None
    cue_shown: bool = False
    renewed: Count = 0
    children: list[ChildRecord] | None = None


class GrantRecord(Record):
    """A granted ability."""

    id: Positive
    ability: Any
    level: float
    input: str | None = None
    source_object: Any = None
    tags: list[str] = []
    behaviour: Any = None
    leaving: bool = False


class AlarmRecord(Record):
    """When a task is to wake."""

    clock: Literal["own", "world"]
    at: int


class TopicRecord(Record):
    """Something that a task listens for."""

    actor: Positive
    kind: str
    key: str


class TaskRecord(Record):
    """A task, with its timer and subscriptions."""

    id: Positive
    task: Any
    alarm: AlarmRecord | None = None
    topics: list[TopicRecord] = []


class RunningRecord(Record):
    """An activation of an ability."""

    id: Positive
    grant: Positive
    ability: Any
    group: Group
    cancellable: bool
    behaviour: Any = None
    """None if it is the grant's own, or shared."""
    event: Any = None
    paid_for_hit: bool = False
    pending: tuple[Literal["cooldown", "cost", "target"], ...] = ()
    blocks: list[str] = []
    tags: list[str] = []
    cues: list[Any] = []
    tasks: list[TaskRecord] = []


class PressRecord(Record):
    """A press that nothing has used yet."""

    key: str
    frames: int


class HeldSetRecord(Record):
    """An ability set that an actor holds."""

    id: Positive
    held: Any


class InputRecord(Record):
    """The state of an actor's input."""

    held: list[str] = []
    released: list[str] = []
    pressed: list[PressRecord] = []
    buffered: list[PressRecord] = []
    ignored: list[str] = []


class ActorRecord(Record):
    """One actor."""

    id: Positive
    last_id: Count
    sets: list[Any]
    attributes: dict[str, Values]
    avatar: Any
    owner: Any = None
    authority: bool = True
    activation_inhibited: bool = False
    lag: Count = 0
    paused_until: Count = 0
    draws: dict[str, Count] = {}
    loose_tags: dict[str, Positive] = {}
    effects: list[EffectRecord] = []
    grants: list[GrantRecord] = []
    running: list[RunningRecord] = []
    held_sets: list[HeldSetRecord] = []
    input: InputRecord | None = None
    clocks: dict[str, Count] = {}


class RemovedActorRecord(Record):
    """What can still be asked of an actor that has left the world."""

    sets: list[str]
    attributes: dict[str, Values]
    loose_tags: dict[str, Positive]


class WorldRecord(Record):
    """A whole save."""

    format: int
    seed: int
    tick_rate: Positive
    tick: Count
    last_actor: Count
    actors: list[ActorRecord]
    rounding: Annotated[float, Meta(gt=-1, lt=1)] = 0.0
    """The part of a tick that the next `advance` by seconds makes up for."""
