"""Checkpoints, and the health that a hero comes back to one with."""

from game.sim.happenings import LEVEL, Milestone
from game.sim.physics.geometry import Vec
from game.sim.state.run_state import RunState


def touch_checkpoints(run: RunState, heroes: list[Vec]) -> None:
    for area in run.level.checkpoints:
        if any(map(area.contains, heroes)):
            if run.level_state.checkpoint != area.centre:
                run.level_state.checkpoint = area.centre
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


def restore_health(run: RunState) -> None:
    """Takes heroes who have been refilled down to the health that was saved."""
    for player in run.players:
        system, share = run.system_of(player), max(player.saved_health, run.rules.combat.least_retry_health)
        if (excess := system["health"] - share * system["max_health"]) > 0:
            system.set_base("health", system.base("health") - excess)
