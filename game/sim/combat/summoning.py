"""Bringing fighters into a fight that is under way: a wave's enemies, or a summoner's helpers."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.content.fighters import Character
from game.content.units import Distance
from game.sim import tags
from game.sim.limits import MAX_FIGHTERS
from game.sim.physics.geometry import Vec, add_scaled, from_angle, rotate
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from gas import Definition
from gas.schema import names


class Summon(Definition, frozen=True):
    """Helpers that appear round the fighter, and fall when it does."""

    characters: Annotated[Sequence[Annotated[str, names("characters")]], Meta(max_length=20)]
    """Who appears."""
    distance: Distance = 90
    """How far away."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 4
    """The most that it has alive at once."""


def summon(summoner: Fighter, call: Summon) -> None:
    """They appear in a ring, or beside the summoner where a wall is in the way."""
    run, centre = summoner.run, summoner.position
    summoner.summons = tuple(each.id for each in summoner.living_summons())
    for place, name in enumerate(call.characters):
        character = run.rules.all(Character).get(name)
        if character is None or len(summoner.summons) >= call.limit or len(run.fighters) >= MAX_FIGHTERS:
            continue
        degrees = 360 * (place + 0.5) / len(call.characters)
        at = add_scaled(centre, rotate(summoner.facing, from_angle(degrees)), call.distance)
        free = run.terrain.can_walk(centre, at, character.radius)
        if helper := spawn_into_fight(run, name, at if free else centre, summoner.level):
            summoner.summons += (helper.id,)


def spawn_into_fight(run: RunState, character: str, at: Vec, level: float | None = None) -> Fighter | None:
    """A fighter that makes its entrance and looks for a fight. An enemy must be beaten to end the wave."""
    fighter = run.spawn(character, at, level=level) if character in run.rules.all(Character) else None
    if fighter:
        fighter.alerted = True
        fighter.system.send(tags.ENTER)
        if run.encounter.name is not None and fighter.is_enemy:
            run.encounter.enemies.append(fighter.id)
    return fighter
