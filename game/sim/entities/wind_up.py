"""The warning that an enemy gives before an ability that has no montage."""

from collections.abc import Iterable

from game.sim.scripts.casting import scope_at
from game.sim.scripts.step import Script
from game.sim.scripts.threats import threats_in
from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState
from game.sim.state.threat import Threat


class WindUp(Entity, kw_only=True):
    """A fighter's mind is about to start a `script` ability. The mind adds it and removes it."""

    kind = "wind-up"

    owner: int
    target: int
    ability: str
    script: Script
    tracks: bool
    """Whether the fighter keeps turning to its target."""
    since: int
    due: int

    def threats(self, run: RunState) -> Iterable[Threat]:
        if (owner := run.fighters.get(self.owner)) is None or not owner.alive:
            return ()
        scope = scope_at(owner, run.fighters.get(self.target), self.ability)
        return threats_in(self.script, scope, max(self.due - run.tick, 0), run.tick - self.since)
