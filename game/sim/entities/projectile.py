"""Things in flight."""

from game.content.fighters import ProjectileDefinition
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.scene import entities as scene
from game.scene import values
from game.sim import tags
from game.sim.combat.breaking import breakables_within, has_breakables
from game.sim.combat.melee import impact, try_block
from game.sim.happenings import LEVEL, CueFired
from game.sim.physics.geometry import Vec, add_scaled, distance, dot, vector_between
from game.sim.physics.polygon import Hull
from game.sim.state.dangers import Circle, MovingDanger
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from gas import Context, Effect, Event, Payload


class Projectile(Entity, kw_only=True):
    """It flies straight, and carries the specs that were made when it was launched."""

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

    def step(self, run: RunState) -> None:
        if not self._advance(run):
            run.entities.remove(self)

    def follow_rules(self, run: RunState, rules: Rules) -> None:
        if any(spec.name not in rules.all(Effect) for spec in self.payload.specs):
            run.entities.remove(self)

    def appearance(self, run: RunState) -> scene.Entity:
        return scene.Entity(
            values.point(self.position), values.direction(self.direction), self.definition.cue
        )

    def shape(self, run: RunState) -> Circle:
        return Circle(self.position, self.definition.radius)

    def moving_danger(self, run: RunState) -> MovingDanger:
        definition = self.definition
        return MovingDanger(
            self.owner,
            self.team,
            self.position,
            self.direction,
            definition.radius,
            definition.speed,
            range=definition.range - self.flown,
            blockable=not tags.includes(definition.tags, tags.UNBLOCKABLE),
        )

    def _advance(self, run: RunState) -> bool:
        """Returns whether it flies on."""
        definition, start = self.definition, self.position
        step = min(definition.speed / TICK_RATE, definition.range - self.flown)
        end = add_scaled(start, self.direction, step)
        wall = run.terrain.first_wall(start, end)
        self.position, self.flown = wall or end, self.flown + step
        victim = self._first_victim(run, start)
        if has_breakables(run) and run.decides_for(None):
            self._break_entities(run, start, victim)
        if victim:
            return self._hit(run, victim)
        if wall or self.flown >= definition.range:
            self._burst(run)
            return False
        return True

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

    def _first_victim(self, run: RunState, start: Vec) -> Fighter | None:
        end, radius = self.position, self.definition.radius
        near = (run.fighters[number] for number in run.bodies.near(start, distance(start, end) + radius))
        hostile = [
            fighter
            for fighter in near
            if fighter.team != self.team and fighter.can_be_hit and run.decides_for(fighter)
        ]
        if not hostile:
            return None
        path = Hull([start, end], radius)
        touched = [
            f
            for f in hostile
            if path.touches(f.position, f.radius) and run.terrain.can_see(start, f.position)
        ]
        return min(touched, key=lambda fighter: distance(start, fighter.position), default=None)

    def _hit(self, run: RunState, victim: Fighter) -> bool:
        where, owner = impact(victim, self.direction), run.fighters.get(self.owner)
        self.position = where["location"]
        context = Context(self.owner, self.definition.name, self.ability, **where)
        unblockable = tags.includes(self.definition.tags, tags.UNBLOCKABLE)
        blocked = try_block(victim, owner, context, unblockable)
        if blocked == "perfect":
            self._reflect(victim, owner)
            return True
        self._burst(run)
        if not blocked:
            if owner:
                owner.system.send(Event(self.definition.event, owner.system, victim.system, context=context))
            applied = self.payload.apply(
                victim.system, instigator=self.owner, causer=context.causer, flown=self.flown, **where
            )
            if owner and any(applied) and (activation := self.activation) is not None:
                waive_hit_costs(owner, activation)
                for granted in owner.system.abilities(self.ability)[:1]:
                    granted.report_hit(activation)
        return False

    def _reflect(self, defender: Fighter, owner: Fighter | None) -> None:
        back = -self.direction[0], -self.direction[1]
        self.direction = defender.direction_to(owner) if owner else back
        self.owner, self.team, self.flown = defender.id, defender.team, 0.0
        self.activation = None

    def _burst(self, run: RunState) -> None:
        if cue := self.definition.burst_cue:
            where = {"location": self.position, "direction": self.direction}
            run.event_queue.add(CueFired, LEVEL, cue, instigator=self.owner, **where)


def launch(
    caster: Fighter,
    definition: ProjectileDefinition,
    ability: str,
    payload: Payload,
    direction: Vec,
    activation: int | None = None,
) -> None:
    run, muzzle = caster.run, add_scaled(caster.position, direction, definition.muzzle)
    projectile = Projectile(
        position=muzzle if run.terrain.can_see(caster.position, muzzle) else caster.position,
        definition=definition,
        owner=caster.id,
        team=caster.team,
        ability=ability,
        payload=payload,
        direction=direction,
        activation=activation,
    )
    run.entities.add(run, projectile)


def waive_hit_costs(caster: Fighter, activation: int) -> None:
    """An activation pays for one hit, however many projectiles it has in flight."""
    for projectile in caster.run.entities.of(Projectile):
        if (projectile.owner, projectile.activation) == (caster.id, activation):
            projectile.activation = None
