"""The loot that fallen enemies and broken pots leave."""

from game.content.loot_drops import loot_drops
from game.sim.entities.dropped_loot import drop_rewards, drop_table
from game.sim.physics.geometry import Vec
from game.sim.rewards.claims import claim, dice_at
from game.sim.state.fighter import Fighter
from game.sim.state.inventory import Reward
from game.sim.state.run_state import RunState


def has_loot(enemy: Fighter) -> bool:
    drops, character = loot_drops(enemy.run.rules.library), enemy.character
    has_gold = character.score * max(drops.gold_for_score) >= 1
    has_gear = (character.boss and drops.boss) or (enemy.elite and drops.elite)
    return bool(has_gold or has_gear) and _drops_loot(enemy.run)


def drop_enemy_loot(enemy: Fighter, key: str, score: int) -> None:
    """`key` is its place in its wave, which pays only once however often the fight is retried."""
    run, drops = enemy.run, loot_drops(enemy.run.rules.library)
    least, most = drops.gold_for_score
    for player in (each for each in run.players if claim(run, each, key)):
        dice = dice_at(run, player, key)
        if gold := int(score * (least + (most - least) * dice.random())):
            drop_rewards(run, player, [Reward("gold", gold=gold)], enemy.position, dice)
        if enemy.character.boss and drops.boss:
            drop_table(run, player, drops.boss, enemy.position, dice)
        elif drops.elite and dice.random() < drops.elite_chance * len(enemy.elite):
            drop_table(run, player, drops.elite, enemy.position, dice)


def drop_pot_loot(run: RunState, key: str, at: Vec) -> None:
    drops = loot_drops(run.rules.library)
    for player in run.players if _drops_loot(run) else ():
        dice = dice_at(run, player, key)
        if drops.pot and dice.random() < drops.pot_chance and claim(run, player, key):
            drop_table(run, player, drops.pot, at, dice)


def _drops_loot(run: RunState) -> bool:
    return run.level.mode not in ("survival", "training")
