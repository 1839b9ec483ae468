"""The Warden: a thin, singing blade, a hollow voice behind a mask, water, and the cistern's long echo."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, glide, mix, room, saturate, sine, swell, vary
from tools.sound.layers import (
    AH,
    BELL,
    BLADE,
    CLAY,
    OH,
    OO,
    UH,
    boil,
    burst,
    cloth,
    cry,
    flutter,
    grains,
    ring,
    thump,
    whoosh,
)

D3, D4, A5, D6 = 146.8, 293.7, 880.0, 1174.7  # in the key of the music


def _water(rng: Generator, seconds: float) -> Signal:
    spray = flutter(rng, burst(rng, seconds, 900, 7000, attack=0.008), rate=120, depth=0.8)
    return mix(spray, after(0.03, 0.45 * boil(rng, seconds * 0.8, 14)))


def warden_swing(rng: Generator) -> Signal:
    cut = whoosh(rng, vary(rng, 0.17), [1500, 4200, 2200], peak=0.45, octaves=0.5)
    song = after(0.06, 0.16 * ring(rng, 0.3, vary(rng, 2 * D6), BLADE[:3]))
    return room(rng, mix(cut, song, 0.35 * cloth(rng, 0.16)), 0.5, wet=0.14)


def warden_thrust(rng: Generator) -> Signal:
    point = whoosh(rng, 0.2, [700, 2200, 5000], peak=0.55, octaves=0.5)
    weight = 0.7 * whoosh(rng, 0.24, [200, 520, 260], peak=0.45)
    return room(rng, mix(point, weight, after(0.1, 0.2 * ring(rng, 0.4, D6, BLADE[:4]))), 0.6, wet=0.16)


def warden_whirl(rng: Generator) -> Signal:
    turn = whoosh(rng, 0.36, [500, 2600, 900, 3000, 700], peak=0.4, octaves=0.7)
    return room(rng, mix(turn, 0.6 * whoosh(rng, 0.4, [160, 420, 180]), 0.3 * cloth(rng, 0.4)), 0.7, wet=0.18)


def warden_draw(rng: Generator) -> Signal:
    """Steel slides over steel, and rings as it comes free."""
    slide = flutter(rng, whoosh(rng, 0.14, [2800, 6500], peak=0.8, octaves=0.4), rate=200, depth=0.5)
    return room(rng, mix(0.7 * slide, after(0.11, ring(rng, 0.4, vary(rng, A5), BLADE))), 0.6, wet=0.18)


def warden_hold(rng: Generator) -> Signal:
    """A note that rises for as long as the blade is held up, so the late blow can be timed by ear."""
    note = mix(*(sine(glide(0.8, [D4 * step, 2 * D4 * step])) / step for step in (1, 2.01, 3)))
    return room(rng, flutter(rng, note * swell(0.8, 0.92), rate=24, depth=0.3), 0.4, wet=0.15)


def warden_clash(rng: Generator) -> Signal:
    strike = mix(burst(rng, 0.02, 2500, 11000), 0.5 * thump(rng, 0.08, start=520, end=240))
    steel = mix(ring(rng, 0.45, vary(rng, 1500), BLADE), 0.6 * ring(rng, 0.3, vary(rng, 2150), BLADE[:4]))
    return room(rng, mix(saturate(strike, drive=2), 0.7 * steel), 0.6, wet=0.16)


def warden_dash(rng: Generator) -> Signal:
    return room(rng, mix(cloth(rng, 0.25), 0.7 * whoosh(rng, 0.25, [300, 1100, 500])), 0.4, wet=0.12)


def warden_gather(rng: Generator) -> Signal:
    current = flutter(rng, whoosh(rng, 0.55, [300, 700, 2000], peak=0.85), rate=60, depth=0.7)
    return room(rng, mix(current, 0.4 * boil(rng, 0.5, 18)), 0.7, wet=0.2)


def warden_splash(rng: Generator) -> Signal:
    return room(rng, mix(_water(rng, 0.5), 0.6 * thump(rng, 0.16, start=240, end=90)), 0.7, wet=0.2)


def warden_toll(rng: Generator) -> Signal:
    bell = mix(ring(rng, 2.4, D3, BELL, brightness=0.9), 0.5 * ring(rng, 1.8, D4, BELL))
    return room(rng, mix(bell, 0.8 * thump(rng, 0.3, start=170, end=60)), 1.5, wet=0.25)


def warden_hurt(rng: Generator) -> Signal:
    breath = cry(rng, 0.17, [150, 112], [UH, OO], size=1.1, rasp=0.35, levels=[1, 0.7, 0])
    return room(rng, mix(breath, 0.35 * ring(rng, 0.1, vary(rng, 900), CLAY)), 0.6, wet=0.22)


def warden_broken(rng: Generator) -> Signal:
    crack = saturate(mix(burst(rng, 0.06, 1200, 9000), thump(rng, 0.5, start=210, end=55)), drive=3)
    steel = mix(ring(rng, 1.3, D4, BLADE, brightness=0.95), 0.5 * ring(rng, 1.0, D4 * 1.41, BLADE))
    return room(rng, mix(crack, 0.7 * steel, 0.3 * grains(rng, 0.5, 24, 2000, 7000)), 1.2, wet=0.22)


def warden_death(rng: Generator) -> Signal:
    """The mask cracks, and a long breath leaves it."""
    mask = mix(ring(rng, 0.3, 760, CLAY), burst(rng, 0.04, 1500, 8000), thump(rng, 0.6, start=190, end=50))
    breath = cry(rng, 1.5, [165, 140, 82], [AH, OH, OO], size=1.15, rasp=0.3, levels=[0.8, 1, 0.5, 0])
    return room(rng, mix(saturate(mask, drive=2), after(0.12, 0.6 * breath)), 1.6, wet=0.3)
