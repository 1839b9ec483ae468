"""Which ability a fighter's montage belongs to."""

from functools import lru_cache

import gas
from game.content.ability_settings import settings_of
from game.content.dependencies import dependencies_of
from game.content.fighters import Character
from game.content.rules import Rules
from game.sim.state.fighter import Fighter


def ability_playing(fighter: Fighter, playback: gas.Playback) -> str:
    if playback.alive:
        return playback.ability_name
    return _player_of(fighter.run.rules, fighter.character, playback.montage)


@lru_cache(maxsize=256)
def _player_of(rules: Rules, character: Character, montage: gas.Montage) -> str:
    """The ability that plays a montage. A guest in co-op is told only the montage."""
    names = (each.name for each in dependencies_of(rules, character) if isinstance(each, gas.Ability))
    plays = ((name, settings_of(rules, name)) for name in names)
    return next((name for name, each in plays if getattr(each, "montage", None) == montage.name), "")
