"""Things in flight."""

from collections.abc import Sequence
from itertools import islice
from math import inf
from typing import Self

from msgspec.structs import replace

from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.scene import entities as scene
from game.scene import values
from game.sim import tags
from game.sim.combat.breaking import breakables_within, has_breakables
from game.sim.combat.guard import BlockedHit
from game.sim.combat.melee import impact, try_block
from game.sim.combat.move_events import with_boon_element
from game.sim.combat.reactions import resume_chain
from game.sim.entities.flight_broad_phase import FlightBroadPhase
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.happenings import LEVEL, CueFired, Launched
from game.sim.physics.geometry import (
    Vec,
    add_scaled,
    distance,
    dot,
    length,
    normalize,
    turned_toward,
    vector_between,
)
from game.sim.physics.polygon import Hull
from game.sim.scripts.outline import outline
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import SavedScope
from game.sim.scripts.step import Script
from game.sim.state.dangers import Circle, MovingDanger
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from gas import Context, Effect, Event, Payload

_WALL_GAP = 0.25
"""How far short of a wall it rebounds, so that it is never inside one."""
_SEARCH_TICKS = 6
"""How often one that homes, and has found no one, looks again."""
_MAX_SIGHT_TESTS = 8
_MAX_RETURN = 10
"""One that cannot catch up with its caster ends after this many times its range."""


class Projectile(Entity, kw_only=True):
    """It flies along the ground, and carries the specs that were made when it was launched."""

    kind = "projectile"

    definition: ProjectileDefinition
    owner: int
    team: str
    ability: str
    payload: Payload
    direction: Vec
    flown: float = 0.0
    activation: int | None = None
    """The caster's activation that launched it, while that still owes the costs of a hit."""
    struck: tuple[int, ...] = ()
    """Those whom it passes through: its victims since it set out or turned back."""
    age: int = 0
    """Its ticks in flight. They are counted only for a lob or an `on_period`."""
    hits: int = 0
    bounced: int = 0
    returning: bool = False
    target: int = 0
    """The fighter that it homes in on, or 0."""
    scope: SavedScope | None = None
    """For its hooks, if it has any."""
    chain: int = 0
    """The chain of reactions that launched it, if any."""

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def radius(self) -> float:
        return self.definition.radius

    def announce(self, run: RunState) -> None:
        run.event_queue.add(Launched, self.owner, self.name, self.ability, self.position, self.direction)

    @classmethod
    def step_all(cls, run: RunState, projectiles: Sequence[Self]) -> None:
        """Most meet nothing in a tick, which one broad phase shows for all. Those just move."""
        strides = [each._steer(run) for each in projectiles]
        broad_phase = FlightBroadPhase(run, projectiles, strides)
        suspects, entities = broad_phase.suspects, run.entities
        for index, (each, stride) in enumerate(zip(projectiles, strides, strict=True)):
            if index not in suspects:
                (x, y), (across, down) = each.position, each.direction
                each.position, each.flown = (x + across * stride, y + down * stride), each.flown + stride
            elif each in entities:
                each._advance(run, stride, index in broad_phase.near_walls, broad_phase.may_hit(index))
                broad_phase.allow_for_moves()
            if each.definition.on_period and each in entities:
                each.age += 1
                if each._run_on_period(run):
                    broad_phase.allow_for_moves()
            if each.flown >= each.definition.range and not each.returning and each in entities:
                each._stop(run)
                broad_phase.allow_for_moves()

    def course(self) -> object:
        return self.direction, self.returning, self.team

    def follow_rules(self, run: RunState, rules: Rules) -> None:
        if any(spec.name not in rules.all(Effect) for spec in self.payload.specs):
            run.entities.remove(self)

    def appearance(self, run: RunState) -> scene.Entity:
        cue, move = self.definition.cue, self.definition.move
        if move and (owner := run.fighters.get(self.owner)):
            cue = with_boon_element(owner, cue, move)
        return scene.Entity(
            values.point(self.position),
            values.direction(self.direction),
            cue,
            prop="projectile",
            radius=values.length(self.definition.radius),
            owner=self.owner or None,
            hostile=self.team != run.hero_team,
        )

    def shape(self, run: RunState) -> Circle:
        return Circle(self.position, self.definition.radius)

    def moving_danger(self, run: RunState) -> MovingDanger | None:
        definition = self.definition
        return MovingDanger(
            self.owner,
            self.team,
            self.position,
            self.direction,
            definition.radius,
            definition.speed,
            range=self._range_left(run),
            blockable=not tags.includes(definition.tags, tags.UNBLOCKABLE),
        )

    def end(self, run: RunState) -> None:
        if self in run.entities:
            self._burst(run)
            self._run_on_end(run)

    def casting_ability(self) -> str | None:
        return self.ability if self.scope else None

    # Flight

    def _steer(self, run: RunState) -> float:
        """Turns it for this tick, and returns how far it will fly."""
        definition = self.definition
        stride, left = definition.speed / TICK_RATE, definition.range - self.flown
        if self.returning:
            left = self._head_back(run)
        elif definition.homing and (target := self._homing_target(run)):
            wanted = normalize(vector_between(self.position, target.position), self.direction)
            self.direction = turned_toward(self.direction, wanted, definition.homing / TICK_RATE)
        return stride if stride <= left else left

    def _head_back(self, run: RunState) -> float:
        """Turns it toward its caster, or ends it if it is back. Returns how far it has yet to fly."""
        if owner := run.fighters.get(self.owner):
            across, down = way = vector_between(self.position, owner.position)
            left = length(way)
            if left > owner.radius and self.flown < _MAX_RETURN * self.definition.range:
                self.direction = across / left, down / left
                return left
        elif left := self._range_left(run):
            return left
        self.end(run)
        return 0.0

    def _range_left(self, run: RunState) -> float:
        if not self.returning:
            return self.definition.range - self.flown
        if owner := run.fighters.get(self.owner):
            return distance(self.position, owner.position)
        return max(2 * self.definition.range - self.flown, 0.0)

    def _homing_target(self, run: RunState) -> Fighter | None:
        target = run.fighters.get(self.target)
        if target and target.alive and self.target not in self.struck:
            return target
        if self.target or not self.flown or run.tick % _SEARCH_TICKS == 0:
            reach = self.definition.range - self.flown
            near = run.teams.hostiles_by_distance(self.team, self.position, reach)
            fresh = islice((each for each in near if each.id not in self.struck), _MAX_SIGHT_TESTS)
            target = next((each for each in fresh if run.terrain.can_see(self.position, each.position)), None)
            self.target = target.id if target else 0
            return target
        return None

    def _advance(self, run: RunState, stride: float, near_wall: bool, may_hit: bool) -> None:
        """One tick's flight, past all that may be in its way. On its way back, no wall stops it."""
        start, direction, flown = self.position, self.direction, self.flown
        end = add_scaled(start, direction, stride)
        wall = run.terrain.first_wall(start, end) if near_wall and not self.returning else None
        self.position, self.flown = wall or end, flown + stride
        if (may_hit and not self._strike(run, start)) or not wall:
            return
        if self.bounced < self.definition.bounces and wall != start:
            normal, reached = run.terrain.wall_normal(start, end), distance(start, wall)
            self.position = add_scaled(wall, direction, -min(_WALL_GAP, reached))
            self.direction = normalize(add_scaled(direction, normal, -2 * dot(direction, normal)))
            self.flown, self.bounced = flown + reached, self.bounced + 1
        else:
            self._stop(run)

    def _stop(self, run: RunState) -> None:
        """It has met a wall, flown its range or spent its `pierce`."""
        if self.definition.returns:
            self.returning, self.struck = True, ()
            self.direction = -self.direction[0], -self.direction[1]
        else:
            self.end(run)

    # Hits

    def _strike(self, run: RunState, start: Vec) -> bool:
        """Hits all that it has touched since `start`. Returns whether it flies on as it was."""
        victims = self._victims(run, start)
        room = inf if self.returning else self.definition.most_victims - self.hits
        if has_breakables(run) and run.decides_for(None):
            self._break_entities(run, start, victims[int(room) - 1] if len(victims) >= room else None)
        # An earlier hit may have put a victim out of harm's way.
        return all(self._hit(run, victim) for victim in victims if victim.can_be_hit)

    def _break_entities(self, run: RunState, start: Vec, victim: Fighter | None) -> None:
        """Those where it is now, or if it flies farther in a tick than it reaches, all along its way."""
        # What a pot holds is rolled by a fighter, and the caster may be gone.
        breaker = run.fighters.get(self.owner) or next(iter(run.heroes), None)
        end, direction, radius = self.position, self.direction, self.definition.radius
        reach, flown = radius + run.rules.combat.levels.pot_radius, distance(start, end)
        if flown <= reach:
            passed = [(start, entity) for entity in breakables_within(run, end, radius)]
        else:
            flown = min(flown, distance(start, victim.position)) if victim else flown
            passed = []
            for entity in breakables_within(run, start, flown + radius):
                nearest = min(max(dot(vector_between(start, entity.position), direction), 0.0), flown)
                if distance(add_scaled(start, direction, nearest), entity.position) <= reach:
                    # It looks from a little way back, since its way may end on a wall.
                    passed.append((add_scaled(start, direction, max(nearest - 1, 0.0)), entity))
        for place, entity in passed:
            if breaker and run.terrain.can_see(place, entity.position):
                entity.shatter(breaker)

    def _victims(self, run: RunState, start: Vec) -> list[Fighter]:
        """Those whom it has touched since `start`, nearest first."""
        end, radius = self.position, self.definition.radius
        near = (run.fighters[number] for number in run.bodies.near(start, distance(start, end) + radius))
        hostile = [
            fighter
            for fighter in near
            if fighter.team != self.team
            and fighter.id not in self.struck
            and (fighter.can_be_hit or run.event_queue.detailed)
            and run.decides_for(fighter)
        ]
        if not hostile:
            return []
        path = Hull([start, end], radius)
        touched = [
            f
            for f in hostile
            if path.touches(f.position, f.radius) and run.terrain.can_see(start, f.position)
        ]
        for fighter in touched:
            fighter.report_dodge(self.owner, self.ability, self.id)
        victims = (fighter for fighter in touched if fighter.can_be_hit)
        return sorted(victims, key=lambda fighter: distance(start, fighter.position))

    def _hit(self, run: RunState, victim: Fighter) -> bool:
        """Returns whether it flies on as it was."""
        where, owner = impact(victim, self.direction), run.fighters.get(self.owner)
        context = Context(self.owner or None, self.definition.name, self.ability, **where)
        unblockable = tags.includes(self.definition.tags, tags.UNBLOCKABLE)
        blocked = try_block(victim, owner, context, unblockable, lambda: self._blocked_hit(run))
        self.struck, self.hits = (*self.struck, victim.id), self.hits + 1
        is_spent = not self.returning and self.hits >= self.definition.most_victims
        if blocked or is_spent:
            self._stop_at(where["location"])
        if blocked == "perfect":
            self._reflect(victim, owner)
        elif blocked:
            self.end(run)
        else:
            is_last = is_spent and not self.definition.returns
            if is_last:
                self._burst(run)
            self._deliver(run, victim, context)
            self._run_hook(run, self.definition.on_hit, where["location"], victim)
            if is_last:
                self._run_on_end(run)
            elif is_spent:
                self._stop(run)
        return not (blocked or is_spent) and self in run.entities

    def _blocked_hit(self, run: RunState) -> BlockedHit:
        steps = (each.description for each in outline(self.definition.on_hit, run.rules.library))
        scripted = (BlockedHit(each.poise, each.effects) for each in steps)
        return BlockedHit.strongest([BlockedHit.of(self.payload.specs), *scripted])

    def _stop_at(self, impact: Vec) -> None:
        self.position = impact

    def _deliver(self, run: RunState, victim: Fighter, context: Context) -> None:
        owner = run.fighters.get(self.owner)
        if owner:
            owner.system.send(Event(self.definition.event, owner.system, victim.system, context=context))
        with resume_chain(run, self.chain):
            applied = self.payload.apply(
                victim.system,
                instigator=context.instigator,
                causer=context.causer,
                flown=self.flown,
                location=context.location,
                normal=context.normal,
            )
        if owner and (any(applied) or self.definition.on_hit) and (activation := self.activation) is not None:
            waive_hit_costs(owner, activation)
            self.activation = None
            for granted in owner.system.abilities(self.ability)[:1]:
                granted.report_hit(activation)

    def _reflect(self, defender: Fighter, owner: Fighter | None) -> None:
        back = -self.direction[0], -self.direction[1]
        self.direction = defender.direction_to(owner) if owner else back
        self.owner, self.team, self.flown = defender.id, defender.team, 0.0
        self.activation, self.struck, self.returning = None, (), False
        self.hits = self.bounced = self.target = 0
        if self.scope:
            cast = replace(self.scope.cast, caster=self.owner, team=self.team, aimed_at=0)
            self.scope = replace(self.scope, cast=cast)

    def _run_on_period(self, run: RunState) -> bool:
        """Returns whether a period has just passed."""
        periods, rest = divmod(self.age, max(run.world.ticks(self.definition.period or 0), 1))
        if not rest:
            self._run_hook(run, self.definition.on_period, self.position, None, index=periods - 1.0)
        return not rest

    def _run_on_end(self, run: RunState) -> None:
        here = self.position
        if self.definition.on_end and not run.terrain.can_see(here, here):
            # Nothing can be seen from a wall's own face.
            here = add_scaled(here, self.direction, -_WALL_GAP)
        self._run_hook(run, self.definition.on_end, here, None)

    def _run_hook(
        self, run: RunState, hook: Script, here: Vec, victim: Fighter | None, **variables: float
    ) -> None:
        if hook and self.scope and run.decides_for(None):
            scope = self.scope.resume(
                run,
                target=victim,
                here=here,
                direction=self.direction,
                entity=self.id,
                causer=self.definition.name,
                extent=None,
                past_shield=victim,
                variables={**self.scope.variables, **variables},
            )
            run_script(hook, scope)

    def _burst(self, run: RunState) -> None:
        run.entities.remove(self)
        if cue := self.definition.burst_cue:
            where = {"location": self.position, "direction": self.direction}
            run.event_queue.add(CueFired, LEVEL, cue, instigator=self.owner, **where)


def waive_hit_costs(caster: Fighter, activation: int) -> None:
    """An activation pays for one hit, however many projectiles it has in flight."""
    for projectile in caster.run.entities.of(Projectile):
        if projectile.activation == activation and projectile.owner == caster.id:
            projectile.activation = None
