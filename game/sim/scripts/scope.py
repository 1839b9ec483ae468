"""The scope that a script runs in: who casts it, at whom, where, and with what variables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.content.fighters import Weapon
from game.sim.combat.aiming import aim_point, aim_range_of
from game.sim.combat.reactions import keep_chain
from game.sim.event_queue import cue_fields
from game.sim.happenings import LEVEL, CueFired
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle
from game.sim.scripts.fields import Place, Who
from game.sim.scripts.stats import Stats, capture
from game.sim.scripts.step import Script, Step, parsed
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from game.sim.state.script_state import TracedStep
from gas import Ability, Behaviour, Context, Cue, Curve, Effect, Spec, TagSet

MAX_DISTANCE = 10_000.0


class Cast(Struct, frozen=True):
    """Who a script is run for. All that follows from one hook shares it."""

    caster: int
    """A fighter's id, or `LEVEL`."""
    team: str
    ability: str
    level: float = 1.0
    activation: int = 0
    aimed_at: int = 0

    def running(self, run: RunState) -> Behaviour | None:
        """The ability that was cast, until that activation of it ends."""
        caster = run.fighters.get(self.caster)
        for granted in caster.system.abilities(self.ability) if caster else ():
            behaviour = granted.behaviour if granted.active else None
            if behaviour and behaviour.describe_activation().id == self.activation:
                return behaviour
        return None


class SavedScope(Struct, frozen=True):
    """A scope as plain data, for an entity to keep."""

    cast: Cast
    here: Vec
    direction: Vec
    stats: Stats = Stats()
    target: int = 0
    variables: dict[str, float] = {}
    extent: Extent | None = None
    entity: str | None = None
    causer: str = "script"
    script: str | None = None
    progress: tuple[int, ...] = ()
    chain: int = 0
    """The chain of reactions that it belongs to, if any."""

    def resume(self, run: RunState, **changes: Any) -> Scope:
        """`changes` are attributes of `Scope`, such as `target`, `here`, `direction` and `entity`."""
        scope = Scope(
            run, self.cast, run.fighters.get(self.target), self.here, self.direction, self.variables
        )
        scope.stats, scope.extent, scope.chain = self.stats, self.extent, self.chain
        scope.entity, scope.causer, scope.script = self.entity, self.causer, self.script
        scope.progress = self.progress
        return scope.child(**changes) if changes else scope


class Scope:
    """What a step reads and acts through. It lasts only while its script runs; `save` keeps it for later."""

    behaviour: Behaviour | None = None
    """The running ability, while the script is a direct part of it."""
    stats: Stats | None = None
    """The caster's stats at the cast, once the script has been put off."""
    extent: Extent | None = None
    """That of the search or the zone that the script is in."""
    entity: str | None = None
    """The id of the entity whose hook this is."""
    causer: str | None = None
    """What hits in the caster's place. A caster who hits by itself shares the pause, and can be parried."""
    past_shield: Fighter | None = None
    """A fighter whose shield has already failed to stop this attack."""
    script: str | None = None
    """The innermost named script that it is in."""
    progress: tuple[int, ...] = ()
    """How far a step that has put itself off had got. Nested scripts do not inherit it."""
    chain = 0
    depth = 0
    traced: TracedStep | None = None

    def __init__(
        self,
        run: RunState,
        cast: Cast,
        target: Fighter | None,
        here: Vec,
        direction: Vec,
        variables: Mapping[str, float],
    ) -> None:
        self.run, self.cast, self.target, self.here, self.direction = run, cast, target, here, direction
        self.variables = variables
        """Scopes share it, so change it only through `set`."""

    @property
    def caster(self) -> Fighter | None:
        """None once it has left the world."""
        return self.run.fighters.get(self.cast.caster)

    def fighter(self, who: Who | str) -> Fighter | None:
        return self.caster if who == "caster" else self.target

    def can_change(self, fighter: Fighter) -> bool:
        """A guest in co-op predicts what its hero does to itself, and leaves the rest to the host."""
        return self.run.decides_for(fighter) or (fighter is self.caster and fighter.system.authority)

    def child(self, **changes: Any) -> Self:
        """A copy for a nested script, with some attributes changed."""
        child = object.__new__(type(self))
        child.__dict__ = {**vars(self), "depth": self.depth + 1, "progress": (), **changes}
        return child

    def set(self, name: str, value: float) -> Scope:
        self.variables = {**self.variables, name: float(value)}
        return self

    def save(self, later: Script, progress: tuple[int, ...] = ()) -> SavedScope:
        """`later` is all that may be run with it. For a step that places an entity, that is `[step]`."""
        return SavedScope(
            self.cast,
            self.here,
            self.direction,
            self.capture(later),
            self.target.id if self.target else 0,
            dict(self.variables),
            self.extent,
            self.entity,
            self.causer or "script",
            self.script,
            progress,
            keep_chain(self.run) or self.chain,
        )

    def capture(self, later: Script) -> Stats:
        caster = self.caster
        return self.stats or (capture(caster.system, later, self._fresh_spec) if caster else Stats())

    # Places

    def place(self, place: Place) -> Vec | None:
        """None for a target that is not there."""
        if place == "target":
            return self.target.position if self.target else None
        if place == "here" or (caster := self.caster) is None:
            return self.here
        if place == "caster":
            return caster.position
        reach = aim_range_of(self.run.rules, self.cast.ability)
        return aim_point(caster, self.run.fighters.get(self.cast.aimed_at), reach)

    def point(self, step: Step, start: Vec | None = None) -> Vec:
        """A step's point, from `start` or its `at`, with its `ahead` and a fresh `scatter`."""
        point = start or self.place(step.at) or self.here
        if step.ahead:
            point = add_scaled(point, self.direction, self.distance(step.ahead, "ahead"))
        if step.scatter:
            away = self.distance(step.scatter, "scatter") * sqrt(self.random())
            point = add_scaled(point, from_angle(360 * self.random()), away)
        return point

    # Numbers

    def number(self, value: float | str, key: str = "") -> float:
        """The value of a number or a formula. `key` is its name in a trace."""
        if not isinstance(value, str):
            return value
        if self.traced is None:
            return parsed(value).evaluate(self)
        term = parsed(value).explain(self)
        self.traced.formulas.append((key, term))
        return term.value

    def bounded(self, value: float | str, key: str, least: float = 0.0, most: float = 1e9) -> float:
        return min(max(self.number(value, key), least), most)

    def distance(self, value: float | str, key: str) -> float:
        return self.bounded(value, key, -MAX_DISTANCE, MAX_DISTANCE)

    # Effects and cues

    def context(self, **fields: Any) -> Context:
        if self.behaviour:
            return self.behaviour.context(**fields)
        cast = self.cast
        return self.run.world.context(cast.caster or None, causer=self.causer, ability=cast.ability, **fields)

    def spec(self, effect: str, values: Mapping[str, float], context: Context) -> Spec | None:
        """None if new rules have dropped the effect, or added it after the caster has gone."""
        kept = self.stats.specs.get(effect) if self.stats and effect in self.run.rules.all(Effect) else None
        spec = kept or self._fresh_spec(effect)
        return spec and replace(spec.with_values(values) if values else spec, context=context)

    def cue(self, tag: str, at: Vec, magnitude: float | None = None, end: Vec | None = None) -> None:
        """Executes a cue on the caster, which also knows the target's place and the scope's extent."""
        if not self.run.rules.knows_tag(tag):
            return
        end = end or (self.target.position if self.target else None)
        size = self.extent or Extent()
        if size.length and end is None:
            end = add_scaled(at, self.direction, size.length)
            end = self.run.terrain.first_wall(at, end) or end  # a search finds no one beyond it
        shape = {"end": end, "radius": size.radius, "angle": size.angle, "width": size.width}
        context = self.context(location=at, normal=self.direction, **shape)
        if magnitude is None:
            magnitude = size.length or size.radius or None
        if self.behaviour and (caster := self.caster):
            caster.system.execute_cue(tag, magnitude, context)
        elif self.run.decides_for(None):
            # A guest does not predict this one, so it must not pass for its hero's own.
            cue = Cue(tag, "executed", LEVEL, context, magnitude=magnitude)
            self.run.event_queue.add(CueFired, LEVEL, *cue_fields(cue))

    def _fresh_spec(self, effect: str) -> Spec | None:
        if effect not in self.run.rules.all(Effect) or (caster := self.caster) is None:
            return None
        if self.behaviour:
            return self.behaviour.spec(effect)
        spec = caster.system.spec(effect, self.cast.level, context=self.context())
        ability = self.run.rules.all(Ability).get(self.cast.ability)
        return replace(spec, source_tags=spec.source_tags | TagSet(ability.tags)) if ability else spec

    # What formulas ask

    def attribute(self, subject: str, name: str, /) -> float:
        fighter = self.fighter(subject)
        if subject == "caster" and self.stats and name in self.stats.attributes:
            is_live_resource = fighter is not None and f"max_{name}" in fighter.system
            if not is_live_resource:
                return self.stats.attributes[name]
        return fighter.system[name] if fighter and name in fighter.system else 0.0

    def has(self, subject: str, tag: str, /) -> bool:
        if fighter := self.fighter(subject):
            return fighter.system.tags.has(tag)
        return self.stats.tags.get(tag, False) if subject == "caster" and self.stats else False

    def stacks(self, subject: str, effect: str, /) -> float:
        if fighter := self.fighter(subject):
            return fighter.system.stacks_of(effect)
        return self.stats.stacks.get(effect, 0) if subject == "caster" and self.stats else 0.0

    def variable(self, name: str, /) -> float:
        """One that nothing has set is 0."""
        if name in self.variables:
            return self.variables[name]
        if name == "distance":
            return distance(self.here, self.target.position) if self.target else 0.0
        if name == "level":
            return self.cast.level
        if name == "weapon_damage":
            return self._weapon_damage()
        curve = self.run.rules.all(Curve).get(name)
        return curve.at(self.cast.level) if curve else 0.0

    def _weapon_damage(self) -> float:
        rules, caster = self.run.rules, self.caster
        weapon = rules.all(Weapon).get(caster.weapon or "") if caster else None
        return rules.library.scale(weapon.base_damage, self.cast.level) if weapon else 0.0

    def random(self) -> float:
        """From the caster's stream, or once it has gone, from the first player's."""
        caster, run = self.caster, self.run
        return (caster.system if caster else run.system_of(run.players[0])).random("script")

    def call(self, function: str, arguments: Sequence[float], /) -> float:
        return float(self.run.world.library.code(function)(*arguments))
