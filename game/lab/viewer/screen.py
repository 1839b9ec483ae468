"""The replay viewer."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.bots import make_bot
from game.content.units import TICK_RATE
from game.driver import Session
from game.lab.keys import ASKING_BOTS, LAB, VIEWING
from game.lab.viewer.owner import ViewerOwner
from game.lab.viewer.playback_controls import PlaybackControls, faster, run_for
from game.lab.viewer.seek_bar import AREA, BAR, Flag, SeekBar, clock, draw_status
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.hud.hud import Hud
from game.view.projection import to_map
from game.view.scenery.map_cache import MAX_KEPT
from game.view.screens.offer import OfferCards
from game.view.ui import panel, text_layout
from game.view.ui.base import Widget
from game.view.ui.hints import HINT_HEIGHT, draw_hints
from game.view.ui.panel import LINE_HEIGHT, PADDING
from game.view.ui.text_layout import Line
from game.view.world.world_view import WorldView
from gas import GasError

BOT = "expert"
ALL_KEYS = VIEWING._replace(bindings=VIEWING.bindings + LAB.bindings + ASKING_BOTS.bindings)
NOTICE = pygame.Rect(196, 7, 310, 0)
INSPECTOR_ROOM = 110
FIGURE = 60, 70  # pixels; the room that a notice leaves for a fighter, above its feet
WORK_SECONDS = {True: 0.004, False: 0.010}  # of a frame, while playing and while not
WAITING_SECONDS = 0.05  # of each frame, spent on work that the user is waiting for
PROBLEM_SECONDS = 6
MAX_PROBLEM = 300  # characters
WORK_STRIDE = 4  # ticks at a time
# Scrubbing starts at this many ticks a frame, and doubles each time it has been held this many frames.
SCRUB_SPEED, SCRUB_DOUBLING, MAX_SCRUB_SPEED = 2, 40, 256


class Wait(NamedTuple):
    """Something that must wait until the recording has been played far enough out of sight."""

    words: str
    is_over: Callable[[], bool]
    then: Callable[[], None]


class Viewer(Screen):
    """Shows a recording's track. Nothing in it changes unless the user takes over."""

    title = "REPLAY"

    def __init__(self, owner: ViewerOwner, playback: PlaybackControls) -> None:
        self._owner, self._app, self.playback = owner, owner.game.app, playback
        self.replay = playback.replay
        frame = self.replay.frame(playback.tick)
        self.world = WorldView(frame, owner.game.map_cache, self._app)
        for level in self.replay.track.maps()[:MAX_KEPT]:
            self.world.preload(level)
        self._hud, self._cards = Hud(self.world, self._app), OfferCards(self._app, self.world)
        self._seek_bar = SeekBar(playback, [player.hero for player in frame.players], self.seek)
        self._scrubbed_for = 0
        self._is_closed = False
        self._fault = ""
        self._wait: Wait | None = None
        self._problem_seen_at = math.inf

    def close(self) -> None:
        self._is_closed = True
        self.world.close()

    def contexts(self) -> Sequence[MappingContext]:
        return (VIEWING, LAB, *self._owner.inspector.contexts())

    def focused(self) -> Sequence[Widget]:
        return self._owner.inspector.focused()

    def on_action(self, action: str) -> None:
        playback = self.playback
        match action:
            case "freeze":
                if playback.at_end:
                    self.seek(playback.first)
                playback.playing = not playback.playing
            case "frame_on":
                playback.playing = False
                self._catch_errors(self.step)
            case "frame_back":
                playback.playing = False
                self.seek(playback.tick - 1)
            case "scrub_back" | "scrub_on" if not self._app.controls.holds(action):  # Its hint was clicked.
                self.seek(playback.tick + TICK_RATE * (1 if action == "scrub_on" else -1))
            case "slower" | "faster":
                playback.speed = faster(playback.speed, 1 if action == "faster" else -1)
            case "mark_back" | "mark_on":
                self.seek(playback.near_mark(forward=action == "mark_on"))
            case "to_start" | "to_end" | "watch":
                self.seek(playback.last if action == "to_end" else playback.first)
            case "take_over":
                self.with_session(lambda session: self._owner.take_over(session, None))
            case "hand_over":
                self.with_session(
                    lambda each: self._owner.take_over(each, make_bot(BOT, each.recording.seed))
                )
            case "keep":
                self._owner.keep(self.replay)
            case "write_test":
                playback.playing = False
                self.with_session(self._owner.write_test)
            case "back":
                self._owner.leave()
            case _:
                self._owner.on_action(action)

    def tick(self) -> None:
        state, playback = self._app.controls.sample(), self.playback
        asked = state.held | state.pressed
        direction = ("scrub_on" in asked) - bool(asked & {"scrub_back", "rewind"})
        self._scrubbed_for = self._scrubbed_for + 1 if direction else 0
        if self._wait:
            self._catch_errors(self._work_while_waiting)
        elif direction:
            playback.playing &= "rewind" not in asked
            time_scale = min(SCRUB_SPEED << min(self._scrubbed_for // SCRUB_DOUBLING, 8), MAX_SCRUB_SPEED)
            self.seek(playback.tick + direction * time_scale)
        elif self._app.ui.dragged is not self._seek_bar:
            playback.playing &= not playback.at_end
            for _ in range(playback.due()):
                if playback.playing:
                    self._catch_errors(self.step)
            self._catch_errors(lambda: self.work_ahead(WORK_SECONDS[playback.playing]))
        self._catch_errors(self._bring_session_along)

    def step(self) -> None:
        if not self.playback.at_end:
            self.world.advance(self.replay.frame(self.playback.tick + 1))
            self.playback.tick += 1

    def seek(self, tick: int) -> None:
        playback = self.playback
        self._fault, tick = "", max(playback.first, min(tick, playback.last))
        self._app.audio.stop_sounds()
        self._when(
            f"Winding to {clock(tick)}...",
            lambda: tick < len(self.replay.track),
            lambda: self.arrive_at(min(tick, playback.last)),
        )

    def with_session(self, use: Callable[[Session], None]) -> None:
        """Gives `use` the fight itself, at this tick, once it is known that a file still verifies."""
        replay, tick = self.replay, self.playback.tick

        def is_ready() -> bool:
            return replay.session is None or (not replay.file and replay.session.seeks_quickly(tick))

        def go() -> None:
            if session := replay.session:
                if session.run.tick != tick:
                    session.seek(tick)
                use(session)
            else:
                self._app.toasts.show("This replay can only be watched", [replay.problem or ""], "ember")

        self._when("Checking the recording...", is_ready, go)

    def arrive_at(self, tick: int) -> None:
        if tick != self.playback.tick:
            self.world.jump(self.replay.frame(tick))
            self.playback.tick = tick

    def work_ahead(self, seconds: float) -> None:
        run_for(seconds, lambda: self.replay.work(WORK_STRIDE))

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        playback = self.playback
        self.world.draw(
            canvas, min(playback.accumulator + blend * playback.speed, 1) if playback.playing else 1
        )
        self.draw_in_world(canvas)
        (self._cards if self._cards.offer else self._hud).draw(canvas)
        self._owner.inspector.draw(canvas, blend)
        self._draw_controls(canvas)
        self._draw_notice(canvas)

    def draw_in_world(self, canvas: pygame.Surface) -> None:
        """Over the fighters, and under the HUD."""

    def hints(self) -> dict[str, str]:
        """Actions, and what they do."""
        playable = self.replay.session is not None
        return {
            "freeze": "pause" if self.playback.playing else "play",
            "scrub_back scrub_on": "scrub",
            "faster slower": "speed",
            "mark_back mark_on": "hits",
            **({"take_over": "take over", "hand_over": "bot"} if playable else {}),
            "keep": "keep",
            **({"write_test": "test", "what_if": "what if"} if playable else {}),
            "back": "close",
        }

    def flags(self) -> list[Flag]:
        return [Flag(self.replay.desync.tick, "red")] if self.replay.desync else []

    def stale_from(self) -> int | None:
        return None

    def notice(self) -> list[Line]:
        replay, lines = self.replay, []
        if replay.problem and (self.playback.at_end or not self.playback.playing or self._is_news()):
            lines += [Line(replay.problem[:MAX_PROBLEM], "red"), Line(self._what_is_shown(), "dim")]
        if self.playback.at_end:
            cut_off = replay.file and replay.file.cut_off
            lines.append(Line("The file was cut off here." if cut_off else "The recording ends here."))
            lines += [offer()] * (replay.session is not None)
        return lines

    def notice_hints(self) -> dict[str, str]:
        """Actions to offer under the notice, and what they do."""
        return {}

    def notice_subjects(self) -> set[int]:
        """The ids of the fighters that the notice is about."""
        return set()

    def _is_news(self) -> bool:
        """A problem stays on screen for a few seconds of play, and then only while paused."""
        self._problem_seen_at = min(self._problem_seen_at, self.world.now())
        return self.world.now() - self._problem_seen_at < PROBLEM_SECONDS

    def _what_is_shown(self) -> str:
        if self.replay.file and not self.replay.file.track:
            return "From there it follows the positions, health and hits that the file stores."
        return "It is shown as it was recorded, with no what-if and no take-over."

    def _when(self, words: str, is_over: Callable[[], bool], then: Callable[[], None]) -> None:
        self._wait = None
        if self.replay.is_done or is_over():
            self._catch_errors(then)
        else:
            self._wait = Wait(words, is_over, then)

    def _work_while_waiting(self) -> None:
        wait = self._wait
        if wait and run_for(WAITING_SECONDS, lambda: self.replay.work(WORK_STRIDE) or wait.is_over()):
            self._wait = None
            wait.then()

    def _bring_session_along(self) -> None:
        """For the inspector, which needs the fight itself at the tick that is shown, and its latest hits."""
        session, tick, inspector = self.replay.session, self.playback.tick, self._owner.inspector
        if session is None or self._is_closed or session.run.tick == tick:
            return
        if self.replay.file and session.indexed < tick:
            return
        if 0 < tick - session.run.tick <= TICK_RATE:
            while session.run.tick < tick:
                inspector.on_events(session.step())
        elif inspector.is_showing and session.seeks_quickly(tick):
            session.seek(tick)

    def _draw_controls(self, canvas: pygame.Surface) -> None:
        ui, bar, room = self._app.ui, self._seek_bar, panel.backdrop(canvas, AREA)
        draw_status(canvas, room, self.title, self.playback)
        bar.flags, bar.stale_from = self.flags(), self.stale_from()
        ui.draw(canvas, bar, BAR)
        draw_hints(canvas, ui, room.move_to(top=BAR.bottom + 4), self._app.hints(ALL_KEYS, self.hints()))

    def _draw_notice(self, canvas: pygame.Surface) -> None:
        lines = [Line(self._fault, "red")] if self._fault else self.notice()
        if self._wait:
            lines = [Line(self._wait.words, "gold")]
        width = NOTICE.width - (INSPECTOR_ROOM if self._owner.inspector.is_open else 0)
        if pieces := sum(len(text_layout.wrapped(line.words, width - 2 * PADDING)) for line in lines):
            hints = self._app.hints(ALL_KEYS, self.notice_hints())
            height = pieces * LINE_HEIGHT
            area = pygame.Rect(NOTICE.topleft, (width, height + len(hints) * HINT_HEIGHT + 2 * PADDING))
            room = panel.backdrop(canvas, self._clearest_place(area))
            panel.draw_lines(canvas, room.move_to(height=height), lines)
            for row, hint in enumerate(hints):
                draw_hints(canvas, self._app.ui, room.move(0, height + 3 + row * HINT_HEIGHT), [hint])

    def _clearest_place(self, area: pygame.Rect) -> pygame.Rect:
        """Where it covers least of the hero and of the fighters that it is about; `area` if that will do."""
        fighters, corner = self.world.frame.fighters, self.world.camera.corner
        others = (
            pygame.Vector2(fighters.position(each)) for each in self.notice_subjects() if each in fighters
        )
        figures = [
            pygame.Rect((0, 0), FIGURE).move_to(midbottom=to_map(feet) - corner)
            for feet in (self.world.focus, *others)
        ]
        foot = area.move_to(bottomright=(AREA.right, AREA.top - 2 * PADDING))
        places = area, foot, area.move_to(right=AREA.right), area.move_to(left=AREA.left)
        return min(places, key=lambda place: sum(math.prod(place.clip(each).size) for each in figures))

    def _catch_errors(self, work: Callable[[], object]) -> None:
        """A track can be damaged, and rules that load can fail in a tick. The rest must stay watchable."""
        try:
            work()
        except GasError as error:
            self._fault, self.playback.playing = f"The replay stops here: {error}", False
            self._wait = None


def offer() -> Line:
    take_over, hand_over = (VIEWING.labels(action)[0] for action in ("take_over", "hand_over"))
    return Line(f"{take_over}: take over and play on.   {hand_over}: hand over to a bot.", "gold")
