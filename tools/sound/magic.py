"""Fire, and what is left of a Guardian."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.layers import BELL, burst, flame, flutter, grains, ring, thump, whoosh


def _embers(rng: Generator, seconds: float, count: int) -> Signal:
    return grains(rng, seconds, count, 1500, 8000, size=0.01)


def cast_fire(rng: Generator) -> Signal:
    ignition = mix(
        0.4 * burst(rng, 0.05, 2000, 8000),
        after(0.03, 0.5 * thump(rng, 0.3, start=170, end=68)),
        flame(rng, 0.6, [260, 1300, 800, 380], peak=0.2),
        0.7 * flame(rng, 0.5, [120, 320, 130], peak=0.2),
        after(0.04, 0.35 * _embers(rng, 0.55, 24)),
    )
    return room(rng, saturate(ignition, drive=1.8), 0.7, wet=0.18)


def fireball_burst(rng: Generator) -> Signal:
    blast = mix(
        0.8 * burst(rng, 0.08, 800, 7000),
        0.7 * thump(rng, 0.6, start=160, end=48),
        1.1 * flutter(rng, burst(rng, 0.9, 90, 900, attack=0.004), rate=40, depth=0.6),
        0.8 * flame(rng, 0.7, [2200, 700, 350, 200], peak=0.06),
    )
    return room(
        rng, mix(saturate(blast, drive=2.6), after(0.08, 0.3 * _embers(rng, 0.85, 36))), 1.0, wet=0.22
    )


def hit_fire(rng: Generator) -> Signal:
    sear = mix(
        0.6 * thump(rng, 0.2, start=220, end=85),
        burst(rng, 0.14, 300, 2200),
        0.8 * flame(rng, 0.32, [1600, 700, 400], peak=0.08),
        0.45 * flutter(rng, burst(rng, 0.7, 3500, 10000, attack=0.02), rate=200, depth=0.9),
        0.5 * _embers(rng, 0.35, 16),
    )
    return room(rng, saturate(sear, drive=2.2), 0.5, wet=0.15)


def burn(rng: Generator) -> Signal:
    lick = mix(
        0.7 * flame(rng, vary(rng, 0.42, by=0.15), [300, 800, 350], peak=0.2),
        0.15 * whoosh(rng, 0.4, [6000, 4500], peak=0.25),
        _embers(rng, 0.42, 15),
    )
    return room(rng, lick, 0.35, wet=0.1)


def dissolve(rng: Generator) -> Signal:
    """Ash lifting on the air, with glints in it."""
    glints = (
        after(0.06 * index, 0.13 * 0.85**index * ring(rng, 0.45, vary(rng, 1300 + 260 * index), BELL[:4]))
        for index in range(10)
    )
    ash = mix(
        0.7 * flutter(rng, whoosh(rng, 1.0, [600, 2200, 6000], peak=0.25), rate=120, depth=0.7),
        0.3 * whoosh(rng, 0.6, [320, 140], peak=0.15),
        0.45 * _embers(rng, 0.9, 60),
        *glints,
    )
    return room(rng, ash, 1.0, wet=0.35)
