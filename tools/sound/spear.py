"""The spear: a narrow point on a springy shaft, so thinner and quicker than the axe."""

from numpy.random import Generator

from tools.sound.dsp import RATE, Signal, after, glide, mix, room, saturate, sine, vary
from tools.sound.layers import BLADE, WOOD, burst, cloth, flesh, grains, ring, thump, whoosh


def _quiver(sound: Signal, start: float, end: float) -> Signal:
    """The shaft shakes, at a rate that goes from `start` to `end`."""
    return sound * (1 + 0.85 * sine(glide(len(sound) / RATE, [start, end]))) / 2


def swing_spear(rng: Generator) -> Signal:
    """A thrust only rises in pitch, where a swing rises and falls."""
    seconds = vary(rng, 0.16, by=0.1)
    thrust = mix(
        whoosh(rng, seconds, [900, 2000, 3600], peak=0.45, octaves=0.6),
        0.5 * whoosh(rng, seconds, [260, 620], peak=0.35),
        after(seconds / 2, 0.12 * ring(rng, 0.12, vary(rng, 620), WOOD)),
    )
    return room(rng, thrust, 0.3, wet=0.1)


def hit_spear(rng: Generator) -> Signal:
    """The point punches in, and is drawn out wet."""
    stab = mix(
        1.2 * burst(rng, 0.02, 2500, 10000),
        after(0.004, 0.7 * thump(rng, 0.15, start=380, end=125)),
        0.8 * ring(rng, 0.14, vary(rng, 560, by=0.1), WOOD),
        after(0.005, flesh(rng, 0.15, start=3800, end=1300)),
    )
    wound = mix(
        saturate(stab, drive=3),
        0.2 * ring(rng, 0.14, vary(rng, 3300), BLADE[:4]),
        after(0.09, 0.4 * flesh(rng, 0.16, start=700, end=2600)),
    )
    return room(rng, wound, 0.4, wet=0.13)


def spear_throw(rng: Generator) -> Signal:
    launch = mix(
        0.4 * cloth(rng, 0.12),
        whoosh(rng, 0.2, [400, 1500, 900], peak=0.35),
        after(0.05, 0.8 * _quiver(whoosh(rng, 0.55, [3400, 2300, 1500], peak=0.12, octaves=0.3), 34, 22)),
    )
    return room(rng, launch, 0.5, wet=0.14)


def spear_thud(rng: Generator) -> Signal:
    """It sticks, and the shaft goes on shaking."""
    strike = mix(
        burst(rng, 0.03, 1200, 7000),
        0.7 * thump(rng, 0.12, start=280, end=120),
        0.4 * grains(rng, 0.14, 8, 1200, 5000),
    )
    shaft = _quiver(ring(rng, 0.85, vary(rng, 215), WOOD, brightness=0.95), 30, 19)
    return room(rng, mix(saturate(strike, drive=2), 1.7 * shaft), 0.45, wet=0.14)


def equip_spear(rng: Generator) -> Signal:
    """A twirl, and the shaft knocks into one hand and then the other."""
    twirl = mix(
        0.8 * _quiver(whoosh(rng, 0.24, [600, 1500, 1000], peak=0.5, octaves=0.7), 14, 20),
        after(0.16, 0.6 * ring(rng, 0.12, 470, WOOD)),
        after(0.23, mix(0.8 * ring(rng, 0.16, 620, WOOD), 0.3 * burst(rng, 0.03, 900, 4000))),
        after(0.23, 0.2 * ring(rng, 0.35, 3100, BLADE[:4])),
    )
    return room(rng, twirl, 0.45, wet=0.14)
