"""What a tick tells the outside: plain events. Nothing in the simulation depends on them."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.scene.hud import Card
from game.sim.physics.geometry import Vec
from gas import Step

Outcome: TypeAlias = Literal["won", "lost"]

LEVEL = 0
"""The `actor` of what happens to no fighter."""


class Happening(Struct, frozen=True, tag=True):
    """Something that happened to `actor` in a tick."""

    tick: int
    actor: int
    serial: int
    """Counts this actor's happenings of this kind within the tick."""

    @property
    def id(self) -> tuple[int, int, str, int]:
        """The same whenever the tick is played again."""
        return self.tick, self.actor, type(self).__name__, self.serial


class CueFired(Happening, frozen=True, omit_defaults=True):
    """A cue was executed on `actor`, or a lasting one began, changed or ended."""

    tag: str
    kind: str = "executed"
    key: int = 0
    """With actor and tag, this tells one lasting cue from another."""
    instigator: int | None = None
    location: Vec | None = None
    direction: Vec | None = None
    magnitude: float | None = None
    stacks: int = 1
    end: Vec | None = None
    """This and the rest are its shape, as `EffectContext` describes it."""
    radius: float = 0.0
    angle: float = 360.0
    width: float = 0.0


class EventSent(Happening, frozen=True):
    """`actor` received a gameplay event."""

    tag: str
    instigator: int | None
    target: int | None
    magnitude: float


class Hit(Happening, frozen=True):
    """`actor` took damage, or stopped an attack with its shield."""

    attacker: int | None
    ability: str | None
    result: Literal["damage", "blocked", "perfect"]
    effect: str | None = None
    damage: float = 0.0
    critical: bool = False
    steps: tuple[Step, ...] = ()
    """The arithmetic of the damage."""

    @property
    def victim(self) -> int:
        return self.actor


class Swept(Happening, frozen=True):
    """`actor`'s weapon's blade passed through these positions, each its near and far end."""

    blades: tuple[tuple[Vec, Vec], ...]
    thickness: float
    trail: str | None


class Activated(Happening, frozen=True):
    """`actor` started an ability."""

    ability: str


class Refused(Happening, frozen=True):
    """`actor` tried an ability, which could not start."""

    ability: str
    reasons: tuple[str, ...]


class Spawned(Happening, frozen=True):
    """`actor` entered the world."""

    character: str


class Died(Happening, frozen=True):
    """`actor`'s health ran out."""


class Removed(Happening, frozen=True):
    """`actor` left the world."""


class Ended(Happening, frozen=True):
    """The run was won or lost."""

    outcome: Outcome


class Milestone(Happening, frozen=True):
    """`name` is that of the encounter, boon, skill, gear, loot table or shop, or else of the level."""

    kind: Literal[
        "encounter_began",
        "encounter_beaten",
        "checkpoint",
        "level_cleared",
        "boon_chosen",
        "level_began",
        "retried",
        "rack_used",
        "skill_needs_key",
        "chest_opened",
        "shop_opened",
        "traded",
        "equipped",
    ]
    name: str


class Rewarded(Happening, frozen=True):
    """`actor`'s player was given what the card shows."""

    card: Card


class BlockTimed(Happening, frozen=True):
    """`actor`'s block missed the perfect window by this many frames: early if negative, late if positive."""

    frames: int


class Detail(Happening, frozen=True):
    """What a run tells only while its event queue is `detailed`, as in a test."""


class Launched(Detail, frozen=True):
    """`actor` launched the projectile `name`."""

    name: str
    ability: str
    position: Vec
    direction: Vec


class ZonePlaced(Detail, frozen=True):
    """`actor` placed the zone `name`. For a map's zone, `ability` is the hazard."""

    name: str
    ability: str
    position: Vec


class Dodged(Detail, frozen=True):
    """An attack touched `actor`, who was invulnerable. It is told on every tick that they touch."""

    attacker: int | None
    ability: str | None
    projectile: str | None = None
    """The id of the projectile, if it was one."""

    @property
    def victim(self) -> int:
        return self.actor


class StepReached(Detail, frozen=True):
    """A script that `actor` cast came to a step of this `kind`."""

    ability: str
    kind: str
    target: int | None
    names: tuple[str, ...]
    """Of what it launches, places, applies or sends."""


class StepRan(StepReached, frozen=True):
    """The step was carried out."""


class StepSkipped(StepReached, frozen=True):
    """The step did nothing."""

    reason: str
