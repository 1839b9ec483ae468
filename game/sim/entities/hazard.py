"""Ground that harms."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple, Self

from game.content.hazards import HazardDefinition
from game.content.level import Area, Level
from game.content.rules import Rules
from game.scene import entities as scene
from game.sim.entities.boss_phase import phase_began_at
from game.sim.entities.zone import Zone
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.happenings import LEVEL
from game.sim.physics.geometry import distance, normalize, vector_between
from game.sim.scripts.outline import outline
from game.sim.scripts.scope import Cast, SavedScope
from game.sim.scripts.stats import Stats
from game.sim.state.dangers import GroundDanger
from game.sim.state.entity import LEVEL_PHASE_TICKS, Entity
from game.sim.state.run_state import RunState
from gas import Effect, World


class _Cycle(NamedTuple):
    """Where a hazard is in its cycle. The fields are those of `GroundDanger`."""

    phase: Literal["idle", "warning", "active"]
    age: int
    until_active: int | None
    until_idle: int | None
    until_change: float
    """Ticks until the next phase."""


class Hazard(Entity, kw_only=True):
    """It harms for `on` seconds and rests for `off`, in a cycle that follows from the time.

    If it names a zone, it places one for each active phase, and leaves the harm and the looks to that.
    """

    kind = "hazard"
    phase = "level"
    static = True
    persistent = True

    name: str
    """Its entry in the data. It is dormant while the rules lack that."""
    area: Area
    radius: float
    """Of a circle round the area."""
    on: float
    off: float
    offset: float
    during: str | None
    first_phase: int = 1
    until_phase: int | None = None
    zone: str | None = None
    """The id of the last zone that it placed."""
    zone_since: int | None = None
    """When that zone's active phase begins."""

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for number, each in enumerate(level.hazards):
            yield cls(
                id=f"{cls.kind} {number}",
                position=each.area.centre,
                name=each.kind,
                area=each.area,
                radius=distance(each.area.centre, each.area.bounds[:2]),
                on=each.on,
                off=each.off,
                offset=each.offset,
                during=each.during,
                first_phase=each.phase,
                until_phase=each.until_phase,
            )

    def step(self, run: RunState) -> float | None:
        if (definition := self._definition(run)) is None:
            return inf
        cycle = self._cycle(run, definition)
        if isinstance(definition, ZoneDefinition):
            self._keep_zone(run, definition, cycle)
            return run.tick + cycle.until_change
        has_just_begun = cycle.phase != "idle" and cycle.age < LEVEL_PHASE_TICKS
        if has_just_begun and any(hero.has_on_screen(self.position) for hero in run.heroes):
            run.play_level_cue(
                definition.cue if cycle.phase == "active" else definition.warning_cue, self.position
            )
        if cycle.phase != "active":
            return run.tick + cycle.until_change
        self._harm(run, definition)
        return None

    def appearance(self, run: RunState) -> scene.Entity | None:
        if not isinstance(definition := self._definition(run), HazardDefinition):
            return None
        cycle = self._cycle(run, definition)
        left = cycle.until_idle if cycle.phase == "active" else cycle.until_active
        since, until = (run.tick - cycle.age, run.tick + left) if left else (None, None)
        return scene.Entity(
            self.position,
            prop="hazard",
            name=self.name,
            state=cycle.phase,
            since=since,
            until=until,
            outline=self.area.corners,
        )

    def looks_same_until(self, run: RunState) -> float:
        definition = self._definition(run)
        return run.tick + self._cycle(run, definition).until_change if definition else inf

    def shape(self, run: RunState) -> Area | None:
        return self.area if self._definition(run) else None

    def ground_danger(self, run: RunState) -> GroundDanger | None:
        if (definition := self._definition(run)) is None:
            return None
        phase, age, until_active, until_idle, _ = self._cycle(run, definition)
        if isinstance(definition, HazardDefinition):
            damages = _damages(run.rules, self.name)
        elif not (damages := definition.harms(run.rules.library)):
            return None
        return GroundDanger(self.area, phase, age, until_active, until_idle, damages)

    def _definition(self, run: RunState) -> HazardDefinition | ZoneDefinition | None:
        return run.rules.all(HazardDefinition).get(self.name) or run.rules.all(ZoneDefinition).get(self.name)

    def _switched_on_at(self, run: RunState) -> int | None:
        """None while it is switched off."""
        if self.during not in (None, run.encounter.name):
            return None
        if self.until_phase and phase_began_at(run, self.until_phase) is not None:
            return None
        return phase_began_at(run, self.first_phase) if self.first_phase > 1 else run.encounter.began_at

    def _cycle(self, run: RunState, definition: HazardDefinition | ZoneDefinition) -> _Cycle:
        ticks, age = run.world.ticks, run.tick - run.level_state.began_at
        switched_on = self._switched_on_at(run)
        if switched_on is None:
            return _Cycle("idle", age, None, None, inf)
        warning = ticks(definition.warning if isinstance(definition, HazardDefinition) else definition.arms)
        on, off = ticks(self.on), ticks(self.off)
        if is_switched := self.during is not None or self.first_phase > 1:
            # Switched on under a hero's feet, it still warns first.
            age = run.tick - switched_on - warning
            if age < 0 and not off:
                return _Cycle("warning", age + warning, -age, None, -age)
        if not off:
            return _Cycle("active", age, 0, None, inf)
        into = (age - ticks(self.offset)) % (on + off)
        if into < on and (into <= age or not is_switched):
            return _Cycle("active", into, 0, on - into, on - into)
        wait, warning = on + off - into, min(warning, off)
        if wait <= warning:
            return _Cycle("warning", warning - wait, wait, wait + on, wait)
        # An active phase that began before it was switched on is skipped, and its age stays at 0 meanwhile.
        return _Cycle("idle", max(into - on, 0), wait, wait + on, 1 if into < on else wait - warning)

    def _keep_zone(self, run: RunState, definition: ZoneDefinition, cycle: _Cycle) -> None:
        """Places the zone of the present or coming active phase, once: a hook may end it for that phase."""
        if cycle.until_active is None:
            for zone in run.entities.of(Zone) if self.zone else ():
                if zone.id == self.zone:
                    zone.end(run)
            return
        since = run.tick - cycle.age if cycle.phase == "active" else run.tick + cycle.until_active
        if cycle.phase == "idle" or since == self.zone_since:
            return
        cast = Cast(LEVEL, "", self.name, run.enemy_level)
        stats = _level_stats(run, definition)
        zone = Zone(
            position=self.position,
            definition=definition,
            scope=SavedScope(cast, self.position, (1.0, 0.0), stats),
            since=since,
            armed_at=since,
            until=None if cycle.until_idle is None else run.tick + cycle.until_idle,
            area=self.area,
        )
        run.entities.add(run, zone)
        self.zone, self.zone_since = zone.id, since

    def _harm(self, run: RunState, definition: HazardDefinition) -> None:
        for number in run.bodies.near(self.position, self.radius):
            fighter = run.fighters[number]
            if not self.area.contains(fighter.position):
                continue
            fighter.report_dodge(None, None)
            if fighter.can_be_hit and run.decides_for(fighter):
                level, outward = run.enemy_level, normalize(vector_between(self.position, fighter.position))
                context = run.world.context(causer=self.name, location=fighter.position, normal=outward)
                values = {
                    tag: run.world.library.scale(each, level) for tag, each in definition.values.items()
                }
                fighter.system.apply(definition.effect, None, level, values, context)


@lru_cache(maxsize=64)
def _damages(rules: Rules, hazard: str) -> bool:
    effect = rules.library.get(Effect, rules.get(HazardDefinition, hazard).effect)
    return bool(effect.executions) or any(each.attribute == "damage_taken" for each in effect.modifiers)


def _level_stats(run: RunState, zone: ZoneDefinition) -> Stats:
    """A map's zone has no caster, so its effects come from an actor with only an attack power, of 1."""
    library, key = run.rules.library, (_level_stats, zone.name, run.enemy_level)
    if key not in library.compiled:
        source = World(library=library).spawn(run.attribute_set, attack_power=1)
        hooks = zone.on_enter, zone.on_period, zone.on_leave, zone.on_end
        effects = (
            name for hook in hooks for each in outline(hook, library) for name in each.description.effects
        )
        library.compiled[key] = Stats({name: source.spec(name, run.enemy_level) for name in effects})
    stats: Stats = library.compiled[key]
    return stats
