"""A level's waves, and whether the fight is won or lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from game.sim import tags
from game.sim.happenings import LEVEL, CueFired, Ended, Outcome

if TYPE_CHECKING:
    from game.sim.run import Run


class Encounter(Struct):
    wave: int = 0
    """The wave being fought or last beaten, counted from 1."""
    began_at: int = 0
    next_wave_at: int | None = None
    waiting: list[int] = []
    """The spawns of this wave that are still to come, by their place in it."""
    enemies: list[int] = []
    outcome: Outcome | None = None


def direct(run: Run) -> None:
    encounter = run.encounter
    if encounter.outcome or not run.decides_for(None):
        return
    if run.players and not any(hero.alive for hero in run.heroes):
        _end(run, "lost")
    elif encounter.next_wave_at is not None:
        if run.tick >= encounter.next_wave_at:
            _begin_wave(run)
    elif encounter.waiting:
        _spawn_due(run)
    elif encounter.wave and not _anyone_left(run):
        _wave_beaten(run)


def _begin_wave(run: Run) -> None:
    encounter = run.encounter
    encounter.next_wave_at = None
    if encounter.wave < len(run.level.waves):
        encounter.waiting = list(range(len(run.level.waves[encounter.wave].spawns)))
        encounter.wave, encounter.began_at = encounter.wave + 1, run.tick
        run.journal.add(CueFired, LEVEL, run.rules.combat.wave_cue, magnitude=encounter.wave)


def _spawn_due(run: Run) -> None:
    encounter, waves = run.encounter, run.level.waves
    spawns = waves[encounter.wave - 1].spawns if encounter.wave <= len(waves) else ()
    waiting, encounter.waiting = [place for place in encounter.waiting if place < len(spawns)], []
    for place in waiting:
        spawn = spawns[place]
        if run.tick < encounter.began_at + run.world.ticks(spawn.delay):
            encounter.waiting.append(place)
        elif enemy := run.spawn(spawn.character, spawn.at):
            enemy.alerted = True
            enemy.system.send(tags.ENTER)
            encounter.enemies.append(enemy.id)


def _anyone_left(run: Run) -> bool:
    enemies = run.encounter.enemies
    while enemies and not ((last := run.fighters.get(enemies[-1])) and last.alive):
        enemies.pop()
    return bool(enemies)


def _wave_beaten(run: Run) -> None:
    encounter, combat = run.encounter, run.rules.combat
    if encounter.wave >= len(run.level.waves):
        _end(run, "won")
    else:
        encounter.next_wave_at = run.tick + run.world.ticks(combat.wave_delay)
        run.journal.add(CueFired, LEVEL, combat.wave_cleared_cue, magnitude=encounter.wave)


def _end(run: Run, outcome: Outcome) -> None:
    run.encounter.outcome = outcome
    run.journal.add(Ended, LEVEL, outcome)
    for hero in run.heroes if outcome == "won" else ():
        hero.system.send(tags.VICTORY)
