"""Which piece of music a moment calls for."""

from game.sim.run import Run

EXPLORATION, COMBAT, BOSS = "exploration", "combat", "boss"


def music_for(run: Run) -> str | None:
    if run.outcome:
        return None
    if run.encounter.name is None or run.level.mode == "training":
        return EXPLORATION
    return BOSS if run.boss else run.level.music or COMBAT
