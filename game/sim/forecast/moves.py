"""What can be known about a move. It is all read from the rules, so it follows any tweak."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from game.content.ability_settings import settings_of
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.behaviours.block import BlockSettings
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.run_script import ScriptSettings
from game.sim.combat.aiming import SCRIPT_AIM_RANGE
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.entities.wind_up import WindUp
from game.sim.montages import Montage, Section
from game.sim.scripts.outline import Planned, outline
from game.sim.scripts.step import Script
from game.sim.state.fighter import Fighter
from game.sim.windows.base import Hook, Strike, Window


class Shot(Struct, frozen=True):
    """A projectile that a move launches, and on which frame."""

    frame: int
    definition: ProjectileDefinition


class ComboLink(Struct, frozen=True):
    """From `start` to `end`, a press leads on to `section`."""

    start: int
    end: int
    section: str


class Move(Struct, frozen=True):
    """One section of a montage, or a `script` ability, as its parts describe it."""

    frames: int
    strikes: tuple[Strike, ...]
    shots: tuple[Shot, ...]
    hooks: tuple[Hook, ...]
    reach: float
    """How far ahead it harms: with a window, a projectile or a script."""
    travel: float
    committed_until: int
    tracks_until: int
    iframes: tuple[int, int] | None
    """The frames in which it is invulnerable, or blocks perfectly."""
    links: dict[str, ComboLink]
    """By input tag."""


@lru_cache(maxsize=1024)
def read_move(rules: Rules, section: Section, level: float) -> Move:
    windows, definitions = section.windows.values(), rules.all(ProjectileDefinition)
    hooks = tuple(_hooks_of(section))
    travel = sum(window.travel(rules, level) for window in windows)
    strikes = [strike for window in windows if (strike := window.strike(rules, travel))]
    shots = [
        Shot(n.at, definitions[n.launch])
        for n in section.notifies.values()
        if n.launch and n.launch in definitions
    ]
    shots += _shots(rules, hooks)
    reaches = [*(strike.reach for strike in strikes), *(shot.definition.range for shot in shots)]
    reaches += (_reach(rules, hook.script) + max(travel, 0) / 2 for hook in hooks)
    return Move(
        frames=section.frames,
        strikes=tuple(sorted(strikes, key=lambda strike: strike.start)),
        shots=tuple(shots),
        hooks=hooks,
        reach=max(reaches, default=0.0),
        travel=travel,
        committed_until=(_span(section, tags.COMMITTED) or (0, 0))[1],
        tracks_until=(_span(section, tags.TRACKING) or (0, 0))[1],
        iframes=_span(section, tags.INVULNERABLE) or _span(section, tags.PERFECT_BLOCK),
        links={
            branch.input: ComboLink(window.start, window.end, branch.sections[0])
            for window in windows
            for branch in window.branches()
            if branch.input and not branch.held
        },
    )


@lru_cache(maxsize=1024)
def opening_move(rules: Rules, ability: str, level: float) -> Move | None:
    """The move that an ability usually starts with; None if it has neither a montage nor a script."""
    settings = settings_of(rules, ability)
    if isinstance(settings, ScriptSettings):
        hooks = (Hook("do", settings.do, 0, 0),)
        shots, reach = tuple(_shots(rules, hooks)), _reach(rules, settings.do)
        return Move(0, (), shots, hooks, reach, 0.0, 0, 0, None, {})
    sections = usual_sections(rules, ability)
    return read_move(rules, sections[0], level) if sections else None


def usual_sections(rules: Rules, ability: str) -> list[Section]:
    """The one that an ability usually starts with, and those that follow it with no further press."""
    settings = settings_of(rules, ability)
    if not isinstance(settings, PlayMontageSettings):
        return []
    sections = rules.get(Montage, settings.montage).sections
    usual = [
        each.sections[0] for each in settings.openings if not (each.requires or each.event or each.stick)
    ]
    names = settings.raises if isinstance(settings, BlockSettings) else usual or list(sections)
    reached = [names[0]]
    for name in reached:
        branches = (branch for window in sections[name].windows.values() for branch in window.branches())
        following = [
            sections[name].next,
            *(to for each in branches if not each.input for to in each.sections),
        ]
        reached += dict.fromkeys(each for each in following if each and each not in reached)
    return [sections[name] for name in reached]


def wind_up_for(fighter: Fighter, ability: str, target: Fighter, least: int) -> WindUp | None:
    """What a `script` ability needs before it, so that `least` ticks pass before it harms anyone."""
    run = fighter.run
    settings = settings_of(run.rules, ability)
    if not isinstance(settings, ScriptSettings):
        return None
    delays = [each.delay for each in outline(settings.do, run.rules.library) if each.description.harms]
    if not delays or (ticks := least - round(min(delays) * TICK_RATE)) <= 0:
        return None
    return WindUp(
        position=fighter.position,
        owner=fighter.id,
        target=target.id,
        ability=ability,
        script=tuple(settings.do),
        tracks=settings.aim != "none",
        since=run.tick,
        due=run.tick + ticks,
    )


def _hooks_of(section: Section) -> Iterator[Hook]:
    """Those that are written out. A short form describes itself as a strike or a shot."""
    yield from (Hook("do", each.do, each.at, each.at) for each in section.notifies.values() if each.do)
    yield from (hook for window in section.windows.values() for hook in Window.hooks(window) if hook.script)


def _shots(rules: Rules, hooks: tuple[Hook, ...]) -> Iterator[Shot]:
    """The projectiles that fly straight from the fighter."""
    for hook in hooks:
        for planned in outline(hook.script, rules.library):
            if _launches(planned):
                frame = round(hook.start + planned.delay * TICK_RATE)
                for found in rules.library.references(planned.step):
                    if found.table == ProjectileDefinition.table:
                        yield Shot(frame, rules.get(ProjectileDefinition, found.name))


def _reach(rules: Rules, script: Script) -> float:
    """How far ahead a script harms. A dash or a projectile carries it farther."""
    planned = outline(script, rules.library)
    harmful = [each for each in planned if each.description.harms]
    carriers = (each for each in planned if _launches(each) or each.description.moves == "caster")
    carried = max((each.description.reach for each in carriers), default=0.0)
    return max(carried, *map(_own_reach, harmful)) if harmful else 0.0


def _launches(planned: Planned) -> bool:
    return not planned.launched and any(each.flies for each in planned.description.nested)


def _own_reach(planned: Planned) -> float:
    area = planned.area
    if planned.launched or _launches(planned):
        return 0.0
    if area is None or area.origin not in ("here", "caster"):
        return SCRIPT_AIM_RANGE
    return area.ahead + area.extent.reach


def _span(section: Section, tag: str) -> tuple[int, int] | None:
    return next(((w.start, w.end) for w in section.windows.values() if tags.includes(w.grants, tag)), None)
