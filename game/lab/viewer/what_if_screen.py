"""The viewer for a what-if: the fight under changed rules, with the original as a ghost."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.content.key_paths import Change, rule_changes
from game.content.units import TICK_RATE
from game.driver.watching import Replay, markers_in
from game.driver.what_if import WhatIf
from game.lab.keys import ASKING_BOTS
from game.lab.viewer.comparison import draw_comparison
from game.lab.viewer.owner import ViewerOwner
from game.lab.viewer.playback_controls import PlaybackControls, run_for
from game.lab.viewer.screen import Viewer, offer
from game.lab.viewer.seek_bar import Flag, clock
from game.scene.frame import Frame
from game.view.controls import MappingContext
from game.view.render.render_queue import RenderQueue
from game.view.ui.text_layout import Line, ellipsize
from game.view.ui.theme import PALETTE
from game.view.world.fighter_views import FighterViews

LEAD_IN = TICK_RATE
AFTERMATH = 20  # ticks shown of the first changed outcome before the viewer stops to say so
EPILOGUE = TICK_RATE * 3 // 2
GHOST_OPACITY = 88
COMPARE_STRIDE = 4
MAX_CHANGES = 2  # that are named on screen
MAX_CHANGE = 560  # pixels
STALE = "The recorded key presses no longer answer this fight."


class WhatIfViewer(Viewer):
    """Plays the changed fight, and pauses just after its first changed outcome."""

    title = "WHAT IF"

    def __init__(self, owner: ViewerOwner, what_if: WhatIf, original: Replay) -> None:
        """`what_if` has been compared as far as its first change, or to its end."""
        self.what_if, self.original = what_if, original
        super().__init__(owner, PlaybackControls(Replay(what_if.watch()), what_if.since))
        self.playback.marks, self._marked_to = [], what_if.since
        self._ghosts = FighterViews(self._original_frame(), self.world.scenery)
        self._table: bool | None = None
        self._question = _question(what_if)
        if change := what_if.first_change:
            self.seek(change.tick - LEAD_IN)

    def contexts(self) -> Sequence[MappingContext]:
        return (ASKING_BOTS, *super().contexts())

    def on_action(self, action: str) -> None:
        if action == "table":
            self._table = not self._shows_table
        elif action == "ask_bots":
            self._ask_bots()
        else:
            super().on_action(action)

    def tick(self) -> None:
        super().tick()
        self._owner.follow_rules()

    def step(self) -> None:
        if self.playback.at_end:
            return
        super().step()
        self._ghosts.advance(self._original_frame())
        self._ghosts.drop_absent()
        self._pose_ghosts(1 / TICK_RATE)
        if (stale := self.stale_from()) is not None and self.playback.tick == stale + AFTERMATH:
            self.playback.playing = False

    def arrive_at(self, tick: int) -> None:
        super().arrive_at(tick)
        self._ghosts = FighterViews(self._original_frame(), self.world.scenery)

    def work_ahead(self, seconds: float) -> None:
        what_if, playback = self.what_if, self.playback
        super().work_ahead(seconds / 2)
        run_for(seconds / 2, lambda: what_if.compare(COMPARE_STRIDE))
        if self._marked_to < (reached := what_if.after.run.tick):
            playback.marks += markers_in(what_if.after.recording.records, self._marked_to, reached)
            self._marked_to = reached
        if what_if.ended_early:
            playback.limit = min(playback.limit, reached + EPILOGUE)

    def draw_in_world(self, canvas: pygame.Surface) -> None:
        self._pose_ghosts(0)
        queue, was, now = RenderQueue(self.world.camera.corner, 0), self._original_frame(), self.world.frame
        for number, ghost in sorted(self._ghosts.in_view.items(), key=lambda each: each[1].position.y):
            if number not in now.fighters or _stance(now, number) != _stance(was, number):
                canvas.blit(_ghostly(ghost.image), ghost.corner(queue))

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        super().draw(canvas, blend)
        if self._shows_table:
            draw_comparison(canvas, *self.what_if.summaries, finished=self.what_if.done)

    def hints(self) -> dict[str, str]:
        kept = {
            actions: meaning
            for actions, meaning in super().hints().items()
            if actions not in ("what_if", "back")
        }
        return kept | {"table": "compare", "ask_bots": "better?", "back": "close"}

    def flags(self) -> list[Flag]:
        found = (self.what_if.first_change, "gold"), (self.what_if.first_outcome_change, "red")
        return [Flag(change.tick, colour) for change, colour in found if change]

    def stale_from(self) -> int | None:
        change = self.what_if.first_outcome_change
        return change.tick if change else None

    def notice(self) -> list[Line]:
        change, outcome = self.what_if.first_change, self.what_if.first_outcome_change
        if self.replay.problem and self.playback.at_end:
            return [Line(self.replay.problem, "red")]
        if change is None:
            if not self._question:
                return [Line("No rule has changed since this fight. Change one with F2, or in a file.")]
            return [*self._question, Line("That makes no difference to this fight, as it was played.")]
        lines = [*self._question, Line(f"First change, at {clock(change.tick)}: {change.what}", "gold")]
        stale = outcome is not None and outcome.tick <= self.playback.tick
        if stale and self.playback.playing:
            return [Line(STALE, "red"), offer()]
        if outcome and stale:
            lines.append(Line(f"First changed outcome, at {clock(outcome.tick)}: {outcome.what}", "red"))
            lines.append(Line(STALE))
        undecided = self.world.frame.status.outcome is None
        if self.playback.at_end and undecided:
            lines.append(Line("The recorded key presses have run out."))
        return [*lines, offer()] if undecided and (stale or self.playback.at_end) else lines

    def notice_hints(self) -> dict[str, str]:
        stale = self.stale_from()
        has_parted = stale is not None and stale <= self.playback.tick
        shows_no_more = self.what_if.first_change is None or self.playback.at_end
        if self._question and (has_parted or shows_no_more):
            return {"ask_bots": "Did it get better? Ask the bots."}
        return {}

    def notice_subjects(self) -> set[int]:
        what_if, subjects = self.what_if, set[int]()
        for change in filter(None, (what_if.first_change, what_if.first_outcome_change)):
            for side in what_if.before, what_if.after:
                for record in side.recording.records[change.tick - 1 : change.tick]:
                    subjects.update(record.deaths, (hit.victim for hit in record.hits))
        return subjects

    @property
    def _shows_table(self) -> bool:
        return self.playback.at_end if self._table is None else self._table

    def _ask_bots(self) -> None:
        """About the encounter on screen, or the one that this is the lead-in to."""
        self.playback.playing, tick = False, max(self.playback.tick, self.what_if.since + 1)
        self._when(
            "Finding the encounter...",
            lambda: self.what_if.before.seeks_quickly(tick) or self.what_if.compare(COMPARE_STRIDE),
            lambda: self._owner.ask_bots(self.what_if, (tick, tick + LEAD_IN)),
        )

    def _original_frame(self) -> Frame:
        return self.original.frame(min(self.playback.tick, self.original.last))

    def _pose_ghosts(self, elapsed: float) -> None:
        self._ghosts.look_from(self.world.camera.corner)
        self._ghosts.update(elapsed, self._ghosts.positions(1))


def _stance(frame: Frame, fighter: int) -> object:
    return frame.fighters.position(fighter), frame.poses.get(fighter)


def _question(what_if: WhatIf) -> list[Line]:
    """Which rules differ, where the comparison has got to."""
    old, new = (side.run.rules.data for side in (what_if.before, what_if.after))
    return lines_about(rule_changes(old, new))


def lines_about(changes: Sequence[Change]) -> list[Line]:
    lines = [Line(ellipsize(str(change), MAX_CHANGE), "magic") for change in changes[:MAX_CHANGES]]
    if len(changes) > MAX_CHANGES:
        lines.append(Line(f"and {len(changes) - MAX_CHANGES} more", "dim"))
    return lines


@lru_cache(512)
def _ghostly(image: pygame.Surface) -> pygame.Surface:
    ghost = pygame.transform.grayscale(image)
    ghost.fill(PALETTE["magic"].lit, special_flags=pygame.BLEND_RGB_MULT)
    ghost.fill(PALETTE["blue"].mid, special_flags=pygame.BLEND_RGB_ADD)
    ghost.set_alpha(GHOST_OPACITY)
    return ghost
