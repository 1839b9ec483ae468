"""Making an enemy an elite."""

from game.content.elites import Elite, EliteModifier
from game.content.rules import Rules
from game.sim.rewards.dice import Dice
from game.sim.state.fighter import Fighter


def make_elite(fighter: Fighter, elite: Elite, purpose: str) -> None:
    """With the same seed and `purpose`, a count rolls the same modifiers."""
    run = fighter.run
    if isinstance(elite, int):
        elite = roll_modifiers(run.rules, fighter.character.name, elite, Dice(run.first_seed, purpose))
    if elite and not fighter.character.boss:
        fighter.elite = elite
        fighter.reload_definition()


def roll_modifiers(rules: Rules, character: str, count: int, dice: Dice) -> tuple[str, ...]:
    """Fewer than `count` if no more suit the character."""
    modifiers = rules.all(EliteModifier)
    left = [modifiers[name] for name in sorted(modifiers) if character not in modifiers[name].unsuited]
    rolled: list[str] = []
    while len(rolled) < count and (picked := dice.pick((each, each.weight) for each in left)):
        rolled.append(picked.name)
        left = [each for each in left if each.goes_with(picked)]
    return tuple(rolled)
