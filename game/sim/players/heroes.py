"""A player's ability system, and the bodies that it is given: one for each level, retry and rejoining."""

from collections.abc import Iterable

from game.content.level import Start
from game.content.resources import Resource, set_name
from game.sim.happenings import Removed
from game.sim.inputs import NO_INPUT
from game.sim.limits import MAX_PLAYERS, check_capacity
from game.sim.players.items import give_item
from game.sim.state.fighter import Fighter, refill, resources_of
from game.sim.state.inventory import LootState
from game.sim.state.player import Loadout, Player
from game.sim.state.run_state import RunState
from gas import AbilitySystem, Effect


def add_player(run: RunState, character: str | None = None) -> None:
    if not run.decides_for(None):
        return
    check_capacity(len(run.players), MAX_PLAYERS, "players")
    system = run.world.spawn(run.attribute_set, owner=len(run.players), avatar=None)
    player = Player(system.id, loadout=Loadout(), character=character, loot=LootState(run.world.seed))
    run.players.append(player)
    spawn_avatar(run, player)
    for item in run.players[0].items:
        give_item(run, player, item)


def spawn_avatar(run: RunState, player: Player) -> None:
    """At the last checkpoint, or else at the player's start."""
    loadout, player.loadout = player.loadout, None
    if loadout is None:
        return
    system, start = run.system_of(player), starting_place(run, run.system_of(player).owner)
    hero = Fighter(run, system, run.rules.hero(player.character).name, run.hero_level)
    hero.sets = loadout.sets
    run.add_fighter(hero, start.at, start.facing)
    player.bodies += 1
    system.set_avatar(player.bodies)
    hero.reload_definition()
    if loadout.wielding not in (None, hero.wielding):
        for granted in system.abilities(loadout.wielding):
            granted.activate()
    apply_mode_effects(hero)


def despawn_avatar(run: RunState, player: Player) -> None:
    hero = run.fighters.get(player.hero)
    if hero is None:
        return
    player.loadout = Loadout(dict(hero.sets), hero.wielding)
    player.input = NO_INPUT
    for action in run.rules.actions.values():
        hero.system.release(action.input)
    hero.system.set_avatar(None)
    hero.system.cancel_abilities()
    run.event_queue.add(Removed, hero.id)
    run.remove_bodies([hero.id])


def reset_for_respawn(run: RunState, player: Player) -> None:
    """Alive, whole, and rid of all that was only for a while."""
    system = run.system_of(player)
    remove_temporary_effects(system)
    system.apply(run.rules.combat.refill, system, run.hero_level)
    refill_resources(system, held_resources(run, player))


def held_resources(run: RunState, player: Player) -> list[Resource]:
    sets = player.loadout.sets if player.loadout else run.fighters[player.hero].sets
    names = resources_of(run.rules, run.rules.hero(player.character))
    return [run.rules.get(Resource, name) for name in names if set_name(name) in sets]


def refill_resources(system: AbilitySystem, resources: Iterable[Resource]) -> None:
    for resource in resources:
        if not any(map(system.has_tag, resource.refill_blocked_by)):
            refill(system, resource)


def remove_temporary_effects(system: AbilitySystem) -> None:
    for applied in system.effects():
        if applied.active and applied.remaining is not None:
            applied.remove()


def apply_mode_effects(hero: Fighter) -> None:
    for effect in hero.run.descent.hero_effects if hero.run.descent else ():
        if effect in hero.run.rules.all(Effect) and not hero.system.effects(effect):
            hero.system.apply(effect, hero.system, hero.level)
    practice = hero.run.rules.combat.practice
    if hero.run.level.mode != "training":
        hero.system.remove(practice)
    elif not hero.system.effects(practice):
        hero.system.apply(practice, hero.system, hero.level)


def starting_place(run: RunState, number: int) -> Start:
    start = run.level.starts[number % len(run.level.starts)]
    return Start(run.level_state.checkpoint, start.facing) if run.level_state.checkpoint else start
