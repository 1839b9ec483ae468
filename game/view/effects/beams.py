"""Lines between two places: rays, arcs of lightning, chains and tethers."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from pygame import Vector2

from game.content import cues
from game.view.effects.visuals import Visual
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue, Stroke
from game.view.render.shapes import LONGEST
from game.view.ui.theme import OUTLINE

HOLD = 0.55  # the share of a passing beam's time for which it keeps its width
FLICKERS = 24  # a second
KINK_SPACING, KINK, FORK = 13, 8, 16  # pixels
LINK = 5  # pixels
WAVE_STEP, WAVE_LENGTH, WAVE_HEIGHT = 5, 44, 4  # pixels
WAVE_SPEED = 3  # lengths a second


@dataclass
class Line(Visual):
    """From an anchor to another. With no other, it points ahead."""

    style: cues.Beam
    anchor: Anchor
    other: Anchor | None
    essential = True

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        style, anchor, other = self.style, self.anchor, self.other
        progress = 0.0 if self.lasting else self.progress(queue, style.duration)
        reach = other.position - anchor.position if other else anchor.facing * style.length
        if progress < 1 and (length := reach.length()) > style.forward:
            way, length = reach / length, min(length, LONGEST)
            start = Vector2(queue.pixel(anchor.position + way * style.forward, style.height + anchor.lift))
            end = Vector2(queue.pixel(anchor.position + way * length, style.height))
            if style.retracts:
                end, progress = end.lerp(start, progress), 0.0
            width = style.width * min(1.0, (1 - progress) / (1 - HOLD))
            if start.distance_to(end) >= 1:
                queue.strokes += SHAPES[style.shape or "ray"](style, start, end, width, queue.seconds)
        return progress < 1


def _bands(style: cues.Beam, points: list[Vector2], width: float) -> Iterator[Stroke]:
    """The last colour is the widest, and each before it lies within."""
    count = len(style.colours)
    for index in reversed(range(count)):
        yield Stroke(style.colours[index], points, max(1, round(width * (index + 1) / count)))


def _ray(style: cues.Beam, start: Vector2, end: Vector2, width: float, seconds: float) -> Iterator[Stroke]:
    throb = 1 + 0.18 * (int(seconds * FLICKERS) % 2)
    return _bands(style, [start, end], width * throb)


def _arc(style: cues.Beam, start: Vector2, end: Vector2, width: float, seconds: float) -> Iterator[Stroke]:
    dice, reach = Random(int(seconds * FLICKERS) + round(start.distance_to(end))), end - start
    count, way = max(2, round(reach.length() / KINK_SPACING)), reach.normalize()
    aside = way.rotate(90)
    kinks = [start + reach * step / count + aside * dice.uniform(-KINK, KINK) for step in range(1, count)]
    for kink in kinks[::3]:
        bend = kink + way.rotate(dice.choice((-50, 50))) * FORK / 2
        tip = bend + way.rotate(dice.uniform(-60, 60)) * FORK / 2
        yield Stroke(style.colours[len(style.colours) // 2], [kink, bend, tip], 1)
    yield from _bands(style, [start, *kinks, end], width * 0.7)


def _chain(style: cues.Beam, start: Vector2, end: Vector2, width: float, seconds: float) -> Iterator[Stroke]:
    """Links that are seen flat and edge-on in turn."""
    link = (end - start).normalize() * LINK
    joints = [start + link * step for step in range(int(start.distance_to(end) / LINK) + 1)]
    yield Stroke(OUTLINE, [start, end], 3)
    yield Stroke(style.colours[-1], [start, end], 1)
    for joint in joints[:-1:2]:
        ends = [joint + link * 0.2, joint + link * 0.8]
        yield Stroke(OUTLINE, ends, round(width) + 2)
        yield Stroke(style.colours[0], ends, round(width))
        yield Stroke(OUTLINE, ends, 1)


def _wave(style: cues.Beam, start: Vector2, end: Vector2, width: float, seconds: float) -> Iterator[Stroke]:
    """Two strands that twist round each other."""
    length, aside = start.distance_to(end), (end - start).normalize().rotate(90)
    count = max(2, round(length / WAVE_STEP))
    shares = [step / count for step in range(count + 1)]
    swings = [
        math.sin((share * length / WAVE_LENGTH + seconds * WAVE_SPEED) * math.tau)
        * min(1, 5 * share, 5 - 5 * share)
        for share in shares
    ]
    for side in -WAVE_HEIGHT, WAVE_HEIGHT:
        strand = [
            start.lerp(end, share) + aside * swing * side for share, swing in zip(shares, swings, strict=True)
        ]
        yield Stroke(style.colours[-1], strand, max(2, round(width * 0.6)))
        yield Stroke(style.colours[len(style.colours) // 3], strand, max(1, round(width * 0.3)))


SHAPES: dict[cues.BeamShape, Callable[[cues.Beam, Vector2, Vector2, float, float], Iterator[Stroke]]] = {
    "ray": _ray,
    "arc": _arc,
    "chain": _chain,
    "wave": _wave,
}
