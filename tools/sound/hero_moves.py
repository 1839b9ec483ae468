"""Roll attacks, charged heavies and the flask."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, glide, mix, room, saturate, sine, swell, vary
from tools.sound.layers import (
    BELL,
    BLADE,
    WOOD,
    bubble,
    burst,
    cloth,
    flesh,
    grains,
    grind,
    mail,
    quake,
    ring,
    rubble,
    thump,
    whoosh,
)


def swing_roll(rng: Generator) -> Signal:
    """A knee skids over grit under a low, wide sweep."""
    sweep = mix(
        0.45 * grind(rng, 0.22, [900, 500], peak=0.2),
        after(0.03, whoosh(rng, 0.26, [500, 1700, 900, 400], peak=0.3)),
        0.25 * mail(rng, 0.15, 6),
    )
    return room(rng, sweep, 0.4, wet=0.12)


def thrust_roll(rng: Generator) -> Signal:
    """A boot pushes off, and the point climbs."""
    spring = mix(
        0.6 * thump(rng, 0.1, start=190, end=90),
        0.3 * cloth(rng, 0.12),
        after(0.03, whoosh(rng, 0.2, [700, 2200, 4800], peak=0.55, octaves=0.5)),
    )
    return room(rng, spring, 0.35, wet=0.12)


def heavy_charge(rng: Generator) -> Signal:
    """A tone that climbs for as long as the charge takes."""
    seconds = 0.6
    tone = saturate(sine(glide(seconds, [110, 165, 294])), drive=2.5) * swell(seconds, 0.88)
    air = whoosh(rng, seconds, [300, 800, 2400], peak=0.88, octaves=0.6)
    return room(rng, mix(0.5 * tone, 0.7 * air, 0.2 * mail(rng, 0.15, 5)), 0.3, wet=0.1)


def heavy_ready(rng: Generator) -> Signal:
    """Steel rings out in a fifth, over a drum."""
    chime = mix(
        ring(rng, 0.6, 1175, BLADE[:4]),
        0.6 * ring(rng, 0.5, 1760, BELL),
        0.6 * thump(rng, 0.14, start=220, end=110),
    )
    return room(rng, chime, 0.5, wet=0.18)


def swing_charged(rng: Generator) -> Signal:
    leap = mix(
        0.6 * thump(rng, 0.12, start=160, end=70),
        whoosh(rng, 0.34, [220, 500, 1300, 350], peak=0.6),
        0.7 * whoosh(rng, 0.34, [80, 190, 70], peak=0.6),
    )
    return room(rng, saturate(leap, drive=1.5), 0.5, wet=0.14)


def axe_quake(rng: Generator) -> Signal:
    """The head bites into flagstones."""
    bite = mix(quake(rng, 0.5, 70), 0.4 * ring(rng, 0.3, vary(rng, 1400), BLADE), 0.4 * rubble(rng, 0.4, 12))
    return room(rng, bite, 0.6, wet=0.16)


def thrust_charged(rng: Generator) -> Signal:
    """A crack of air, a long tearing rush, and the skid that ends it."""
    lunge = mix(
        0.8 * burst(rng, 0.03, 1500, 9000),
        0.7 * thump(rng, 0.16, start=240, end=80),
        whoosh(rng, 0.36, [900, 3800, 2600, 1200], peak=0.25, octaves=0.6),
        after(0.24, 0.4 * grind(rng, 0.22, [900, 450], peak=0.2)),
    )
    return room(rng, lunge, 0.5, wet=0.15)


def flask_open(rng: Generator) -> Signal:
    """The cork pops."""
    pop = mix(thump(rng, 0.06, start=900, end=380), 0.5 * ring(rng, 0.12, 520, WOOD))
    return room(rng, mix(0.3 * cloth(rng, 0.1), after(0.08, pop)), 0.3, wet=0.12)


def flask_gulp(rng: Generator) -> Signal:
    """Each gulp is higher, as the flask empties."""
    gulps = (
        after(0.17 * index, mix(bubble(0.11, pitch), 0.35 * flesh(rng, 0.1, start=500, end=1100)))
        for index, pitch in enumerate((230, 270, 330))
    )
    return room(rng, mix(*gulps), 0.3, wet=0.1)


def flask_spill(rng: Generator) -> Signal:
    splash = mix(
        0.6 * ring(rng, 0.18, 2300, BELL),
        after(0.03, flesh(rng, 0.3, start=3200, end=1200)),
        after(0.1, 0.5 * grains(rng, 0.3, 12, 1500, 5000)),
    )
    return room(rng, splash, 0.4, wet=0.14)
