"""What every group of an actor's methods can use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.api.effects import Applied
from gas.core.reactions import Reactions
from gas.world.actor import Actor

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem
    from gas.api.world import World


class ActorMethods(Actor):
    """The base of each group. `AbilitySystem` puts the groups together, and sets these fields."""

    __slots__ = ("_applied_at_once", "_system", "_world_reactions")

    world: World
    _system: AbilitySystem
    """The actor itself, under the type that handles hold."""
    _applied_at_once: Applied
    """The one handle for all its instant effects."""
    _world_reactions: Reactions
