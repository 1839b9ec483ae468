"""The names that a key may take, by its annotation."""

from collections.abc import Mapping
from typing import Any

from game.content.cues import CUE_ROOT, Cue
from game.content.rules import Rules
from gas import AttributeSet
from gas.schema import matches

_EVENT_USES = ("sent", "awaited")


def names_in(rules: Rules, notes: Mapping[str, Any]) -> list[str]:
    """`notes` are those of a text that `names` a table. The likeliest come first."""
    library, table = rules.library, notes["names"]
    if table == "attributes":
        return sorted(
            {name for each in library.table(AttributeSet.table).values() for name in each.attributes}
        )
    if table != "tags":
        return sorted(library.table(table))
    if notes.get("under") == CUE_ROOT:
        cues = rules.all(Cue)
        return sorted(cues, key=lambda tag: (not is_element(cues[tag]), tag))
    tags = (
        [tag for tag in library.tags or () if matches(tag, notes["under"])]
        if "under" in notes
        else [tag for tag in library.tags or () if not matches(tag, CUE_ROOT)]
    )
    wants_event = notes.get("use") in _EVENT_USES
    return sorted(tags, key=lambda tag: (("Event." in tag) != wants_event, tag))


def is_element(cue: Cue) -> bool:
    """Whether it is named after an element and gives nothing else. Such a cue suits every use."""
    return cue.name.lower().endswith(f".{cue.element}") and cue == Cue(cue.name, element=cue.element)
