"""The rows of the list that a name is picked from."""

from collections.abc import Mapping
from typing import Any

from msgspec import inspect as shapes

from game.content.cue_table import Use
from game.content.cues import CUE_ROOT, Cue
from game.content.key_paths import value_at, written
from game.content.rules import Rules
from game.lab.editor.cues.names import is_element, names_in
from game.lab.editor.popups import Option
from game.lab.editor.script.sentences import shown
from game.lab.tuning.fields import Field, alternatives_of
from game.view.assets import library
from game.view.atlas import Atlas
from gas.schema import matches

ICONS, ANIMATIONS = "icons", "animations"
_MEDIA = {"icon": ICONS, "animation": ANIMATIONS}
"""By key. These name art, which the rules do not know."""
USES: Mapping[str, Use] = {"projectiles": "Projectile", "zones": "Zone", "effects": "Status"}


def naming_of(field: Field) -> Mapping[str, Any] | None:
    """The annotations that say what it names, or what its items name. None if it is no name."""
    if field.label in _MEDIA and not isinstance(field.value, dict | list):
        return {"names": _MEDIA[field.label]}
    own = list(alternatives_of(field.shape))
    is_only_names = all(
        isinstance(each, shapes.StrType | shapes.ListType | shapes.NoneType) for each, _ in own
    )
    if not (is_only_names or isinstance(field.value, str)):
        return None
    items = (each.item_type for each, _ in own if hasattr(each, "item_type"))
    every = (*own, *(each for item in items for each in alternatives_of(item)))
    return next((notes for _, notes in every if notes.get("names") not in (None, "code")), None)


def options_for(rules: Rules, naming: Mapping[str, Any], sprite: Atlas) -> list[Option]:
    """`sprite` is whose animations are listed."""
    table = naming["names"]
    if table == ICONS:
        return [
            Option(name, name)
            for name in sorted({*library.shipped_icons().animations, *library.folder_art().icons})
        ]
    if table == ANIMATIONS:
        return [Option(name, name) for name in sorted(sprite.animations)]
    if naming.get("under") == CUE_ROOT:
        return [_cue_option(rules.get(Cue, tag)) for tag in names_in(rules, naming)]
    return [_entry_option(name, value_at(rules.data, (table, name))) for name in names_in(rules, naming)]


def cue_of(rules: Rules, table: str, name: str) -> tuple[str, Use] | None:
    """What an entry looks like in the fight, if it has a look."""
    entry = rules.library.table(table).get(name)
    if table not in USES or entry is None:
        return None
    tags = (each.name for each in rules.library.references(entry) if each.path[0] in ("cue", "cues"))
    tag = next(
        (each for each in tags if matches(each, CUE_ROOT)),
        f"{CUE_ROOT}.Default.Friendly" * (table != "effects"),
    )
    return (tag, USES[table]) if tag else None


def _cue_option(cue: Cue) -> Option:
    if is_element(cue):
        return Option(
            shown(cue.name), cue.name, "suits any use", f"The default look of each use, in {cue.element}."
        )
    blank = Cue(cue.name)
    keys = (
        key for key in cue.__struct_fields__ if key != "element" and getattr(cue, key) != getattr(blank, key)
    )
    parts = ", ".join(key.replace("_", " ") for key in keys)
    return Option(shown(cue.name), cue.name, cue.element or "", f"It has: {parts or 'nothing'}.")


def _entry_option(name: str, entry: Any) -> Option:
    if not isinstance(entry, dict):
        return Option(name, name)
    keys = "; ".join(f"{key} = {written(each)}" for key, each in entry.items())
    return Option(name, name, entry.get("title", ""), entry.get("description") or keys.replace('"', ""))
