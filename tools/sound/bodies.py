"""The hero and the Guardians: moving, hurting and dying."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, lowpass, mix, noise, room, saturate, swell, vary
from tools.sound.layers import (
    AH,
    BLADE,
    EE,
    OH,
    OO,
    SHIELD,
    UH,
    Vowel,
    burst,
    cloth,
    cry,
    fall,
    flesh,
    flutter,
    grains,
    mail,
    mouth,
    ring,
    thump,
    whoosh,
)

GUARDIAN_THROAT = 1.4  # times the size of a man's


def footstep(rng: Generator) -> Signal:
    """Heel, then toe, on gritty stone."""
    step = mix(
        0.4 * thump(rng, 0.07, start=190, end=105),
        burst(rng, 0.07, vary(rng, 260, by=0.2), 1300, attack=0.002),
        after(vary(rng, 0.035, by=0.3), 0.4 * burst(rng, 0.07, 700, 3500, attack=0.005)),
        0.2 * grains(rng, 0.07, 6, 2500, 6500, size=0.01),
    )
    return room(rng, step, 0.35, wet=0.12)


def roll(rng: Generator) -> Signal:
    tumble = mix(
        0.8 * cloth(rng, 0.3),
        0.8 * whoosh(rng, 0.34, [300, 700, 220], peak=0.2),
        after(vary(rng, 0.12, by=0.15), 0.55 * fall(rng, weight=0.7)),
        after(0.1, 0.16 * mail(rng, 0.24, links=9)),
        after(0.32, 0.4 * burst(rng, 0.12, 300, 2500, attack=0.008)),
    )
    return room(rng, tumble, 0.4, wet=0.12)


def growl(rng: Generator) -> Signal:
    """A warning, so it starts at once and rises toward the blow."""
    seconds = vary(rng, 0.52, by=0.08)
    voice = cry(
        rng,
        seconds,
        [68, 84, 112, 96],
        [OO, OH, AH, AH],
        size=GUARDIAN_THROAT,
        rasp=1,
        levels=[0.6, 0.8, 1, 0.9],
    )
    return room(rng, mix(voice, 0.25 * whoosh(rng, seconds, [900, 2200], peak=0.7)), 0.6, wet=0.18)


def guardian_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.27, by=0.2)
    voice = cry(
        rng, seconds, [125, 140, 96, 70], [AH, UH, OO], size=GUARDIAN_THROAT, rasp=0.8, levels=[1, 0.8, 0.3]
    )
    # It follows the hit that caused it, and does not mask it.
    return room(rng, mix(0.15 * burst(rng, 0.1, 500, 2500, attack=0.01), after(0.03, voice)), 0.5, wet=0.16)


def guardian_death(rng: Generator) -> Signal:
    seconds = vary(rng, 0.9, by=0.12)
    voice = cry(
        rng,
        seconds,
        [125, 145, 105, 68, 42],
        [AH, AH, OH, OO],
        size=GUARDIAN_THROAT,
        rasp=1,
        levels=[1, 0.9, 0.5, 0.2],
    )
    collapse = mix(
        voice,
        after(0.45, 0.8 * fall(rng, weight=1.8)),
        after(0.62, 0.35 * fall(rng, weight=0.9)),
        after(0.5, 0.25 * grains(rng, 0.6, 20, 400, 2400, size=0.04)),
    )
    return room(rng, collapse, 1.0, wet=0.22)


def guardian_spawn(rng: Generator) -> Signal:
    """Stone grinds, something draws breath, and it lands."""
    breath = cry(rng, 0.7, [48, 62, 80], [OO, OH, UH], size=GUARDIAN_THROAT, rasp=1, levels=[0.1, 0.5, 1])
    arrival = mix(
        0.7 * flutter(rng, whoosh(rng, 0.8, [110, 220, 480], peak=0.6), rate=70, depth=1),
        0.3 * whoosh(rng, 0.65, [500, 3200], peak=0.85, octaves=0.4),
        0.3 * grains(rng, 0.8, 30, 300, 1800, size=0.04),
        0.4 * breath,
        after(0.58, 0.8 * fall(rng, weight=1.6)),
    )
    return room(rng, arrival, 1.0, wet=0.25)


def hero_hurt(rng: Generator) -> Signal:
    voice = cry(
        rng,
        vary(rng, 0.21, by=0.15),
        [185, 195, 150, 115],
        [AH, UH, UH],
        size=1,
        rasp=0.35,
        levels=[1, 0.8, 0.2],
    )
    wound = mix(
        0.6 * thump(rng, 0.25, start=150, end=58),
        0.5 * flesh(rng, 0.15, start=1600, end=600),
        0.2 * mail(rng, 0.12, links=6),
        after(0.025, voice),
    )
    return room(rng, wound, 0.5, wet=0.15)


def hero_death(rng: Generator) -> Signal:
    """A last cry and a fall; the shield and the axe clatter down after."""
    voice = cry(
        rng, 0.85, [200, 215, 165, 120, 80], [AH, AH, UH, OH], size=1, rasp=0.45, levels=[1, 0.9, 0.5, 0.1]
    )
    collapse = mix(
        0.6 * thump(rng, 1.3, start=120, end=40),
        after(0.02, voice),
        after(0.6, 0.8 * fall(rng, weight=1.5)),
        after(0.6, 0.2 * mail(rng, 0.25, links=10)),
        after(0.74, 0.45 * ring(rng, 0.7, 370, SHIELD, brightness=0.9)),
        after(0.92, 0.25 * ring(rng, 0.5, 1500, BLADE)),
        after(1.04, 0.12 * ring(rng, 0.6, 1500, BLADE)),
    )
    return room(rng, collapse, 1.7, wet=0.32)


def _breath(rng: Generator, seconds: float, vowels: list[Vowel], peak: float) -> Signal:
    return mouth(noise(rng, seconds), vowels, size=vary(rng, 0.95)) * swell(seconds, peak)


def winded(rng: Generator) -> Signal:
    """The air goes out of him, and he pants for more."""
    gasp = cry(rng, 0.16, [150, 105], [UH, OO], size=1, rasp=0.5, levels=[1, 0.2])
    panting = mix(
        0.35 * gasp,
        _breath(rng, 0.32, [AH, UH], peak=0.12),
        after(0.3, 0.45 * _breath(rng, 0.22, [UH, EE], peak=0.7)),
        after(0.52, 0.8 * _breath(rng, 0.36, [AH, OH], peak=0.15)),
    )
    return room(rng, panting, 0.4, wet=0.12)


def heartbeat(rng: Generator) -> Signal:
    """One beat, heard from inside, so with no room. Overdriven, or small speakers would lose it."""
    lub = mix(thump(rng, 0.26, start=130, end=62), 2 * burst(rng, 0.2, 200, 480, attack=0.008))
    dub = mix(thump(rng, 0.2, start=160, end=78), 2 * burst(rng, 0.16, 240, 560, attack=0.006))
    return lowpass(mix(saturate(lub, drive=3), after(0.21, 0.7 * saturate(dub, drive=3))), 700)
