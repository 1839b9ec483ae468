"""An actor's attributes and loose tags, which are all that stays of one that has left the world."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from gas.attributes.sets import lay_out, require_compatible
from gas.errors import SaveError
from gas.tags import lineage

if TYPE_CHECKING:
    from gas.actor import AbilitySystem
    from gas.definitions.attributes import AttributeSet


def saved_values(actor: AbilitySystem) -> dict[str, list[float]]:
    return {
        name: [slot.base, slot.current] if slot.cut_off is None else [slot.base, slot.current, slot.cut_off]
        for name, slot in actor._slots.items()
        if not slot.definition.meta
    }


def saved_tags(actor: AbilitySystem) -> dict[str, int]:
    return dict(sorted(actor._tags.loose.values()))


class Remains:
    """Checked when it is made, so that `install` cannot fail."""

    def __init__(
        self,
        actor: AbilitySystem,
        sets: Sequence[AttributeSet],
        values: Mapping[str, list[float]],
        loose_tags: Mapping[str, int],
    ) -> None:
        self._actor, self._sets, self._values = actor, sets, values
        self._tags = {lineage(tag)[0]: (tag, count) for tag, count in loose_tags.items()}
        require_compatible(actor.world, sets)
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
        actor._clear()
        lay_out(actor, self._sets)
        for name, (base, current, *cut_off) in self._values.items():
            actor._slots[name].put(base, current)
            actor._slots[name].cut_off = cut_off[0] if cut_off else None
        for slot in actor._slots.values():
            slot.read_bounds()
        actor._tags.loose = dict(self._tags)
        for tag, count in self._tags.values():
            actor._tags.shift([tag], count, quietly=True)
