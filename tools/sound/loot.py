"""Chests, gold, gear and trade."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, vary
from tools.sound.instruments import bell, horns
from tools.sound.layers import BLADE, CRYSTAL, SHIELD, WOOD, burst, cloth, grind, mail, ring, thump, whoosh
from tools.sound.score import pitch_of, strum


def _coin(rng: Generator, pitch: float, seconds: float = 0.16) -> Signal:
    return mix(ring(rng, seconds, pitch, BLADE), 0.25 * burst(rng, 0.008, 4000, 10000))


def _coins(rng: Generator, seconds: float, count: int) -> Signal:
    starts = seconds * rng.random(count) ** 1.4
    return mix(*(after(at, rng.uniform(0.3, 0.7) * _coin(rng, rng.uniform(2400, 4200))) for at in starts))


def gold(rng: Generator) -> Signal:
    """Two coins ring a rising fourth, and drop among the others in the purse."""
    pitch = vary(rng, pitch_of("A6"), by=0.04)
    chink = mix(
        0.7 * _coin(rng, pitch),
        after(0.055, _coin(rng, pitch * 4 / 3, 0.35)),
        after(0.07, 0.35 * _coins(rng, 0.1, 4)),
        after(0.06, 0.2 * thump(rng, 0.05, start=340, end=200)),
    )
    return room(rng, chink, 0.4, wet=0.14)


def chest_open(rng: Generator) -> Signal:
    """The hasp snaps, the lid creaks and bangs back, and what is inside spills and shines."""
    opening = mix(
        0.6 * ring(rng, 0.12, 620, SHIELD),
        0.4 * burst(rng, 0.02, 1500, 6000),
        after(0.06, 0.45 * grind(rng, 0.22, [300, 520, 760], peak=0.6)),
        after(0.26, mix(0.8 * ring(rng, 0.2, 190, WOOD), 0.6 * thump(rng, 0.12, start=180, end=90))),
        after(0.22, 0.3 * strum(rng, bell, "D5 A5 D6 F#6", 0.3, gap=0.06)),
        after(0.4, 0.4 * _coins(rng, 0.45, 12)),
    )
    return room(rng, opening, 1.0, wet=0.24)


def gear_found(rng: Generator) -> Signal:
    """Something with buckles is caught and stowed."""
    catch = mix(
        0.5 * cloth(rng, 0.14),
        0.5 * thump(rng, 0.08, start=260, end=140),
        after(0.02, 0.6 * mail(rng, 0.2, 8)),
        after(0.06, 0.55 * ring(rng, 0.5, pitch_of("D6"), CRYSTAL)),
    )
    return room(rng, catch, 0.6, wet=0.2)


def treasure_found(rng: Generator) -> Signal:
    """The same, with a fanfare."""
    fanfare = mix(
        0.3 * whoosh(rng, 0.25, [900, 5000], peak=0.7),
        after(0.1, 0.4 * strum(rng, horns, "D3 A3 F#4", 0.5)),
        after(0.1, 0.35 * strum(rng, bell, "A5 D6 F#6 A6", 0.2, gap=0.07)),
    )
    return room(rng, mix(0.7 * gear_found(rng), fanfare), 1.2, wet=0.28)


def trade(rng: Generator) -> Signal:
    """A handful of coins is poured on a plank."""
    poured = mix(_coins(rng, 0.3, 11), after(0.03, 0.5 * ring(rng, 0.12, vary(rng, 260), WOOD)))
    return room(rng, poured, 0.4, wet=0.14)
