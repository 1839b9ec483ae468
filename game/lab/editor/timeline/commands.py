"""What a person can do to the move on a timeline, apart from which key or click asks for it."""

from functools import partial

import pygame

from game.content.key_paths import KeyPath, is_under
from game.lab.editor.gestures import Edit, typed_numbers
from game.lab.editor.popups import Chooser, Option, Prompt
from game.lab.editor.state import EditorState
from game.lab.editor.timeline import adding, edits
from game.lab.editor.timeline.chart import Chart, Lane, chart_of
from game.lab.editor.timeline.edits import Grip
from game.lab.editor.timeline.retiming import Phase, Retiming, retiming_for
from game.lab.editor.timeline.sections import SectionKey, section_key
from game.lab.tuning.fields import doc_of
from game.sim.montages import Notify
from game.sim.windows.base import Window
from game.sim.windows.kinds import WINDOW_KINDS
from gas import Ability

Item = Phase | Lane
"""What can be selected."""

_FIRST_KEYS: dict[str, KeyPath] = {"window": ("start",), "notify": ("at",)}


def id_of(item: Item) -> object:
    """It stays the same while the item moves."""
    return item.path if isinstance(item, Lane) else item


class Timeline:
    """The chart of the open move, the item that is selected on it, and their edits."""

    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._subject: object = None
        self._charts: tuple[Chart, Chart | None]
        self._phase: Phase = "wind-up"
        self._retiming: Retiming | None = None

    @property
    def chart(self) -> Chart:
        return self._read()[0]

    @property
    def saved(self) -> Chart | None:
        """None for a move that is not in the files."""
        return self._read()[1]

    @property
    def items(self) -> list[Item]:
        return [*self.chart.phases, *self.chart.lanes]

    @property
    def selected(self) -> Item | None:
        """The lane that holds the selected key, or else the phase that was selected last."""
        path, chart = self._state.selected, self.chart
        holding = (lane for lane in chart.lanes if is_under(path, lane.path))
        if lane := max(holding, key=lambda lane: len(lane.path), default=None):
            return lane
        return self._phase if self._phase in chart.phases else next(iter(self.items), None)

    def select(self, item: Item) -> None:
        if isinstance(item, Lane):
            # A key inside it makes the page unfold it.
            self._state.selected = item.path + _FIRST_KEYS.get(item.kind, ())
        elif key := self.chart.key:
            self._phase, self._state.selected = item, (*key.path, "frames")

    def span_of(self, item: Item) -> tuple[int, int]:
        return (item.start, item.end) if isinstance(item, Lane) else self.chart.phases[item]

    def mover(self, item: Item, grip: Grip) -> "partial[Edit]":
        """Gives the edit that moves it by some frames from where it is now. A phase is moved by its end."""
        chart = self.chart
        if isinstance(item, Lane):
            return partial(edits.lane_moved, chart, item, grip)
        assert chart.key
        earlier = [self._state.saved_rules, *([self._retiming.rules] if self._retiming else [])]
        self._retiming = retiming_for(self._state.rules, chart.key, *earlier)
        (start, end) = chart.phases[item]
        return partial(self._resized, self._retiming, item, end - start)

    def ask_for_frames(self, item: Item, anchor: pygame.Rect) -> None:
        start, end = self.span_of(item)
        if not isinstance(item, Lane):
            title, numbers = f"{item.capitalize()}, in frames", [end - start]
        elif item.kind == "step":
            title, numbers = f"{item.title}: how many frames it lasts", [end - start]
        elif item.kind == "notify":
            title, numbers = f"{item.title}: its frame", [start]
        else:
            title, numbers = f"{item.title}: its start and end", [start, end]
        enter = partial(self._enter, item, numbers)
        self._state.show(Prompt(self._state, title, " ".join(map(str, numbers)), enter, anchor=anchor))

    def ask_what_to_add(self, frame: int, anchor: pygame.Rect) -> None:
        if (key := self.chart.key) is None:
            self._state.say("This ability has no montage. Add steps to its script on the page.")
            return
        options = [
            Option(str(kind.__struct_config__.tag), kind, "window", doc_of(kind)) for kind in WINDOW_KINDS
        ]
        options.insert(0, Option("notify", None, "one moment", doc_of(Notify)))
        title, add = f"Add at frame {min(frame, self.chart.frames)}", partial(self._add, key, frame)
        self._state.show(Chooser(self._state, title, options, add, anchor=anchor))

    def delete(self, lane: Lane) -> None:
        state, place = self._state, self.items.index(lane)
        with state.editing():
            state.tuner.apply(adding.deletion(state.rules, self.chart.key, lane))
            self.select(self.items[min(place, len(self.items) - 1)])
            state.say(f"Deleted {lane.kind} {lane.label}.")

    def _add(self, key: SectionKey, frame: int, kind: type[Window] | None) -> None:
        state = self._state
        path, value = (
            adding.new_window(state.rules, key, kind, frame)
            if kind
            else adding.new_notify(state.rules, key, frame)
        )
        state.tuner.apply({path: value})
        state.selected = path + _FIRST_KEYS["window" if kind else "notify"]
        state.say(f"Added {path[-1]}. Its fields are on the page.")

    def _enter(self, item: Item, before: list[int], typed: str) -> None:
        numbers, popup = typed_numbers(typed, len(before), int), self._state.popups[-1]
        if isinstance(item, Lane) and item.kind == "window":
            edit = edits.window_placed(self.chart, item, *numbers)
        else:
            grip: Grip = "whole" if isinstance(item, Lane) and item.kind == "notify" else "end"
            edit = self.mover(item, grip)(numbers[0] - before[0])
        if edit.refusal:
            if edit.refusal.fix:
                popup.dismiss()  # so that the fix can be clicked
            raise edit.refusal
        self._state.tuner.apply(edit.changes)

    def _resized(self, retiming: Retiming, phase: Phase, length: int, by: int) -> Edit:
        return edits.phase_resized(self._state.rules, retiming, phase, length + by)

    def _read(self) -> tuple[Chart, Chart | None]:
        rules, saved, move = self._state.rules, self._state.saved_rules, self._state.move
        if (subject := (rules.revision, saved.revision, move)) != self._subject:
            key = section_key(rules, move)
            is_saved = key.find(saved) if key else move.ability in saved.all(Ability)
            before = chart_of(saved, move.ability, key) if is_saved else None
            self._subject, self._charts = subject, (chart_of(rules, move.ability, key), before)
        return self._charts
