"""What a test can ask of a fight."""

from heapq import merge
from operator import attrgetter
from typing import Any, TypeVar, overload

from game.content.rules import Rules
from game.driver import Session
from game.sim.entities.projectile import Projectile
from game.sim.entities.zone import Zone
from game.sim.happenings import (
    Activated,
    CueFired,
    Dodged,
    EventSent,
    Happening,
    Hit,
    Launched,
    Outcome,
    Refused,
    StepRan,
)
from game.sim.state.entity import Entity
from game.testing.history import History
from game.testing.log import Entities, Log, kind_named
from game.testing.rule_paths import read_rule
from game.testing.scene_cues import SceneCue, SceneCues
from game.testing.timeline import is_detail, state_summary, timeline

H = TypeVar("H", bound=Happening)


class FightQueries:
    """The half of `Fight` that only reads: the rules, what is in the world, and what has happened."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.known_fighters = dict(session.run.fighters)
        """Every fighter that has been in the fight, by id: the log and the handles outlive them."""
        self._history, self._scene_cues = History(), SceneCues(session)
        session.run.event_queue.detailed = True

    @property
    def rules(self) -> Rules:
        return self.session.run.rules

    def rule(self, key: str) -> Any:
        """The value at a TOML key path, such as "weapons.axe.base_damage", even if inherited or a default."""
        __tracebackhide__ = True
        return read_rule(self.rules, key)

    @property
    def tick(self) -> int:
        return self.session.run.tick

    @property
    def outcome(self) -> Outcome | None:
        return self.session.run.outcome

    @property
    def entities(self) -> Entities[Entity]:
        """The simulation's own projectiles, zones, pickups, pots and hazards, for reading only."""
        return Entities(Entity, self.session.run.entities, self.rules, self.known_fighters)

    @property
    def projectiles(self) -> Entities[Projectile]:
        """Those in flight, oldest first."""
        return Entities(Projectile, self.session.run.entities.of(Projectile), self.rules, self.known_fighters)

    @property
    def zones(self) -> Entities[Zone]:
        """Oldest first."""
        return Entities(Zone, self.session.run.entities.of(Zone), self.rules, self.known_fighters)

    @property
    def happenings(self) -> list[Happening]:
        """Everything so far, oldest first."""
        return self._happenings(with_scene_cues=True)

    @property
    def hits(self) -> Log[Hit]:
        """Damage that landed, and attacks that a shield stopped."""
        return self.log(Hit)

    @property
    def events(self) -> Log[EventSent]:
        return self.log(EventSent)

    @property
    def cues(self) -> Log[CueFired]:
        """All that a player would see or hear, with the cues of projectiles, zones, trails and warnings."""
        return self.log(CueFired)

    @property
    def activations(self) -> Log[Activated]:
        return self.log(Activated)

    @property
    def refusals(self) -> Log[Refused]:
        return self.log(Refused)

    @property
    def launches(self) -> Log[Launched]:
        return self.log(Launched)

    @property
    def dodges(self) -> Log[Dodged]:
        """Attacks that passed through an invulnerable fighter."""
        return self.log(Dodged)

    @property
    def steps(self) -> Log[StepRan]:
        """The steps of scripts that have run."""
        return self.log(StepRan)

    @overload
    def log(self, kind: type[H]) -> Log[H]: ...
    @overload
    def log(self, kind: str) -> Log[Any]: ...
    def log(self, kind: type[Happening] | str) -> Log[Any]:
        """For any class in `game.sim.happenings`, or its name."""
        __tracebackhide__ = True
        if not (isinstance(kind, type) and issubclass(kind, Happening)):
            kind = kind_named(kind)
        log = Log(kind, self._happenings(issubclass(SceneCue, kind)), self.rules, self.known_fighters)
        log.commanded = self._history.commanded
        return log

    def damage(self, **fields: Any) -> float:
        """The total of `hits.where(**fields)`."""
        __tracebackhide__ = True
        return sum(hit.damage for hit in self.hits.where(**fields))

    def timeline(self, last: int = 15, *, details: bool = False) -> str:
        """The last lines of what happened, and how things stand. Details are cues, sweeps and hit-pause."""
        shown = (each for each in self._happenings(details) if details or not is_detail(each, self.rules))
        lines = timeline(shown, self.known_fighters, last)
        return "\n".join(
            ["  tick", *lines, f"{self.tick:>6}  now:", *state_summary(self.session.run, self.known_fighters)]
        )

    def _happenings(self, with_scene_cues: bool) -> list[Happening]:
        sent = self._history.played + self._history.pending + self.session.run.event_queue.pending
        return list(merge(sent, self._scene_cues.all(), key=attrgetter("tick"))) if with_scene_cues else sent
