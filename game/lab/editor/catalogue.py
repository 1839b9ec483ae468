"""Every move that the editor can open, and the move for something that was seen in a fight."""

from functools import lru_cache

from game.content.ability_settings import settings_of
from game.content.dependencies import links_of, nearest_first
from game.content.fighters import Character
from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.lab.editor.last_move import Subject
from game.lab.editor.popups import Option
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.testing.moves import Move, move_of
from game.testing.moves.listing import MoveKey, candidate_moves, repeated_moves
from game.testing.moves.move import may_harm, montage_of
from gas import Ability
from gas.schema import singular

MAX_OWNER_DISTANCE = 12  # entries that are looked at, to say whose an ability is


def sections_of(rules: Rules, ability: str) -> list[str]:
    montage = montage_of(rules, ability)
    return list(montage.sections) if montage else []


def first_section(rules: Rules, ability: str) -> str | None:
    """The one that it starts with when no special opening applies."""
    settings = settings_of(rules, ability)
    openings = settings.openings if isinstance(settings, PlayMontageSettings) else ()
    usual = [section for opening in openings[-1:] for section in opening.sections]
    return next(iter(usual or sections_of(rules, ability)), None)


def completed(rules: Rules, move: Move) -> Move | None:
    """With a character and a section that the rules have. None if they lack the ability."""
    if move.ability not in rules.all(Ability):
        return None
    character = move.character if move.character in rules.all(Character) else rules.combat.hero
    known = move.section in sections_of(rules, move.ability)
    section = move.section if known else first_section(rules, move.ability)
    is_same = (character, section) == (move.character, move.section)
    return move if is_same else move_of(rules, character, move.ability, section)


def move_of_subject(rules: Rules, subject: Subject) -> Move:
    """What the rules lack gives way to the character's first attack."""
    character = subject.character if subject.character in rules.all(Character) else rules.combat.hero
    entry, section = subject.entry, subject.section
    if entry and entry[0] != Ability.table:
        entry = next((each for each in _reached(rules, entry) if each[0] == Ability.table), ())
    if entry and entry[1] in rules.all(Ability):
        move = move_of(rules, character, entry[1], section)
    else:
        keys = _moves_of(rules, character)
        attacks = (key for key in keys if may_harm(rules, *key))
        move = move_of(
            rules, character, *next(attacks, next(iter(keys), (next(iter(rules.all(Ability))), None)))
        )
    return completed(rules, move) or move


def has_ability(rules: Rules, entry: KeyPath) -> bool:
    return any(each[0] == Ability.table for each in _reached(rules, entry))


def move_options(rules: Rules, first: str) -> list[Option]:
    """Each character's, starting with those of `first`, and then the abilities that no one starts with."""
    options: list[Option] = []
    for character in sorted(rules.all(Character), key=lambda name: (name != first, name not in rules.heroes)):
        keys = _moves_of(rules, character)
        options += [_option(rules, key, character, character) for key in keys]
    listed = {each.value.entry[1] for each in options}
    hero = first if first in rules.heroes else rules.combat.hero
    for name in sorted(rules.all(Ability), key=lambda name: _is_only_extended(rules, name)):
        if name not in listed:
            options += [_option(rules, key, hero, _owner(rules, name)) for key in _keys(rules, name)]
    return options


@lru_cache(32)
def _moves_of(rules: Rules, character: str) -> list[MoveKey]:
    """Its attacks, and then the rest. A section that two abilities share is listed once."""
    attacks = candidate_moves(rules, character)
    repeated, named = repeated_moves(rules, attacks), {ability for ability, _ in attacks}
    owned = (name for table, name in _reached(rules, (Character.table, character)) if table == Ability.table)
    others = [key for name in owned if name not in named for key in _keys(rules, name)]
    return [key for key in attacks if key not in repeated] + others


def _keys(rules: Rules, ability: str) -> list[MoveKey]:
    return [(ability, section) for section in sections_of(rules, ability)] or [(ability, None)]


def _option(rules: Rules, key: MoveKey, character: str, owner: str) -> Option:
    name, section = key
    ability = rules.get(Ability, name)
    label = f"{name} · {section}" if len(sections_of(rules, name)) > 1 else name
    note = " · ".join(filter(None, (ability.title, owner)))
    description = "" if "{" in ability.description else ability.description  # A card fills in its numbers.
    return Option(label, Subject(character, (Ability.table, name), section), note, description)


def _reached(rules: Rules, entry: KeyPath) -> list[KeyPath]:
    uses = links_of(rules).uses
    return nearest_first(uses, entry) if entry in uses else []


def _is_only_extended(rules: Rules, ability: str) -> bool:
    uses, used_by = links_of(rules)
    users = used_by[key := (Ability.table, ability)]
    return bool(users) and not any(key in uses[user] for user in users)


def _owner(rules: Rules, ability: str) -> str:
    """The nearest entry with a title, such as a boon, that leads to it."""
    if _is_only_extended(rules, ability):
        return "others extend it"
    for table, name in nearest_first(links_of(rules).used_by, (Ability.table, ability))[1:MAX_OWNER_DISTANCE]:
        if table != Ability.table and (title := getattr(rules.library.table(table)[name], "title", "")):
            return f"{singular(table)} {title}"
    return ""
