"""Changing the difficulty in mid-fight."""

from game.content.combat import Difficulty
from game.sim.rewards.bonuses import apply_bonuses
from game.sim.rewards.skills import level_found_skills
from game.sim.state.run_state import RunState
from gas import AbilitySystem

MIN_LEVEL = 1.0


def set_difficulty(run: RunState, name: str) -> None:
    """Each side gains or loses the levels by which the two difficulties differ."""
    hero_level, enemy_level = run.hero_level, run.enemy_level
    run.difficulty = run.rules.get(Difficulty, name).name
    for player in run.players:
        if player.hero not in run.fighters:  # They are away.
            _set_level(run.system_of(player), hero_level, run.hero_level)
    for fighter in list(run.fighters.values()):
        if fighter.alive or run.player_of(fighter):
            change = run.enemy_level - enemy_level if fighter.is_enemy else run.hero_level - hero_level
            old, fighter.level = fighter.level, max(fighter.level + change, MIN_LEVEL)
            _set_level(fighter.system, old, fighter.level)
    for player in run.players:  # A rank may happen to equal the hero's old level.
        apply_bonuses(run, player)
        level_found_skills(run, player)
    run.update_bodies()


def _set_level(system: AbilitySystem, old: float, new: float) -> None:
    """Of all that it has for good at its own level. Health and each resource keep their share."""
    if old == new:
        return
    gauges = [name for name in system.attributes if f"max_{name}" in system and system[f"max_{name}"] > 0]
    shares = {name: system[name] / system[f"max_{name}"] for name in gauges}
    if system["health"] > 0:  # Health keeps its gap below a falling maximum, which could kill.
        system.set_base("health", system["max_health"])
    for held in system.ability_sets():
        if held.level == old:
            held.set_level(new)
    for applied in system.effects():
        is_own = applied.active and applied.spec.context.instigator == system.id
        if is_own and applied.remaining is None and applied.spec.level == old:
            applied.set_level(new)
    for granted in system.abilities():
        if granted.held and granted.level == old:
            granted.set_level(new)
    for name, share in shares.items():
        system.set_base(name, share * system[f"max_{name}"])
