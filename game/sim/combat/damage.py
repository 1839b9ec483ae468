"""The damage formula, and all that follows when damage lands."""

from collections.abc import Sequence
from functools import lru_cache

from game.sim import tags
from game.sim.combat.melee import pause_for_hit
from game.sim.combat.move_events import hero_behind, move_of_hit, send_hit
from game.sim.happenings import Hit
from game.sim.physics.geometry import Vec, side_of
from game.sim.state.effect_context import EffectContext
from game.sim.state.fighter import Fighter, fighter_of
from gas import Calculation, Change, Effect, Event, Spec, TagSet
from gas.schema import interpolate

CRITICAL = "critical multiplier"


def damage(hit: Calculation) -> None:
    """base × combo × attack power ÷ defence, and more for a critical hit."""
    _deal(hit, hit.value(tags.BASE_DAMAGE))


def thrown_damage(hit: Calculation) -> None:
    """As `damage`, with a base that is whole up to `near`, and falls to the share `least` at `far`."""
    context = hit.spec.context
    flown = context.flown if isinstance(context, EffectContext) else 0.0
    share = interpolate([(hit["near"], 1.0), (max(hit["far"], hit["near"] + 1), hit["least"])], flown)
    _deal(hit, hit.value(tags.BASE_DAMAGE) * hit.note("distance", share))


def _deal(hit: Calculation, base: float) -> None:
    combo = 1.0
    if hit.spec.value(tags.LIGHT_COUNT, 0):
        combo += hit["light_step"] * (hit.value(tags.LIGHT_COUNT) - 1)
    if hit.spec.value(tags.HEAVY_COUNT, 0):
        combo += hit["heavy_step"] * hit.value(tags.HEAVY_COUNT)
    amount = base * hit.note("combo", combo) * hit["attack_power"] * _move_power(hit)
    defence = hit["defense_power"]
    amount /= defence if defence > 0 else 1.0
    chance = hit["crit_chance"]
    if chance > 0 and (hit.source or hit.target).random("critical hit") < chance:
        amount *= hit.note(CRITICAL, hit["critical_multiplier"])
    hit.output("damage_taken", "add", amount)


def _move_power(hit: Calculation) -> float:
    attacker = fighter_of(hit.source)
    if attacker and (move := move_of_hit(attacker, hit.spec)) and (hero := hero_behind(attacker)):
        power = hero.system[move.power]
        return power if power == 1 else hit.note(move.power, power)
    return 1.0


def take_damage(victim: Fighter, amount: float, change: Change) -> None:
    run, system, spec = victim.run, victim.system, change.spec
    hurt_player = run.player_of(victim)
    if hurt_player and hurt_player.offered_from:
        return  # The cards have the player's input, so they cannot step out of what a fight has left burning.
    attacker = run.fighters.get(spec.context.instigator or 0)
    critical = any(step.what == CRITICAL for step in change.steps)
    effect = run.world.library.get(Effect, spec.effect)
    lingering = effect.period is not None
    is_secondary = lingering or tags.includes(effect.tags, tags.AFTERMATH)
    is_direct_hit = (
        spec.context.normal is not None and spec.value(tags.POISE_DAMAGE, 0) > 0 and not is_secondary
    )

    run.event_queue.add(
        Hit,
        victim.id,
        spec.context.instigator,
        spec.context.ability,
        "damage",
        spec.name,
        amount,
        critical,
        change.steps,
    )
    if (tally := run.scripts.tally) and tally.context is spec.context:
        tally.damage += amount
    # Death clears statuses, and a boon may ask what its victim had.
    health, had = system["health"], system.tag_state.frozen()
    earlier, run.scripts.attacker = run.scripts.attacker, spec.context.instigator
    try:
        system.set_base("health", system.base("health") - amount)
    finally:
        run.scripts.attacker = earlier
    credited = attacker and run.fighters.get(attacker.summoner, attacker)
    if hurt_player:
        hurt_player.stats.count_damage_taken(amount)
    if credited and (player := run.player_of(credited)):
        player.stats.count_damage_dealt(amount, killed=not victim.alive)
        if run.descent and victim.is_enemy and amount > 0:
            ability = None if lingering else spec.context.ability
            player.stats.count_source(f"abilities.{ability}" if ability else f"effects.{effect.name}", amount)
        if is_direct_hit and credited is attacker:
            player.stats.count_hit(run.tick, run.world.ticks(run.rules.combat.streak_time))

    system.execute_cue(_damage_cue(victim, critical, lingering), amount, spec.context)
    if is_direct_hit:
        _react(victim, change)
        in_reach = attacker if spec.context.causer is None else None
        pause_for_hit(victim, in_reach, spec.context.ability, spec.value(tags.PAUSE_FRAMES, 0))
    if not lingering and amount > 0:
        _send_damage_events(victim, attacker, amount, spec, effect)
    if attacker and amount > 0 and not is_secondary:
        send_hit(attacker, victim, amount, spec, had)
    if credited and not victim.alive:
        had |= system.tag_state.frozen()
        credited.system.send(tags.KILL, target=system, magnitude=amount - health, target_tags=had)


def _send_damage_events(
    victim: Fighter, attacker: Fighter | None, amount: float, spec: Spec, effect: Effect
) -> None:
    """Each has the other fighter as its target, and the hit's tags as its source tags."""
    source, hit_tags = attacker.system if attacker else None, spec.source_tags | _own_tags(effect)
    if source:
        source.send(Event(tags.DAMAGE_DEALT, source, victim.system, amount, spec.context, hit_tags))
    victim.system.send(Event(tags.DAMAGE_TAKEN, source, source, amount, spec.context, hit_tags))


@lru_cache(maxsize=256)
def _own_tags(effect: Effect) -> TagSet:
    return TagSet(effect.tags)


def heal(fighter: Fighter, amount: float) -> None:
    system, combat = fighter.system, fighter.run.rules.combat
    before = system["health"]
    if before < combat.desperate_health * system["max_health"]:
        amount *= combat.desperate_healing
    system.set_base("health", system.base("health") + amount)
    if system["health"] > before:
        system.execute_cue(combat.heal_cue, system["health"] - before)


def _damage_cue(victim: Fighter, critical: bool, lingering: bool) -> str:
    combat = victim.run.rules.combat
    if critical:
        return combat.critical_cue
    return combat.lingering_cue if lingering else victim.character.damage_cue


def _react(victim: Fighter, change: Change) -> None:
    """A hit that breaks the victim's poise makes it flinch, and its poise comes back whole."""
    system, spec = victim.system, change.spec
    if not victim.alive or spec.context.normal is None:
        return
    if victim.character.hurt_cue:
        system.execute_cue(victim.character.hurt_cue, change.magnitude, spec.context)
    if system.has_tag(tags.ARMOURED):
        return
    poise = system.base("poise") - spec.value(tags.POISE_DAMAGE)
    system.set_base("poise", poise if poise > 0 else system["max_poise"])
    if poise <= 0:
        side = side_hit(victim.facing, spec.context.normal)
        force = spec.value(tags.KNOCKBACK, 1)
        system.send(Event(f"{tags.HIT_REACT}.{side}", change.source, system, force, spec.context))


def side_hit(facing: Vec, hit: Sequence[float]) -> str:
    """The side of a victim that a hit comes from, given the direction that it travels in."""
    return side_of(facing, (-hit[0], -hit[1]))
