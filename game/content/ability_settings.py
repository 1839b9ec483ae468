"""The settings of an ability that is not running."""

from functools import lru_cache

from game.content.rules import Rules
from gas import Ability


@lru_cache(maxsize=1024)
def settings_of(rules: Rules, ability: str) -> object:
    """None if new rules have dropped the ability."""
    found = rules.all(Ability).get(ability)
    return found.late_parts(rules.library).get("settings") if found else None
