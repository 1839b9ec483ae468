"""The Seer: glass and air, tuned so that a combo climbs a D minor chord."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.layers import (
    AH,
    BELL,
    CRYSTAL,
    EE,
    OH,
    UH,
    WOOD,
    boil,
    burst,
    cloth,
    cry,
    fall,
    flesh,
    grains,
    hum,
    quake,
    ring,
    thump,
    whoosh,
)

D, F, A = 587.3, 698.5, 880.0


def _bolt(rng: Generator, pitch: float) -> Signal:
    return mix(
        0.5 * ring(rng, 0.22, vary(rng, pitch, by=0.01), CRYSTAL),
        0.6 * thump(rng, 0.07, start=pitch, end=pitch / 4),
        0.7 * whoosh(rng, 0.16, [pitch * 5, pitch * 2], peak=0.15, octaves=0.8),
    )


def _arpeggio(rng: Generator, pitches: list[float], gap: float, seconds: float) -> Signal:
    return mix(*(after(gap * index, ring(rng, seconds, each, CRYSTAL)) for index, each in enumerate(pitches)))


def seer_bolt_low(rng: Generator) -> Signal:
    return room(rng, _bolt(rng, D), 0.35, wet=0.15)


def seer_bolt_high(rng: Generator) -> Signal:
    return room(rng, _bolt(rng, F), 0.35, wet=0.15)


def seer_sparks(rng: Generator) -> Signal:
    three = (after(0.035 * index, _bolt(rng, pitch)) for index, pitch in enumerate((A, 2 * D, 2 * F)))
    return room(rng, mix(*three), 0.4, wet=0.16)


def seer_comet(rng: Generator) -> Signal:
    rush = mix(_bolt(rng, 2 * D), thump(rng, 0.2, start=260, end=70), whoosh(rng, 0.35, [2600, 600], 0.15))
    return room(rng, rush, 0.5, wet=0.18)


def seer_gather(rng: Generator) -> Signal:
    breath = mix(
        whoosh(rng, 0.24, [500, 2800], peak=0.85, octaves=0.6), 0.4 * hum(rng, 0.24, [D / 4, D / 2], 0.8)
    )
    return room(rng, breath, 0.3, wet=0.12)


def seer_wave(rng: Generator) -> Signal:
    """The staff's foot knocks on stone, and the air rolls away."""
    knock = mix(
        0.6 * ring(rng, 0.15, 330, WOOD),
        thump(rng, 0.25, start=190, end=55),
        0.8 * whoosh(rng, 0.4, [1800, 700, 300], peak=0.12),
        0.25 * ring(rng, 0.5, D / 2, BELL),
    )
    return room(rng, saturate(knock, drive=1.4), 0.5, wet=0.16)


def seer_lance(rng: Generator) -> Signal:
    ray = mix(
        0.7 * burst(rng, 0.04, 1500, 9000),
        thump(rng, 0.3, start=320, end=55),
        0.7 * hum(rng, 0.42, [D, D / 2, D / 2], 0.08),
        0.35 * _arpeggio(rng, [2 * D, 2 * A], 0.01, 0.6),
    )
    return room(rng, saturate(ray, drive=1.6), 0.7, wet=0.2)


def seer_star(rng: Generator) -> Signal:
    """Glass bursts on the floor."""
    crash = mix(
        quake(rng, 0.4, vary(rng, 75)),
        0.5 * ring(rng, 0.5, float(rng.choice([D, F, A])) * 2, CRYSTAL),
        0.4 * grains(rng, 0.35, 16, 3000, 9000),
    )
    return room(rng, crash, 0.6, wet=0.18)


def seer_hit(rng: Generator) -> Signal:
    crack = mix(
        thump(rng, 0.11, start=vary(rng, 260), end=90),
        0.6 * burst(rng, 0.04, 1200, 6000),
        0.35 * grains(rng, 0.12, 6, 3500, 9000),
    )
    return room(rng, saturate(crack, drive=1.5), 0.3, wet=0.1)


def seer_hit_heavy(rng: Generator) -> Signal:
    blow = mix(
        seer_hit(rng), thump(rng, 0.24, start=170, end=48), 0.4 * flesh(rng, 0.16, start=1500, end=500)
    )
    return saturate(blow, drive=1.6)


def seer_faint(rng: Generator) -> Signal:
    """A dull tap, with none of the glass."""
    return room(rng, mix(thump(rng, 0.06, start=330, end=190), 0.4 * cloth(rng, 0.12)), 0.2, wet=0.08)


def seer_insight(rng: Generator) -> Signal:
    return room(rng, _arpeggio(rng, [2 * A, 4 * D], 0.06, 0.35), 0.5, wet=0.25)


def seer_blink(rng: Generator) -> Signal:
    """The air closes where she was, and opens where she is."""
    jump = mix(
        whoosh(rng, 0.15, [900, 5200], peak=0.3, octaves=0.6),
        0.3 * cloth(rng, 0.08),
        after(0.15, mix(0.5 * thump(rng, 0.07, start=520, end=170), 0.2 * ring(rng, 0.2, 2 * A, CRYSTAL))),
    )
    return room(rng, jump, 0.35, wet=0.18)


def seer_ward(rng: Generator) -> Signal:
    raised = mix(
        0.6 * hum(rng, 0.25, [D / 3, D / 2], 0.25), 0.4 * ring(rng, 0.3, A, BELL), 0.3 * cloth(rng, 0.1)
    )
    return room(rng, raised, 0.35, wet=0.15)


def seer_ward_hit(rng: Generator) -> Signal:
    """A struck bowl."""
    bowl = mix(
        ring(rng, 0.5, vary(rng, A / 2, by=0.02), BELL),
        thump(rng, 0.12, 240, 90),
        0.5 * burst(rng, 0.03, 2000, 8000),
    )
    return room(rng, bowl, 0.5, wet=0.16)


def seer_undertow(rng: Generator) -> Signal:
    swirl = mix(whoosh(rng, 1.6, [400, 1300, 500, 1000, 250], peak=0.2), 0.3 * boil(rng, 1.4, 22))
    return room(rng, swirl, 0.5, wet=0.15)


def seer_starfall(rng: Generator) -> Signal:
    sky = mix(
        0.5 * _arpeggio(rng, [D, F, A, 2 * D, 2 * F, 2 * A], 0.05, 0.9),
        0.6 * hum(rng, 1.1, [D / 4, D / 4], 0.25),
        0.5 * whoosh(rng, 0.7, [300, 4000], peak=0.5),
    )
    return room(rng, sky, 1.0, wet=0.3)


def seer_hurt(rng: Generator) -> Signal:
    voice = cry(rng, vary(rng, 0.19), [360, 390, 300], [AH, UH], size=0.84, rasp=0.15, levels=[1, 0.8, 0.2])
    wound = mix(0.6 * thump(rng, 0.22, start=160, end=60), 0.5 * flesh(rng, 0.15, start=1600, end=600))
    return room(rng, mix(wound, after(0.015, voice)), 0.3, wet=0.1)


def seer_death(rng: Generator) -> Signal:
    """A last cry, a fall, and the staff after her."""
    voice = cry(rng, 0.75, [400, 440, 330, 220], [EE, AH, OH], size=0.84, rasp=0.2, levels=[1, 0.9, 0.4, 0.1])
    collapse = mix(
        voice,
        0.3 * _arpeggio(rng, [2 * D, A, F, D], 0.14, 0.7),
        after(0.78, 0.7 * fall(rng, weight=1)),
        after(0.9, 0.35 * ring(rng, 0.2, 420, WOOD)),
    )
    return room(rng, collapse, 0.8, wet=0.2)
