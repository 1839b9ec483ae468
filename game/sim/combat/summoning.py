"""Calling up helpers, who fall when their summoner does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.fighters import Character
from game.content.montages import Summon
from game.sim.level.encounter import spawn_into_fight
from game.sim.limits import MAX_FIGHTERS
from game.sim.physics.geometry import add_scaled, from_angle, rotate

if TYPE_CHECKING:
    from game.sim.state.fighter import Fighter


def summon(summoner: Fighter, call: Summon) -> None:
    """They appear in a ring, or beside the summoner where a wall is in the way."""
    run, centre = summoner.run, summoner.position
    summoner.summons = [each.id for each in living_summons(summoner)]
    for place, name in enumerate(call.characters):
        character = run.rules.all(Character).get(name)
        if character is None or len(summoner.summons) >= call.limit or len(run.fighters) >= MAX_FIGHTERS:
            continue
        degrees = 360 * (place + 0.5) / len(call.characters)
        at = add_scaled(centre, rotate(summoner.facing, from_angle(degrees)), call.distance)
        free = run.terrain.can_walk(centre, at, character.radius)
        if helper := spawn_into_fight(run, name, at if free else centre, summoner.level):
            summoner.summons.append(helper.id)


def living_summons(summoner: Fighter) -> list[Fighter]:
    helpers = (summoner.run.fighters.get(number) for number in summoner.summons)
    return [helper for helper in helpers if helper and helper.alive]
