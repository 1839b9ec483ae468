"""Every blow that is on its way from a move or an entity, for the warnings. It changes nothing."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple, cast

import gas
from game.content.ability_settings import settings_of
from game.content.rules import Rules
from game.sim import tags
from game.sim.behaviours.play_montage import PlayMontage, PlayMontageSettings
from game.sim.combat.aiming import aim_range_of, aimed_enemy
from game.sim.forecast.blow import Blow
from game.sim.forecast.course import Course
from game.sim.forecast.entity_preview import preview_entity
from game.sim.forecast.playing import ability_playing
from game.sim.forecast.preview import Forecast, Preview
from game.sim.forecast.script_preview import preview_script
from game.sim.forecast.window_preview import expected_jump, has_preview, preview_window
from game.sim.montages import Montage, Section, open_windows, section_of
from game.sim.physics.extent import Extent
from game.sim.scripts.casting import scope_at
from game.sim.scripts.outline import harms, outline
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Script
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState
from game.sim.steps.move import MoveStep
from game.sim.windows.base import Window
from game.sim.windows.track import TrackWindow
from gas import Playback

LOOK_AHEAD = 36
"""Ticks. A later blow of a combo shows once the one before it lands, or this long before it does itself."""
_MAX_SECTIONS = 4
_TOGETHER = 6
"""Frames within which two parts of a section count as one blow."""


class _Part(NamedTuple):
    """A window, or one run of a script, that may harm or move someone. Times are frames of its section."""

    start: int
    end: int
    action: Window | Script
    strikes_at: int | None = None
    """If it harms, the frame at which its window or its script first does."""
    turn: int = 0
    """Its `index`, for a script that repeats."""


class BlowFinder:
    """Make one for each tick. Ask about the moves first, since an entity may follow its owner's course."""

    def __init__(self, run: RunState) -> None:
        self._run = run
        self._courses: dict[int, Course] = {}

    def of_move(self, fighter: Fighter, playback: Playback) -> list[Blow]:
        """In its present section and in those that follow with no further press."""
        rules, forecast = self._run.rules, Forecast()
        montage, name, frame = cast(Montage, playback.montage), playback.section_name, playback.position
        if frame > _last_harm(rules, playback.montage, name):
            return []
        scope = self._scope(fighter, playback, forecast)
        offset, began = -frame, -frame - _lead_in(rules, playback.montage, name)
        for moved in _moves_around(rules, montage.sections[name]):
            began = moved - frame if moved <= frame else began
        for _ in range(_MAX_SECTIONS):
            section = montage.sections[name]
            following, leaves_at = _successor(scope, playback, name, max(-offset, 0))
            strikes = [offset + each for each in _strikes(rules, section)]
            for part in _parts(rules, section):
                start, end = (offset + part.start) / playback.rate, (offset + part.end) / playback.rate
                if end <= 0:
                    continue
                due = offset + (part.start if part.strikes_at is None else part.strikes_at)
                since = max((each for each in strikes if each < due - _TOGETHER), default=began)
                if since > 0 and start > LOOK_AHEAD and part.strikes_at is not None:
                    continue
                if lock := _aim_locks_at(section, due - offset):
                    since = max(since, offset + lock)
                wind_up = since / playback.rate, due / playback.rate
                _preview(scope.child(ticks=start, runs_at=start, wind_up=wind_up), section, part, end)
            began = max(strikes, default=began)
            if following is None or (began > 0 and offset + leaves_at > LOOK_AHEAD * playback.rate):
                break
            name, offset = following, offset + leaves_at
        return forecast.blows

    def of_entity(self, entity: Entity) -> list[Blow]:
        forecast = Forecast()
        preview_entity(entity, self._run, partial(self._start, forecast=forecast))
        return forecast.blows

    def _start(self, scope: Scope, forecast: Forecast) -> Preview:
        caster = scope.caster
        if caster and caster.id not in self._courses:
            self._courses[caster.id] = Course(caster)
        return Preview.of(scope, self._courses.get(scope.cast.caster), forecast)

    def _scope(self, fighter: Fighter, playback: Playback, forecast: Forecast) -> Preview:
        run = self._run
        ability = ability_playing(fighter, playback)
        running = (each.behaviour for each in fighter.system.abilities(ability) if each.active)
        move = next((each for each in running if isinstance(each, PlayMontage)), None)
        target = run.fighters.get(move.aimed_at if move else 0) or fighter.target
        if target is None and _has_scripts(run.rules, playback.montage):
            target = aimed_enemy(fighter, aim_range_of(run.rules, ability))
        scope = self._start(scope_at(fighter, target, ability), forecast)
        settings = settings_of(run.rules, ability) if ability in run.rules.all(gas.Ability) else None
        scope.aims = isinstance(settings, PlayMontageSettings) and settings.aim in ("enemy", "target")
        scope.variables = move.variables if move else {}
        if scope.unblockable:
            granting = [each for each in open_windows(playback) if _passes_shields(each)]
            scope.unblockable = fighter.system.tag_count(tags.UNBLOCKABLE) > len(granting)
        return scope


def marked_ground(fighter: Fighter, playback: Playback) -> Iterator[Blow]:
    """What open windows mark by hand. It is for a move whose blows cannot be found."""
    for window in open_windows(playback) if _can_mark(section_of(playback)) else ():
        if circle := window.warning(fighter):
            left, blockable = window.end - playback.position, not fighter.system.has_tag(tags.UNBLOCKABLE)
            progress = min(max(1 - left / (window.end - window.start), 0.0), 1.0)
            extent, ticks = Extent(circle.radius), left / playback.rate
            yield Blow(fighter.id, circle.centre, fighter.facing, extent, ticks, progress, blockable)


def has_blows(rules: Rules, playback: Playback) -> bool:
    """Whether this section, or one that it may lead to, harms. Most do not, so a crowd need not be asked."""
    return _last_harm(rules, playback.montage, playback.section_name) >= 0


def _preview(scope: Preview, section: Section, part: _Part, end: float) -> None:
    assert scope.course
    frame = part.start
    scope.unblockable |= any(
        _passes_shields(each) and each.start <= max(frame, part.end - 1) and frame < each.end
        for each in section.windows.values()
    )
    scope.direction = scope.course.facing
    if isinstance(part.action, Window):
        preview_window(part.action, scope, end)
    else:
        scope.here = scope.place("caster") or scope.here
        scope.set("index", part.turn)
        preview_script(part.action, scope)


def _successor(scope: Preview, playback: Playback, name: str, frame: float) -> tuple[str | None, float]:
    """The section that is likely to follow, as things stand, and the frame at which it would."""
    section = cast(Montage, playback.montage).sections[name]
    following = playback.links.get(name, section.next) if playback.alive else section.next
    for window in section.windows.values():
        if frame < window.end and (jump := expected_jump(window, scope)):
            return jump[0], max(jump[1], frame)
    return following, section.frames


def _aim_locks_at(section: Section, due: float) -> int:
    """A shot that leads its target is only a guess until this frame, so its warning stays empty."""
    leading = (each for each in section.windows.values() if isinstance(each, TrackWindow) and each.shot_speed)
    return max((each.end for each in leading if each.end < due), default=0)


def _passes_shields(window: Window) -> bool:
    return tags.includes(window.grants, tags.UNBLOCKABLE)


@lru_cache(maxsize=1024)
def _parts(rules: Rules, section: Section) -> tuple[_Part, ...]:
    """In the order in which they must be previewed: a swing comes after all that moves its fighter."""
    library, parts = rules.library, []
    for window in section.windows.values():
        if has_preview(window):
            active = window.active_frames()
            parts.append(_Part(window.start, window.end, window, active[0] if active else None))
    repeating = {id(each.on_repeat): each.every for each in section.windows.values() if each.on_repeat}
    for hook in section.hooks():
        is_harmful = harms(hook.script, library)
        every = repeating.get(id(hook.script))
        is_timed = every or hook.start == hook.end  # The rest wait for a hit or a wall.
        if is_timed and (is_harmful or _moves_caster(hook.script, library)):
            frames = range(hook.start, hook.end, every) if every else [hook.start]
            strikes_at = hook.start if is_harmful else None
            parts += (_Part(at, at, hook.script, strikes_at, index) for index, at in enumerate(frames))
    return tuple(sorted(parts, key=lambda each: each.start if each.strikes_at is None else each.end))


@lru_cache(maxsize=256)
def _has_scripts(rules: Rules, montage: gas.Montage) -> bool:
    parts = (part for each in cast(Montage, montage).sections.values() for part in _parts(rules, each))
    return any(not isinstance(part.action, Window) for part in parts)


def _moves_caster(script: Script, library: gas.Library) -> bool:
    return any(each.description.moves == "caster" for each in outline(script, library))


@lru_cache(maxsize=1024)
def _strikes(rules: Rules, section: Section) -> tuple[int, ...]:
    return tuple(sorted({each.strikes_at for each in _parts(rules, section) if each.strikes_at is not None}))


def _unprompted(section: Section) -> list[str]:
    """The sections that it may lead to with no further press."""
    branches = (each for window in section.windows.values() for each in window.branches() if not each.input)
    return [*filter(None, [section.next]), *(name for each in branches for name in each.sections)]


@lru_cache(maxsize=1024)
def _last_harm(rules: Rules, montage: gas.Montage, name: str) -> float:
    """The frame of a section after which nothing is to come, in it or after it; -1 if nothing ever is."""
    sections = cast(Montage, montage).sections
    later = _unprompted(sections[name])
    for each in later:
        later += (to for to in _unprompted(sections[each]) if to not in later)
    if any(_strikes(rules, sections[each]) for each in later):
        return sections[name].frames
    return max(
        (each.end for each in _parts(rules, sections[name]) if each.strikes_at is not None), default=-1
    )


@lru_cache(maxsize=1024)
def _lead_in(rules: Rules, montage: gas.Montage, name: str) -> float:
    """Frames from the last blow of the sections that lead to this one, or from their start, to its start."""
    sections, frames, seen = cast(Montage, montage).sections, 0, [name]
    for name in seen:
        before = next((key for key, each in sections.items() if name in _unprompted(each)), None)
        if before and before not in seen:
            starts = [*_strikes(rules, sections[before]), *_moves_around(rules, sections[before])]
            frames += sections[before].frames - max(starts, default=0)
            seen += [] if starts else [before]
    return frames


@lru_cache(maxsize=1024)
def _moves_around(rules: Rules, section: Section) -> tuple[int, ...]:
    """The frames of its moves round the target. A blow's warning appears after one, and fills from then."""
    return tuple(
        part.start
        for part in _parts(rules, section)
        if not isinstance(part.action, Window)
        for each in outline(part.action, rules.library)
        if isinstance(each.step, MoveStep) and each.step.around is not None
    )


@lru_cache(maxsize=512)
def _can_mark(section: Section) -> bool:
    return any(type(window).warning is not Window.warning for window in section.windows.values())
