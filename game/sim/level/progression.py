"""The way through a level and on to the next: checkpoints, exits, winning, losing and trying again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.level import Exit, Level, Point
from game.content.units import Name
from game.sim import tags
from game.sim.entities.hazards import work_hazards
from game.sim.entities.loot import break_pots
from game.sim.happenings import LEVEL, Ended, Milestone, Outcome
from game.sim.level.checkpoints import forget_lost_checkpoint, restore_health, touch_checkpoints
from game.sim.level.doors import work_doors
from game.sim.level.encounter import EncounterState, conduct
from game.sim.level.state import LevelState, announce
from game.sim.physics.geometry import Vec
from game.sim.players.boons import give_boon, offer_boons
from game.sim.players.heroes import follow_mode, give_body, refresh, starting_place, take_body
from gas import UnknownNameError
from gas.schema import unknown

if TYPE_CHECKING:
    from game.sim.fighter import Fighter
    from game.sim.run import Run

Names = Annotated[tuple[Name, ...], Meta(max_length=200)]

# Doors and hazards need not be looked at on every tick.
_SLOW_BEAT = 3


class Progress(Struct, frozen=True, omit_defaults=True):
    """All that a saved game needs."""

    level: Name
    checkpoint: Point | None = None
    beaten: Names = ()
    boons: Names = ()
    items: Names = ()
    health: Annotated[float, Meta(ge=0, le=1)] = 1.0
    """The share of full health."""
    offer: Names = ()
    """The boons to choose from, if the level has been cleared."""


def direct(run: Run) -> None:
    """The level's own part of a tick."""
    level_state = run.level_state
    if level_state.outcome or not run.decides_for(None):
        return
    if level_state.cleared_at is not None:
        if not any(player.offer for player in run.players if player.present):
            _go_on(run, 1)
        return
    heroes = run.heroes
    living = [hero for hero in heroes if hero.alive]
    if heroes and not living:
        _end(run, "lost")
        return
    places = [hero.position for hero in living]
    conduct(run, places)
    if run.tick % _SLOW_BEAT == 0:
        _work_fixtures(run, living)
    if run.encounter.name is None and not level_state.triggered:
        touch_checkpoints(run, places)
        if _is_cleared(run, places):
            _clear(run)


def open_exits(run: Run) -> list[Exit]:
    beaten = run.level_state.beaten
    if run.encounter.name is not None:
        return []
    return [each for each in run.level.exits if each.after in beaten or (not each.after and _all_beaten(run))]


def retry(run: Run) -> None:
    """Back to the last checkpoint. What was beaten stays beaten."""
    level_state = run.level_state
    if level_state.outcome == "won" or level_state.cleared_at is not None:
        return
    for player in run.players:
        player.stats.retries += 1
    score = 0 if run.level.mode == "survival" else level_state.score
    afresh = replace(level_state, triggered=[], sealed=False, score=score, outcome=None)
    _set_stage(run, run.level, afresh, "retried")
    restore_health(run)


def progress_of(run: Run, number: int) -> Progress:
    player, level_state = run.player(number), run.level_state
    beaten, boons, items, offer = map(tuple, (level_state.beaten, player.boons, player.items, player.offer))
    return Progress(run.level.name, level_state.checkpoint, beaten, boons, items, player.saved_health, offer)


def resume(run: Run, saved: Progress) -> None:
    names = [level.name for level in (run.level, *run.level.following)]
    if saved.level not in names:
        raise UnknownNameError(unknown("level", saved.level, names))
    _go_on(run, names.index(saved.level), saved)
    for player in run.players:
        for boon in saved.boons:
            give_boon(run, player, boon)
        for item in saved.items:
            run.give_item(player, item)
        player.saved_health = saved.health
    restore_health(run)
    if saved.offer and run.level.following:
        _clear(run, saved.offer)


def edit_level(run: Run, edited: Level) -> None:
    """`edited` is the present level, a later one, or the whole campaign."""
    versions = {level.name: level for level in (edited, *edited.following)}
    following = tuple(replace(versions.get(each.name, each), following=()) for each in run.level.following)
    is_later = any(level.name == edited.name for level in following)
    present = versions.get(run.level.name, run.level if is_later else edited)
    run.level_state.sealed = False
    run.use_level(replace(present, following=following))
    forget_lost_checkpoint(run)
    for fighter in run.fighters.values():
        off_the_map = run.level.ground and not run.level.ground.contains(fighter.position)
        if off_the_map or run.terrain.clearance(fighter.position) < 0:
            fighter.place(starting_place(run, 0).at)
    for hero in run.heroes:
        follow_mode(hero)


def _work_fixtures(run: Run, heroes: list[Fighter]) -> None:
    if run.level.doors:
        work_doors(run)
    if run.level.hazards:
        work_hazards(run, _SLOW_BEAT)
    if run.level.pots:
        for hero in heroes:
            break_pots(hero, hero.position, hero.radius)


def _all_beaten(run: Run) -> bool:
    return all(name in run.level_state.beaten for name in run.fights)


def _is_cleared(run: Run, heroes: list[Vec]) -> bool:
    if run.level.mode != "story":
        return False
    if run.level.exits:
        return any(each.area.contains(hero) for each in open_exits(run) for hero in heroes)
    return bool(run.level_state.beaten) and _all_beaten(run)


def _clear(run: Run, offer: Names = ()) -> None:
    if not run.level.following:
        _end(run, "won")
        return
    run.level_state.cleared_at = run.tick
    run.projectiles = []
    run.event_queue.add(Milestone, LEVEL, "level_cleared", run.level.name)
    announce(run, run.rules.combat.levels.cleared_cue)
    for player in run.players:
        offer_boons(run, player, offer)
    for hero in run.heroes:
        hero.steer((0.0, 0.0))


def _go_on(run: Run, levels: int, saved: Progress | None = None) -> None:
    level, *following = (run.level, *run.level.following)[levels:]
    level_state = LevelState(run.level_state.number + levels, run.tick, score=run.level_state.score)
    if saved:
        level_state.checkpoint, level_state.beaten = saved.checkpoint, list(saved.beaten)
    for player in run.players:
        player.offer, player.practised, player.saved_health = [], {}, 1.0
    _set_stage(run, replace(level, following=tuple(following)), level_state, "level_began")


def _set_stage(run: Run, level: Level, level_state: LevelState, milestone: str) -> None:
    """Clears the field, and brings the heroes on afresh."""
    present = [player for player in run.players if player.present]
    for player in present:
        take_body(run, player)
    for fighter in run.fighters.values():
        run.dismiss(fighter)
    run.purge()
    run.projectiles, run.level_state, run.encounter = [], level_state, EncounterState(began_at=run.tick)
    run.use_level(level)
    forget_lost_checkpoint(run)
    run.event_queue.add(Milestone, LEVEL, milestone, level.name)
    for player in run.players:
        refresh(run, player)
    for player in present:
        give_body(run, player)


def _end(run: Run, outcome: Outcome) -> None:
    run.level_state.outcome = outcome
    run.event_queue.add(Ended, LEVEL, outcome)
    if outcome == "won":
        for hero in run.heroes:
            hero.system.send(tags.VICTORY)
