"""Ground that harms."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple, Self

from game.content.hazards import HazardDefinition
from game.content.level import Area, Level
from game.content.rules import Rules
from game.scene import entities as scene
from game.sim.physics.geometry import distance, normalize, vector_between
from game.sim.state.dangers import GroundDanger
from game.sim.state.entity import LEVEL_PHASE_TICKS, Entity
from game.sim.state.run_state import RunState
from gas import Effect


class _Cycle(NamedTuple):
    """Where a hazard is in its cycle. The fields are those of `GroundDanger`."""

    phase: Literal["idle", "warning", "active"]
    age: int
    until_active: int | None
    until_idle: int | None
    until_change: float
    """Ticks until the next phase."""


class Hazard(Entity, kw_only=True):
    """It harms for `on` seconds and rests for `off`. Its cycle follows from the time, so it never changes."""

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
            )

    def step(self, run: RunState) -> float | None:
        if (definition := self._definition(run)) is None:
            return inf
        cycle = self._cycle(run, definition)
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
        if (definition := self._definition(run)) is None:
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
        return GroundDanger(self.area, phase, age, until_active, until_idle, _damages(run.rules, self.name))

    def _definition(self, run: RunState) -> HazardDefinition | None:
        return run.rules.all(HazardDefinition).get(self.name)

    def _cycle(self, run: RunState, definition: HazardDefinition) -> _Cycle:
        ticks, age = run.world.ticks, run.tick - run.level_state.began_at
        if self.during not in (None, run.encounter.name):
            return _Cycle("idle", age, None, None, inf)
        on, off, warning = ticks(self.on), ticks(self.off), ticks(definition.warning)
        if self.during is not None:
            # Switched on under a hero's feet, it still warns first.
            age = run.tick - run.encounter.began_at - warning
            if age < 0 and not off:
                return _Cycle("warning", age + warning, -age, None, -age)
        if not off:
            return _Cycle("active", age, 0, None, inf)
        into = (age - ticks(self.offset)) % (on + off)
        if into < on and (into <= age or self.during is None):
            return _Cycle("active", into, 0, on - into, on - into)
        wait, warning = on + off - into, min(warning, off)
        if wait <= warning:
            return _Cycle("warning", warning - wait, wait, wait + on, wait)
        # An active phase that began before it was switched on is skipped, and its age stays at 0 meanwhile.
        return _Cycle("idle", max(into - on, 0), wait, wait + on, 1 if into < on else wait - warning)

    def _harm(self, run: RunState, definition: HazardDefinition) -> None:
        for number in run.bodies.near(self.position, self.radius):
            fighter = run.fighters[number]
            if self.area.contains(fighter.position) and fighter.can_be_hit and run.decides_for(fighter):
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
