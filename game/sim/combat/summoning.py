"""Bringing fighters into a fight that is under way: a wave's enemies, or a summoner's helpers."""

from game.content.fighters import Character
from game.sim import tags
from game.sim.physics.geometry import Vec
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from gas import Effect


def spawn_into_fight(
    run: RunState,
    character: str,
    at: Vec,
    level: float | None = None,
    team: str | None = None,
    facing: Vec | None = None,
) -> Fighter | None:
    """A fighter that makes its entrance and looks for a fight. An enemy must be beaten to end the wave."""
    known = character in run.rules.all(Character)
    fighter = run.spawn(character, at, facing, level=level, team=team) if known else None
    if fighter:
        for effect in (run.descent or run.level).enemy_effects if fighter.is_enemy else ():
            if effect in run.rules.all(Effect):
                fighter.system.apply(effect, fighter.system, fighter.level)
        fighter.alerted = True
        fighter.system.send(tags.ENTER)
        if run.encounter.name is not None and fighter.is_enemy:
            run.encounter.enemies.append(fighter.id)
    return fighter
