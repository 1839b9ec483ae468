"""Follows a run, and describes each tick as a frame."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from game.content.camera import CameraSettings
from game.content.cue_table import CueTable
from game.content.cues import Cue, Element
from game.content.rules import Rules
from game.driver.scenes.dialogue import spoken_lines
from game.driver.scenes.entities import SceneEntities
from game.driver.scenes.fighters import FighterColumns
from game.driver.scenes.hud import HudValues
from game.driver.scenes.level import map_of, status_of
from game.driver.scenes.warnings import warnings_of
from game.scene.entities import LastingCue
from game.scene.events import MAX_BLADE_PLACES, AnyEvent, BladeSwept, BlockTiming, CuePlayed, RewardGiven
from game.scene.frame import MAX_THINGS, Frame
from game.scene.values import amount, direction, length, point, whole_point
from game.sim.event_queue import cue_fields
from game.sim.happenings import LEVEL, BlockTimed, CueFired, Happening, Removed, Rewarded, Spawned, Swept
from game.sim.run import Run

_MOVES = Spawned, Removed


class SceneBuilder:
    """Give `frame` what each step returned. It only reads the run."""

    def __init__(self, run: Run) -> None:
        self._run, self._rules, self._level = run, run.rules, run.level
        self._map = map_of(run)
        self._fighters, self._entities, self._hud = FighterColumns(run), SceneEntities(run), HudValues(run)
        self._lasting: dict[str, LastingCue] = {}
        self._jumped = True
        run.world.observe(lambda _: self.jump(), "restored")

    def jump(self) -> None:
        """Says that the next frame will not follow on from the last. A restore does this by itself."""
        self._jumped = True

    def frame(self, happenings: Sequence[Happening] = ()) -> Frame:
        run = self._run
        movers = {each.actor for each in happenings if isinstance(each, _MOVES)}
        # A hero gets a new body in a new level and on a retry.
        cut = self._jumped or (bool(movers) and any(player.hero in movers for player in run.players))
        if self._rules is not run.rules or self._level is not run.level:
            cut |= self._rules is not run.rules or self._level.name != run.level.name
            self._rules, self._level, self._map = run.rules, run.level, map_of(run)
        if cut:
            self._jumped, self._lasting = False, {}
            self._fighters.forget()
            self._hud.forget()
        if cut or movers:
            self._hud.find_boss()
        if cut or happenings:
            self._follow_lasting_cues(_cues_that_are_on(run) if cut else happenings)
        boss = self._hud.boss()
        fighters, poses = self._fighters.describe(boss.fighter if boss else None)
        return Frame(
            players=self._hud.players(),
            status=status_of(run),
            characters=self._fighters.characters,
            poses=poses,
            entities=self._entities.describe(),
            lasting_cues=self._lasting,
            warnings=warnings_of(run, poses),
            boss=boss,
            events=tuple(islice(_events(run, happenings), MAX_THINGS)) if happenings else (),
            cut=cut,
            lines=spoken_lines(run),
            tick=run.tick,
            fighters=fighters,
            map=self._map,
            looks=looks_of(run.rules),
        )

    def _follow_lasting_cues(self, happenings: Sequence[Happening]) -> None:
        cues = (each for each in happenings if isinstance(each, CueFired))
        changes = [cue for cue in cues if cue.kind not in ("executed", "undone")]
        gone = {each.actor for each in happenings if isinstance(each, Removed)}
        if not changes and not gone:
            return
        # A copy, since earlier frames hold the old one.
        lasting = {key: cue for key, cue in self._lasting.items() if cue.fighter not in gone}
        for cue in changes:
            key = f"{cue.actor} {cue.key} {cue.tag}"
            if cue.kind == "removed":
                lasting.pop(key, None)
            elif cue.actor not in gone and len(lasting) < MAX_THINGS:
                lasting[key] = LastingCue(cue.actor, cue.tag, cue.stacks, cue.instigator)
        self._lasting = lasting


@lru_cache(maxsize=4)
def looks_of(rules: Rules) -> CueTable:
    return CueTable(rules.all(Cue), rules.all(Element), rules.all(CameraSettings))


def _cues_that_are_on(run: Run) -> list[CueFired]:
    cues = (cue for fighter in run.fighters.values() for cue in fighter.system.cues())
    return [CueFired(run.tick, cue.target, 0, *cue_fields(cue)) for cue in cues]


def _played(run: Run, cue: CueFired) -> CuePlayed:
    fighter, size = None if cue.actor == LEVEL else cue.actor, amount(cue.magnitude or 0.0)
    place, way = cue.location and point(cue.location), cue.direction and direction(cue.direction)
    cause = run.fighters.get(cue.instigator or cue.actor)
    shape = cue.end and point(cue.end), length(cue.radius), min(length(cue.angle), 360.0), length(cue.width)
    hostile = cause is not None and cause.team != run.hero_team
    return CuePlayed(cue.tag, fighter, place, way, size, *shape, hostile)


def _events(run: Run, happenings: Sequence[Happening]) -> Iterator[AnyEvent]:
    for each in happenings:
        if isinstance(each, CueFired) and each.kind == "executed":
            yield _played(run, each)
        elif isinstance(each, Swept) and each.trail:
            places = tuple(
                (whole_point(near), whole_point(far)) for near, far in each.blades[-MAX_BLADE_PLACES:]
            )
            yield BladeSwept(each.trail, each.actor, places)
        elif isinstance(each, BlockTimed):
            yield BlockTiming(each.actor, each.frames)
        elif isinstance(each, Rewarded):
            yield RewardGiven(each.actor, each.card)
