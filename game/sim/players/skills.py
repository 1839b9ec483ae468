"""The skills that a hero can choose among."""

from collections.abc import Mapping

from game.content.rules import Rules
from game.sim import tags
from game.sim.state.fighter import Fighter
from gas import Ability

HERO_SKILL = "Ability.HeroSkill"


def hero_skills(rules: Rules) -> dict[str, Ability]:
    """The abilities that a rack offers."""
    return {name: each for name, each in rules.all(Ability).items() if tags.includes(each.tags, HERO_SKILL)}


def lacking(hero: Fighter, ability: Ability) -> list[str]:
    """The attributes that it costs and the hero does not have."""
    return (
        [name for name in ability.cost if name not in hero.system]
        if isinstance(ability.cost, Mapping)
        else []
    )
