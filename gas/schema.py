"""For a game that declares data of its own: annotations for its definitions, and the tools that read TOML."""

from gas.abilities.definitions import AbilityRef, settings_type
from gas.abilities.montages import FASTEST_RATE, SLOWEST_RATE, MontageRef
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
from gas.definitions.curves import Scalable, interpolate
from gas.definitions.formula_fields import formula
from gas.definitions.references import Reference
from gas.definitions.shapes import Table
from gas.definitions.unknown_names import singular
from gas.effects.definitions import EffectRef
from gas.effects.magnitudes import Magnitude
from gas.effects.scopes import FormulaScope
from gas.errors import dotted, problem, unknown
from gas.formulas import Formula, FormulaError
from gas.loading.build_cache import BuildCache
from gas.loading.documents import KINDS, Documents
from gas.loading.key_paths import split_key
from gas.schema_docs import definitions_in, field_docs
from gas.tags import lineage, matches

__all__ = [
    "FASTEST_RATE",
    "KINDS",
    "SLOWEST_RATE",
    "AbilityRef",
    "AttributeName",
    "AwaitedEvent",
    "BuildCache",
    "Code",
    "CueTag",
    "Documents",
    "EffectRef",
    "Formula",
    "FormulaError",
    "FormulaScope",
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
    "formula",
    "interpolate",
    "lineage",
    "matches",
    "names",
    "problem",
    "settings_type",
    "singular",
    "split_key",
    "unit",
    "unknown",
]
