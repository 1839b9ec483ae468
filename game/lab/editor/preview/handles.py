"""The distances and angles of a move that can be dragged on the ground."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from game.content.fighters import SwingPath
from game.content.key_paths import KeyPath
from game.lab.editor.preview.demo import Demo, Moment
from game.lab.editor.timeline.steps import SIZES, PlacedStep, steps_of
from game.lab.inspector.shapes import ring
from game.lab.tuning.tuner import Changes
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.physics.extent import Extent
from game.sim.scripts.outline import estimate
from game.sim.steps.blast import AreaOfEffect
from game.sim.windows.base import Window

MAX_DISTANCE, MAX_ANGLE = 10_000, 1080
ROUND_THE_RIM = 50  # degrees to the right at which a circle is held, clear of those who stand in it
ALONG_THE_BLADE = 0.7  # where the end of an arc is held, clear of the reach's handle
ARC_STEP = 10  # degrees

_ARITHMETIC = re.compile(r"(?:(?!\b(?:if|and|or|not)\b)[^<>=])*|\([^()]*\)(?: [+-] [\d.]+)?")
"""A formula to which a term can be added with no brackets."""
_LAST_TERM = re.compile(r"(.*[\w)]) ([+-]) (\d+(?:\.\d+)?)")


class Handle(NamedTuple):
    """One number, and the point of the ground at which it is held."""

    label: str
    path: KeyPath
    value: float
    point: Vector2
    outline: Sequence[Point]
    changes: Callable[[float], Changes]
    """That give it a new value."""
    limits: tuple[float, float] = 1, MAX_DISTANCE
    axis: Vector2 | None = None
    """For a distance, the way in which it grows."""
    pivot: Vector2 | None = None
    """For an angle, the point that it turns about."""
    gain: float = 1
    """By how much the value changes for each unit or degree that the handle moves."""

    @property
    def id(self) -> tuple[str, KeyPath]:
        return self.label, self.path

    @property
    def reading(self) -> str:
        return f"{self.label} {self.value:g}{'' if self.pivot is None else '°'}"

    def change_between(self, start: Vector2, end: Vector2) -> float:
        """For a short move from one point of the ground to another."""
        if self.pivot is None:
            return (end - start).dot(self.axis or Vector2()) * self.gain
        return (((start - self.pivot).angle_to(end - self.pivot) + 180) % 360 - 180) * self.gain


def handles_of(demo: Demo) -> list[Handle]:
    """A formula counts as its value at the demo's level. A list of numbers by level has no handle."""
    found: list[Handle] = []
    if demo.key:
        for name, window in demo.key.read(demo.rules).windows.items():
            found += _of_window(demo, window, (*demo.key.path, "windows", name))
    for step in steps_of(demo.rules, demo.move.ability, demo.key):
        found += _of_step(demo, step)
    return list({handle.id: handle for handle in reversed(found)}.values())[::-1]


def _of_window(demo: Demo, window: Window, path: KeyPath) -> Iterator[Handle]:
    if swing := demo.rules.all(SwingPath).get(getattr(window, "swing", "")):
        yield from _of_swing(swing, demo.at((window.start + window.end) // 2))
    if isinstance(blast := getattr(window, "blast", None), AreaOfEffect):
        at, key = demo.at(window.end), (*path, "blast")
        centre = at.position + at.facing * blast.ahead
        yield _circle(f"{path[-1]} radius", (*key, "radius"), blast.radius, centre, at.facing)
        if blast.ahead:
            yield _line(f"{path[-1]} ahead", (*key, "ahead"), blast.ahead, at.position, at.facing, 0)
    if isinstance(distance := getattr(window, "distance", None), int | float):
        at = demo.at(window.start)
        yield _line(
            f"{path[-1]} distance", (*path, "distance"), distance, at.position, at.facing, -MAX_DISTANCE
        )


def _of_swing(swing: SwingPath, at: Moment) -> Iterator[Handle]:
    def place(angle: float, distance: float) -> Vector2:
        return at.position + at.facing.rotate(angle) * distance

    path, keys = (SwingPath.table, swing.name, "path"), swing.path
    tips = []
    for (angle, _, far), (next_angle, _, next_far) in pairwise(keys):
        count = int(abs(next_angle - angle) // ARC_STEP) + 1
        shares = (each / count for each in range(count + 1))
        tips += [place(angle + (next_angle - angle) * each, far + (next_far - far) * each) for each in shares]
    outline = [place(*keys[0][:2]), *tips, place(*keys[-1][:2])]
    angle, _, reach = max(keys, key=lambda key: (key[2], -abs((key[0] + 180) % 360 - 180)))

    def with_reach(value: float) -> Changes:
        return {path: [_plain(turn, near, max(far + value - reach, near)) for turn, near, far in keys]}

    def with_end(end: int, value: float) -> Changes:
        """The other end stays, and the keys between them follow in proportion."""
        by, last = value - keys[end][0], len(keys) - 1
        shares = (1 - abs(index - end) / last for index in range(len(keys)))
        return {path: [_plain(a + by * share, *ends) for (a, *ends), share in zip(keys, shares, strict=True)]}

    limits = max(near for _, near, _ in keys), MAX_DISTANCE
    yield Handle(
        "reach", path, reach, place(angle, reach), outline, with_reach, limits, at.facing.rotate(angle)
    )
    for label, end in ("arc start", 0), ("arc end", len(keys) - 1):
        turn, near, far = keys[end]
        point, turns = place(turn, near + (far - near) * ALONG_THE_BLADE), (-MAX_ANGLE, MAX_ANGLE)
        yield Handle(label, path, turn, point, outline, partial(with_end, end), turns, pivot=at.position)


def _of_step(demo: Demo, step: PlacedStep) -> Iterator[Handle]:
    planned, at = step.planned, demo.at(step.frame)
    described, facing = planned.description, at.facing
    target = demo.dummies[0] if demo.dummies else at.position
    is_from_caster = planned.origin in ("here", "caster") and not described.needs_target
    centre = (at.position if is_from_caster else target) + facing * planned.ahead
    library, level = demo.rules.library, demo.stage.granted.level
    sizes = {key: round(estimate(written, library, level), 2) for key, _, written in step.keys(*SIZES)}
    shape = {key: size for key, size in sizes.items() if key in Extent.__struct_fields__}
    extent = replace(described.extent, **shape) if described.extent else Extent()
    outline = _closed(extent.corners((centre.x, centre.y), (facing.x, facing.y)))
    is_shot = isinstance(step.entry, ProjectileDefinition)

    def handle_for(key: str, path: KeyPath, value: float) -> Handle | None:
        label = f"{step.entry.name if step.entry else planned.step.kind} {key}"
        if key in ("radius", "ahead") and not (value and (described.extent or described.reach)):
            return None
        if key == "radius" and is_shot:
            return _circle(label, path, value, at.position.lerp(target, 0.5), facing)
        if key == "radius" and extent.is_circle:
            return _circle(label, path, value, centre, facing)
        if key in ("radius", "length"):
            return _line(label, path, value, centre, facing)._replace(outline=outline)
        if key == "angle":
            point = centre + facing.rotate(value / 2) * extent.radius * ALONG_THE_BLADE
            return Handle(label, path, value, point, outline, _setter(path), (1, 360), pivot=centre, gain=2)
        if key == "width":
            side = facing.rotate(90)
            point = centre + facing * extent.length / 2 + side * value / 2
            return Handle(label, path, value, point, outline, _setter(path), axis=side, gain=2)
        if key == "ahead":
            return _line(label, path, value, centre - facing * value, facing, -MAX_DISTANCE)
        return _line(label, path, value, target if described.moves == "target" else at.position, facing)

    for key, path, written in step.keys(*SIZES):
        value = sizes[key]
        if not isinstance(written, str):
            yield from filter(None, [handle_for(key, path, value)])
        elif value > 0 and (handle := handle_for(key, path, value)):
            yield handle._replace(changes=partial(_shifted, path, written, value))


def _shifted(path: KeyPath, formula: str, before: float, value: float) -> Changes:
    """Adds to a formula, by way of the number at its end if it has one."""
    if value == before:
        return {path: formula}
    if not _ARITHMETIC.fullmatch(formula):
        formula = f"({formula})"
    tail = _LAST_TERM.fullmatch(formula)
    head, term = (tail[1], float(tail[2] + tail[3])) if tail else (formula, 0.0)
    (term,) = _plain(term + value - before)
    return {path: f"{head} {'+' if term > 0 else '-'} {abs(term)}" if term else head}


def _circle(label: str, path: KeyPath, radius: float, centre: Vector2, facing: Vector2) -> Handle:
    axis = facing.rotate(ROUND_THE_RIM)
    return _line(label, path, radius, centre, axis)._replace(outline=_closed(ring(centre, radius)))


def _line(
    label: str, path: KeyPath, length: float, start: Vector2, axis: Vector2, least: float = 1
) -> Handle:
    end = start + axis * length
    return Handle(label, path, length, end, [start, end], _setter(path), (least, MAX_DISTANCE), axis)


def _setter(path: KeyPath) -> Callable[[float], Changes]:
    return lambda value: {path: _plain(value)[0]}


def _closed(points: Sequence[Point]) -> list[Point]:
    return [*points, points[0]]


def _plain(*numbers: float) -> list[Any]:
    """As a person would write them."""
    rounded = (round(number, 2) for number in numbers)
    return [int(number) if number == int(number) else number for number in rounded]
