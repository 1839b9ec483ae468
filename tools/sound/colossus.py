"""The boss: a hollow stone idol with a furnace inside. Every sound has stone in it, and most have fire."""

from collections.abc import Sequence

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.instruments import gong
from tools.sound.layers import (
    AH,
    CLAY,
    CRYSTAL,
    OH,
    OO,
    boil,
    burst,
    cry,
    embers,
    flame,
    flutter,
    grains,
    grind,
    quake,
    ring,
    rubble,
    sizzle,
    thump,
    whoosh,
)

# (size of throat, multiple of the pitch, gain). The small ones are what a laptop can play.
THROATS = [(2.5, 1, 1.0), (1.7, 1.5, 0.7), (1.15, 2.83, 0.45)]


def _voice(rng: Generator, seconds: float, pitches: Sequence[float], levels: Sequence[float]) -> Signal:
    """Three throats at odds with each other, and the draught of the furnace behind them."""
    throats = (
        gain
        * cry(
            rng,
            seconds,
            [pitch * multiple for pitch in pitches],
            [OH, AH, AH, OO],
            size=size,
            rasp=0.9,
            levels=levels,
        )
        for size, multiple, gain in THROATS
    )
    return saturate(mix(*throats, 0.7 * flame(rng, seconds, [400, 1700, 1100, 350], peak=0.3)), drive=1.5)


def colossus_roar(rng: Generator) -> Signal:
    roar = mix(
        0.5 * grind(rng, 0.5, [150, 320], peak=0.3),
        after(0.1, _voice(rng, 2.0, [40, 62, 66, 60, 38], levels=[0.5, 1, 1, 0.9, 0.4])),
        after(0.15, 0.5 * thump(rng, 1.6, start=110, end=40)),
        after(0.5, 0.2 * rubble(rng, 1.9, 28)),
        after(0.3, 0.2 * embers(rng, 2.0, 50)),
    )
    return room(rng, roar, 2.0, wet=0.35)


def colossus_step(rng: Generator) -> Signal:
    tread = mix(
        0.7 * thump(rng, 0.5, start=115, end=46),
        burst(rng, 0.4, 160, 800, attack=0.004),
        0.7 * ring(rng, 0.3, vary(rng, 270, by=0.1), CLAY),
    )
    return room(rng, mix(saturate(tread, drive=2.4), after(0.05, 0.2 * rubble(rng, 0.35, 8))), 0.9, wet=0.22)


def colossus_swing(rng: Generator) -> Signal:
    """The shoulder grinds, and a burning wall goes by."""
    seconds = vary(rng, 0.75)
    sweep = mix(
        0.5 * grind(rng, 0.35, [190, 340], peak=0.2),
        saturate(whoosh(rng, seconds, [80, 260, 130, 60], peak=0.33), drive=2.2),
        0.7 * flame(rng, seconds, [350, 1300, 500, 220], peak=0.35),
        after(0.2, 0.2 * embers(rng, 0.6, 18)),
    )
    return room(rng, sweep, 0.9, wet=0.2)


def colossus_hurt(rng: Generator) -> Signal:
    """A chip flies off, and the hollow body groans."""
    chip = mix(
        0.7 * burst(rng, 0.04, 1200, 6500),
        0.8 * ring(rng, 0.25, vary(rng, 480, by=0.15), CLAY),
        after(0.02, 0.45 * rubble(rng, 0.3, 9)),
        after(0.04, 0.6 * _voice(rng, vary(rng, 0.4, by=0.15), [58, 52, 38], levels=[1, 0.7, 0.2])),
    )
    return room(rng, chip, 0.8, wet=0.2)


def colossus_slam(rng: Generator) -> Signal:
    """One fist lands just before the other."""
    fists = mix(
        0.85 * quake(rng, 0.8, pitch=55),
        after(vary(rng, 0.075, by=0.2), quake(rng, 1.7, pitch=39)),
        after(0.08, 0.5 * flame(rng, 1.1, [1800, 600, 200], peak=0.1)),
        after(0.2, 0.4 * rubble(rng, 1.3, 34)),
        after(0.2, 0.2 * embers(rng, 1.2, 30)),
    )
    return room(rng, fists, 1.7, wet=0.3)


def colossus_death(rng: Generator) -> Signal:
    """It cracks three times as it howls, comes down, and its fire goes out."""
    cracks = (
        after(start, 0.55 * mix(quake(rng, 0.4, pitch), 0.6 * rubble(rng, 0.5, 10)))
        for start, pitch in [(0.0, 80), (0.7, 70), (1.25, 62)]
    )
    ruin = mix(quake(rng, 2.0, pitch=37), 0.5 * gong(rng), after(0.1, 0.6 * rubble(rng, 2.0, 60)))
    end = mix(
        *cracks,
        0.8 * _voice(rng, 2.1, [60, 74, 58, 42, 26], levels=[0.9, 1, 0.8, 0.5, 0.2]),
        after(0.9, 0.45 * grind(rng, 1.3, [320, 120], peak=0.7)),
        after(1.9, 1.3 * ruin),
        after(2.3, 0.15 * sizzle(rng, 2.6)),
    )
    return room(rng, end, 2.2, wet=0.33)


def colossus_crouch(rng: Generator) -> Signal:
    """Its knees grind down, and the furnace draws breath."""
    gather = mix(
        grind(rng, 0.55, [340, 150], peak=0.4),
        0.7 * flame(rng, 0.6, [250, 700, 2000], peak=0.85),
        0.5 * _voice(rng, 0.55, [38, 44, 56], levels=[0.3, 0.7, 1]),
    )
    return room(rng, gather, 0.9, wet=0.2)


def colossus_leap(rng: Generator) -> Signal:
    """The floor cracks, and a rush of air goes up and comes down."""
    flight = mix(
        0.8 * quake(rng, 0.4, pitch=72),
        0.3 * rubble(rng, 0.6, 14),
        0.8 * saturate(whoosh(rng, 0.9, [160, 700, 520, 110], peak=0.8), drive=2),
    )
    return room(rng, flight, 1.1, wet=0.22)


def boulder_rip(rng: Generator) -> Signal:
    """Paving tears loose, and grit runs off it."""
    tear = mix(
        0.7 * thump(rng, 0.3, start=150, end=55),
        grind(rng, vary(rng, 0.5), [170, 420, 300], peak=0.5),
        after(0.2, 0.6 * ring(rng, 0.2, vary(rng, 330, by=0.1), CLAY)),
        after(0.22, 0.5 * rubble(rng, 0.7, 22)),
    )
    return room(rng, tear, 1.0, wet=0.22)


def boulder_crash(rng: Generator) -> Signal:
    crash = mix(
        quake(rng, 0.6, pitch=vary(rng, 68, by=0.12)),
        0.7 * ring(rng, 0.25, vary(rng, 380, by=0.15), CLAY),
        after(0.04, 0.8 * rubble(rng, 0.9, 36)),
    )
    return room(rng, crash, 1.1, wet=0.24)


def lava_rumble(rng: Generator) -> Signal:
    """Something swells under the floor, for as long as the lava warns."""
    swell = mix(
        flutter(rng, whoosh(rng, 3.0, [70, 110, 240], peak=0.85), rate=14, depth=0.6),
        0.45 * grind(rng, 2.8, [140, 200, 380], peak=0.8),
        after(1.2, 0.3 * boil(rng, 1.8, 22)),
    )
    return room(rng, swell, 1.6, wet=0.3)


def lava_flood(rng: Generator) -> Signal:
    flood = mix(
        0.7 * quake(rng, 0.9, pitch=50),
        flame(rng, 1.6, [1500, 700, 300], peak=0.12),
        after(0.1, 0.6 * boil(rng, 1.8, 40)),
        0.2 * sizzle(rng, 1.8),
    )
    return room(rng, flood, 1.6, wet=0.3)


def spring_burst(rng: Generator) -> Signal:
    """Cold water breaks out under hot stone."""
    water = mix(
        0.6 * thump(rng, 0.5, start=180, end=60),
        0.35 * sizzle(rng, 1.6),
        flutter(rng, whoosh(rng, 3.2, [700, 2600, 2000, 1500], peak=0.15, octaves=2.5), rate=70, depth=0.5),
        after(0.2, 0.5 * boil(rng, 2.6, 70)),
    )
    return room(rng, water, 1.8, wet=0.3)


def shard_burst(rng: Generator) -> Signal:
    """A splinter of hot, glassy stone shatters."""
    crack = mix(
        burst(rng, 0.07, 1200, 9000),
        0.55 * thump(rng, 0.2, start=250, end=85),
        0.7 * ring(rng, 0.2, vary(rng, 920, by=0.15), CRYSTAL),
        0.6 * flutter(rng, burst(rng, 0.3, 250, 1400), rate=60, depth=0.8),
    )
    splinters = mix(0.5 * grains(rng, 0.4, 26, 1400, 7000, size=0.035), 0.15 * sizzle(rng, 0.6))
    return room(rng, mix(saturate(crack, drive=2.4), after(0.03, splinters)), 0.7, wet=0.18)
