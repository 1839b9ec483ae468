"""Finds the move that shows an entry at work, by following the names in the data."""

from game.content.dependencies import links_of, nearest_first
from game.content.fighters import Character, Weapon
from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.montages import Montage
from game.testing.moves.move import Move
from gas import Ability, Entry


def move_for(rules: Rules, path: KeyPath) -> Move | None:
    """The nearest ability that plays a montage: the entry itself, one that uses it, or one that it grants."""
    uses, used_by = links_of(rules)
    entry = path[:2]
    if entry not in uses:
        return None
    playing = {key for key, used in uses.items() if key[0] == Ability.table and _first(used, Montage)}
    users = _neighbours_first(rules, [key for key in nearest_first(used_by, entry) if key in playing], entry)
    granted = [key for key in nearest_first(uses, entry) if key in playing]
    granted.sort(key=lambda key: not rules.get(Ability, key[1]).containers)
    is_owner = entry[0] in (Character.table, Weapon.table)
    if not (abilities := granted if is_owner else users or granted):
        return None
    ability = abilities[0]
    owners = [entry, *_neighbours_first(rules, nearest_first(used_by, ability), entry)]
    in_section = entry[0] == Montage.table and entry in uses[ability] and len(path) > 3
    return Move(
        ability[1],
        _first(owners, Character) or rules.combat.hero,
        path[3] if in_section else None,
        bool(_first(nearest_first(uses, ability), ProjectileDefinition)),
    )


def _neighbours_first(rules: Rules, keys: list[KeyPath], entry: KeyPath) -> list[KeyPath]:
    """A file holds one subject, so what is written beside an entry is the best example of it."""
    return sorted(keys, key=lambda key: rules.documents.file_of(*key) != rules.documents.file_of(*entry))


def _first(keys: list[KeyPath], kind: type[Entry]) -> str | None:
    return next((name for table, name in keys if table == kind.table), None)
