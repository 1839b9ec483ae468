"""The step that launches projectiles."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from msgspec import Meta

from game.content.units import TICK_RATE, Degrees
from game.sim.combat.move_events import send_attack
from game.sim.combat.reactions import keep_chain
from game.sim.entities.lobbed_projectile import LobbedProjectile
from game.sim.entities.projectile import Projectile
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle, normalize, rotate, vector_between
from game.sim.scripts.fields import FormulaText
from game.sim.scripts.leading import Lead, check_lead, led_point
from game.sim.scripts.running import add_scripted
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Step
from gas import Ability, Library, Payload, Problem
from gas.schema import lineage, names

_TOUCHING = 0.5


class LaunchStep(Step, frozen=True, tag="launch", kw_only=True):
    """Launches a projectile from `here` toward the step's point, or else in the script's direction."""

    sentence = "Launch {projectile}[ at angles {fan}]"

    projectile: Annotated[str, names("projectiles")]
    """The projectile to launch. It carries the ability's container for its `event`, if there is one."""
    fan: Annotated[Sequence[Degrees | FormulaText], Meta(min_length=1, max_length=64)] = (0,)
    """The angles, to the right of the aim, at which one projectile each is launched."""
    lead: Lead = 0
    """With `at = "target"`, it aims at where the target will be if it keeps walking for this long."""

    def run(self, scope: Scope) -> None:
        run, cast = scope.run, scope.cast
        # New rules may have dropped what a script that is under way still names.
        definition = run.rules.all(ProjectileDefinition).get(self.projectile)
        if definition is None or not run.decides_for(None):
            return
        origin, goal = self.course(scope, definition)
        course = normalize(vector_between(origin, goal)) if goal != origin else scope.direction
        target, hooked = scope.target, any(definition.hooks)
        fields: dict[str, Any] = {
            "definition": definition,
            "owner": cast.caster,
            "team": cast.team,
            "ability": cast.ability,
            "payload": _payload(scope, definition.event),
            "activation": cast.activation if scope.behaviour else None,
            "scope": scope.save([self]) if hooked else None,
        }
        if target and definition.homing and target.team != cast.team:
            fields["target"] = target.id
        if (scope.entity or scope.past_shield) and not definition.lob:
            # One that leaves from a victim would otherwise hit it again at once.
            meant = target.id if target and self.at == "target" else 0
            fields["struck"] = tuple(each for each in run.bodies.near(origin, _TOUCHING) if each != meant)
        fields["chain"] = keep_chain(run)
        for angle in self.fan:
            degrees = scope.number(angle, "fan") % 360 if isinstance(angle, str) else angle
            direction = rotate(course, from_angle(degrees))
            if definition.lob:
                landing = add_scaled(origin, direction, min(distance(origin, goal), definition.range))
                ticks = max(run.world.ticks(definition.lob), 1)
                projectile: Projectile = LobbedProjectile(
                    position=origin, direction=direction, landing=landing, flight_ticks=ticks, **fields
                )
            else:
                muzzle = add_scaled(origin, direction, definition.muzzle)
                position = muzzle if run.terrain.can_see(origin, muzzle) else origin
                projectile = Projectile(position=position, direction=direction, **fields)
            if hooked:
                add_scripted(scope, projectile, "projectiles")
            else:
                run.entities.add(run, projectile)
        if scope.behaviour and (caster := scope.caster):
            send_attack(caster, cast.ability)

    def describe(self, library: Library) -> Description:
        if (definition := library.all(ProjectileDefinition).get(self.projectile)) is None:
            return Description(spawns=True)
        # A lob comes down on the step's point. Where any other projectile stops cannot be known.
        travels = not definition.lob
        longest = definition.lob or definition.range / definition.speed
        soonest = max(definition.lob or 0.0, 1 / TICK_RATE)
        lasts = max(longest - soonest, 0.0)
        period = max(definition.period or 0.0, 1 / TICK_RATE)
        repeats_for = max(longest - period, 0.0)
        return Description(
            extent=None if travels else Extent(definition.radius),
            at="aim" if definition.lob and self.at == "here" and not (self.ahead or self.scatter) else None,
            affects=None if travels else "hostiles",
            # Without hooks, all that it can do is to deliver its ability's container.
            harms=not any(definition.hooks),
            spawns=True,
            reach=definition.range,
            nested=(
                Nested(
                    "on_period", definition.on_period, period, repeats_for, "none", ("index",), travels=True
                ),
                Nested("on_hit", definition.on_hit, soonest, lasts, target="found", travels=travels),
                Nested("on_end", definition.on_end, soonest, lasts, target="none", travels=travels),
            ),
        )

    def check(self) -> Iterable[Problem]:
        return check_lead(self, self.lead)

    def course(self, scope: Scope, definition: ProjectileDefinition) -> tuple[Vec, Vec]:
        """Where it starts, and the point that it heads for."""
        origin, goal, caster = scope.here, led_point(scope, self, self.lead), scope.caster
        if self.at == "caster" and not scope.entity:
            origin = scope.place("caster") or origin
        if not (definition.lob and caster) or scope.entity:
            return origin, goal
        if self.at == "here" and goal == origin == caster.position:
            return origin, scope.place("aim") or goal
        return caster.position, goal


def _payload(scope: Scope, event: str) -> Payload:
    """The ability's container for the event, or for its nearest ancestor; or else nothing."""
    behaviour, cast = scope.behaviour, scope.cast
    ability = behaviour.ability if behaviour else scope.run.rules.all(Ability).get(cast.ability)
    containers = {tag.lower(): each for tag, each in ability.containers.items()} if ability else {}
    container = next((containers[tag] for tag in lineage(event) if tag in containers), None)
    if container is None:
        return Payload(())
    if behaviour:
        return behaviour.payload(event)
    values = {tag: scope.run.rules.library.scale(each, cast.level) for tag, each in container.values.items()}
    specs = (scope.spec(str(effect), values, scope.context()) for effect in container.effects)
    return Payload(tuple(spec.with_tags(*container.tags) for spec in specs if spec))
