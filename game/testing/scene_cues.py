"""The cues that the simulation does not send, because the view works them out from scene frames."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from warnings import warn

from game.content.warnings import GROUND_CUE, PARRY_CUE
from game.driver import Session
from game.driver.playhead import Playhead
from game.driver.scenes import SceneBuilder
from game.scene import implied_cues
from game.scene.events import BladeSwept
from game.scene.frame import Frame
from game.sim.happenings import LEVEL, CueFired, Happening
from game.sim.physics.geometry import Vec
from game.sim.run import Run
from gas import GasError


class SceneCue(CueFired, frozen=True):
    """The cue of an entity, a trail, a warning or a mark, as the first player sees it."""


class _Shown(NamedTuple):
    """A cue, and where it is."""

    tag: str
    actor: int
    location: Vec | None = None
    radius: float = 0.0


class SceneCues:
    """A frame costs more than a tick, so it makes none until it is first asked.

    It then plays the recording again for the ticks that it has missed, and follows the fight from there on.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._builder: SceneBuilder | None = None
        self._reader: FrameReader | None = None

    def all(self) -> list[SceneCue]:
        """Oldest first."""
        if self._reader is None:
            self._reader = self._catch_up()
            self._builder = self._builder or SceneBuilder(self._session.run)
        return self._reader.cues

    def follow(self, happened: Sequence[Happening]) -> list[SceneCue]:
        """Call it after each tick. It returns that tick's cues, once `all` has been called."""
        if self._reader is None or self._builder is None:
            return []
        return self._reader.read(self._builder.frame(happened), self._session.run)

    def forget(self) -> None:
        """For a restore."""
        self._reader = None

    def _catch_up(self) -> "FrameReader":
        reader, tick = FrameReader(), self._session.run.tick
        if not tick:
            return reader
        playhead = Playhead(self._session.recording.copy())
        builder = SceneBuilder(playhead.run)
        for _ in range(tick):
            playhead.run_recorded_commands()
            # A script that ran away raised this in the fight too, after a whole tick.
            with suppress(GasError):
                reader.read(builder.frame(playhead.play()), playhead.run)
        if playhead.desync:
            warn(
                f"this fight does not replay as it was played ({playhead.desync}), so the cues of its "
                "projectiles, zones, trails and warnings so far may be wrong; "
                "change it only through Fight and Actor",
                stacklevel=2,
            )
        return reader


class FrameReader:
    """Finds the cues that begin and end from one frame to the next."""

    def __init__(self) -> None:
        self.cues: list[SceneCue] = []
        self._before: Frame | None = None
        self._lasting: dict[tuple[str, str], tuple[int, _Shown]] = {}
        """By what it is on and its tag, each with its key."""
        self._trails: set[tuple[int, str]] = set()
        self._parry_signals = implied_cues.ParrySignals()
        self._serials: Counter[int] = Counter()

    def read(self, frame: Frame, run: Run) -> list[SceneCue]:
        count, before, self._lasting = len(self.cues), self._lasting, {}
        self._serials.clear()
        for holder, shown in _lasting_cues(frame):
            was = before.pop((holder, shown.tag), None)
            # The ability system's own keys count up, so these count down.
            key = was[0] if was else -1 - len(self.cues)
            self._lasting[holder, shown.tag] = key, shown
            for kind in () if was else ("on_active", "while_active"):
                self._add(frame, shown, kind, key)
        for key, shown in before.values():
            self._add(frame, shown, "removed", key)
        for shown in (*self._new_trails(frame, run), *self._signals(frame)):
            self._add(frame, shown, "executed")
        self._before = frame
        return self.cues[count:]

    def _add(self, frame: Frame, shown: _Shown, kind: str, key: int = 0) -> None:
        tag, actor, location, radius = shown
        serial = self._serials[actor]
        self._serials[actor] += 1
        self.cues.append(
            SceneCue(frame.tick, actor, serial, tag, kind, key, actor or None, location, radius=radius)
        )

    def _new_trails(self, frame: Frame, run: Run) -> Iterator[_Shown]:
        """One for each swing, even if hit-pause breaks it in two."""
        for event in frame.events:
            if isinstance(event, BladeSwept) and (event.fighter, event.trail) not in self._trails:
                self._trails.add((event.fighter, event.trail))
                yield _Shown(event.trail, event.fighter)
        self._trails = {each for each in self._trails if _is_swinging(each[0], frame, run)}

    def _signals(self, frame: Frame) -> Iterator[_Shown]:
        player = frame.players[0]
        for cue, warnings in (
            (GROUND_CUE, implied_cues.new_warnings(self._before.warnings if self._before else (), frame)),
            (PARRY_CUE, self._parry_signals.due(frame, player.hero)),
        ):
            for each in warnings:
                if tag := implied_cues.warning_cue(cue, each, frame.looks):
                    yield _Shown(tag, each.owner or LEVEL, each.centre, each.radius)
        if frame.tick % implied_cues.HEARTBEAT_TICKS == 0 and implied_cues.heart_beats(frame, player):
            yield _Shown(implied_cues.HEARTBEAT, player.hero)


def _is_swinging(fighter: int, frame: Frame, run: Run) -> bool:
    """A guest has no hitboxes for the other fighters, so it goes by their poses."""
    pose = None if run.authority else frame.poses.get(fighter)
    return fighter in run.swinging or (pose is not None and pose.phase == "active")


def _lasting_cues(frame: Frame) -> Iterator[tuple[str, _Shown]]:
    """Each after a name for what it is on."""
    for holder, entity in frame.entities.items():
        tag = implied_cues.entity_cue(entity, frame.looks)
        # The tag that data gave it counts too, even if it has no look and a default stands in.
        own = [entity.cue] if entity.cue and not tag.startswith(entity.cue) else []
        for each in filter(None, (tag, *own)):
            yield holder, _Shown(each, entity.owner or LEVEL, entity.position, entity.radius)
    for holder, mark in implied_cues.marks(frame, frame.players[0]).items():
        yield holder, _Shown(mark.tag, mark.fighter)
