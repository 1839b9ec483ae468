"""Tells a hero's boons and gear what kind of move the hero has made, whatever the hero or the weapon."""

from functools import lru_cache
from typing import NamedTuple

from game.content.boons import Boon, Family
from game.sim import tags
from game.sim.state.fighter import Fighter
from gas import Ability, Effect, Event, Spec, Stacking, TagSet


class Move(NamedTuple):
    """A kind of move that deals damage."""

    tag: str
    power: str
    """The attribute that multiplies its damage."""
    used: str
    hit: str


LIGHT = Move(tags.LIGHT_MOVE, "light_damage_scale", tags.LIGHT_ATTACK, tags.LIGHT_HIT)
HEAVY = Move(tags.HEAVY_MOVE, "heavy_damage_scale", tags.HEAVY_ATTACK, tags.HEAVY_HIT)
SKILL = Move(tags.SKILL_MOVE, "skill_damage_scale", tags.SKILL_CAST, tags.SKILL_HIT)


def hero_behind(fighter: Fighter) -> Fighter | None:
    """The player's hero that this is, or that summoned it."""
    hero = fighter.run.fighters.get(fighter.summoner, fighter)
    return hero if hero.run.player_of(hero) else None


def move_of_hit(attacker: Fighter, spec: Spec) -> Move | None:
    """None for an enemy's hit, or a boon's. All that a hero's helper does counts as a skill."""
    if (hero := hero_behind(attacker)) is not attacker:
        return SKILL if hero else None
    weight = HEAVY if spec.value(tags.HEAVY_COUNT, 0) else LIGHT if spec.value(tags.LIGHT_COUNT, 0) else None
    return _move_of(attacker, spec.context.ability or "", spec.source_tags, weight)


def send_hit(attacker: Fighter, victim: Fighter, amount: float, spec: Spec, had: TagSet) -> None:
    """`had` are the victim's tags before the hit."""
    move, hero = move_of_hit(attacker, spec), hero_behind(attacker)
    if not (move and hero and hero.run.rules.knows_tag(move.hit)) or victim.team == hero.team:
        return
    if move is SKILL:
        mark = _recent_skill_hit(hero.run.rules.combat.skill_hit_interval)
        if any(each.spec.context.instigator == hero.id for each in victim.system.effects(mark)):
            return
        victim.system.apply(mark, hero.system)
    hero.system.send(Event(move.hit, hero.system, victim.system, amount, spec.context, spec.source_tags, had))


def send_attack(fighter: Fighter, ability: str, weight: Move | None = None) -> None:
    """As a weapon begins its sweep, or a projectile leaves."""
    if fighter.run.player_of(fighter):
        marked = TagSet([move.tag for move in (HEAVY, LIGHT) if fighter.system.tags.has(move.tag)])
        if (move := _move_of(fighter, ability, marked, weight)) and move is not SKILL:
            _send(fighter, move.used)


def send_start(fighter: Fighter, ability: Ability) -> None:
    if fighter.run.player_of(fighter):
        if tags.includes(ability.tags, tags.ROLL):
            _send(fighter, tags.DODGE_START)
        elif tags.includes(ability.tags, tags.SKILL):
            _send(fighter, SKILL.used)


def send_end(fighter: Fighter, ability: Ability) -> None:
    if fighter.run.player_of(fighter) and tags.includes(ability.tags, tags.ROLL):
        _send(fighter, tags.DODGE_END)


def with_boon_element(fighter: Fighter, cue: str | None, move: str) -> str | None:
    """A boon that changes this kind of attack adds its family's element to the cue's tag."""
    player, rules = fighter.run.player_of(fighter), fighter.run.rules
    if player is None or cue is None or not player.boons:
        return cue
    boons = (boon for boon in map(rules.all(Boon).get, player.boons) if boon and boon.move == move)
    elements = (rules.get(Family, family).element for boon in boons for family in boon.families)
    return next((f"{cue}.{each}" for each in elements if each), cue)


def _move_of(hero: Fighter, name: str, marked: TagSet, weight: Move | None) -> Move | None:
    """A tag that data has `marked` it with counts first, then a weapon's weight, then the move's input."""
    ability = hero.run.rules.all(Ability).get(name)
    is_skill = ability is not None and tags.includes(ability.tags, tags.SKILL)
    if ability is None or not (is_skill or tags.includes(ability.tags, tags.ATTACK)):
        return None
    for move in (HEAVY, LIGHT, SKILL):
        if marked.has(move.tag) or tags.includes(ability.tags, move.tag):
            return move
    if is_skill or weight:
        return SKILL if is_skill else weight
    inputs = [granted.input or "" for granted in hero.system.abilities(name)]
    return HEAVY if tags.includes(filter(None, inputs), tags.HEAVY_INPUT) else LIGHT if inputs else None


def _send(hero: Fighter, event: str) -> None:
    if hero.alive and hero.run.rules.knows_tag(event):
        hero.system.send(event)


@lru_cache(maxsize=8)
def _recent_skill_hit(seconds: float) -> Effect:
    return Effect("recent skill hit", duration=seconds, stacking=Stacking(by="source", limit=1))
