"""`AbilitySystem`, the one object that a game talks to about an actor, with its methods by subject."""

from gas.actor.system import AbilitySystem

__all__ = ["AbilitySystem"]
