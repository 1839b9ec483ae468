"""Attacks and blessings that cover a circle, and the markers that warn of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from game.content.montages import AreaOfEffect, AreaWindow
from game.sim import tags
from game.sim.combat.melee import resolve_hit
from game.sim.entities.loot import break_pots
from game.sim.physics.geometry import Vec, add_scaled
from gas import Event

if TYPE_CHECKING:
    from game.sim.state.fighter import Fighter


class Telegraph(Struct, frozen=True):
    """Where an attack is about to land."""

    owner: int
    centre: Vec
    radius: float
    progress: float
    """From 0 when it appears to 1 when the attack lands."""
    ticks_left: float
    unblockable: bool


def markers(fighters: Iterable[Fighter]) -> list[Telegraph]:
    found = []
    for fighter in fighters:
        playback = fighter.system.playback
        if playback is None:
            continue
        for window in map(playback.section.windows.get, playback.open):
            if isinstance(window, AreaWindow) and window.marker:
                progress = (playback.position - window.start) / (window.end - window.start)
                left = (window.end - playback.position) / playback.rate
                unblockable = fighter.system.has_tag(tags.UNBLOCKABLE)
                centre = _centre(fighter, window.blast)
                found.append(Telegraph(fighter.id, centre, window.blast.radius, progress, left, unblockable))
    return found


def trigger_area(fighter: Fighter, ability: str, blast: AreaOfEffect) -> None:
    """Sends the fighter the blast's event once for each fighter that it reaches."""
    run, system, centre = fighter.run, fighter.system, _centre(fighter, blast)
    if blast.cue:
        system.execute_cue(blast.cue, blast.radius, run.world.context(fighter.id, location=centre))
    if blast.affects == "hostiles":
        break_pots(fighter, centre, blast.radius)
    if blast.event is None:
        return
    for other in [run.fighters[number] for number in run.bodies.near(centre, blast.radius)]:
        if not (_affects(blast, fighter, other) and fighter.can_see(other) and run.decides_for(other)):
            continue
        if blast.affects == "hostiles":
            resolve_hit(fighter, other, ability, blast.event)
        else:
            context = run.world.context(fighter.id, ability=ability, location=other.position)
            system.send(Event(blast.event, system, other.system, context=context))


def _affects(blast: AreaOfEffect, fighter: Fighter, other: Fighter) -> bool:
    if blast.affects == "hostiles":
        return other.team != fighter.team and other.can_be_hit
    return other.team == fighter.team and other is not fighter and other.alive == (blast.affects == "allies")


def _centre(fighter: Fighter, blast: AreaOfEffect) -> Vec:
    return add_scaled(fighter.position, fighter.facing, blast.ahead)
