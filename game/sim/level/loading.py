"""Puts a level into a run."""

from game.content.level import Level
from game.sim.entities.kinds import ENTITY_KINDS
from game.sim.level.doors import shut_doors, terrain_with
from game.sim.state.run_state import RunState


def use_level(run: RunState, level: Level) -> None:
    """Works out all that follows from the map. The fighters and the level's state stay as they are."""
    run.level, run.encounters = level, {each.name: each for each in level.all_encounters}
    run.shut_doors = shut_doors(run, run.level_state.sealed)
    run.terrain = terrain_with(run, run.shut_doors)
    run.entities.place(entity for kind in ENTITY_KINDS for entity in kind.placed_in(level))
