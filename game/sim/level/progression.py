"""The way through a level and on to the next: checkpoints, exits, winning, losing and trying again."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.boons import Boon
from game.content.level import Encounter, Exit, Level, Point
from game.content.units import Name
from game.sim import tags
from game.sim.combat.breaking import break_in_sight, has_breakables
from game.sim.entities.dialogue_spot import DialogueSpot
from game.sim.entities.dropped_loot import drop_saved_loot, saved_loot
from game.sim.happenings import LEVEL, Ended, Milestone, Outcome
from game.sim.level.checkpoints import (
    forget_lost_checkpoint,
    restore_health,
    save_resources,
    touch_checkpoints,
)
from game.sim.level.doors import update_doors
from game.sim.level.encounter import boss_of, postpone_wave, update_encounter
from game.sim.level.loading import use_level
from game.sim.physics.geometry import Vec
from game.sim.players.dialogue import unfinished_lines
from game.sim.players.heroes import (
    apply_mode_effects,
    despawn_avatar,
    reset_for_respawn,
    spawn_avatar,
    starting_place,
)
from game.sim.players.items import give_item
from game.sim.players.usable import collect_by_touch
from game.sim.rewards.bonuses import apply_bonuses
from game.sim.rewards.offers import (
    grant_loot,
    is_choosing,
    offer_evenly,
    open_offers,
    withdraw_offer,
)
from game.sim.rewards.skills import restore_keys
from game.sim.state.entity import LEVEL_PHASE_TICKS
from game.sim.state.fighter import Fighter
from game.sim.state.inventory import Inventory, LootState
from game.sim.state.level import EncounterState, LevelState
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import UnknownNameError
from gas.schema import unknown

MAX_SAVED_DIALOGUES = 1000

Names = Annotated[tuple[Name, ...], Meta(max_length=200)]


class Progress(Struct, frozen=True, omit_defaults=True):
    """All that a saved game needs."""

    level: Name
    checkpoint: Point | None = None
    beaten: Names = ()
    boons: Annotated[tuple[Name, ...], Meta(max_length=1000)] = ()
    """Each once for every rank."""
    items: Names = ()
    health: Annotated[float, Meta(ge=0, le=1)] = 1.0
    """The share of full health."""
    offer: Names = ()
    """The boons to choose from, if the level has been cleared and they are from no loot table."""
    cleared: bool = False
    inventory: Inventory | None = None
    loot: LootState | None = None
    resources: Annotated[dict[Name, Annotated[float, Meta(ge=0, le=1e12)]], Meta(max_length=200)] = {}
    """What is left of those that checkpoints refill. One that is missing is full."""
    lit: Annotated[tuple[Point, ...], Meta(max_length=1000)] = ()
    """The checkpoints that have given their refill."""
    said: Annotated[tuple[Name, ...], Meta(max_length=MAX_SAVED_DIALOGUES)] = ()
    """The dialogues that have been heard."""


def update_level(run: RunState) -> None:
    """The level's own part of a tick."""
    level_state = run.level_state
    if level_state.outcome or not run.decides_for(None):
        return
    open_offers(run)
    if level_state.cleared_at is not None:
        if not any(player.offer or player.loot.owed for player in run.players if player.present):
            _advance_level(run, 1)
        return
    living, places = [], []
    for player in run.players:
        if (hero := run.fighters.get(player.hero)) and hero.alive:
            living.append(hero)
            places.append(hero.position)
    if not living and run.heroes:
        end_run(run, "lost")
        return
    if is_choosing(run):
        postpone_wave(run)
    else:
        update_encounter(run, places)
    if run.tick % LEVEL_PHASE_TICKS == 0:
        _play_level_phase(run, living)
    if run.encounter.name is None and not level_state.triggered:
        touch_checkpoints(run, places)
        if _is_cleared(run, places) and not is_choosing(run):
            _clear(run)
            _reward_clearing(run)


def open_exits(run: RunState) -> list[Exit]:
    beaten = run.level_state.beaten
    if run.encounter.name is not None:
        return []
    return [each for each in run.level.exits if each.after in beaten or (not each.after and all_beaten(run))]


def retry(run: RunState) -> None:
    """Back to the last checkpoint. What was beaten stays beaten. A descent has no retries."""
    level_state = run.level_state
    if level_state.outcome == "won" or level_state.cleared_at is not None or run.descent:
        return
    for player in run.players:
        player.stats.retries += 1
    score = 0 if run.level.mode == "survival" else level_state.score
    afresh = replace(level_state, triggered=[], sealed=False, score=score, outcome=None)
    start_level(run, run.level, afresh, "retried")
    restore_health(run)


def progress_of(run: RunState) -> Progress:
    """For a saved game, which is the first player's. The Resume command goes on from it."""
    player, level_state = run.player(0), run.level_state
    return Progress(
        run.level.name,
        level_state.checkpoint,
        tuple(level_state.beaten),
        tuple(player.boons),
        tuple(player.items),
        player.saved_health,
        () if player.offered_from else tuple(reward.name for reward in player.offer),
        level_state.cleared_at is not None,
        deepcopy(player.inventory),
        saved_loot(run, player),
        dict(player.saved_resources),
        tuple(level_state.lit),
        run.dialogues_said[-MAX_SAVED_DIALOGUES:],
    )


def resume(run: RunState, saved: Progress) -> None:
    names = [level.name for level in (run.level, *run.level.following)]
    if saved.level not in names:
        raise UnknownNameError(unknown("level", saved.level, names))
    _advance_level(run, names.index(saved.level), saved)
    run.dialogues_said = saved.said
    for player in run.players:
        restore_player(run, player, saved)
    restore_health(run)
    if (saved.cleared or saved.offer) and run.level.following:
        _clear(run)
        for player in run.players if saved.offer else ():
            offer_evenly(run, player, saved.offer)
        open_offers(run)


def restore_player(run: RunState, player: Player, saved: Progress) -> None:
    player.boons = [name for name in saved.boons if name in run.rules.all(Boon)]
    player.inventory, player.loot = deepcopy((saved.inventory or player.inventory, saved.loot or player.loot))
    player.saved_health, player.saved_resources = saved.health, dict(saved.resources)
    apply_bonuses(run, player)
    for item in saved.items:
        give_item(run, player, item)
    if hero := run.fighters.get(player.hero):
        restore_keys(player, hero)
    drop_saved_loot(run, player)


def edit_level(run: RunState, edited: Level) -> None:
    """`edited` is the present level, a later one, or the whole campaign."""
    versions = {level.name: level for level in (edited, *edited.following)}
    following = tuple(replace(versions.get(each.name, each), following=()) for each in run.level.following)
    is_later = any(level.name == edited.name for level in following)
    present = versions.get(run.level.name, run.level if is_later else edited)
    run.level_state.sealed = False
    use_level(run, replace(present, following=following))
    forget_lost_checkpoint(run)
    for fighter in run.fighters.values():
        off_the_map = run.level.ground and not run.level.ground.contains(fighter.position)
        if off_the_map or run.terrain.clearance(fighter.position) < 0:
            fighter.place(starting_place(run, 0).at)
    for hero in run.heroes:
        apply_mode_effects(hero)


def _play_level_phase(run: RunState, heroes: list[Fighter]) -> None:
    if run.level.doors:
        update_doors(run)
    run.entities.step(run, "level")
    collect_by_touch(run, heroes)
    if has_breakables(run):
        for hero in heroes:
            break_in_sight(hero, hero.position, hero.radius)


def fights_left(run: RunState) -> Iterator[Encounter]:
    """Those that the level cannot be won without."""
    beaten = run.level_state.beaten
    return (each for each in run.encounters.values() if each.name not in beaten and not each.optional)


def all_beaten(run: RunState) -> bool:
    return not any(fights_left(run))


def _epilogue_is_next(run: RunState) -> bool:
    return bool(run.level.following) and run.level.following[0].is_epilogue


def _is_cleared(run: RunState, heroes: list[Vec]) -> bool:
    if run.level.mode != "story":
        return False
    if run.level.exits:
        return any(each.area.contains(hero) for each in open_exits(run) for hero in heroes)
    return bool(run.level_state.beaten) and all_beaten(run)


def _clear(run: RunState) -> None:
    for spot in run.entities.of(DialogueSpot):  # The level's phase will not come again.
        spot.step(run)
    if not run.level.following:
        end_run(run, "won")
        return
    if _epilogue_is_next(run) and not run.level.exits and (unfinished_lines(run) or boss_of(run)):
        return  # The last boss's death plays out first.
    run.level_state.cleared_at = run.tick
    run.entities.announce_clearing(run)
    run.entities.keep_only(run.entities.persistent_ids())
    run.event_queue.add(Milestone, LEVEL, "level_cleared", run.level.name)
    run.play_level_cue(run.rules.combat.levels.cleared_cue)
    for hero in run.heroes:
        hero.steer((0.0, 0.0))


def _reward_clearing(run: RunState) -> None:
    table = run.rules.combat.levels.cleared_loot
    for player in run.players if run.level.following and not _epilogue_is_next(run) else ():
        if table:
            grant_loot(run, player, table)
        else:
            offer_evenly(run, player)
    open_offers(run)


def _advance_level(run: RunState, levels: int, saved: Progress | None = None) -> None:
    level, *following = (run.level, *run.level.following)[levels:]
    level_state = LevelState(run.level_state.number + levels, run.tick, score=run.level_state.score)
    if saved:
        level_state.checkpoint, level_state.beaten = saved.checkpoint, _beaten_in(level, saved)
        level_state.lit = list(saved.lit)
    for player in run.players:
        withdraw_offer(player)
        player.practised, player.saved_health = {}, 1.0
    start_level(run, replace(level, following=tuple(following)), level_state, "level_began")
    save_resources(run)


def _beaten_in(level: Level, saved: Progress) -> list[str]:
    """With every fight that a beaten one comes after, as the map may have gained it since the save."""
    beaten = list(saved.beaten)
    for fight in reversed(level.encounters):
        if fight.name in beaten and fight.after and fight.after not in beaten:
            beaten.append(fight.after)
    return beaten


def start_level(run: RunState, level: Level, level_state: LevelState, milestone: str) -> None:
    """Clears the field, and brings the heroes on afresh."""
    present = [player for player in run.players if player.present]
    # Taken first, since a fighter loses its health as it despawns, and may drop an item.
    persistent = run.entities.persistent_ids()
    run.entities.announce_clearing(run)
    for player in present:
        despawn_avatar(run, player)
    for fighter in run.fighters.values():
        fighter.loot_key = None
        run.queue_despawn(fighter)
    run.flush_despawns()
    if milestone == "retried":
        run.entities.keep_only(persistent)
        if run.queued_lines:
            run.queued_lines = ()
    else:
        run.entities.clear()
    run.level_state, run.encounter = level_state, EncounterState(began_at=run.tick)
    use_level(run, level)
    forget_lost_checkpoint(run)
    run.event_queue.add(Milestone, LEVEL, milestone, level.name)
    for player in run.players:
        reset_for_respawn(run, player)
    for player in present:
        spawn_avatar(run, player)


def end_run(run: RunState, outcome: Outcome) -> None:
    run.level_state.outcome = outcome
    run.event_queue.add(Ended, LEVEL, outcome)
    if outcome == "won":
        for hero in run.heroes:
            hero.system.send(tags.VICTORY)
