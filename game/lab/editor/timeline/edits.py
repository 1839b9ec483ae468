"""The changes to the data that moving something on a timeline comes to."""

from collections.abc import Mapping
from typing import Literal

from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.lab.editor.gestures import Edit
from game.lab.editor.timeline.chart import Chart, Lane
from game.lab.editor.timeline.retiming import Phase, Retiming
from game.lab.tuning.tuner import Fix, RefusedError

Grip = Literal["whole", "start", "end"]
"""The part of a lane that is moved."""

MAX_FRAMES = 3600
_DIGITS = 3


def grips_of(lane: Lane) -> tuple[Grip, ...]:
    if lane.kind == "step":
        return ("end",) if lane.timer else ()
    return ("whole", "start", "end") if lane.kind == "window" else ("whole",)


def phase_resized(rules: Rules, retiming: Retiming, phase: Phase, length: int) -> Edit:
    shortest, name, path = retiming.shortest(phase), phase.capitalize(), retiming.key.path
    if phase == "active" and not shortest:
        return Edit({}, RefusedError("This move strikes in an instant, so it has no active frames.", path))
    allowed = max(shortest, min(length, MAX_FRAMES))
    changes = retiming.changes(rules, {phase: allowed})
    if allowed == length or length < allowed == 0:
        return Edit(changes)
    why = f"{name} can be at most {MAX_FRAMES} frames."
    if length < shortest:
        windows = ", ".join(retiming.windows_within(phase))
        why = f"{name} needs at least {frames(shortest)}{windows and f', to hold {windows}'}."
    return Edit(changes, RefusedError(why, path, Fix(f"Make it {frames(allowed)}", changes)))


def lane_moved(chart: Chart, lane: Lane, grip: Grip, by: int) -> Edit:
    """`lane` is as it was before the gesture, and `by` is in frames."""
    if grip not in grips_of(lane):
        why = "A formula says how long it lasts" if lane.end > lane.start else "It runs when its script does"
        return Edit({}, RefusedError(f"{lane.title} cannot be moved here. {why}.", lane.path))
    if timer := lane.timer:
        each = min(max(round((lane.end - lane.start + by) / timer.repeats), 1), MAX_FRAMES)
        return Edit({timer.path: round(each / timer.frames_a_second, _DIGITS)})
    if grip == "start":
        return Edit(_placed(lane, grip, min(max(by, -lane.start), lane.end - lane.start - 1)))
    by = min(max(by, -lane.start if grip == "whole" else lane.start - lane.end + 1), MAX_FRAMES)
    allowed = _placed(lane, grip, min(by, chart.frames - lane.end))
    return Edit(allowed, _overrun(chart, lane, lane.end + by, _placed(lane, grip, by)))


def window_placed(chart: Chart, lane: Lane, start: int, end: int) -> Edit:
    changes = {(*lane.path, "start"): start, (*lane.path, "end"): end}
    refusal = _overrun(chart, lane, end, changes)
    return Edit({} if refusal else changes, refusal)


def frames(count: int) -> str:
    return f"{count} frame{'s' * (count != 1)}"


def _overrun(chart: Chart, lane: Lane, end: int, changes: Mapping[KeyPath, int]) -> RefusedError | None:
    if end <= chart.frames or chart.key is None:
        return None
    where = f"would {'end' if lane.kind == 'window' else 'be'} on frame {end}"
    fix = Fix(f"Lengthen the section to {frames(end)}", {**changes, (*chart.key.path, "frames"): end})
    why = f"{lane.title} {where}, but the section has {frames(chart.frames)}."
    return RefusedError(why, lane.path, fix if end <= MAX_FRAMES else None, f"{lane.kind} {lane.label}")


def _placed(lane: Lane, grip: Grip, by: int) -> dict[KeyPath, int]:
    if lane.kind == "notify":
        return {(*lane.path, "at"): lane.start + by}
    edges = {"start": lane.start + by, "end": lane.end + by}
    return {(*lane.path, edge): frame for edge, frame in edges.items() if grip in (edge, "whole")}
