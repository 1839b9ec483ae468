"""Keeps the effects on a hero in step with their player's boons and worn gear."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content.bonuses import Bonus
from game.content.boons import Boon
from game.content.gear import Affix, Gear
from game.content.rules import Rules
from game.sim.scripts.casting import is_true
from game.sim.state.inventory import Piece
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import INFINITE, AbilitySystem, Applied, Effect


class LevelledBonus(NamedTuple):
    """A boon, a piece of gear or one of its affixes, at the level that it has."""

    bonus: Bonus
    level: float


def bonuses_of(run: RunState, player: Player) -> dict[str, LevelledBonus]:
    """By a key that `Player.applied` shares. One that the rules lack is kept, but does nothing."""
    boons = run.rules.all(Boon)
    held = {
        f"boon {name}": LevelledBonus(boons[name], boon_level(run, boons[name], rank))
        for name, rank in Counter(player.boons).items()
        if name in boons
    }
    for number, owned in player.inventory.gear.items():
        for each in bonuses_in(run.rules, owned.piece) if owned.worn else ():
            held[piece_key(number, each.bonus)] = each
    return held


def piece_key(number: str, bonus: Bonus) -> str:
    """In `Player.applied`, for the gear or an affix of the piece with that id."""
    return f"piece {number} {bonus.lasting_effect} {bonus.name}"


def bonuses_in(rules: Rules, piece: Piece) -> Iterator[LevelledBonus]:
    if gear := rules.all(Gear).get(piece.gear):
        yield LevelledBonus(gear, piece.level)
        affixes = rules.all(Affix)
        yield from (LevelledBonus(affixes[name], level) for name, level in piece.affixes if name in affixes)


def boon_level(run: RunState, boon: Boon, rank: int) -> float:
    return float(min(rank, boon.ranks)) if boon.ranks > 1 else run.hero_level


def chance_of(run: RunState, player: Player, bonus: Bonus) -> float:
    """Its weight, or 0 if it would be of no use to this hero."""
    hero = run.fighters.get(player.hero)
    return bonus.weight if bonus.when is True or (hero and is_true(bonus.when, hero, None)) else 0


def apply_bonuses(run: RunState, player: Player) -> None:
    """Call it after a change to the player's boons or gear."""
    system, wanted = run.system_of(player), bonuses_of(run, player)
    active = {each.id: each for each in system.effects()}
    for key, (bonus, level) in wanted.items():
        if key not in player.applied:
            player.applied[key] = system.apply(bonus.lasting_effect, system, level).id
        elif (applied := active.get(player.applied[key])) and applied.spec.level != level:
            applied.set_level(level)
    for key in [key for key in player.applied if key not in wanted]:
        if applied := active.get(player.applied.pop(key)):
            _remove_safely(system, applied)


def reapply_bonuses(run: RunState, player: Player) -> None:
    """After a change of rules, which may have taken an effect away or brought it back."""
    system = run.system_of(player)
    active = {each.id: each for each in system.effects()}
    for key, (bonus, _) in bonuses_of(run, player).items():
        effect = run.rules.library.get(Effect, bonus.lasting_effect)
        applied = active.get(player.applied.get(key, 0))
        if effect.duration == INFINITE and not (applied and applied.name == effect.name):
            player.applied.pop(key, None)
            if applied:
                _remove_safely(system, applied)
    apply_bonuses(run, player)


def _remove_safely(system: AbilitySystem, applied: Applied) -> None:
    """Health keeps its gap below a maximum that falls, but taking off armour must not kill."""
    gap = system["max_health"] - system["health"]
    if system["health"] <= 0:
        applied.remove()
        return
    system.set_base("health", system.base("health") + gap)
    applied.remove()
    system.set_base("health", system.base("health") - min(gap, system["health"] - 1))
