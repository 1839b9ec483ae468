"""An actor's attributes and loose tags, which are all that stays of one that has left the world."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gas.attributes.definitions import BaseAttributeSet
from gas.errors import SaveError
from gas.tags import lineage
from gas.world.actor import Actor


def saved_values(actor: Actor) -> dict[str, list[float]]:
    return {
        name: [slot.base, slot.current] if slot.cut_off is None else [slot.base, slot.current, slot.cut_off]
        for name, slot in actor.attribute_state.slots.items()
        if not slot.definition.meta
    }


def saved_tags(actor: Actor) -> dict[str, int]:
    return dict(sorted(actor.tag_state.loose.values()))


class DecodedAttributes:
    """Those of one actor, from a save. They are checked when this is made, so that `install` cannot fail."""

    def __init__(
        self,
        actor: Actor,
        sets: Sequence[BaseAttributeSet],
        values: Mapping[str, list[float]],
        loose_tags: Mapping[str, int],
    ) -> None:
        self._actor, self._sets, self._values = actor, sets, values
        self._tags = {lineage(tag)[0]: (tag, count) for tag, count in loose_tags.items()}
        actor.world.declared_attributes.admit(sets)
        declared = {
            name for each in sets for name, attribute in each.attributes.items() if not attribute.meta
        }
        if differing := sorted(declared ^ values.keys()):
            raise SaveError(
                f"the state of {actor} and its attribute sets disagree about {', '.join(differing)}"
            )

    def install(self) -> None:
        """Wipes the actor and gives it these alone, and tells no one."""
        actor = self._actor
        actor.reset()
        actor.attribute_state.install_sets(self._sets)
        for name, (base, current, *cut_off) in self._values.items():
            actor.attribute_state.slots[name].put(base, current)
            actor.attribute_state.slots[name].cut_off = cut_off[0] if cut_off else None
        for slot in actor.attribute_state.slots.values():
            slot.read_bounds()
        actor.tag_state.loose = dict(self._tags)
        for tag, count in self._tags.values():
            actor.tag_state.shift([tag], count, quietly=True)
