"""What changes when a move is copied out of the montage that it shares, its weapon or its character."""

from collections.abc import Iterator
from typing import Any

from game.content.ability_settings import settings_of
from game.content.dependencies import all_dependencies
from game.content.fighters import Character
from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.sim import tags
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.forecast.sections import sections_played
from game.sim.montages import Montage, Section
from game.testing.moves.move import weapons_with
from gas import Ability, AbilitySet
from gas.schema import lineage


def unused_keys(rules: Rules, ability: Ability) -> Iterator[KeyPath]:
    """The sections of its montage that it never plays, and the keys that mean nothing without a weapon."""
    if not (settings := _montage_settings(rules, ability)):
        return
    played = _played(rules, settings)
    for name in rules.get(Montage, settings.montage).sections:
        path = Montage.table, settings.montage, "sections", name
        if name not in played:
            yield path
            continue
        for window_name, window in played[name].windows.items():
            yield from ((*path, "windows", window_name, key) for key in window.keys_needing_weapon())


def base_damages(rules: Rules, ability: Ability) -> dict[KeyPath, Any]:
    """By key in the ability, the numbers with which its containers deal what its weapon did."""
    weapons, settings = weapons_with(rules, ability.name), _montage_settings(rules, ability)
    if not (weapons and settings):
        return {}
    base = rules.library.scale(weapons[0].base_damage, 1)
    containers = {each.lower(): each for each in ability.containers}
    damages: dict[KeyPath, Any] = {}
    windows = (each for section in _played(rules, settings).values() for each in section.windows.values())
    for window in windows:
        for hit in window.sent_hits():
            container = next((containers[each] for each in lineage(hit.event) if each in containers), None)
            if container and tags.BASE_DAMAGE in hit.weapon_values:
                damage = round(base * getattr(window, "power", 1))
                damages.setdefault(("containers", container, "values", tags.BASE_DAMAGE), damage)
    return damages


def stand_in_animations(rules: Rules, ability: Ability, hero: str) -> dict[KeyPath, str]:
    """By key, one of the hero's animations for each that its sprite may lack."""
    if not (settings := _montage_settings(rules, ability)):
        return {}
    sets = (rules.get(AbilitySet, name) for name in rules.hero(hero).ability_sets)
    own = [each for each in all_dependencies(rules, sets, stop_at=Character) if isinstance(each, Montage)]
    sections = [section for montage in own for section in montage.sections.values()]
    known = {each.animation for each in sections}
    attacks = [each for each in sections if each.active_frames(rules.library)]
    stand_ins = {_has_blade(each): each.animation for each in reversed(attacks)}
    return {
        (Montage.table, settings.montage, "sections", name, "animation"): stand_in
        for name, section in _played(rules, settings).items()
        if section.animation not in known and (stand_in := stand_ins.get(_has_blade(section)))
    }


def _has_blade(section: Section) -> bool:
    return any(hit.weapon_values for window in section.windows.values() for hit in window.sent_hits())


def _montage_settings(rules: Rules, ability: Ability) -> PlayMontageSettings | None:
    settings = settings_of(rules, ability.name)
    return settings if isinstance(settings, PlayMontageSettings) else None


def _played(rules: Rules, settings: PlayMontageSettings) -> dict[str, Section]:
    montage = rules.get(Montage, settings.montage)
    return {name: montage.sections[name] for name in sections_played(montage, settings)}
