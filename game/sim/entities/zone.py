"""Ground that runs scripts for those who stand on it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Self

import numpy as np

from game.content.level import Area
from game.content.rules import Rules
from game.scene import entities as scene
from game.scene import values
from game.sim.combat.targets import is_affected
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.happenings import ZonePlaced
from game.sim.physics.bodies import Body
from game.sim.physics.broad_phase import overlapping_pairs
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import distance
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import SavedScope
from game.sim.scripts.step import Script
from game.sim.state.dangers import Circle, GroundDanger
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class Zone(Entity, kw_only=True):
    """A zone in the world. Its times are ticks of the run."""

    kind = "zone"

    definition: ZoneDefinition
    scope: SavedScope
    since: int
    """When it was placed. Its periods count from then."""
    armed_at: int
    until: int | None = None
    inside: tuple[int, ...] = ()
    """Those who have entered and not left. It keeps track only if a hook needs that."""
    area: Area | None = None
    """The shape that a map has given it, in place of its circle."""

    @property
    def owner(self) -> int:
        return self.scope.cast.caster

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def ability(self) -> str:
        """For a map's zone, the hazard."""
        return self.scope.cast.ability

    @property
    def team(self) -> str:
        return self.scope.cast.team

    @property
    def radius(self) -> float:
        """For a map's shape, that of a circle round it."""
        return distance(self.position, self.area.bounds[:2]) if self.area else self.definition.radius

    def announce(self, run: RunState) -> None:
        run.event_queue.add(ZonePlaced, self.owner, self.name, self.ability, self.position)

    @classmethod
    def step_all(cls, run: RunState, zones: Sequence[Self]) -> None:
        for zone in zones:
            zone._follow_owner(run)
        # The host alone runs hooks, and tells its guests when a zone has ended.
        if not run.decides_for(None):
            return
        for zone in zones:
            if zone.definition.ends_with_ability and not zone.area and not zone.scope.cast.running(run):
                zone.end(run)
        looking = [zone for zone in zones if zone._looks(run)]
        discs = np.array([(*zone.position, zone.radius) for zone in looking], np.float64).T
        bodies = run.bodies
        touching: defaultdict[int, list[int]] = defaultdict(list)
        for index, row in overlapping_pairs(discs, bodies[Body.position], bodies[Body.radius]):
            touching[index].append(bodies.ids[row])
        for index, zone in enumerate(looking):
            if zone in run.entities:
                zone._notice(run, touching[index])
        for zone in zones:
            if zone.until is not None and run.tick >= zone.until:
                zone.end(run)

    def end(self, run: RunState) -> None:
        if self in run.entities:
            run.entities.remove(self)
            self._empty(run)
            self._run_hook(run, self.definition.on_end, None)

    def before_clearing(self, run: RunState) -> None:
        self._empty(run)

    def course(self) -> object:
        return self.definition, self.armed_at, self.until

    def follow_rules(self, run: RunState, rules: Rules) -> None:
        old, new = self.definition, rules.all(ZoneDefinition).get(self.definition.name)
        if new is None:
            run.entities.remove(self)
        if new is None or (new.on_enter, new.on_leave) != (old.on_enter, old.on_leave):
            # The old hooks undo what they did, and those who are inside enter the new zone afresh.
            self._empty(run)
        self.definition = new or old
        if new and not self.area and (new.arms, new.duration) != (old.arms, old.duration):
            self.armed_at, self.until = zone_times(run, new, self.since)

    def casting_ability(self) -> str:
        return self.ability

    def appearance(self, run: RunState) -> scene.Entity:
        return scene.Entity(
            values.point(self.position),
            cue=self.definition.cue,
            prop="zone",
            state="arming" if run.tick < self.armed_at else "",
            since=min(self.since, run.tick),
            until=self.until,
            outline=self.area.corners if self.area else None,
            radius=values.length(self.radius),
            owner=self.owner or None,
            hostile=self.scope.cast.team != run.hero_team,
        )

    def shape(self, run: RunState) -> Circle | Area:
        return self.area or Circle(self.position, self.radius)

    def ground_danger(self, run: RunState) -> GroundDanger | None:
        definition, tick = self.definition, run.tick
        # The hazard that placed it speaks for a map's zone.
        if self.area or definition.affects not in ("hostiles", "all"):
            return None
        is_armed = tick >= self.armed_at
        return GroundDanger(
            Circle(self.position, self.radius).area(),
            "active" if is_armed else "warning",
            age=tick - (self.armed_at if is_armed else self.since),
            until_active=max(self.armed_at - tick, 0),
            until_idle=None if self.until is None else max(self.until - tick, 0),
            damages=definition.harms(run.rules.library),
            spares=self.scope.cast.team if definition.affects == "hostiles" else None,
        )

    def _follow_owner(self, run: RunState) -> None:
        if self.definition.follows and not self.area:
            if (owner := run.fighters.get(self.owner)) and owner.alive:
                self.position = owner.position
            elif run.decides_for(None):
                self.end(run)

    def _looks(self, run: RunState) -> bool:
        definition = self.definition
        keeps_track = definition.on_enter or definition.on_leave
        return run.tick >= self.armed_at and bool(keeps_track or self._period_is_due(run))

    def _period_is_due(self, run: RunState) -> bool:
        period, age = self.definition.period, run.tick - self.since
        return period is not None and age > 0 and age % max(run.world.ticks(period), 1) == 0

    def _notice(self, run: RunState, touching: list[int]) -> None:
        """Runs the hooks for those who have left, who have entered and who are there, until one ends it."""
        definition, team, affects = self.definition, self.scope.cast.team, self.definition.affects
        present = {
            number: fighter
            for number in touching
            if is_affected(fighter := run.fighters[number], team, affects) and self._reaches(run, fighter)
        }
        if (definition.on_enter or definition.on_leave) and present.keys() != set(self.inside):
            for number in [each for each in self.inside if each not in present]:
                self._leave(run, number)
            for fighter in [each for each in present.values() if each.id not in self.inside]:
                if self in run.entities and is_affected(fighter, team, affects):
                    self.inside += (fighter.id,)
                    self._run_hook(run, definition.on_enter, fighter)
        for fighter in present.values() if self._period_is_due(run) else ():
            if self in run.entities and is_affected(fighter, team, affects):
                self._run_hook(run, definition.on_period, fighter)

    def _reaches(self, run: RunState, fighter: Fighter) -> bool:
        if self.area:
            return self.area.contains(fighter.position)
        terrain, centre = run.terrain, self.position
        if not terrain.walls or terrain.open_radius(centre) > self.definition.radius + fighter.radius:
            return True
        there = fighter.position
        # Two open circles that overlap cover the line between their centres.
        is_open = terrain.open_radius(centre) + terrain.open_radius(there) > distance(centre, there)
        return is_open or terrain.can_see(centre, there)

    def _leave(self, run: RunState, number: int) -> None:
        if number in self.inside:
            self.inside = tuple(each for each in self.inside if each != number)
            if fighter := run.fighters.get(number):
                self._run_hook(run, self.definition.on_leave, fighter)

    def _empty(self, run: RunState) -> None:
        for number in self.inside:
            self._leave(run, number)

    def _run_hook(self, run: RunState, hook: Script, target: Fighter | None) -> None:
        if hook and run.decides_for(None):
            name, extent = self.definition.name, Extent(self.radius)
            scope = self.scope.resume(
                run, target=target, here=self.position, entity=self.id, causer=name, extent=extent
            )
            run_script(hook, scope)


def zone_times(run: RunState, definition: ZoneDefinition, since: int) -> tuple[int, int | None]:
    """When one that is placed at `since` arms, and when it ends."""
    ticks, duration = run.world.ticks, definition.duration
    return since + ticks(definition.arms), None if duration is None else since + ticks(duration)
