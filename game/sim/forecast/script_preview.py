"""Goes through a script that has not run yet, changing nothing, to find the blows that it will deal.

A kind of step that is not registered here, such as a mod's, is previewed by its description.
"""

from functools import singledispatch

from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.combat.aiming import short_of_walls
from game.sim.combat.forced_movement import blink_goal, glide_length
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.forecast.preview import Preview
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle, normalize, rotate, vector_between
from game.sim.scripts.leading import led_point
from game.sim.scripts.named import NamedScript
from game.sim.scripts.outline import harms
from game.sim.scripts.step import Script, Step
from game.sim.steps.group import GroupStep
from game.sim.steps.launch import LaunchStep
from game.sim.steps.leap import LeapStep
from game.sim.steps.move import MoveStep
from game.sim.steps.release import ReleaseStep
from game.sim.steps.repeat import RepeatStep
from game.sim.steps.search import SearchStep
from game.sim.steps.set import SetStep
from game.sim.steps.wait import WaitStep
from game.sim.steps.zone import ZoneStep
from gas import Ability
from gas.schema import matches

MAX_STEPS, MAX_DEPTH, MAX_REPEATS = 400, 12, 64
_ON_THE_TARGET = Extent(16.0)
"""Stands for a step that harms its target with no search."""


def preview_script(script: Script, scope: Preview) -> None:
    """As with `run_script`, give a nested script `scope.child()`."""
    rules = scope.run.rules
    for item in script:
        scope.forecast.steps += 1
        if scope.forecast.steps > MAX_STEPS or scope.depth > MAX_DEPTH:
            return
        if isinstance(item, str):
            if named := rules.all(NamedScript).get(item):
                preview_script(named.do, scope.child())
            continue
        doubts, holds = (scope.scatter, scope.by_chance), bool(scope.progress) or scope.holds(item.when)
        scope.by_chance |= holds is None
        if not holds and isinstance(item, GroupStep):
            preview_script(item.otherwise, scope.child(here=scope.point(item)))
        may_run = holds is not False and (scope.target or not item.needs_target(rules.library))
        if may_run and (delay := preview_step(item, scope)) is not None:
            scope.ticks += max(scope.run.world.ticks(delay), 1)
        else:
            scope.scatter, scope.by_chance = doubts


@singledispatch
def preview_step(step: Step, scope: Preview) -> float | None:
    """Like `Step.run`, it may return the seconds by which the rest of its script is put off."""
    description = step.describe(scope.run.rules.library)
    blockable = description.blockable and not scope.unblockable
    if description.extent and description.affects in ("hostiles", "all"):
        at = scope.point(step, scope.place(description.at) if description.at else None)
        if description.harms:
            scope.mark(at, description.extent, blockable=blockable)
        for nested in (each for each in description.nested if each.target == "found"):
            scope.later(nested.delay).mark_harm(at, description.extent, nested.script)
    elif description.harms and scope.target:
        scope.mark(scope.target.position, _ON_THE_TARGET, blockable=blockable)
    own = [each for each in description.nested if each.target == "same" and each.script]
    scope.by_chance |= len(own) > 1
    for nested in own:
        preview_script(nested.script, scope.later(nested.delay, here=scope.point(step)))
    return description.delay or None


@preview_step.register
def _(step: SetStep | WaitStep, scope: Preview) -> float | None:
    """These change nothing but the scope."""
    return step.run(scope)


@preview_step.register
def _(step: GroupStep, scope: Preview) -> None:
    preview_script(step.do, scope.child(here=scope.point(step)))


@preview_step.register
def _(step: RepeatStep, scope: Preview) -> None:
    first, times = scope.progress or (0, int(scope.bounded(step.times, "times")))
    every = scope.bounded(step.every, "every")
    gap = max(scope.run.world.ticks(every), 1) if every else 0
    for index in range(first, min(times, first + MAX_REPEATS)):
        turn = scope.child(ticks=scope.ticks + (index - first) * gap)
        turn.here = turn.point(step)
        turn.set("index", index)
        preview_script(step.do, turn)


@preview_step.register
def _(step: SearchStep, scope: Preview) -> None:
    if not step.harms(scope.run.rules.library):
        return
    extent = step.extent(scope.number)
    inner = scope.child(here=scope.point(step), extent=extent)
    if not inner.mark_harm(inner.here, extent, step.do):
        # It only picks its victims, and the harm comes from what it does to each.
        for fighter in step.find(inner, extent):
            preview_script(step.do, inner.child(target=fighter))


@preview_step.register
def _(step: MoveStep, scope: Preview) -> None:
    mover, course = scope.caster, scope.course
    if step.who != "caster" or mover is None or course is None:
        return
    start, seconds = course.at(scope.ticks - 1), scope.bounded(step.seconds, "seconds")
    direction, length = step.course(scope, start)
    if seconds:
        clear = glide_length(mover, start, direction, length, step.through_walls)
        end = add_scaled(start, direction, clear)
        ticks = max(scope.run.world.ticks(seconds * clear / length), 1) if clear else 0
    else:
        end, ticks = blink_goal(mover, start, direction, length, step.through_walls), 0
    course.go(scope.ticks - 1, ticks, end)
    if scope.by_chance or step.around is not None:  # That would swing about with each turn of the target.
        course.known_until = min(course.known_until, scope.ticks)
    if step.to == "target" and scope.target:
        course.facing = normalize(vector_between(end, scope.target.position), course.facing)
        scope.direction = scope.direction if scope.entity else course.facing


@preview_step.register
def _(step: LeapStep, scope: Preview) -> None:
    if (caster := scope.caster) and (course := scope.course):
        landing = step.landing(caster, course.at(scope.ticks - 1), led_point(scope, step, step.lead))
        ticks = scope.run.world.ticks(step.seconds)
        course.go(scope.ticks - 1, ticks - 1, landing)
        preview_script(step.do, scope.child(ticks=scope.ticks + ticks - 1, here=landing))


@preview_step.register
def _(step: ZoneStep, scope: Preview) -> None:
    if definition := scope.run.rules.all(ZoneDefinition).get(step.zone):
        start, point = scope.place(step.at) or scope.here, scope.point(step)
        at = point if point == start else short_of_walls(scope.run.terrain, start, point)
        preview_zone(definition, scope.later(definition.arms, here=at))


def preview_zone(definition: ZoneDefinition, scope: Preview) -> None:
    """From when it is armed, which is the scope's time. One that follows its caster marks the way."""
    if definition.affects not in ("hostiles", "all"):
        return
    at, way = scope.here, {}
    if definition.follows and scope.course:
        last = max((leg.end for leg in scope.course.legs), default=0.0)
        last = min(last, scope.ticks + TICK_RATE * (definition.duration or last))
        at, end = scope.course.at(scope.ticks), scope.course.at(max(last, scope.ticks))
        scope.direction = normalize(vector_between(at, end), scope.direction)
        way = {"travel": distance(at, end), "lasts": max(last - scope.ticks, 0.0)}
    if scope.ticks > 0 or way.get("travel"):
        scope.mark_harm(at, Extent(definition.radius), (*definition.on_enter, *definition.on_period), **way)


@preview_step.register
def _(step: LaunchStep, scope: Preview) -> None:
    run = scope.run
    if (definition := run.rules.all(ProjectileDefinition).get(step.projectile)) is None:
        return
    if isinstance(step, ReleaseStep) and scope.aims and scope.caster and (locked := scope.caster.target):
        scope.direction = normalize(vector_between(scope.here, locked.position), scope.direction)
    origin, goal = step.course(scope, definition)
    course = normalize(vector_between(origin, goal), scope.direction)
    ability = run.rules.all(Ability).get(scope.cast.ability)
    carries = any(matches(definition.event, tag) for tag in ability.containers) if ability else False
    for angle in step.fan:
        direction = rotate(course, from_angle(scope.number(angle, "fan") % 360))
        if definition.lob:
            landing = add_scaled(origin, direction, min(distance(origin, goal), definition.range))
            preview_lob(definition, scope.later(definition.lob, here=landing, direction=direction), carries)
        else:
            muzzle = add_scaled(origin, direction, definition.muzzle)
            start = muzzle if run.terrain.can_see(origin, muzzle) else origin
            flight = scope.child(here=start, direction=direction)
            preview_flight(definition, flight, definition.range, carries)


def preview_lob(definition: ProjectileDefinition, scope: Preview, carries: bool) -> None:
    """The scope is at its landing. `carries` is whether it has a container to deliver."""
    _preview_hit(definition, scope, carries)
    preview_script(definition.on_end, scope.child(target=None, entity=definition.name))


def preview_flight(
    definition: ProjectileDefinition, scope: Preview, reach: float, carries: bool, flown: float | None = None
) -> None:
    """From the scope's place, as far as `reach` or the first wall."""
    end: Vec = short_of_walls(scope.run.terrain, scope.here, add_scaled(scope.here, scope.direction, reach))
    travel = distance(scope.here, end)
    lasts = travel * TICK_RATE / definition.speed
    bursts = harms(definition.on_end, scope.run.rules.library)
    _preview_hit(definition, scope, carries or bursts, travel=travel, lasts=lasts, flown=flown)
    if bursts and not (definition.homing or definition.returns or definition.bounces):
        at_end = scope.child(ticks=scope.ticks + lasts, here=end, target=None, entity=definition.name)
        preview_script(definition.on_end, at_end)


def _preview_hit(
    definition: ProjectileDefinition, scope: Preview, carries: bool, **fields: float | None
) -> None:
    if carries or harms(definition.on_hit, scope.run.rules.library):
        blockable = not tags.includes(definition.tags, tags.UNBLOCKABLE)
        scope.mark(scope.here, Extent(definition.radius), blockable=blockable, sheltered=False, **fields)
