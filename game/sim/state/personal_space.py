"""How much personal space a kind of fighter keeps."""

from functools import lru_cache
from math import inf

from game.content.ability_settings import settings_of
from game.content.fighters import Character
from game.content.rules import Rules


@lru_cache(maxsize=64)
def space_kept(rules: Rules, name: str) -> float:
    """As a share. One whose attack needs it to come close keeps less, or it could never make that attack."""
    character, hero = rules.get(Character, name), rules.get(Character, rules.combat.hero)
    mind = settings_of(rules, character.mind) if character.mind else None
    gap = getattr(mind, "shortest_range", inf) - character.radius - hero.radius
    return rules.combat.spacing.share_within(gap)
