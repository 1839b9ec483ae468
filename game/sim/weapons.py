"""Putting a chosen weapon in a hero's hand, for bots and for measurements."""

from functools import lru_cache

from game.content.ability_settings import settings_of
from game.content.fighters import Weapon
from game.content.items import Item
from game.content.rules import Rules
from game.sim.behaviours.equip import EquipSettings
from game.sim.commands import AnyCommand, ApplyEffect, GrantAbility, UseAbility
from game.sim.state.fighter import Fighter
from gas import Ability, Effect, GasError


def weapon_drawn_by(rules: Rules, ability: str) -> str | None:
    settings = settings_of(rules, ability)
    return settings.weapon if isinstance(settings, EquipSettings) else None


@lru_cache(maxsize=64)
def ability_to_draw(rules: Rules, weapon: str) -> str:
    rules.get(Weapon, weapon)
    found = next((name for name in rules.all(Ability) if weapon_drawn_by(rules, name) == weapon), None)
    if found is None:
        raise GasError(f"no ability equips the weapon {weapon!r}")
    return found


def commands_to_wield(hero: Fighter, weapon: str) -> list[AnyCommand]:
    """A weapon that the hero lacks comes as its item would bring it, with the key that draws it."""
    rules = hero.run.rules
    ability = ability_to_draw(rules, weapon)
    if hero.weapon == weapon:
        return []
    draw = UseAbility(hero.id, ability)
    if hero.system.abilities(ability):
        return [draw]
    for item in rules.all(Item).values():
        effect = rules.library.get(Effect, item.effect)
        if any(
            each.table == Ability.table and each.name == ability for each in rules.library.references(effect)
        ):
            return [ApplyEffect(hero.id, effect.name, level=hero.level), draw]
    return [GrantAbility(hero.id, ability), draw]
