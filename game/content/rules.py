"""One revision of the rules: every entry in the data files, checked and frozen."""

from collections.abc import Callable, Mapping
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from game.content.ability_sets import AbilitySet, with_sets_given
from game.content.actions import Action, in_order
from game.content.boons import Boon, Family
from game.content.camera import CameraSettings
from game.content.campaigns import Campaign
from game.content.combat import Difficulty, GameSettings
from game.content.cues import Cue, Element
from game.content.descents import Challenge, Descent, DescentDoor, WaveEnemy
from game.content.dialogues import Dialogue, Speaker
from game.content.elites import EliteModifier, EliteSettings
from game.content.errors import ContentError
from game.content.fighters import Character, SwingPath, Weapon
from game.content.gear import Affix, Gear, GearSlot, Rarity
from game.content.hazards import HazardDefinition
from game.content.items import Drop, Item
from game.content.last_build import LastBuild
from game.content.loot_drops import LootDrops
from game.content.merchants import Merchant
from game.content.migrations import migrated
from game.content.resources import Resource, resource_attributes
from game.content.stats import Stat
from gas import Entry, UnknownNameError
from gas.schema import Documents, problem, unknown

E = TypeVar("E", bound=Entry)

Code = Mapping[str, Callable[..., Any]]

_KINDS: tuple[type[Entry], ...] = (
    AbilitySet,
    Action,
    Affix,
    Boon,
    CameraSettings,
    Campaign,
    Challenge,
    Character,
    GameSettings,
    Cue,
    Descent,
    DescentDoor,
    Dialogue,
    Difficulty,
    Drop,
    Element,
    EliteModifier,
    EliteSettings,
    Family,
    Gear,
    GearSlot,
    HazardDefinition,
    Item,
    LootDrops,
    Merchant,
    Rarity,
    Resource,
    Speaker,
    Stat,
    SwingPath,
    WaveEnemy,
    Weapon,
)
_LAST_BUILD = LastBuild()


def entry_kinds_with(code: Code) -> list[type[Entry]]:
    """The game's tables. Those that act in a fight, as a montage's windows do, come from the simulation."""
    return [*_KINDS, *(each for each in code.values() if isinstance(each, type) and issubclass(each, Entry))]


class Rules:
    """`code` holds the behaviours and calculations that the data may name, and further kinds of entry."""

    def __init__(self, documents: Documents, code: Code, revision: str | None = None) -> None:
        documents.data = migrated(documents.data)
        named: Code = {**code, **resource_attributes(documents.data, code)}
        given = documents.with_data(with_sets_given(documents.data))
        self.library = _LAST_BUILD.library(given, named, entry_kinds_with(code))
        self.documents, self.code = documents, code
        self.data = documents.data
        """The plain tree that these rules can be built from again. Do not change it."""
        self.revision = revision or blake2b(msgspec.json.encode(self.data), digest_size=8).hexdigest()
        if "default" not in self.all(GameSettings):
            raise ContentError([problem("combat.default", "is missing; no data file defines it")])
        self.combat = self.get(GameSettings, "default")
        self.actions = in_order(self.all(Action).values())
        self.resources = sorted(self.all(Resource).values(), key=lambda each: (each.order, each.name))
        playable = (name for name, each in self.all(Character).items() if each.playable)
        self.heroes = tuple(dict.fromkeys((self.combat.hero, *playable)))
        """The characters that a player may be, with the usual one first."""

    def require_hero(self, name: str | None) -> None:
        if name is not None and name not in self.heroes:
            advice = f"{name!r} is not a hero; give it `playable = true`"
            raise UnknownNameError(
                advice if name in self.all(Character) else unknown("hero", name, self.heroes)
            )

    def knows_tag(self, tag: str) -> bool:
        """New rules may drop a tag that a running script names, and old data lacks the game's later ones."""
        declared = self.library.tags
        return declared is None or declared.has(tag)

    def hero(self, name: str | None) -> Character:
        """The usual one stands in for one that these rules do not have."""
        return self.get(Character, name if name and name in self.heroes else self.combat.hero)

    def get(self, kind: type[E], name: str) -> E:
        return self.library.get(kind, name)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        return self.library.all(kind)
