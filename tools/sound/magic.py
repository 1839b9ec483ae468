"""The hero's powers, what they leave on their victims, and what is left of a Guardian."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.layers import (
    AH,
    BELL,
    BLADE,
    OH,
    UH,
    WOOD,
    boil,
    burst,
    cry,
    embers,
    flame,
    flesh,
    flutter,
    quake,
    ring,
    rubble,
    sizzle,
    thump,
    whoosh,
)
from tools.sound.score import pitch_of


def cast_fire(rng: Generator) -> Signal:
    ignition = mix(
        0.4 * burst(rng, 0.05, 2000, 8000),
        after(0.03, 0.5 * thump(rng, 0.3, start=170, end=68)),
        flame(rng, 0.6, [260, 1300, 800, 380], peak=0.2),
        0.7 * flame(rng, 0.5, [120, 320, 130], peak=0.2),
        after(0.04, 0.35 * embers(rng, 0.55, 24)),
    )
    return room(rng, saturate(ignition, drive=1.8), 0.7, wet=0.18)


def fireball_burst(rng: Generator) -> Signal:
    blast = mix(
        0.8 * burst(rng, 0.08, 800, 7000),
        0.7 * thump(rng, 0.6, start=160, end=48),
        1.1 * flutter(rng, burst(rng, 0.9, 90, 900, attack=0.004), rate=40, depth=0.6),
        0.8 * flame(rng, 0.7, [2200, 700, 350, 200], peak=0.06),
    )
    return room(rng, mix(saturate(blast, drive=2.6), after(0.08, 0.3 * embers(rng, 0.85, 36))), 1.0, wet=0.22)


def hit_fire(rng: Generator) -> Signal:
    sear = mix(
        0.6 * thump(rng, 0.2, start=220, end=85),
        burst(rng, 0.14, 300, 2200),
        0.8 * flame(rng, 0.32, [1600, 700, 400], peak=0.08),
        0.45 * sizzle(rng, 0.7),
        0.5 * embers(rng, 0.35, 16),
    )
    return room(rng, saturate(sear, drive=2.2), 0.5, wet=0.15)


def burn(rng: Generator) -> Signal:
    lick = mix(
        0.7 * flame(rng, vary(rng, 0.42, by=0.15), [300, 800, 350], peak=0.2),
        0.15 * whoosh(rng, 0.4, [6000, 4500], peak=0.25),
        embers(rng, 0.42, 15),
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
        0.45 * embers(rng, 0.9, 60),
        *glints,
    )
    return room(rng, ash, 1.0, wet=0.35)


def poison(rng: Generator) -> Signal:
    return room(rng, mix(boil(rng, 0.26, 7), 0.3 * sizzle(rng, 0.6)), 0.3, wet=0.1)


def poison_burst(rng: Generator) -> Signal:
    """A blister pops, and what was in it boils away."""
    pop = mix(
        0.7 * thump(rng, 0.25, start=420, end=80),
        1.2 * flesh(rng, 0.4, start=1900, end=420),
        0.6 * burst(rng, 0.03, 900, 5000),
    )
    splash = mix(
        saturate(pop, drive=2.8), after(0.05, 0.6 * boil(rng, 0.6, 26)), after(0.04, 0.3 * sizzle(rng, 1.2))
    )
    return room(rng, splash, 0.7, wet=0.18)


def slam_cast(rng: Generator) -> Signal:
    """He heaves the weapon up, and the air goes with it."""
    heave = mix(
        0.6 * cry(rng, 0.2, [135, 175, 190], [UH, AH], size=1, rasp=0.5, levels=[0.7, 1, 0.5]),
        whoosh(rng, 0.42, [140, 420, 1500], peak=0.7),
        0.3 * whoosh(rng, 0.42, [1200, 5200], peak=0.8, octaves=0.35),
    )
    return room(rng, heave, 0.5, wet=0.15)


def slam_impact(rng: Generator) -> Signal:
    """Steel into stone, and a ring of air racing outward."""
    shock = mix(
        quake(rng, 0.9, pitch=52),
        0.4 * ring(rng, 0.7, vary(rng, 1150), BLADE),
        0.55 * whoosh(rng, 0.7, [4200, 1300, 350], peak=0.12, octaves=0.8),
        after(0.12, 0.25 * rubble(rng, 0.6, 14)),
    )
    return room(rng, shock, 1.2, wet=0.26)


def stun(rng: Generator) -> Signal:
    """A knock on the skull, and a ringing that goes round and round."""
    stars = (
        after(
            0.04 + 0.085 * index,
            0.5 * 0.8**index * ring(rng, 0.3, vary(rng, pitch_of(note), by=0.02), BELL[:3]),
        )
        for index, note in enumerate(["A6", "F6", "D7"] * 2)
    )
    return room(rng, mix(0.7 * ring(rng, 0.16, vary(rng, 520), WOOD), *stars), 0.6, wet=0.25)


def rage_roar(rng: Generator) -> Signal:
    """A war cry with a beast's under it, and fire catching."""
    vowels, levels = [UH, AH, AH, AH, OH], [0.7, 1, 1, 0.9, 0.5]
    fury = mix(
        cry(rng, 0.95, [150, 225, 235, 215, 150], vowels, size=0.95, rasp=0.75, levels=levels),
        0.5 * cry(rng, 1.0, [75, 112, 117, 107, 70], vowels, size=1.3, rasp=1, levels=levels),
        0.7 * thump(rng, 0.6, start=160, end=50),
        0.55 * flame(rng, 1.2, [200, 1600, 900, 400], peak=0.2),
        after(0.1, 0.2 * embers(rng, 1.1, 30)),
    )
    return room(rng, fury, 1.3, wet=0.28)


def rage_end(rng: Generator) -> Signal:
    """The fire is quenched."""
    quench = mix(
        flame(rng, 0.7, [1500, 500, 140], peak=0.12),
        0.3 * sizzle(rng, 1.1),
        0.35 * cry(rng, 0.45, [125, 80], [UH, OH], size=1, rasp=0.6, levels=[0.8, 1, 0.2]),
    )
    return room(rng, quench, 0.7, wet=0.2)
