"""Changing the rules in mid-fight."""

from game.content.ability_sets import AbilitySet
from game.content.combat import Difficulty
from game.content.descents import Descent
from game.content.fighters import Character, Weapon
from game.content.items import Item
from game.content.rules import Rules
from game.sim import tags
from game.sim.players.items import item_for
from game.sim.rewards.bonuses import reapply_bonuses
from game.sim.rewards.offers import drop_lost_rewards
from game.sim.state.fighter import Fighter
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import INFINITE, Ability, Effect


def apply_rules(run: RunState, rules: Rules) -> None:
    """Whatever the new rules no longer have goes, and all else follows them."""
    rules.get(Difficulty, run.difficulty)  # Refuses rules that lack it, before anything has changed.
    if run.descent:
        rules.get(Descent, run.descent.route.descent)
    old = run.rules
    old_ais = {each.id: each.character.mind for each in run.fighters.values() if _has_ai(each)}
    for fighter in run.fighters.values():
        if player := run.player_of(fighter):
            fighter.character = rules.hero(player.character)
            _release_changed_actions(player, fighter, rules)
        elif fighter.character.name not in rules.all(Character):
            run.queue_despawn(fighter)
    run.flush_despawns()
    for entity in list(run.entities):
        entity.follow_rules(run, rules)
    run.set_rules(rules)
    run.world.use_library(rules.library)
    for player in run.players:
        _reapply_permanent_effects(run, player)
    changed = {name for name, each in rules.all(Ability).items() if each != old.all(Ability).get(name)}
    had = {name: weapon.ability_set for name, weapon in old.all(Weapon).items()}
    refitted = {name for name, weapon in rules.all(Weapon).items() if weapon.ability_set != had.get(name)}
    for fighter in list(run.fighters.values()):
        held_sets = set(fighter.sets)
        fighter.reload_definition()
        if player := run.player_of(fighter):
            _clear_keys_for_new_sets(player, fighter, held_sets)
        if fighter.alive:
            if fighter.id in old_ais:
                _swap_ai(fighter, old_ais[fighter.id])
            _restart_standing_abilities(fighter, changed, rearm=fighter.weapon in refitted)


def _release_changed_actions(player: Player, hero: Fighter, rules: Rules) -> None:
    """Letting go of a button that has gone, or presses another tag, would leave its old tag held."""
    for old in filter(None, map(hero.run.rules.actions.get, player.input.held_actions)):
        if old.name not in rules.actions or rules.actions[old.name].input != old.input:
            hero.system.release(old.input)


def _clear_keys_for_new_sets(player: Player, hero: Fighter, held_before: set[str]) -> None:
    """A set that has just been given a key takes it from a skill that the player put there, too."""
    rules = hero.run.rules
    given = (rules.get(AbilitySet, name) for name in hero.character.ability_sets if name not in held_before)
    for grant in (
        grant for each in given if each.given_to and each.replaces_inputs for grant in each.abilities
    ):
        for action in [name for name, each in rules.actions.items() if each.input == grant.input]:
            skill = player.inventory.keys.pop(action, None)
            for held in hero.system.abilities():
                if held.input == grant.input and held.ability.name == skill != grant.ability:
                    hero.system.revoke(held)


def _has_ai(fighter: Fighter) -> bool:
    """Whether it would use an AI: it is no player's, and was not spawned without the one that it has."""
    ai = fighter.character.mind
    return not fighter.run.player_of(fighter) and (ai is None or bool(fighter.system.abilities(ai)))


def _swap_ai(fighter: Fighter, old: str | None) -> None:
    if (new := fighter.character.mind) != old:
        for granted in fighter.system.abilities():
            if granted.held and granted.ability.name == old:
                fighter.system.revoke(granted)
        if new:
            fighter.system.grant(new, fighter.level)


def _reapply_permanent_effects(run: RunState, player: Player) -> None:
    """A boon or weapon that an earlier edit took out comes back with its definition."""
    drop_lost_rewards(run, player)
    reapply_bonuses(run, player)
    items, system = run.rules.all(Item), run.system_of(player)
    for effect in (item_for(run, player, name).effect for name in player.items if name in items):
        if run.rules.library.get(Effect, effect).duration == INFINITE and not system.effects(effect):
            system.apply(effect, system, run.hero_level)


def _restart_standing_abilities(fighter: Fighter, changed: set[str], *, rearm: bool) -> None:
    """A running ability finishes as it began. An AI or a held weapon never does, so an edit restarts it."""
    granted = fighter.system.abilities()
    for each in granted:
        if not each.held:
            continue
        name = each.ability.name
        wields = each.active and name == fighter.wielding
        if (wields and rearm) or (name in changed and (wields or each.ability.starts == "on_grant")):
            each.cancel()
            each.activate()
    weapons = [each for each in granted if each.held and tags.includes(each.ability.tags, tags.WEAPON)]
    if weapons and not any(each.active for each in weapons):
        weapons[0].activate()
