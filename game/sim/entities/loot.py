"""Items on the ground, and the pots and enemies that they fall from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.items import Drop, Item
from game.content.level import Pot
from game.sim.physics.geometry import Vec, distance
from game.sim.state.level import Loot, play_level_cue

if TYPE_CHECKING:
    from game.sim.run import Run
    from game.sim.state.fighter import Fighter


def lying(run: Run) -> list[Loot]:
    level_state, items = run.level_state, run.rules.all(Item)
    placed = [
        Loot(pickup.item, pickup.at)
        for pickup in run.level.pickups
        if pickup.at not in level_state.taken and pickup.after in (None, *level_state.beaten)
    ]
    return [loot for loot in (*placed, *_fresh_drops(run)) if loot.item in items]


def pick_up(hero: Fighter, loot: Loot) -> None:
    run = hero.run
    item = run.rules.get(Item, loot.item)
    if loot in run.level_state.drops:
        run.level_state.drops.remove(loot)
    else:
        run.level_state.taken.append(loot.at)
    hero.system.execute_cue(item.cue, context=run.world.context(location=loot.at))
    if item.kept:
        for player in run.players:
            run.give_item(player, item.name)
    else:
        hero.system.apply(item.effect, hero.system, hero.level)


def drop(fighter: Fighter, table: str, at: Vec) -> None:
    """The roll comes from the fighter's own stream."""
    chances, roll = fighter.run.rules.get(Drop, table), fighter.system.random("drop")
    for item, chance in sorted(chances.chances.items()):
        roll -= chance
        if roll < 0:
            _leave(fighter.run, Loot(item, at, fighter.run.tick + fighter.run.world.ticks(chances.lasts)))
            return


def whole_pots(run: Run) -> list[Pot]:
    return [pot for pot in run.level.pots if pot.at not in run.level_state.broken]


def break_pots(breaker: Fighter, centre: Vec, radius: float) -> None:
    """Breaks those in a circle that the fighter can see."""
    for pot in pots_within(breaker.run, centre, radius):
        if breaker.run.terrain.can_see(breaker.position, pot.at):
            break_pot(breaker, pot)


def pots_within(run: Run, centre: Vec, radius: float) -> list[Pot]:
    """Those that reach into a circle, whole or broken."""
    reach = radius + run.rules.combat.levels.pot_radius
    return [
        pot
        for pot in run.level.pots
        if abs(pot.at[0] - centre[0]) <= reach and distance(pot.at, centre) <= reach
    ]


def break_pot(breaker: Fighter, pot: Pot) -> None:
    run = breaker.run
    rules = run.rules.combat.levels
    if pot.at in run.level_state.broken or not run.decides_for(None):
        return
    run.level_state.broken.append(pot.at)
    play_level_cue(run, rules.pot_cue, pot.at)
    if pot.item:
        _leave(run, Loot(pot.item, pot.at))
    else:
        drop(breaker, rules.pot_drop, pot.at)


def _leave(run: Run, loot: Loot) -> None:
    run.level_state.drops = [*_fresh_drops(run), loot]
    play_level_cue(run, run.rules.combat.levels.drop_cue, loot.at)


def _fresh_drops(run: Run) -> list[Loot]:
    return [loot for loot in run.level_state.drops if loot.until is None or run.tick < loot.until]
