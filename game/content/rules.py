"""One revision of the rules: every entry in the data files, checked and frozen."""

from collections.abc import Callable, Mapping
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from game.content.boons import Boon
from game.content.campaigns import Campaign
from game.content.combat import Difficulty, GameSettings
from game.content.cues import Cue
from game.content.errors import ContentError
from game.content.fighters import Character, SwingPath, Weapon
from game.content.hazards import HazardDefinition
from game.content.items import Drop, Item
from game.content.migrations import migrated
from gas import Entry
from gas.schema import Documents, problem

E = TypeVar("E", bound=Entry)

Code = Mapping[str, Callable[..., Any]]

_KINDS: tuple[type[Entry], ...] = (
    Boon,
    Campaign,
    Character,
    GameSettings,
    Cue,
    Difficulty,
    Drop,
    HazardDefinition,
    Item,
    SwingPath,
    Weapon,
)


def entry_kinds_with(code: Code) -> list[type[Entry]]:
    """The game's tables. Those that act in a fight, as a montage's windows do, come from the simulation."""
    return [*_KINDS, *(each for each in code.values() if isinstance(each, type) and issubclass(each, Entry))]


class Rules:
    """`code` holds the behaviours and calculations that the data may name, and further kinds of entry."""

    def __init__(self, documents: Documents, code: Code, revision: str | None = None) -> None:
        documents.data = migrated(documents.data)
        self.library = documents.library(code=code, kinds=entry_kinds_with(code))
        self.documents, self.code = documents, code
        self.data = documents.data
        """The plain tree that these rules can be built from again. Do not change it."""
        self.revision = revision or blake2b(msgspec.json.encode(self.data), digest_size=8).hexdigest()
        if "default" not in self.all(GameSettings):
            raise ContentError([problem("combat.default", "is missing; no data file defines it")])
        self.combat = self.get(GameSettings, "default")

    def get(self, kind: type[E], name: str) -> E:
        return self.library.get(kind, name)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        return self.library.all(kind)
