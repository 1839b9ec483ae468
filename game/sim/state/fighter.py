"""A fighter: an ability system with a body."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from game.content.elites import EliteModifier, elite_sets
from game.content.fighters import Character
from game.content.resources import Resource, set_name
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.happenings import Dodged
from game.sim.physics.bodies import Body
from game.sim.physics.geometry import Vec, add_scaled, from_angle, length, normalize, unit, vector_between
from game.sim.state.hitbox import Hitbox
from game.sim.state.saving import SavedState
from gas import AbilitySystem, GrantedSet
from gas.schema import Table

if TYPE_CHECKING:
    from game.sim.state.run_state import RunState

_BODILY_TAGS = (tags.ROOTED, tags.FACING_LOCKED, tags.TRACKING, tags.GHOST)
# Nothing is within a turn whose cosine is 1, give or take rounding, so the facing stays.
_NO_TURN = (1.0, 0.0)


class Fighter(SavedState):
    """A character in the world. Its state is its attributes, its ability system and its row of `Bodies`."""

    __slots__ = ("_bodies", "_subscriptions", "_turn", "character", "id", "run", "system")

    level: float
    sets: Mapping[str, int] = Table()
    """By name, the ids of the ability sets that its character has granted it."""
    hitboxes: tuple[Hitbox, ...] = ()
    aim: Vec | None = None
    """Where its player points, if they do."""
    cursor_distance: int = 0
    alerted: bool = False
    """Whether it came looking for a fight, and so need not see a hero to notice one."""
    weapon: str | None = None
    wielding: str | None = None
    """The ability that holds its weapon."""
    summons: tuple[int, ...] = ()
    summoner: int = 0
    """Who gets the credit for its kills, if it does not."""
    joined_team: str | None = None
    """Its team, if that is not its character's."""
    elite: tuple[str, ...] = ()
    """Its modifiers, if it is an elite."""
    loot_key: str | None = None
    """Its place in its wave, if it leaves loot."""

    def __init__(self, run: RunState, system: AbilitySystem, character: str, level: float = 1.0) -> None:
        self.run, self.system, self.id, self.level = run, system, system.id, float(level)
        self.character = run.rules.get(Character, character)
        self._bodies = run.bodies
        self._turn = from_angle(self.character.turn_rate / TICK_RATE)
        self._subscriptions = [system.on_tag(tag, self._mark_stale) for tag in _BODILY_TAGS]
        self._subscriptions.append(system.on_change("move_speed", self._mark_stale))
        self._mark_stale()

    def __repr__(self) -> str:
        return f"{self.character.name} {self.id}"

    @property
    def team(self) -> str:
        return self.joined_team or self.character.team

    @property
    def sprite(self) -> str:
        return self.character.weapon_sprites.get(self.weapon or "", self.character.sprite)

    @property
    def radius(self) -> float:
        return self.character.radius

    @property
    def alive(self) -> bool:
        return not self.system.has_tag(tags.DEAD)

    @property
    def can_be_hit(self) -> bool:
        return self.alive and not self.system.has_tag(tags.INVULNERABLE)

    def report_dodge(self, attacker: int | None, ability: str | None, projectile: str | None = None) -> None:
        """Call it when an attack reaches this fighter. It tells of that if the fighter is invulnerable."""
        if self.run.event_queue.detailed and self.alive and not self.can_be_hit:
            self.run.event_queue.add(Dodged, self.id, attacker or None, ability, projectile)

    @property
    def position(self) -> Vec:
        return self._bodies.vector(self.id, Body.position)

    @property
    def facing(self) -> Vec:
        return self._bodies.vector(self.id, Body.facing)

    @property
    def velocity(self) -> Vec:
        """From walking, in units a second."""
        return add_scaled((0.0, 0.0), self._bodies.vector(self.id, Body.velocity), TICK_RATE)

    @property
    def stick(self) -> Vec:
        return self._bodies.vector(self.id, Body.stick)

    @property
    def cursor(self) -> Vec | None:
        """The point under its player's mouse. None if they do not aim, or give only a direction."""
        if self.aim and self.cursor_distance:
            return add_scaled(self.position, self.aim, self.cursor_distance)
        return None

    @property
    def target(self) -> Fighter | None:
        """Whom it keeps facing: a hero's lock, or an enemy's target."""
        return self.run.fighters.get(int(self._bodies.number(self.id, Body.target)))

    @property
    def paused(self) -> bool:
        return self.system.paused_until >= self.run.tick > 0

    @property
    def is_enemy(self) -> bool:
        """Whether it is on another team than the players."""
        rules = self.run.rules
        return self.team != rules.get(Character, rules.combat.hero).team

    def living_summons(self) -> list[Fighter]:
        return [each for each in map(self.run.fighters.get, self.summons) if each and each.alive]

    def is_hostile_to(self, other: Fighter) -> bool:
        return other.team != self.team and other.alive

    def distance_to(self, other: Fighter) -> float:
        return length(self._bodies.between(self.id, other.id))

    def direction_to(self, other: Fighter) -> Vec:
        return unit(self._bodies.between(self.id, other.id)) or self.facing

    def can_see(self, other: Fighter) -> bool:
        return self.run.terrain.can_see(self.position, other.position)

    def has_on_screen(self, point: Vec) -> bool:
        (across, down), (width, height) = vector_between(self.position, point), self.run.rules.combat.screen
        return abs(across) <= width / 2 and abs(down) <= height / 2

    def allies_within(self, reach: float) -> list[Fighter]:
        near = (self.run.fighters[number] for number in self._bodies.near(self.position, reach))
        return [other for other in near if other is not self and other.team == self.team and other.alive]

    def hostiles_within(self, reach: float) -> list[Fighter]:
        """Living, visible hostiles whose bodies come within `reach`, nearest first."""
        near = (self.run.fighters[number] for number in self._bodies.near(self.position, reach))
        return sorted(
            (other for other in near if self.is_hostile_to(other) and self.can_see(other)),
            key=self.distance_to,
        )

    def place(self, at: Vec) -> None:
        self._bodies.set(self.id, Body.position, at)
        self._bodies.layout += 1

    def face(self, direction: Vec) -> None:
        direction = normalize(direction, self.facing)
        self._bodies.set(self.id, Body.facing, direction)
        self._bodies.set(self.id, Body.heading, direction)

    def steer(self, stick: Vec) -> None:
        self._bodies.set(self.id, Body.stick, stick)
        if stick != (0, 0):
            self._bodies.set(self.id, Body.heading, normalize(stick))

    def displace(self, direction: Vec, distance: float) -> None:
        so_far = self._bodies.vector(self.id, Body.displacement)
        self._bodies.set(self.id, Body.displacement, add_scaled(so_far, direction, distance))

    def set_target(self, target: Fighter | None) -> None:
        if self._bodies.number(self.id, Body.target) != (target.id if target else 0):
            self._bodies.set(self.id, Body.target, target.id if target else 0)
            self._bodies.set(self.id, Body.heading, self.facing)
            self._bodies.layout += 1

    def pursue(self, ring: float = 0, approach: float = 0, orbit: float = 0, via: Vec | None = None) -> None:
        """Keeps `ring` away from its target while circling it, or heads for `via`. By default it stands."""
        self._bodies.set_course(self.id, ring, approach, orbit, via)

    def pause(self, frames: int) -> None:
        self.system.pause(frames)
        self._mark_stale()

    def reload_definition(self) -> None:
        """Takes on the present definition of its character, with its ability sets."""
        self.character = self.run.rules.get(Character, self.character.name)
        self._turn = from_angle(self.character.turn_rate / TICK_RATE)
        if (self.character.playable or self.joined_team) and self.run.player_of(self):
            self.joined_team = None if self.character.team == self.run.hero_team else self.run.hero_team
        sets = self.sets = dict(self.sets)
        resources = resources_of(self.run.rules, self.character)
        # Resources come first, since the effects of the other sets may change them.
        wanted = (*map(set_name, resources), *self.character.ability_sets)
        if self.elite:
            self.elite = tuple(name for name in self.elite if name in self.run.rules.all(EliteModifier))
            wanted += tuple(elite_sets(self.run.rules.library, self.elite))
        new_resources = [name for name in resources if set_name(name) not in sets]
        for name in wanted:
            if name not in sets:
                sets[name] = self.system.grant_set(name, self.level).id
        for name in new_resources:
            refill(self.system, self.run.rules.get(Resource, name))
        for name in [name for name in sets if name not in wanted]:
            self.system.revoke(GrantedSet(self.system, sets.pop(name)))
        self._mark_stale()
        self._bodies.layout += 1

    def update_body(self) -> None:
        """Brings the columns that follow from character, attributes and tags up to date."""
        bodies, number, system, character = self._bodies, self.id, self.system, self.character
        rooted = system.has_tag(tags.ROOTED)
        locked = system.has_tag(tags.FACING_LOCKED) and not system.has_tag(tags.TRACKING)
        bodies.set(number, Body.radius, character.radius)
        bodies.set(number, Body.mass, character.mass)
        bodies.set(number, Body.speed, 0.0 if rooted else system["move_speed"] / TICK_RATE)
        bodies.set(number, Body.acceleration, character.acceleration / (TICK_RATE * TICK_RATE))
        bodies.set(number, Body.turn, _NO_TURN if locked else self._turn)
        bodies.set(number, Body.solid, not system.has_tag(tags.GHOST))
        bodies.set(number, Body.paused_until, system.paused_until)

    def unsubscribe(self) -> None:
        for subscription in self._subscriptions:
            subscription.cancel()
        self.run.stale.pop(self.id, None)

    def _mark_stale(self, *_: object) -> None:
        self.run.stale[self.id] = self


def resources_of(rules: Rules, character: Character) -> Sequence[str]:
    if character.name not in rules.heroes:
        return character.resources
    shared = (e.name for e in rules.resources if e.every_hero and not e.rival_in(rules.library, character))
    return tuple(dict.fromkeys((*character.resources, *shared)))


def refill(system: AbilitySystem, resource: Resource) -> None:
    system.set_base(resource.name, system[f"max_{resource.name}"] if resource.starts_full else 0)


def run_of(system: AbilitySystem) -> RunState:
    return cast("RunState", system.world.host)


def fighter_of(system: AbilitySystem | None) -> Fighter | None:
    return run_of(system).fighters.get(system.id) if system else None
