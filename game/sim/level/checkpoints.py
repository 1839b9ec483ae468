"""Checkpoints, and the health and resources that a hero comes back to one with."""

from game.content.resources import Resource
from game.sim.happenings import LEVEL, Milestone
from game.sim.physics.geometry import Vec
from game.sim.players.heroes import held_resources, refill_resources
from game.sim.state.player import Player
from game.sim.state.run_state import RunState


def touch_checkpoints(run: RunState, heroes: list[Vec]) -> None:
    for area in run.level.checkpoints:
        if any(map(area.contains, heroes)):
            if run.level_state.checkpoint != area.centre:
                run.level_state.checkpoint = area.centre
                _refill_once(run, area.centre)
                save_health(run)
                run.event_queue.add(Milestone, LEVEL, "checkpoint", run.level.name)
                run.play_level_cue(run.rules.combat.levels.checkpoint_cue, area.centre)
            return


def forget_lost_checkpoint(run: RunState) -> None:
    if run.level_state.checkpoint not in [area.centre for area in run.level.checkpoints]:
        run.level_state.checkpoint = None


def save_health(run: RunState) -> None:
    """At a checkpoint, and after a fight: a retry keeps the victory, so it also keeps what that cost."""
    for player in run.players:
        system = run.system_of(player)
        player.saved_health = min(system["health"] / (system["max_health"] or 1.0), 1.0)
    save_resources(run)


def save_resources(run: RunState) -> None:
    for player in run.players:
        system = run.system_of(player)
        player.saved_resources = {each.name: system[each.name] for each in _refillable(run, player)}


def restore_health(run: RunState, least: float | None = None) -> None:
    """Takes heroes who have been refilled down to the health and resources that were saved.

    `least` is the smallest share of health to leave them; by default, that of a retry.
    """
    least = run.rules.combat.least_retry_health if least is None else least
    for player in run.players:
        system, share = run.system_of(player), max(player.saved_health, least)
        if (excess := system["health"] - share * system["max_health"]) > 0:
            system.set_base("health", system.base("health") - excess)
        for name in (each.name for each in _refillable(run, player)):
            system.set_base(name, player.saved_resources.get(name, system.base(name)))


def _refill_once(run: RunState, checkpoint: Vec) -> None:
    """Or walking to and fro between two checkpoints would heal without limit."""
    if checkpoint not in run.level_state.lit:
        run.level_state.lit.append(checkpoint)
        for player in run.players:
            refill_resources(run.system_of(player), _refillable(run, player))


def _refillable(run: RunState, player: Player) -> list[Resource]:
    return [each for each in held_resources(run, player) if each.checkpoints]
