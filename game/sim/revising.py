"""Changing the rules in mid-fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.adventure import Boon, Item
from game.content.fighters import Character
from game.content.rules import Rules
from game.sim import tags
from gas import INFINITE, Ability, Effect

if TYPE_CHECKING:
    from game.sim.fighter import Fighter
    from game.sim.players import Player
    from game.sim.run import Run


def use_rules(run: Run, rules: Rules) -> None:
    """Whatever the new rules no longer have goes, and all else follows them."""
    old = run.rules
    for fighter in run.fighters.values():
        if run.player_of(fighter):
            fighter.character = rules.get(Character, rules.combat.hero)
        elif fighter.character.name not in rules.all(Character):
            run.dismiss(fighter)
    run.purge()
    run.projectiles = [
        projectile
        for projectile in run.projectiles
        if all(spec.name in rules.all(Effect) for spec in projectile.payload.specs)
    ]
    run.adopt(rules)
    run.world.use_library(rules.library)
    for player in run.players:
        _follow_keepsakes(run, player)
    changed = {name for name, each in rules.all(Ability).items() if each != old.all(Ability).get(name)}
    for fighter in list(run.fighters.values()):
        fighter.follow_rules()
        if fighter.alive:
            _restart_standing_abilities(fighter, changed)


def _follow_keepsakes(run: Run, player: Player) -> None:
    """A boon or weapon that an earlier edit took out comes back with its definition."""
    boons, items, system = run.rules.all(Boon), run.rules.all(Item), run.system_of(player)
    if (offer := [name for name in player.offer if name in boons]) != player.offer:
        player.offer, player.highlighted = offer, 0
    effects = [boons[name].effect for name in player.boons if name in boons]
    effects += [items[name].effect for name in player.items if name in items]
    for effect in effects:
        if run.rules.library.get(Effect, effect).duration == INFINITE and not system.effects(effect):
            system.apply(effect, system, run.hero_level)


def _restart_standing_abilities(fighter: Fighter, changed: set[str]) -> None:
    """A running ability finishes as it began, and a mind never finishes, so an edit starts it afresh."""
    granted = fighter.system.abilities()
    for each in granted:
        if each.held and each.ability.starts == "on_grant" and each.ability.name in changed:
            each.cancel()
            each.activate()
    weapons = [each for each in granted if each.held and tags.WEAPON in each.ability.tags]
    if weapons and not any(each.active for each in weapons):
        weapons[0].activate()
