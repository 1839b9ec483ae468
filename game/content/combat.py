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
    """What levels share, beyond their waves."""

    ambush_delay: Seconds
    """The time from stepping into a trigger to the first wave."""
    boons_offered: Annotated[int, Meta(ge=0, le=5)]
    """How many boons a player chooses from after a level, if there is no `cleared_loot`."""
    boon_delay: Seconds
    """How long the offer is shown before a press can take it."""
    pot_radius: Radius
    """How near a hit or a body must come to break a pot."""
    pot_drop: DropRef
    """What a pot holds, unless the map says."""
    pot_cue: CueTag
    """Executed where a pot breaks."""
    drop_cue: CueTag
    """Executed where an item falls."""
    door_shut_cue: CueTag
    """Executed at a door that shuts."""
    door_open_cue: CueTag
    """Executed at a door that opens."""
    checkpoint_cue: CueTag
    """Executed at a checkpoint that is reached."""
    hint_cue: CueTag
    """Executed on a hero who has done what a hint asks."""
    beaten_cue: CueTag
    """Executed when an encounter is beaten, in a level with more to it."""
    cleared_cue: CueTag
    """Executed when a level, other than the last, is finished."""
    boon_cue: CueTag
    """Executed on a hero who takes a boon."""
    cleared_loot: LootRef | None = None
    """What each player gets after a level. Without it they choose among boons that are drawn evenly."""
    skill_levels: Annotated[int, Meta(ge=1, le=10)] = 3
    """The highest level of a skill that is found."""


class SurvivalRules(Definition, frozen=True):
    """How survival grows harder. Each round of its waves spawns every enemy once more than the last."""

    levels_a_round: Annotated[float, Meta(ge=0, le=100)]
    """How much the enemies' level rises with each round."""
    gap: Seconds
    """The time between enemies from one spawner."""
    crowd: Annotated[int, Meta(ge=10, le=1000)]
    """No wave begins while there are this many fighters, and none grows beyond it."""
    wave_score: Annotated[int, Meta(ge=0)]
    """Times its number, the score for beating a wave before the next comes."""
    loot: LootRef | None = None
    """What each player gets whenever a wave leaves no enemy standing."""


class GameSettings(Entry, frozen=True):
    """The game uses the entry called `default`."""

    table = "combat"

    hero: Annotated[str, names("characters")]
    """The character that players control."""
    death: EffectRef
    """Applied to a fighter whose health runs out. It must grant Shared.Status.Dead."""
    refill: EffectRef
    """Applied to a hero on a retry and on entering a level. It must remove the death effect."""
    least_retry_health: Annotated[float, Meta(ge=0.01, le=1)]
    """A hero retries with the share of health that they had when the game last saved, or at least this."""
    practice: EffectRef
    """On the heroes in a training level."""
    desperate_health: Fraction
    """Below this share of its health, a fighter's healing is multiplied."""
    desperate_healing: Factor
    """By this much."""
    use_range: Distance
    """How far away an item or a fallen hero can be used."""
    levels: LevelRules
    """What levels share."""
    survival: SurvivalRules
    """How survival grows harder."""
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
    further_hit_pause: Fraction
    """The share of its hit-pause that each victim of a swing after the first adds for the attacker."""
    pathfinding: Pathfinding
    """`fine` finds every gap that a body fits; `coarse` is cheaper, but misses gaps and sticks at corners."""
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
    heal_cue: CueTag
    """Executed on a fighter with the health that it regains."""
    refused_cue: CueTag
    """Executed on a fighter whose press fails for its cost or cooldown."""
    strong_aim_angle: Degrees = 60
    """In place of `aim_angle`, for a player whose aim assist is strong."""
    strong_cursor_angle: Degrees = 20
    """For that player, an attack at the cursor bends toward the nearest enemy within this angle of it."""
    knockback_distance: Distance = 9
    """How far each point of knockback pushes a fighter of mass 1, in a script's hit that has no `poise`."""
    knockback_time: Seconds = 0.15
    """How long that push takes."""
    skill_hit_interval: Seconds = 1.0
    """Boons hear of a hero's skills hitting one victim at most this often, however fast a beam pulses."""
    spacing: Spacing = Spacing()
    """How far apart fighters keep."""
    frame_data_opponent: Annotated[str, names("characters")] | None = None
    """Whom a hero's frame data is measured against. By default, the training dummy."""

    def declared_tags(self) -> Iterable[str]:
        return REACTION_EVENTS


class Difficulty(Entry, frozen=True):
    """Stats scale with level, so a difficulty is a pair of levels."""

    table = "difficulties"

    hero_level: Annotated[float, Meta(ge=1)]
    """The level of the players' characters."""
    enemy_level: Annotated[float, Meta(ge=1)]
    """The level of all others."""
