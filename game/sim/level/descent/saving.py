"""Starting a descent with challenges, and going on with a saved one."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.descents import Challenge
from game.sim.level.checkpoints import restore_health, save_health
from game.sim.level.descent.rooms import enter_room
from game.sim.level.progression import Progress, progress_of, restore_player
from game.sim.state.descent import Challenges, DescentState, Route
from game.sim.state.player import MAX_DAMAGE_SOURCES
from game.sim.state.run_state import RunState
from gas import UnknownNameError


class DescentProgress(Struct, frozen=True):
    """A descent at the start of a room. It goes on only in a run that has the same seed."""

    route: Route
    player: Progress
    damage_by_source: Annotated[
        dict[str, Annotated[float, Meta(ge=0, le=1e15)]], Meta(max_length=MAX_DAMAGE_SOURCES)
    ] = {}


def descent_progress(run: RunState) -> DescentProgress:
    """The first player's. Take it as a room begins."""
    damage = dict(run.player(0).stats.damage_by_source)
    return DescentProgress(_descent_of(run).route, progress_of(run), damage)


def resume_descent(run: RunState, saved: DescentProgress) -> None:
    if (name := _descent_of(run).route.descent) != saved.route.descent:
        raise UnknownNameError(f"the saved game is of the descent {saved.route.descent!r}, not {name!r}")
    enter_room(run, saved.route, saved.player.level)
    for player in run.players:
        restore_player(run, player, saved.player)
        player.stats.damage_by_source = dict(saved.damage_by_source)
    restore_health(run, least=0.0)


def add_challenges(run: RunState, names: Challenges) -> None:
    route = _descent_of(run).route
    chosen = [run.rules.get(Challenge, name).name for name in names]
    if run.tick:
        raise UnknownNameError("challenges are chosen before a descent's first tick")
    enter_room(run, replace(route, challenges=tuple(sorted({*route.challenges, *chosen}))))
    save_health(run)


def _descent_of(run: RunState) -> DescentState:
    if run.descent is None:
        raise UnknownNameError(f"{run.level.name!r} is not a descent")
    return run.descent
