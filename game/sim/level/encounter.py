"""A level's fights, one at a time, wave by wave."""

from game.content.level import OPENING, Spawn, Wave
from game.sim.combat.summoning import spawn_into_fight
from game.sim.entities.dropped_loot import drop_loot
from game.sim.entities.loot_droppers import has_loot
from game.sim.happenings import LEVEL, Milestone
from game.sim.level.checkpoints import save_health
from game.sim.level.elites import make_elite
from game.sim.limits import MAX_FIGHTERS
from game.sim.physics.geometry import Vec
from game.sim.rewards.offers import grant_loot
from game.sim.state.fighter import Fighter
from game.sim.state.level import EncounterState
from game.sim.state.run_state import RunState

# A big wave arrives over a few ticks, so that it causes no hitch.
_SPAWNS_A_TICK = 5


def waves_of(run: RunState) -> tuple[Wave, ...]:
    """Of the encounter that is being fought."""
    fight = run.encounters.get(run.encounter.name) if run.encounter.name is not None else None
    return fight.waves if fight else ()


def is_endless(run: RunState) -> bool:
    return run.level.mode == "survival" and run.encounter.name == OPENING and bool(run.level.waves)


def survival_countdown(run: RunState) -> int | None:
    """In survival, the ticks until the next wave."""
    due = run.encounter.next_wave_at
    return max(due - run.tick, 0) if due is not None and is_endless(run) else None


def boss_of(run: RunState) -> Fighter | None:
    return next((fighter for fighter in run.fighters.values() if fighter.character.boss), None)


def update_encounter(run: RunState, heroes: list[Vec]) -> None:
    """One tick. `heroes` are the places of those that live."""
    _check_triggers(run, heroes)
    if run.encounter.name is None and run.level_state.triggered:
        _begin(run, run.level_state.triggered.pop(0))
    encounter = run.encounter
    if encounter.name is None:
        return
    if encounter.waiting:
        _spawn_due(run)
    elif encounter.next_wave_at is not None and run.tick >= encounter.next_wave_at:
        if not is_endless(run) or len(run.fighters) < run.rules.combat.survival.crowd:
            _begin_wave(run)
    elif encounter.enemies and not _anyone_left(run):
        _wave_beaten(run)
    elif not encounter.enemies and encounter.next_wave_at is None:
        _wave_beaten(run)  # An edit has left the wave with nobody in it.


def postpone_wave(run: RunState) -> None:
    """In place of a tick of `update_encounter`."""
    if run.encounter.next_wave_at is not None:
        run.encounter.next_wave_at += 1


def _check_triggers(run: RunState, heroes: list[Vec]) -> None:
    level_state = run.level_state
    for name, fight in run.encounters.items():
        if name == run.encounter.name or name in level_state.beaten or name in level_state.triggered:
            continue
        entered = not fight.triggers or any(area.contains(at) for area in fight.triggers for at in heroes)
        if entered and level_state.is_past(fight.after):
            level_state.triggered.append(name)


def _begin(run: RunState, name: str) -> None:
    combat = run.rules.combat
    delay = combat.first_wave_delay if name == OPENING else combat.levels.ambush_delay
    # This is the end of the encounter's first tick.
    began_at = run.tick - 1
    run.encounter = EncounterState(name, began_at, next_wave_at=began_at + run.world.ticks(delay))
    run.entities.wake()
    run.event_queue.add(Milestone, LEVEL, "encounter_began", name)


def _begin_wave(run: RunState) -> None:
    encounter = run.encounter
    encounter.wave, encounter.wave_began_at = encounter.wave + 1, run.tick
    encounter.next_wave_at = run.tick + run.world.ticks(run.level.countdown) if is_endless(run) else None
    encounter.enemies = [number for number in encounter.enemies if number in run.fighters]
    spawns, repeats = _present_wave(run)
    places = range(len(spawns) * (1 + repeats))
    encounter.waiting = list(places[: max(run.rules.combat.survival.crowd, len(spawns))])
    if run.level.mode != "training":
        run.play_level_cue(run.rules.combat.wave_cue, magnitude=encounter.wave)


def _present_wave(run: RunState) -> tuple[tuple[Spawn, ...], int]:
    """Its spawns, and how often survival has been through all the waves before."""
    waves, index = waves_of(run), run.encounter.wave - 1
    repeats, index = divmod(index, len(waves)) if is_endless(run) else (0, index)
    return waves[index].spawns if index < len(waves) else (), repeats


def _spawn_due(run: RunState) -> None:
    encounter, survival = run.encounter, run.rules.combat.survival
    spawns, repeats = _present_wave(run)
    elapsed, ticks, count = run.tick - encounter.wave_began_at, run.world.ticks, len(spawns)
    waiting, encounter.waiting = encounter.waiting, []
    room = min(_SPAWNS_A_TICK, MAX_FIGHTERS - len(run.fighters))
    for place in waiting:
        if place >= count * (1 + repeats):
            continue
        copy, index = divmod(place, count)
        spawn = spawns[index]
        if room and elapsed >= ticks(spawn.delay + copy * survival.gap):
            room, level = room - 1, run.enemy_level + repeats * survival.levels_a_round
            if (fighter := spawn_into_fight(run, spawn.character, spawn.at, level)) and spawn.elite:
                # A retry meets the same elites.
                purpose = f"{run.level_state.number} {encounter.name} {encounter.wave} {place}"
                make_elite(fighter, spawn.elite, f"{run.level.name} {purpose}")
            if fighter and has_loot(fighter):
                fighter.loot_key = f"{encounter.wave} {place} {encounter.name}"[:200]
        else:
            encounter.waiting.append(place)


def _anyone_left(run: RunState) -> bool:
    enemies = run.encounter.enemies
    while enemies and not ((last := run.fighters.get(enemies[-1])) and last.alive):
        enemies.pop()
    return bool(enemies)


def _wave_beaten(run: RunState) -> None:
    encounter, combat = run.encounter, run.rules.combat
    if is_endless(run) or encounter.wave < len(waves_of(run)):
        soon = run.tick + run.world.ticks(combat.wave_delay)
        encounter.next_wave_at = min(encounter.next_wave_at or soon, soon)
        run.level_state.score += combat.survival.wave_score * encounter.wave if is_endless(run) else 0
        if combat.survival.loot and is_endless(run):
            for player in run.players:
                grant_loot(run, player, combat.survival.loot)
        run.play_level_cue(combat.wave_cleared_cue, magnitude=encounter.wave)
    elif encounter.name is not None:
        run.level_state.beaten.append(encounter.name)
        _drop_reward(run, encounter.name)
        save_health(run)
        run.event_queue.add(Milestone, LEVEL, "encounter_beaten", encounter.name)
        encounter.name, run.level_state.sealed = None, False
        run.entities.wake()
        if run.level.exits or run.level.encounters or run.descent:
            run.play_level_cue(combat.levels.beaten_cue)


def _drop_reward(run: RunState, name: str) -> None:
    if (fight := run.encounters.get(name)) and fight.reward:
        for player in run.players:
            hero = run.fighters.get(player.hero)
            at = hero.position if hero else run.level.starts[0].at
            drop_loot(run, fight.reward, at, f"reward {name}"[:200], [player])
