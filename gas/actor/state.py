"""What the groups of an actor's methods work on. `AbilitySystem` fills it in."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gas.abilities.grants import Abilities
    from gas.abilities.inputs import Inputs
    from gas.attributes.slot import Slot
    from gas.definitions.attributes import AttributeSet
    from gas.owned_tags import OwnedTags
    from gas.reactions import Board, Reactions
    from gas.world import World


class ActorState:
    world: World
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
