"""How near a hero is to tiring of an ability, such as the roll or the shield."""

from collections.abc import Sequence
from functools import lru_cache

from game.content.ability_settings import settings_of
from game.content.rules import Rules
from game.sim import tags
from game.sim.behaviours.block import BlockSettings
from game.sim.behaviours.play_montage import PlayMontageSettings
from gas import Ability, AbilitySystem, Applied, Conditional, Effect


@lru_cache(maxsize=256)
def strain_effect(rules: Rules, ability: str) -> Effect | None:
    """The effect that it stacks on its own fighter, and that sets off another at its limit."""
    settings = settings_of(rules, ability)
    own = list(settings.effects) if isinstance(settings, PlayMontageSettings) else []
    if isinstance(settings, BlockSettings) and settings.strain:
        own.append(settings.strain)
    effects = (rules.library.get(Effect, each) for each in own)
    return next((each for each in effects if each.stacking and each.stacking.at_limit), None)


def exhaustion(system: AbilitySystem, ability: Ability, strain: Effect) -> Sequence[Applied]:
    """The effects that the strain's limit has set off, and that block the ability."""
    set_off = strain.stacking.at_limit if strain.stacking else ()
    effects = (each.effect if isinstance(each, Conditional) else each for each in set_off)
    applied = (each for effect in effects for each in system.effects(effect))
    return [each for each in applied if any(tags.includes(ability.tags, tag) for tag in each.effect.blocks)]
