"""The replay viewer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from game.bots import make_bot
from game.driver import Session
from game.lab.viewer.keys import LAB, VIEWING
from game.lab.viewer.seek_bar import AREA, BAR, Flag, SeekBar, clock
from game.lab.viewer.transport import Transport, faster, for_a_while
from game.lab.widgets import panel
from game.lab.widgets.panel import LINE_HEIGHT, PADDING, Line
from game.view.app import Screen
from game.view.controls import MappingContext
from game.view.hud.display import Hud
from game.view.projection import to_map
from game.view.stage import Stage
from game.view.ui import layout
from gas import GasError

if TYPE_CHECKING:
    from game.lab.viewer.theatre import Theatre

BOT = "expert"
NOTICE = pygame.Rect(196, 7, 310, 0)
INSPECTOR_ROOM = 110
HEADROOM = 70  # pixels; a notice that would come this near the hero's feet moves to the foot of the screen
SURVEY_SECONDS = {True: 0.004, False: 0.010}  # of a frame, while playing and while not
WINDING_SECONDS = 0.05  # of each frame, spent on the way to a far tick
WINDING_STRIDE = 4  # ticks at a time
# Scrubbing starts at this many ticks a frame, and doubles each time it has been held this many frames.
SCRUB_PACE, SCRUB_DOUBLING, FASTEST_SCRUB = 2, 40, 256


class Viewer(Screen):
    """Shows a recording. Nothing in it changes unless the user takes over."""

    title = "REPLAY"

    def __init__(self, theatre: Theatre, transport: Transport) -> None:
        self._theatre, self._app, self.transport = theatre, theatre.app, transport
        run = transport.session.run
        self.stage = Stage(run, theatre.game.sceneries, self._app)
        self.stage.preload()
        self._hud = Hud(self.stage, self._app.label)
        self._seek_bar = SeekBar(transport, [player.hero for player in run.players])
        self._scrubbed_for = 0
        self._fault = ""
        self._sought: int | None = None
        """A tick that is too far from any snapshot to reach within one frame."""

    def close(self) -> None:
        self._hud.close()
        self.stage.close()

    def contexts(self) -> Sequence[MappingContext]:
        return (VIEWING, LAB, *self._theatre.inspector.contexts())

    def on_action(self, action: str) -> None:
        transport = self.transport
        match action:
            case "freeze":
                if transport.at_end:
                    self.seek(transport.first)
                transport.playing = not transport.playing
            case "frame_on":
                transport.playing = False
                self._guarded(self.step)
            case "frame_back":
                transport.playing = False
                self.seek(transport.tick - 1)
            case "slower" | "faster":
                transport.speed = faster(transport.speed, 1 if action == "faster" else -1)
            case "mark_back" | "mark_on":
                self.seek(transport.near_mark(forward=action == "mark_on"))
            case "to_start" | "to_end" | "watch":
                self.seek(transport.last if action == "to_end" else transport.first)
            case "take_over" | "hand_over":
                seed = transport.session.recording.seed
                self._theatre.take_over(
                    transport.session, make_bot(BOT, seed) if action == "hand_over" else None
                )
            case "keep":
                self._theatre.keep(transport.session)
            case "back":
                self._theatre.leave()
            case _:
                self._theatre.on_action(action)

    def tick(self) -> None:
        intent, transport = self._app.controls.sample(), self.transport
        asked = intent.held | intent.pressed
        direction = ("scrub_on" in asked) - bool(asked & {"scrub_back", "rewind"})
        self._scrubbed_for = self._scrubbed_for + 1 if direction else 0
        pointer = self._app.window.to_canvas(intent.cursor) if intent.cursor and "point" in asked else None
        if pointer and pointer.y >= BAR.top - 2 * PADDING:
            self.seek(self._seek_bar.tick_at(pointer.x))
        elif self._sought is not None:
            self._guarded(self._wind_on)
        elif direction:
            transport.playing &= "rewind" not in asked
            pace = min(SCRUB_PACE << min(self._scrubbed_for // SCRUB_DOUBLING, 8), FASTEST_SCRUB)
            self.seek(transport.tick + direction * pace)
        else:
            transport.playing &= not transport.at_end
            for _ in range(transport.due()):
                if transport.playing:
                    self._guarded(self.step)
            if not self._fault:
                self._guarded(lambda: self.work_ahead(SURVEY_SECONDS[transport.playing]))

    def step(self) -> None:
        if not self.transport.at_end:
            happenings = self.transport.session.step()
            self.stage.tick(happenings)
            self._theatre.inspector.see(happenings)

    def seek(self, tick: int) -> None:
        self._fault, tick = "", max(self.transport.first, min(tick, self.transport.last))
        self._app.audio.stop_sounds()
        self._sought = tick if self._far_from(tick) else None
        if self._sought is None:
            self._guarded(lambda: self.arrive_at(tick))

    def sessions(self) -> list[Session]:
        """Those that move together."""
        return [self.transport.session]

    def arrive_at(self, tick: int) -> None:
        self.transport.seek(tick)

    def work_ahead(self, seconds: float) -> None:
        self.transport.survey(seconds)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        transport = self.transport
        self.stage.draw(canvas, min(transport.owed + blend * transport.speed, 1) if transport.playing else 1)
        self.draw_in_world(canvas)
        self._hud.draw(canvas)
        self._theatre.inspector.draw(canvas, blend)
        self._seek_bar.draw(canvas, self.title, self.hints(), self.flags(), self.stale_from())
        self._draw_notice(canvas)

    def draw_in_world(self, canvas: pygame.Surface) -> None:
        """Over the fighters, and under the HUD."""

    def hints(self) -> list[tuple[str, str]]:
        return [
            _hint("pause" if self.transport.playing else "play", "freeze"),
            _hint("scrub", "scrub_back", "scrub_on"),
            _hint("speed", "faster", "slower"),
            _hint("hits", "mark_back", "mark_on"),
            _hint("take over", "take_over"),
            _hint("bot", "hand_over"),
            _hint("keep", "keep"),
            (LAB.labels("what_if")[0], "what if"),
            _hint("close", "back"),
        ]

    def flags(self) -> list[Flag]:
        parting = self.transport.session.parting
        return [Flag(parting.tick, "red")] if parting else []

    def stale_from(self) -> int | None:
        return None

    def notice(self) -> list[Line]:
        session, lines = self.transport.session, []
        if (parting := session.parting) and parting.tick <= self.transport.tick:
            lines.append(Line(f"This version plays the recording differently from {parting}", "red"))
        if self.transport.at_end:
            ending = "The file was cut off here." if session.recording.cut_off else "The recording ends here."
            lines += [Line(ending), offer()]
        return lines

    def _far_from(self, tick: int) -> list[Session]:
        return [each for each in self.sessions() if each.run.tick != tick and not each.seeks_quickly(tick)]

    def _wind_on(self) -> None:
        tick = self._sought or 0

        def survey() -> bool:
            return all(each.survey(WINDING_STRIDE) for each in self._far_from(tick))

        if for_a_while(WINDING_SECONDS, survey):
            self._sought = None
            self.arrive_at(tick)

    def _draw_notice(self, canvas: pygame.Surface) -> None:
        lines = [Line(self._fault, "red")] if self._fault else self.notice()
        if self._sought is not None:
            lines = [Line(f"Winding to {clock(self._sought)}...", "gold")]
        width = NOTICE.width - (INSPECTOR_ROOM if self._theatre.inspector.is_open else 0)
        if pieces := sum(len(layout.wrapped(line.words, width - 2 * PADDING)) for line in lines):
            area = pygame.Rect(NOTICE.topleft, (width, pieces * LINE_HEIGHT + 2 * PADDING))
            hero_y = to_map(self.stage.focus).y - self.stage.camera.corner[1]
            if hero_y < area.bottom + HEADROOM:
                area.bottomright = AREA.right, AREA.top - 2 * PADDING
            panel.draw_lines(canvas, panel.backdrop(canvas, area), lines)

    def _guarded(self, work: Callable[[], object]) -> None:
        """Rules that load can still fail in a tick, and a recording of that must stay watchable."""
        try:
            work()
        except GasError as error:
            self._fault, self.transport.playing = f"The fight stops with an error: {error}", False
            self._sought = None


def offer() -> Line:
    take_over, hand_over = (VIEWING.labels(action)[0] for action in ("take_over", "hand_over"))
    return Line(f"{take_over}: take over and play on.   {hand_over}: hand over to a bot.", "gold")


def _hint(meaning: str, *actions: str) -> tuple[str, str]:
    return " ".join(VIEWING.labels(action)[0] for action in actions), meaning
