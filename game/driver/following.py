"""Plays on through a recording that this version plays differently, from what its digest stores."""

from game.driver.recording import input_of
from game.replay.records import TickRecord
from game.sim import tags
from game.sim.happenings import CueFired, Happening, Hit
from game.sim.run import Run
from game.sim.state.fighter import Fighter


def follow(run: Run, record: TickRecord) -> list[Happening]:
    """Plays one tick, after which health, hits and any listed positions are the stored ones."""
    stored = {actor: value for actor, field, value in record.values if field == "health"}
    health = {number: fighter.system["health"] for number, fighter in run.fighters.items()} | stored
    # Before the tick, so that the level sees a death on the tick on which it happened.
    _set_health(run, stored)
    living = [fighter.system for fighter in run.fighters.values() if fighter.alive]
    for system in living:
        system.add_tag(tags.UNDYING)
    happenings = run.step([input_of(each) for each in record.inputs])
    for system in living:
        if not system.removed:
            system.remove_tag(tags.UNDYING)
    _set_health(run, health)
    for number, x, y in record.positions:
        if number in run.fighters:
            run.fighters[number].place((x, y))
    return [each for each in happenings if not _is_hit(run, each)] + _stored_hits(run, record)


def _set_health(run: Run, health: dict[int, float]) -> None:
    for number, value in health.items():
        if (fighter := run.fighters.get(number)) and fighter.system["health"] != value:
            fighter.system.set_base("health", value)


def _is_hit(run: Run, happening: Happening) -> bool:
    victim = run.fighters.get(happening.actor)
    shows_damage = isinstance(happening, CueFired) and victim and happening.tag in _damage_cues(victim)
    return isinstance(happening, Hit) or bool(shows_damage)


def _damage_cues(victim: Fighter) -> tuple[str, ...]:
    combat = victim.run.rules.combat
    return victim.character.damage_cue, combat.critical_cue, combat.lingering_cue


def _stored_hits(run: Run, record: TickRecord) -> list[Happening]:
    hits: list[Happening] = []
    for serial, hit in enumerate(record.hits):
        if victim := run.fighters.get(hit.victim):
            when = run.tick, victim.id, serial
            hits.append(Hit(*when, hit.attacker, hit.ability, hit.result, damage=hit.damage))
            if hit.damage:
                cue = victim.character.damage_cue
                hits.append(CueFired(*when, cue, instigator=hit.attacker, magnitude=hit.damage))
    return hits
