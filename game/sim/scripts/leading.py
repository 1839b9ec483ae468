"""Aiming where a target is going to be."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.sim.physics.geometry import Vec, add_scaled
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from gas import Problem
from gas.schema import problem, unit

Lead: TypeAlias = Annotated[float, Meta(ge=0, le=5), unit("seconds")]


def led_point(scope: Scope, step: Step, seconds: float) -> Vec:
    """The step's point, but from where its target would be after walking on. It slides along walls."""
    if not (seconds and (target := scope.target)):
        return scope.point(step)
    ahead = add_scaled(target.position, target.velocity, seconds)
    return scope.point(step, scope.run.terrain.slide(target.position, ahead, target.radius))


def check_lead(step: Step, seconds: float) -> Iterable[Problem]:
    if seconds and step.at != "target":
        yield problem("lead", 'needs `at = "target"`')
