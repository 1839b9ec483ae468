"""Where an ability's scripts begin."""

from collections.abc import Mapping

from game.sim.scripts.scope import Cast, Scope
from game.sim.state.fighter import Fighter
from gas import Behaviour


def scope_of(
    behaviour: Behaviour, fighter: Fighter, target: Fighter | None, variables: Mapping[str, float]
) -> Scope:
    """The scope of a hook of a running ability: at its fighter, and with the starting event's magnitude."""
    event, activation = behaviour.event, behaviour.describe_activation().id
    aimed_at = target.id if target else 0
    cast = Cast(fighter.id, fighter.team, behaviour.ability.name, behaviour.level, activation, aimed_at)
    if event and event.magnitude:
        variables = {"magnitude": float(event.magnitude), **variables}
    scope = Scope(fighter.run, cast, target, fighter.position, fighter.facing, variables)
    scope.behaviour = behaviour
    return scope


def scope_at(fighter: Fighter, target: Fighter | None, ability: str = "") -> Scope:
    """The scope that a cast would have just now. It is for reading formulas and places, not for running."""
    cast = Cast(fighter.id, fighter.team, ability, fighter.level, aimed_at=target.id if target else 0)
    return Scope(fighter.run, cast, target, fighter.position, fighter.facing, {})


def is_true(condition: bool | str, fighter: Fighter, target: Fighter | None, magnitude: float = 0.0) -> bool:
    if isinstance(condition, bool):
        return condition
    return bool(scope_at(fighter, target).set("magnitude", magnitude).number(condition))
