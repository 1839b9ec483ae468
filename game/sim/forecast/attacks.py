"""The attacks that are on their way in a run."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, cast

import gas
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim.forecast.moves import read_move
from game.sim.forecast.playing import ability_playing
from game.sim.montages import Montage, section_of
from game.sim.physics.geometry import add_scaled, cross, distance, dot, vector_between
from game.sim.scripts.casting import scope_at
from game.sim.scripts.outline import harms
from game.sim.scripts.threats import threats_in
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from game.sim.state.threat import Threat
from game.sim.windows.base import Hook
from gas import Playback

# A mind does not watch attackers who are farther off.
_WATCHED = 400.0


class Incoming(NamedTuple):
    """An attack that would reach a fighter where it stands."""

    ticks: float
    lasts: float
    owner: int


def montage_threats(fighter: Fighter, playback: Playback) -> Iterator[Threat]:
    """Those of the scripts that are yet to run in its present section and the next."""
    frame, rate = playback.position, playback.rate
    for hook in _harmful_hooks(fighter.run.rules, playback.montage, playback.section_name):
        if frame < hook.end:
            first = max(hook.start, frame)
            left, lasts = (first - frame) / rate, (hook.end - first) / rate
            scope = scope_at(fighter, fighter.target, ability_playing(fighter, playback))
            yield from threats_in(hook.script, scope, left, frame / rate, lasts)


def entity_threats(run: RunState) -> Iterator[Threat]:
    for entity in run.entities.implementing(Entity.threats):
        yield from entity.threats(run)


def soonest_attack(fighter: Fighter, within: int) -> Incoming | None:
    """Of the swings, scripts, projectiles and lobs that would reach it in so many ticks."""
    return min((each for each in _incoming(fighter) if each.ticks <= within), default=None)


@lru_cache(maxsize=1024)
def _harmful_hooks(rules: Rules, montage: gas.Montage, name: str) -> tuple[Hook, ...]:
    sections = cast(Montage, montage).sections
    section = sections[name]
    hooks = list(read_move(rules, section, 1.0).hooks)
    if section.next and section.next != name:
        later = read_move(rules, sections[section.next], 1.0).hooks
        hooks += (
            each._replace(start=each.start + section.frames, end=each.end + section.frames) for each in later
        )
    return tuple(hook for hook in hooks if harms(hook.script, rules.library))


def _incoming(fighter: Fighter) -> Iterator[Incoming]:
    run, here, body = fighter.run, fighter.position, fighter.radius
    threats = [each for each in entity_threats(run) if each.team != fighter.team]
    for other in run.teams.hostiles_by_distance(fighter.team, here, _WATCHED):
        if playback := other.system.playback:
            threats += montage_threats(other, playback)
            frame, rate = playback.position, playback.rate
            for strike in read_move(run.rules, section_of(playback), other.level).strikes:
                centre = add_scaled(other.position, other.facing, strike.ahead)
                if frame < strike.end and distance(centre, here) < strike.radius + body:
                    start = max(strike.start, frame)
                    yield Incoming((start - frame) / rate, (strike.end - start) / rate, other.id)
    yield from (
        Incoming(each.ticks_left, each.lasts, each.owner) for each in threats if each.touches(here, body)
    )
    for entity in run.entities.implementing(Entity.moving_danger):
        if (moving := entity.moving_danger(run)) and moving.team != fighter.team:
            offset, width = vector_between(moving.position, here), moving.radius + body
            flight, pace = dot(offset, moving.direction), moving.speed / TICK_RATE
            if 0 < flight < moving.range + width and abs(cross(moving.direction, offset)) < width:
                yield Incoming(max(flight - width, 0.0) / pace, 2 * width / pace, moving.owner)
    for entity in run.entities.implementing(Entity.ground_danger):
        ground = None if entity.static else entity.ground_danger(run)
        warns = ground and ground.phase == "warning" and ground.damages and ground.spares != fighter.team
        if ground and warns and ground.area.contains(here):
            yield Incoming(ground.until_active or 0, 0.0, 0)
