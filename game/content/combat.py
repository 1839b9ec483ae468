"""The numbers that hold for every fight."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.content.units import Degrees, Distance
from gas import Entry
from gas.schema import CueTag, EffectRef, Seconds, names


class Combat(Entry, frozen=True):
    """The game uses the entry called `default`."""

    table = "combat"

    hero: Annotated[str, names("characters")]
    """The character that players control."""
    death: EffectRef
    """Applied to a fighter whose health runs out. It must grant Shared.Status.Dead."""
    block_facing: Annotated[float, Meta(ge=-1, le=1)]
    """A shield stops an attack if forward · (the direction to it) is more than this."""
    aim_angle: Degrees
    """Attacks bend toward the nearest enemy within this angle of forward."""
    aim_range: Distance
    """How far away that enemy may be, unless the ability says otherwise."""
    screen: tuple[Distance, Distance]
    """Width and height of the ground round a hero that counts as on screen. No attack starts outside it."""
    attack_tokens: Mapping[str, Annotated[int, Meta(ge=0)]]
    """How many enemies may attack one hero at once, by kind of attack."""
    streak_time: Seconds
    """A run of hits ends after this long without one."""
    first_wave_delay: Seconds
    """The time before the first wave."""
    wave_delay: Seconds
    """The breather between waves."""
    wave_cue: CueTag
    """Executed with the wave's number when it begins."""
    wave_cleared_cue: CueTag
    """Executed when a wave, other than the last, is beaten."""
    critical_cue: CueTag
    """Executed on the victim with the amount of a critical hit."""
    lingering_cue: CueTag
    """Executed on the victim with the amount of damage over time."""
    refused_cue: CueTag
    """Executed on a fighter whose press fails for its cost or cooldown."""


class Difficulty(Entry, frozen=True):
    """Stats scale with level, so a difficulty is a pair of levels."""

    table = "difficulties"

    hero_level: Annotated[float, Meta(ge=1)]
    """The level of the players' characters."""
    enemy_level: Annotated[float, Meta(ge=1)]
    """The level of all others."""
