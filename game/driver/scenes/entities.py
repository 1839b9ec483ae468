"""A frame's entities: the run's own, and the doors, checkpoints and exits of its level."""

from collections.abc import Iterator
from math import inf

from game.scene.entities import Entity
from game.sim.level.progression import open_exits
from game.sim.run import Run


class SceneEntities:
    """Keeps the appearance of all that is static, so that a tick describes only what moves."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._made_from: tuple[object, ...] = ()
        self._store_cache: object = None
        self._static: dict[str, Entity | None] = {}
        self._same_until: dict[str, float] = {}
        self._next_change = inf
        self._shown: dict[str, Entity] = {}
        """Frames share it, so it is replaced and never changed."""

    def describe(self) -> dict[str, Entity]:
        run = self._run
        made_from = run.shut_doors, run.level_state.checkpoint
        if self._store_cache is not run.entities.cache or self._made_from != made_from:
            self._store_cache, self._made_from = run.entities.cache, made_from
            self._static, self._same_until = dict(_level_objects(run)), {}
            self._update_static()
        elif run.tick >= self._next_change:
            self._update_static()
        moving = {each.id: seen for each in run.entities.dynamic if (seen := each.appearance(run))}
        return self._shown | moving if moving else self._shown

    def _update_static(self) -> None:
        run = self._run
        for entity in run.entities:
            if entity.static and self._same_until.get(entity.id, 0) <= run.tick:
                self._static[entity.id] = entity.appearance(run)
                self._same_until[entity.id] = entity.looks_same_until(run)
        self._next_change = min(self._same_until.values(), default=inf)
        self._shown = {id: seen for id, seen in self._static.items() if seen}


def _level_objects(run: Run) -> Iterator[tuple[str, Entity]]:
    level, opened = run.level, open_exits(run)
    for number, door in enumerate(level.doors):
        state = "shut" if door in run.shut_doors else "open"
        yield f"door {number}", Entity(door.area.centre, prop="door", state=state, outline=door.area.corners)
    for number, area in enumerate(level.checkpoints):
        state = "lit" if area.centre == run.level_state.checkpoint else "unlit"
        yield f"checkpoint {number}", Entity(area.centre, prop="checkpoint", state=state)
    for number, way in enumerate(level.exits):
        yield (
            f"exit {number}",
            Entity(way.area.centre, prop="exit", state="open" if way in opened else "shut"),
        )
