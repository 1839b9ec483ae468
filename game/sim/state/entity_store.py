"""The entities of a run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from copy import deepcopy
from functools import cache
from math import inf
from typing import TYPE_CHECKING, Any, TypeVar, cast

from msgspec import Struct

from game.sim.limits import MAX_ENTITIES
from game.sim.state.entity import Entity, Phase
from gas import SaveError, World

if TYPE_CHECKING:
    from game.sim.state.run_state import RunState

E = TypeVar("E", bound=Entity)


class EntitiesRecord(Struct, frozen=True, omit_defaults=True):
    """How the entities differ from those that the map places."""

    spawned: int = 0
    removed: tuple[str, ...] = ()
    changed: tuple[Any, ...] = ()


class EntityStore:
    """Iterate over it, or ask for those `of` a kind. The map's come first, and then the oldest."""

    def __init__(self) -> None:
        self._spawned = 0
        self._placed: dict[str, Entity] = {}
        """As the map has them. Those in play are copies."""
        self._removed: list[str] = []
        """The ids of placed entities that have gone."""
        self._entities: dict[str, Entity] = {}
        self._groups: defaultdict[object, dict[str, Entity]] = defaultdict(dict)
        self._batched_kinds: set[type[Entity]] = set()
        self._asleep_until: dict[str, float] = {}
        self._next_step: dict[Phase, float] = {}
        self.cache: dict[object, Any] = {}
        """For what others work out from the static entities. `wake` replaces it with an empty one."""
        self.paused = False
        """Set while a guest plays its own hero's ticks again."""

    def __iter__(self) -> Iterator[Entity]:
        return iter(self._entities.values())

    def __len__(self) -> int:
        return len(self._entities)

    def __contains__(self, entity: Entity) -> bool:
        return entity.id in self._entities

    def get(self, id: str) -> Entity | None:
        return self._entities.get(id)

    def of(self, kind: type[E]) -> list[E]:
        return cast(list[E], list(self._groups[kind].values()))

    def implementing(self, method: Callable[..., object]) -> Iterable[Entity]:
        """Those that override a method of `Entity`. Copy the result before adding or removing any."""
        return self._groups[method].values()

    @property
    def dynamic(self) -> Iterable[Entity]:
        """Those that are not static."""
        return self._groups["dynamic"].values()

    def add(self, run: RunState, entity: Entity) -> None:
        """It does nothing on a guest, or when the run is full of that kind."""
        if run.decides_for(None) and len(self._groups[type(entity)]) < MAX_ENTITIES:
            self._spawned += 1
            entity.id = f"{entity.kind} {self._spawned}"
            self._insert(entity)
            self._next_step.pop(entity.phase, None)
            if entity.static:
                self.wake()
            if run.event_queue.detailed:
                entity.announce(run)

    def remove(self, entity: Entity) -> None:
        if self._entities.pop(entity.id, None) is None:
            return
        for group in _groups_of(type(entity)):
            del self._groups[group][entity.id]
        self._asleep_until.pop(entity.id, None)
        if entity.id in self._placed:
            self._removed.append(entity.id)
        if entity.static:
            self.wake()

    def persistent_ids(self) -> frozenset[str]:
        return frozenset(id for id, entity in self._entities.items() if entity.persistent)

    def announce_clearing(self, run: RunState) -> None:
        for entity in list(self.implementing(Entity.before_clearing)):
            entity.before_clearing(run)

    def keep_only(self, ids: Container[str]) -> None:
        for entity in [each for each in self if each.id not in ids]:
            self.remove(entity)

    def clear(self) -> None:
        """For a new level."""
        self._placed, self._removed = {}, []
        self._replace_all(())

    def place(self, placed: Iterable[Entity]) -> None:
        """Takes on a map's entities. Those that play has changed or removed stay so."""
        changed = [each for each in self if each.id in self._placed and each != self._placed[each.id]]
        spawned = [each for each in self if each.id not in self._placed]
        self._placed = {}
        for entity in placed:
            self._placed.setdefault(entity.id, entity)
        self._replace_all([*(each for each in changed if each.id in self._placed), *spawned])

    def step(self, run: RunState, phase: Phase) -> None:
        """One that is added meanwhile waits for the next time."""
        tick = run.tick
        if tick < self._next_step.get(phase, 0) or self.paused:
            return
        # Waking replaces these tables, so that what is noted after it is not trusted.
        asleep_until, next_step, soonest = self._asleep_until, self._next_step, inf
        next_step[phase] = tick
        batches = self._batches(phase)
        for id, entity in list(self._groups[phase].items()):
            due = self._asleep_until.get(id, 0)
            if due <= tick and id in self._entities:
                due = entity.step(run) or 0
                if due > tick and id in self._entities:
                    asleep_until[id] = due
            if due < soonest:
                soonest = due
        for batch in batches:
            type(batch[0]).step_all(run, batch)
        if phase in next_step and not batches:
            next_step[phase] = soonest

    def _batches(self, phase: Phase) -> list[list[Entity]]:
        """Those that step together, class by class, in an order that does not depend on their history."""
        kinds = sorted(self._batched_kinds, key=lambda kind: (kind.kind, kind.__name__))
        groups = (self._groups[kind, "batch"] for kind in kinds if kind.phase == phase)
        return [list(group.values()) for group in groups if group]

    def wake(self) -> None:
        """Call it when a static entity has changed, or what they depend on: the rules or the encounter."""
        self._asleep_until, self._next_step, self.cache = {}, {}, {}

    def save(self, world: World, without: Container[str] = ()) -> EntitiesRecord:
        changed = [each for each in self if each.id not in without and each != self._placed.get(each.id)]
        return EntitiesRecord(self._spawned, tuple(self._removed), tuple(map(world.encode, changed)))

    def restore(self, record: EntitiesRecord, world: World) -> None:
        """The store must already have the map's entities."""
        changed = [world.decode(each) for each in record.changed]
        _require_entities(changed)
        self._spawned, self._removed = record.spawned, list(record.removed)
        self._replace_all(changed)
        self._require_room(changed)

    def restore_more(self, entities: Sequence[Any]) -> None:
        """Adds some that the last record was saved without."""
        _require_entities(entities)
        for entity in entities:
            if entity not in self:
                self._insert(entity)
                self._next_step.pop(entity.phase, None)
        self._require_room(entities)

    def _require_room(self, restored: Iterable[Entity]) -> None:
        if any(len(self._groups[kind]) > MAX_ENTITIES for kind in set(map(type, restored))):
            raise SaveError("it holds more entities than a run can")

    def _replace_all(self, changed: Iterable[Entity]) -> None:
        before, removed = self._entities, frozenset(self._removed)
        entities = {
            id: before[id] if before.get(id) == original else deepcopy(original)
            for id, original in self._placed.items()
            if id not in removed
        }
        self._entities, self._groups = {}, defaultdict(dict)
        for entity in (entities | {each.id: each for each in changed}).values():
            self._insert(entity)
        self.wake()

    def _insert(self, entity: Entity) -> None:
        self._entities[entity.id] = entity
        if _is_batched(kind := type(entity)):
            self._batched_kinds.add(kind)
        for group in _groups_of(type(entity)):
            self._groups[group][entity.id] = entity


def _require_entities(values: Iterable[object]) -> None:
    if not all(isinstance(each, Entity) for each in values):
        raise SaveError("an entity is something else")


@cache
def _is_batched(kind: type[Entity]) -> bool:
    return any("step_all" in vars(base) for base in kind.__mro__ if base is not Entity)


@cache
def _groups_of(kind: type[Entity]) -> list[object]:
    """Its classes, the methods of `Entity` that it overrides, its phase or its batch, and "dynamic"."""
    methods = {name: method for name, method in vars(Entity).items() if callable(method)}
    groups: list[object] = [method for name, method in methods.items() if getattr(kind, name) is not method]
    groups += [kind.phase] if Entity.step in groups else []
    groups += [(kind, "batch")] if _is_batched(kind) else []
    groups += [] if kind.static else ["dynamic"]
    return groups + [base for base in kind.__mro__ if issubclass(base, Entity)]
