"""The numbers that hold for every fight."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.content.items import DropRef, LootRef
from game.content.spacing import Spacing
from game.content.units import Degrees, Distance, Factor, Radius
from gas import Definition, Entry
from gas.schema import CueTag, EffectRef, Fraction, Seconds, names

Pathfinding: TypeAlias = Literal["fine", "coarse"]

REACTION_EVENTS = ("Shared.Event.DamageDealt", "Shared.Event.DamageTaken", "Shared.Event.Death")


class LevelRules(Definition, frozen=True):
    """Settings that all levels share."""

    ambush_delay: Seconds
    """The time between a hero entering an encounter's trigger and its first wave."""
    boons_offered: Annotated[int, Meta(ge=0, le=5)]
    """How many boons a player chooses from after a level, if there is no `cleared_loot`."""
    boon_delay: Seconds
    """How long an offer is shown before a press can accept it."""
    pot_radius: Radius
    """How close a hit or a body must come to a pot to break it."""
    pot_drop: DropRef
    """The drop table of a pot, unless the map gives the pot another."""
    pot_cue: CueTag
    """The cue that plays where a pot breaks."""
    drop_cue: CueTag
    """The cue that plays where an item drops."""
    door_shut_cue: CueTag
    """The cue that plays at a door when it closes."""
    door_open_cue: CueTag
    """The cue that plays at a door when it opens."""
    checkpoint_cue: CueTag
    """The cue that plays at a checkpoint when a hero reaches it."""
    hint_cue: CueTag
    """The cue that plays on a hero who has done what a hint asks."""
    beaten_cue: CueTag
    """The cue that plays when an encounter is won and the level continues."""
    cleared_cue: CueTag
    """The cue that plays when any level but the last is finished."""
    boon_cue: CueTag
    """The cue that plays on a hero who takes a boon."""
    cleared_loot: LootRef | None = None
    """The loot for each player after a level. Without it, they choose among equally likely boons."""
    skill_levels: Annotated[int, Meta(ge=1, le=10)] = 3
    """The highest level that a skill found as loot can reach."""


class SurvivalRules(Definition, frozen=True):
    """How survival mode gets harder. Its waves repeat in rounds, and each round adds one of every enemy."""

    levels_a_round: Annotated[float, Meta(ge=0, le=100)]
    """How much the enemies' level rises with each round of waves."""
    gap: Seconds
    """The time between two enemies from the same spawner."""
    crowd: Annotated[int, Meta(ge=10, le=1000)]
    """The limit on fighters. No wave begins while there are this many, and no wave exceeds it."""
    wave_score: Annotated[int, Meta(ge=0)]
    """The score for clearing a wave before the next one comes. It is multiplied by the wave's number."""
    loot: LootRef | None = None
    """The loot that each player gets whenever a wave is cleared and no enemy is left alive."""


class GameSettings(Entry, frozen=True):
    """The settings that apply to every fight. The game uses the entry called `default`."""

    table = "combat"

    hero: Annotated[str, names("characters")]
    """The character that players control."""
    death: EffectRef
    """The effect for a fighter whose health runs out. It must grant Shared.Status.Dead."""
    refill: EffectRef
    """The effect for a hero on a retry and on entering a level. It must remove the `death` effect."""
    least_retry_health: Annotated[float, Meta(ge=0.01, le=1)]
    """The lowest fraction of health on a retry. Above it, a hero has what they had at the last save."""
    practice: EffectRef
    """The effect that heroes have in a training level."""
    desperate_health: Fraction
    """Below this fraction of its health, a fighter's healing is multiplied by `desperate_healing`."""
    desperate_healing: Factor
    """The multiplier on healing for a fighter whose health is below `desperate_health`."""
    use_range: Distance
    """How close a hero must be to use an item or revive a dead hero."""
    levels: LevelRules
    """The settings that all levels share."""
    survival: SurvivalRules
    """How survival mode gets harder."""
    block_facing: Annotated[float, Meta(ge=-1, le=1)]
    """A shield blocks if the cosine of the angle between its facing and the attack exceeds this."""
    aim_angle: Degrees
    """The aim assist turns an attack toward the nearest enemy within this angle of straight ahead."""
    aim_range: Distance
    """The range of the aim assist, for abilities that have no `aim_range` of their own."""
    screen: tuple[Distance, Distance]
    """The [width, height] of the area around a hero that counts as on screen. Attacks start inside it."""
    attack_tokens: Mapping[str, Annotated[int, Meta(ge=0)]]
    """How many enemies may attack one hero at once, for each kind of attack token."""
    further_hit_pause: Fraction
    """The fraction of a swing's hit-pause that each victim after the first adds for the attacker."""
    pathfinding: Pathfinding
    """`fine` finds every gap that a body fits; `coarse` is cheaper, but misses gaps and sticks at corners."""
    streak_time: Seconds
    """A hit streak ends after this long without a hit."""
    first_wave_delay: Seconds
    """The time before the first wave of enemies."""
    wave_delay: Seconds
    """The pause between one wave and the next."""
    wave_cue: CueTag
    """The cue that plays when a wave begins. Its magnitude is the wave's number."""
    wave_cleared_cue: CueTag
    """The cue that plays when any wave but the last is cleared."""
    critical_cue: CueTag
    """The cue that plays on the victim of a critical hit. Its magnitude is the damage."""
    lingering_cue: CueTag
    """The cue that plays on a victim of damage over time. Its magnitude is the damage."""
    heal_cue: CueTag
    """The cue that plays on a fighter who is healed. Its magnitude is the health regained."""
    refused_cue: CueTag
    """The cue that plays on a fighter whose press fails because of the ability's cost or cooldown."""
    strong_aim_angle: Degrees = 60
    """The angle that replaces `aim_angle` for a player whose aim assist is set to strong."""
    strong_cursor_angle: Degrees = 20
    """With strong aim assist, a mouse attack turns to the nearest enemy within this angle of the cursor."""
    knockback_distance: Distance = 9
    """How far one point of knockback pushes a fighter of mass 1, in a `hit` step with no `poise`."""
    knockback_time: Seconds = 0.15
    """How long the knockback of a `hit` step with no `poise` takes."""
    skill_hit_interval: Seconds = 1.0
    """The shortest time between two Player.Event.Hit.Skill events for one victim."""
    spacing: Spacing = Spacing()
    """How far apart fighters stay."""
    frame_data_opponent: Annotated[str, names("characters")] | None = None
    """The opponent in a hero's frame data. The default is the training dummy."""

    def declared_tags(self) -> Iterable[str]:
        return REACTION_EVENTS


class Difficulty(Entry, frozen=True):
    """A difficulty setting. Stats scale with level, so it consists of a hero level and an enemy level."""

    table = "difficulties"

    hero_level: Annotated[float, Meta(ge=1)]
    """The level of the players' characters."""
    enemy_level: Annotated[float, Meta(ge=1)]
    """The level of all characters that no player controls."""
