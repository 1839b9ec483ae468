"""Projectiles and zones far from the guest's hero, which are sent seldom, and which the guest plays on."""

from collections.abc import Container, Mapping
from typing import Any, NamedTuple

from game.sim.physics.geometry import distance
from game.sim.run import Run
from game.sim.state.entity import Entity

FAR_PREFIX = "far "
"""With an entity's id, the name of its part of an update."""
MAX_NEAR = 12
"""So many of the nearest are in every update."""
MAX_RESENT = 4
"""In one update, of the far ones that have changed course."""


class _Sent(NamedTuple):
    course: object
    record: Any


class FarEntities:
    """The host's side, for the guest who plays `hero`."""

    def __init__(self, run: Run, hero: int) -> None:
        self._run, self._hero = run, hero
        self._sent: dict[str, _Sent] = {}
        """By id, the longest unsent first."""

    def records(self) -> dict[str, Any]:
        """By id. A record that is the same as in the last call costs no bytes."""
        run = self._run
        here = hero.position if (hero := run.fighters.get(self._hero)) else (0.0, 0.0)
        ranked = sorted(run.entities.implementing(Entity.course), key=lambda e: distance(here, e.position))
        far = {each.id: each for each in ranked[MAX_NEAR:]}
        sent = self._sent = {id: each for id, each in self._sent.items() if id in far}
        for id in [id for id, each in sent.items() if each.course != far[id].course()][:MAX_RESENT]:
            del sent[id]
        for id, entity in far.items():
            if id not in sent:
                sent[id] = _Sent(entity.course(), run.world.encode(entity))
        return {id: each.record for id, each in sent.items()}


class FarCopies:
    """The guest's side. Its own copies are set aside while an update's entities catch up with them."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._aside: list[Entity] = []

    def receive(self, parts: Mapping[str, Any], changed: Container[str]) -> list[Any]:
        """Call it before the run is restored. Returns those that have just been sent."""
        far = {name: record for name, record in parts.items() if name.startswith(FAR_PREFIX)}
        unchanged = {name.removeprefix(FAR_PREFIX) for name in far if name not in changed}
        self._aside = [each for each in (*self._aside, *self._run.entities) if each.id in unchanged]
        return [self._run.world.decode(record) for name, record in far.items() if name in changed]

    def put_back(self) -> None:
        aside, self._aside = self._aside, []
        self._run.entities.restore_more(aside)
