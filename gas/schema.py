"""For a game that declares data of its own: annotations for its definitions, and the tools that read TOML."""

from gas.definitions.abilities import settings_type
from gas.definitions.base import (
    AttributeName,
    AwaitedEvent,
    Code,
    CueTag,
    Fraction,
    Frames,
    GrantedTags,
    MatchedAbilities,
    Seconds,
    SentEvent,
    Tag,
    TestedTags,
    names,
    unit,
)
from gas.definitions.effects import AbilityRef, EffectRef
from gas.definitions.magnitudes import Magnitude, Scalable, interpolate
from gas.definitions.montages import FASTEST_RATE, SLOWEST_RATE, MontageRef
from gas.definitions.references import Reference
from gas.definitions.shapes import Table
from gas.documents import KINDS, Documents
from gas.errors import dotted, problem, unknown
from gas.key_paths import split_key
from gas.schema_docs import definitions_in, field_docs
from gas.tags import lineage, matches

__all__ = [
    "FASTEST_RATE",
    "KINDS",
    "SLOWEST_RATE",
    "AbilityRef",
    "AttributeName",
    "AwaitedEvent",
    "Code",
    "CueTag",
    "Documents",
    "EffectRef",
    "Fraction",
    "Frames",
    "GrantedTags",
    "Magnitude",
    "MatchedAbilities",
    "MontageRef",
    "Reference",
    "Scalable",
    "Seconds",
    "SentEvent",
    "Table",
    "Tag",
    "TestedTags",
    "definitions_in",
    "dotted",
    "field_docs",
    "interpolate",
    "lineage",
    "matches",
    "names",
    "problem",
    "settings_type",
    "split_key",
    "unit",
    "unknown",
]
