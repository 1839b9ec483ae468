"""A Gameplay Ability System: attributes, tags, effects, abilities, montages and cues."""

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.behaviour import Behaviour
from gas.abilities.containers import Payload
from gas.abilities.granted import Granted
from gas.abilities.inputs import INPUT_BLOCKED
from gas.abilities.playback import Outcome, Playback
from gas.abilities.sets import GrantedSet
from gas.abilities.tasks import Task
from gas.actor import AbilitySystem
from gas.attributes.slot import Change
from gas.context import Context, Event, PredictionKey
from gas.cues import Cue
from gas.definitions.abilities import Ability, AbilitySet, Container, ExtraCost, Relationship, Trigger
from gas.definitions.attributes import Attribute, AttributeSet
from gas.definitions.base import Definition, Entry
from gas.definitions.effects import (
    INFINITE,
    AbilityGrant,
    Conditional,
    Effect,
    EffectQuery,
    Execution,
    Modifier,
    Stacking,
)
from gas.definitions.magnitudes import Capture, Curve, Custom, FromAttribute, Scaled, SetByCaller
from gas.definitions.montages import Montage, Notify, Section, Window
from gas.definitions.queries import Requirements, TagQuery
from gas.documents import load
from gas.effects.amounts import Calculation
from gas.effects.applied import Applied, Refusal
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
from gas.explanation import Explanation, Step
from gas.library import Library
from gas.notices import Notice, Trace
from gas.reactions import Subscription
from gas.tags import Tags, TagSet
from gas.world import World

__all__ = [
    "INFINITE",
    "INPUT_BLOCKED",
    "Ability",
    "AbilityGrant",
    "AbilitySet",
    "AbilitySystem",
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
    "Curve",
    "Custom",
    "Definition",
    "DefinitionError",
    "Effect",
    "EffectLimitError",
    "EffectQuery",
    "Entry",
    "Event",
    "Execution",
    "Explanation",
    "ExtraCost",
    "FromAttribute",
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
    "Task",
    "Trace",
    "Trigger",
    "UnknownNameError",
    "Window",
    "World",
    "load",
]
