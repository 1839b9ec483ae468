"""A demo is one performance of a move, kept tick by tick, so that any moment can be shown again."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Vector2

from game.content.rules import Rules
from game.lab.editor.timeline.sections import section_key
from game.lab.editor.timeline.steps import steps_of
from game.lab.inspector.shapes import HitShapes, Shapes
from game.scene.frame import Frame
from game.scene.hud import Gauge, Panel, Player
from game.sim.happenings import Happening, Hit
from game.testing.moves import Move, Stage
from game.testing.moves.stage import MELEE_GAP, RANGED_GAP, dummies_for
from gas import Definition, GasError

BEFORE = -1.0
"""The frame of a moment before the section, such as one of the charge that leads to it."""

AREA_DUMMIES, MAX_HITS_SHOWN = 3, 8
REST_TICKS = 30  # shown after the move is over
MAX_TICKS_OUTSIDE = 480  # before and after the section

_ONLOOKER = Player(-1, Gauge(), (), Panel())
"""The view is always some player's, and an ally's move is staged with none."""


class Moment(NamedTuple):
    """What one tick of a demo shows."""

    scene: Frame
    shapes: Shapes
    frame: float
    """Of the section. It stands still in hit-pause, and goes on counting after the section's end."""
    position: Vector2
    facing: Vector2
    """Both are the performer's."""
    hits: tuple[Hit, ...]
    """So far."""
    steps: tuple[Definition, ...]
    """Those of the performer's scripts that ran in this tick."""
    is_over: bool
    """Whether the move has nothing more to do."""

    @property
    def damage(self) -> str:
        """The hits in words."""
        sums = " + ".join(f"{hit.damage:.4g}" for hit in self.hits[:MAX_HITS_SHOWN])
        more = f" and {len(self.hits) - MAX_HITS_SHOWN} more" * (len(self.hits) > MAX_HITS_SHOWN)
        return sums and f"damage {sums}{more}"


def scene_of(stage: Stage) -> Frame:
    """Its present frame, fit to be drawn even if no hero is on the stage."""
    scene = stage.session.frame
    return scene if scene.players else replace(scene, players=(_ONLOOKER,))


class Demo:
    """It plays only as far as it is asked about. Raises GasError if the rules cannot stage the move."""

    def __init__(self, rules: Rules, move: Move, difficulty: str) -> None:
        self.rules, self.move, self.difficulty = rules, move, difficulty
        self.key = section_key(rules, move)
        self.stage = self._staged()
        self.dummies = [Vector2(each.position) for each in self.stage.dummies]
        """Where they stand at the start."""
        self.moments: list[Moment] = []
        self._shapes, self._is_inside = HitShapes(), False
        self._rested = self._ticks_outside = self._traced = 0
        self.stage.step()  # The flash of taking up a weapon is no part of the move.
        self.stage.run.scripts.traces = {}
        self.stage.start()
        self.problem = self.stage.problem
        """Why the move does not play, or stopped."""
        self._keep([])

    def has(self, index: int) -> bool:
        """Whether it lasts until this moment, which is then in `moments`."""
        while len(self.moments) <= index:
            if self._rested >= REST_TICKS or self._ticks_outside >= MAX_TICKS_OUTSIDE:
                return False
            try:
                self._keep(self.stage.step())
            except GasError as error:
                self.problem, self._rested = str(error), REST_TICKS
        return True

    def index_of(self, frame: float) -> int:
        """Of the first moment on or after a frame, or else the last."""
        index = 0
        while self.moments[index].frame < frame and self.has(index + 1):
            index += 1
        return index

    def at(self, frame: float) -> Moment:
        return self.moments[self.index_of(frame)]

    def _keep(self, happenings: Sequence[Happening]) -> None:
        run, performer = self.stage.run, self.stage.performer
        last = self.moments[-1] if self.moments else None
        self._shapes.see(happenings, run.tick, run.scripts.searches)
        run.scripts.searches.clear()
        shapes = self._shapes.shapes(run, {each.id: each.position for each in run.fighters.values()})
        hits = (*(last.hits if last else ()), *(each for each in happenings if isinstance(each, Hit)))
        placed = performer if last is None or performer.id in run.fighters else last
        position, facing = Vector2(placed.position), Vector2(placed.facing)
        frame = self._frame_after(last.frame if last else BEFORE)
        is_over = self.stage.is_over
        self.moments.append(
            Moment(scene_of(self.stage), shapes, frame, position, facing, hits, self._steps_run(), is_over)
        )
        self._rested += is_over
        self._ticks_outside += not self._is_inside

    def _steps_run(self) -> tuple[Definition, ...]:
        trace = (self.stage.run.scripts.traces or {}).get(self.stage.performer.id)
        fresh, self._traced = trace.steps[self._traced :] if trace else [], len(trace.steps) if trace else 0
        return tuple(each.definition for each in fresh if each.definition and not each.skipped)

    def _frame_after(self, last: float) -> float:
        if self.key is None:
            return last + 1
        playback = self.stage.performer.system.playback
        is_named = playback and (playback.montage.name, playback.section_name) == self.key
        if playback and is_named and (self._is_inside or last == BEFORE) and playback.position >= last:
            self._is_inside = True
            return playback.position
        self._is_inside = False
        return last if last == BEFORE else last + (playback.rate if playback else 1)

    def _staged(self) -> Stage:
        """An area gets several dummies. They stand close for a blow, and far off for what lands on them."""
        rules, move = self.rules, self.move
        steps = [each.planned for each in steps_of(rules, move.ability, self.key)]
        areas = [each for each in steps if each.description.extent and getattr(each.step, "limit", None) != 1]
        windows = self.key.read(rules).windows.values() if self.key else ()
        gap = RANGED_GAP if any(each.origin == "aim" for each in areas) else None
        if any(window.active_frames() for window in windows):
            gap = MELEE_GAP
        crowd = AREA_DUMMIES if areas and move.character in rules.heroes else 1
        count = max(dummies_for(rules, move, self.difficulty), crowd)
        return Stage(rules, move, self.difficulty, dummies=count, gap=gap)
