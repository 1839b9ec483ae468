"""What the groups of an actor's methods work on. `AbilitySystem` fills it in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gas.abilities.attempt import Reason
    from gas.abilities.grants import Abilities
    from gas.abilities.inputs import Inputs
    from gas.abilities.running import Running
    from gas.attributes.slot import Slot
    from gas.context import PredictionKey
    from gas.definitions.attributes import AttributeSet
    from gas.owned_tags import OwnedTags
    from gas.reactions import Board, Reactions
    from gas.world import World


class Role(Protocol):
    """The say that a server or a client has in the abilities of an actor that is played over a network."""

    def objection(self, candidate: Running, *, asking: bool) -> Reason | None:
        """Why the ability cannot start on this machine. With `asking`, nothing is about to start."""

    def key_for(self, running: Running) -> PredictionKey | None:
        """The ability is starting."""


class ActorState:
    # With slots, `actor.health = 5` is an error, where it would otherwise seem to work.
    __slots__ = (
        *("__weakref__", "_abilities", "_board", "_inputs", "_lag", "_paused_until", "_reactions", "_role"),
        *("_sets", "_slots", "_tags", "_values", "authority", "world"),
    )

    world: World
    authority: bool
    _role: Role | None
    _reactions: Reactions
    _board: Board
    _values: dict[str, float]
    """Each slot's current value, kept here too so that a read is one look-up."""
    _slots: dict[str, Slot]
    _sets: dict[type[AttributeSet], AttributeSet]
    _tags: OwnedTags
    _abilities: Abilities
    _inputs: Inputs
    _lag: int
    """How far the actor's own clock has fallen behind the world's, counting a pause under way in full."""
    _paused_until: int
