"""From a name as a person types it to one that data can use."""

import re
import unicodedata
from typing import NamedTuple

from game.content.naming import unused_name
from game.content.rules import Rules
from game.lab.tuning.refusals import RefusedError
from gas import Ability

MAX_TITLE, MAX_KEY = 40, 32


class AbilityName(NamedTuple):
    """What data calls an ability, and what the player reads."""

    key: str
    title: str


def name_from(typed: str, rules: Rules) -> AbilityName:
    """Raises RefusedError."""
    title = " ".join(typed.split())
    if not (title.isprintable() and any(map(str.isalnum, title))):
        raise RefusedError("Give it a name with a letter or a digit in it.")
    if len(title) > MAX_TITLE:
        raise RefusedError(f"A name may have at most {MAX_TITLE} characters.")
    abilities = rules.all(Ability)
    plain = (
        unicodedata.normalize("NFKD", title.casefold().replace("'", "")).encode("ascii", "ignore").decode()
    )
    key = "_".join(re.findall(r"[a-z0-9]+", plain)) or unused_name("ability", abilities)
    key = (f"ability_{key}" if key[0].isdigit() else key)[:MAX_KEY].rstrip("_")
    for name, ability in abilities.items():
        # Names that differ only in their underscores would share a cooldown tag.
        if in_tags(name).lower() == in_tags(key).lower() or ability.title.casefold() == title.casefold():
            raise RefusedError(
                f"There is already an ability called {ability.title or name}. Pick another name."
            )
    return AbilityName(key, title)


def in_tags(name: str) -> str:
    """`storm_lash` is `StormLash`."""
    return "".join(word.capitalize() for word in re.findall(r"[^\W_]+", name))
