"""The step that a notify's `launch` and `fan` stand for."""

from typing import Protocol, cast

from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.scripts.scope import Scope
from game.sim.steps.launch import LaunchStep
from gas import Ability
from gas.schema import matches


class _Aiming(Protocol):
    aimed_at: int
    ability: Ability

    def aim(self) -> None: ...


class ReleaseStep(LaunchStep, frozen=True, tag="release", kw_only=True):
    """A launch that takes aim again first. A projectile with neither a container nor a hook stays behind."""

    def run(self, scope: Scope) -> None:
        move, caster = cast(_Aiming, scope.behaviour), scope.caster
        definition = scope.run.rules.all(ProjectileDefinition).get(self.projectile)
        if definition is None or caster is None:
            return
        has_container = any(matches(definition.event, tag) for tag in move.ability.containers)
        if has_container or any(definition.hooks):
            move.aim()
            scope.direction = caster.facing
            super().run(scope.child(target=scope.run.fighters.get(move.aimed_at) or scope.target))
