"""The brute, whose throat is wider than a Guardian's, and the shaman, whose throat is narrower."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.instruments import choir, gong
from tools.sound.layers import (
    AH,
    CRYSTAL,
    EE,
    OH,
    OO,
    SHIELD,
    UH,
    WOOD,
    burst,
    cry,
    fall,
    flutter,
    grains,
    grind,
    hum,
    mail,
    quake,
    ring,
    rubble,
    thump,
    whoosh,
)
from tools.sound.score import pitch_of, strum

BRUTE_THROAT = 1.85  # times the size of a man's
SHAMAN_THROAT = 0.85


def _snort(rng: Generator) -> Signal:
    return flutter(rng, whoosh(rng, 0.17, [1500, 650], peak=0.15), rate=110, depth=1)


def _bone_rattle(rng: Generator, seconds: float) -> Signal:
    """The charms on the shaman's staff."""
    return grains(rng, seconds, round(50 * seconds), 1600, 4200, size=0.025)


def brute_growl(rng: Generator) -> Signal:
    """A snort, then a bellow."""
    seconds = vary(rng, 0.75, by=0.08)
    voice = cry(
        rng, seconds, [46, 58, 78, 64], [OO, AH, AH, OH], size=BRUTE_THROAT, rasp=1, levels=[0.6, 1, 1, 0.8]
    )
    spittle = flutter(rng, whoosh(rng, seconds, [800, 1500, 1100], peak=0.55), rate=60, depth=1)
    return room(rng, mix(0.6 * _snort(rng), after(0.08, mix(voice, 0.4 * spittle))), 0.8, wet=0.2)


def brute_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.33, by=0.15)
    voice = cry(rng, seconds, [82, 90, 60, 46], [UH, OH, OO], size=BRUTE_THROAT, rasp=1, levels=[1, 0.8, 0.3])
    grunt = mix(0.15 * mail(rng, 0.1, links=4), after(0.03, voice), after(seconds * 0.7, 0.35 * _snort(rng)))
    return room(rng, grunt, 0.55, wet=0.16)


def brute_death(rng: Generator) -> Signal:
    """To its knees, then flat, and the maul after it."""
    voice = cry(
        rng,
        vary(rng, 1.25),
        [80, 98, 70, 48, 32],
        [AH, AH, OH, OO],
        size=BRUTE_THROAT,
        rasp=1,
        levels=[1, 0.9, 0.6, 0.2],
    )
    collapse = mix(
        voice,
        after(0.45, 0.6 * fall(rng, weight=1.5)),
        after(0.8, mix(fall(rng, weight=3), 0.35 * rubble(rng, 0.6, 12))),
        after(1.02, 0.4 * ring(rng, 0.5, vary(rng, 190), SHIELD)),
    )
    return room(rng, collapse, 1.2, wet=0.24)


def swing_maul(rng: Generator) -> Signal:
    seconds = vary(rng, 0.5, by=0.08)
    head = flutter(rng, whoosh(rng, seconds, [110, 330, 170, 80], peak=0.35, octaves=0.9), rate=35, depth=0.6)
    studs = whoosh(rng, seconds * 0.8, [600, 1150, 450], peak=0.4, octaves=0.3)
    return room(rng, mix(saturate(head, drive=2.2), 0.4 * studs), 0.55, wet=0.15)


def smash_impact(rng: Generator) -> Signal:
    """An iron head on flagstones: dead weight, and no shine."""
    blow = mix(
        quake(rng, 0.7, pitch=60),
        0.7 * ring(rng, 0.4, vary(rng, 190), SHIELD, brightness=0.9),
        after(0.06, 0.45 * rubble(rng, 0.6, 22)),
    )
    return room(rng, blow, 0.9, wet=0.22)


def shaman_cast(rng: Generator) -> Signal:
    """A hissed word, and the bolt sings away."""
    word = cry(rng, 0.2, [230, 290, 210], [EE, AH], size=SHAMAN_THROAT, rasp=0.7, levels=[0.6, 1, 0.4])
    pitch = vary(rng, 330)
    spell = mix(
        0.35 * _bone_rattle(rng, 0.2),
        0.45 * word,
        hum(rng, 0.5, [pitch, pitch * 2.4, pitch * 1.8, pitch * 1.3], peak=0.25),
        0.4 * whoosh(rng, 0.4, [2500, 6500, 3500], peak=0.3, octaves=0.5),
    )
    return room(rng, spell, 0.8, wet=0.25)


def shaman_chant(rng: Generator) -> Signal:
    """Three syllables over a drone, each with a shake of the staff."""
    syllables = [(0.0, 0.26, "D3", [OO, AH]), (0.27, 0.24, "Eb3", [EE, OH]), (0.53, 0.6, "A3", [OH, AH, EE])]
    chant = [0.35 * hum(rng, 1.3, [pitch_of("D3")] * 2, peak=0.6)]
    for start, seconds, note, vowels in syllables:
        voice = cry(
            rng, seconds, [pitch_of(note)] * 2, vowels, size=SHAMAN_THROAT, rasp=0.3, levels=[0.7, 1, 0.7]
        )
        chant.append(after(start, mix(voice, 0.4 * _bone_rattle(rng, 0.18))))
    return room(rng, mix(*chant), 1.3, wet=0.4)


def shaman_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.22, by=0.2)
    yelp = cry(
        rng, seconds, [300, 390, 250], [EE, AH, UH], size=SHAMAN_THROAT, rasp=0.7, levels=[1, 0.8, 0.3]
    )
    return room(rng, mix(0.3 * _bone_rattle(rng, 0.2), after(0.03, yelp)), 0.5, wet=0.16)


def shaman_death(rng: Generator) -> Signal:
    """A shriek; its magic runs down, and the staff clatters."""
    shriek = cry(
        rng,
        vary(rng, 0.8),
        [330, 460, 350, 210, 120],
        [EE, AH, AH, OO],
        size=SHAMAN_THROAT,
        rasp=0.75,
        levels=[1, 0.9, 0.5, 0.15],
    )
    collapse = mix(
        shriek,
        0.4 * hum(rng, 1.1, [700, 330, 90], peak=0.3),
        after(0.5, mix(0.6 * fall(rng, weight=1), 0.4 * _bone_rattle(rng, 0.4))),
        after(0.66, 0.4 * ring(rng, 0.16, 520, WOOD)),
        after(0.79, 0.25 * ring(rng, 0.16, 560, WOOD)),
    )
    return room(rng, collapse, 1.1, wet=0.28)


def bolt_burst(rng: Generator) -> Signal:
    """Cold and glassy, where the fireball is hot and broad."""
    crack = mix(
        0.8 * burst(rng, 0.05, 2000, 10000),
        0.5 * thump(rng, 0.18, start=520, end=120),
        hum(rng, 0.34, [vary(rng, 900), 380, 220], peak=0.04),
    )
    frost = mix(0.45 * ring(rng, 0.55, vary(rng, 1650), CRYSTAL), 0.35 * grains(rng, 0.35, 18, 3500, 9000))
    return room(rng, mix(saturate(crack, drive=2), frost), 0.7, wet=0.22)


def slow(rng: Generator) -> Signal:
    """Everything winds down, and the ticks of a clock draw apart."""
    ticks = (
        after(0.03 * index**2, 0.4 * 0.8**index * ring(rng, 0.2, 2200 * 0.84**index, CRYSTAL))
        for index in range(5)
    )
    drag = mix(hum(rng, 0.85, [420, 190, 110, 80], peak=0.15), 0.4 * whoosh(rng, 0.8, [2400, 300], peak=0.15))
    return room(rng, mix(drag, *ticks), 0.8, wet=0.25)


def summon(rng: Generator) -> Signal:
    """Voices gather on a tritone, and the floor opens."""
    call = mix(
        0.45 * strum(rng, choir, "D3 Ab3 D4 Eb4", 1.0),
        0.6 * hum(rng, 0.95, [73, 110, 208], peak=0.8),
        0.5 * grind(rng, 1.2, [110, 260], peak=0.6),
        after(0.75, mix(0.7 * gong(rng), 0.6 * thump(rng, 0.6, start=140, end=48))),
    )
    return room(rng, call, 1.5, wet=0.35)
