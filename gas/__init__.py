"""A Gameplay Ability System: attributes, tags, effects, abilities, montages and cues."""

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.definitions import (
    Ability,
    AbilitySet,
    Container,
    ExtraCost,
    Relationship,
    Targeting,
    Trigger,
)
from gas.abilities.montages import Montage, Notify, Section, Window
from gas.abilities.playback import Outcome, Playback
from gas.abilities.starting import INPUT_BLOCKED
from gas.api.abilities import ActivationInfo, Event, Granted, GrantedSet, Payload, Task
from gas.api.actor import AbilitySystem
from gas.api.attributes import AttributeSet, Change
from gas.api.behaviour import Behaviour
from gas.api.effects import Applied, Calculation
from gas.api.targeting import TargetData
from gas.api.world import World
from gas.attributes.definitions import Attribute, Capture
from gas.conditions import Requirements, TagQuery
from gas.core.notices import Notice, Trace
from gas.core.random_streams import seeded_random
from gas.core.signals import Subscription
from gas.definitions.base import INFINITE, Definition, Entry
from gas.definitions.curves import Curve, Scaled
from gas.definitions.formula_fields import formula_function, formula_subject, formula_variable
from gas.definitions.library import Library
from gas.effects.context import Context, PredictionKey
from gas.effects.cue_policies import CuePolicy
from gas.effects.cues import Cue
from gas.effects.definitions import (
    AbilityGrant,
    Conditional,
    Effect,
    EffectEvent,
    EffectQuery,
    Execution,
    Modifier,
    Stacking,
)
from gas.effects.magnitudes import Custom, FromAttribute, FromFormula, SetByCaller
from gas.effects.refusal import Refusal
from gas.effects.spec import Spec
from gas.errors import (
    ChainError,
    DefinitionError,
    EffectLimitError,
    GasError,
    Problem,
    SaveError,
    UnknownNameError,
)
from gas.explanation import Explanation, Step, Term
from gas.loading.documents import load
from gas.tags import Tags, TagSet

__all__ = [
    "INFINITE",
    "INPUT_BLOCKED",
    "Ability",
    "AbilityGrant",
    "AbilitySet",
    "AbilitySystem",
    "ActivationInfo",
    "Applied",
    "Attempt",
    "Attribute",
    "AttributeSet",
    "Behaviour",
    "Calculation",
    "Capture",
    "ChainError",
    "Change",
    "Conditional",
    "Container",
    "Context",
    "Cue",
    "CuePolicy",
    "Curve",
    "Custom",
    "Definition",
    "DefinitionError",
    "Effect",
    "EffectEvent",
    "EffectLimitError",
    "EffectQuery",
    "Entry",
    "Event",
    "Execution",
    "Explanation",
    "ExtraCost",
    "FromAttribute",
    "FromFormula",
    "GasError",
    "Granted",
    "GrantedSet",
    "Library",
    "Modifier",
    "Montage",
    "Notice",
    "Notify",
    "Outcome",
    "Payload",
    "Playback",
    "PredictionKey",
    "Problem",
    "Reason",
    "Refusal",
    "Relationship",
    "Requirements",
    "SaveError",
    "Scaled",
    "Section",
    "SetByCaller",
    "Spec",
    "Stacking",
    "Step",
    "Subscription",
    "TagQuery",
    "TagSet",
    "Tags",
    "TargetData",
    "Targeting",
    "Task",
    "Term",
    "Trace",
    "Trigger",
    "UnknownNameError",
    "Window",
    "World",
    "formula_function",
    "formula_subject",
    "formula_variable",
    "load",
    "seeded_random",
]
