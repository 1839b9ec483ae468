"""The bomber is all clay and wheeze, the archer wood and a crow's voice, and the healer bells and water."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.layers import (
    AH,
    BELL,
    BLADE,
    CLAY,
    EE,
    OH,
    OO,
    UH,
    WOOD,
    boil,
    burst,
    cloth,
    cry,
    embers,
    fall,
    flame,
    flutter,
    grains,
    grind,
    ring,
    sizzle,
    thump,
    whoosh,
)
from tools.sound.score import pitch_of

BOMBER_THROAT = 1.35  # times the size of a man's
ARCHER_THROAT = 0.75
HEALER_THROAT = 0.9


def _pots(rng: Generator, seconds: float, knocks: int) -> Signal:
    """The load on the bomber's back."""
    times = seconds * rng.random(knocks)
    return mix(*(after(time, 0.6 * ring(rng, 0.1, rng.uniform(520, 1100), CLAY)) for time in times))


def bomber_fuse(rng: Generator) -> Signal:
    """A pot comes off the pile, and its wick catches."""
    wick = mix(0.7 * burst(rng, 0.04, 1800, 7000), 0.7 * sizzle(rng, 0.8), 0.4 * embers(rng, 0.5, 14))
    return room(rng, mix(_pots(rng, 0.1, 3), after(0.1, wick)), 0.5, wet=0.15)


def bomber_heave(rng: Generator) -> Signal:
    hup = cry(rng, 0.2, [105, 150, 170], [UH, UH, OO], size=BOMBER_THROAT, rasp=0.5, levels=[0.7, 1, 0.5])
    effort = mix(hup, after(0.05, 0.5 * whoosh(rng, 0.25, [300, 900, 500])), 0.4 * _pots(rng, 0.25, 4))
    return room(rng, effort, 0.5, wet=0.16)


def bomber_chuckle(rng: Generator) -> Signal:
    laughs = (
        cry(rng, 0.12, [pitch, pitch * 0.85], [UH, OH], size=BOMBER_THROAT, rasp=0.6, levels=[1, 0.4])
        for pitch in (150, 138, 124, 108)
    )
    chuckle = mix(*(after(0.3 + 0.14 * index, laugh) for index, laugh in enumerate(laughs)))
    return room(rng, mix(0.6 * _pots(rng, 0.4, 7), chuckle), 0.6, wet=0.2)


def bomber_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.24, by=0.15)
    oof = cry(rng, seconds, [150, 160, 95], [OH, OO], size=BOMBER_THROAT, rasp=0.5, levels=[1, 0.7, 0.2])
    return room(rng, mix(0.5 * _pots(rng, 0.2, 4), after(0.02, oof)), 0.5, wet=0.16)


def bomber_death(rng: Generator) -> Signal:
    """A wail that runs out of breath, and the lids roll away."""
    wail = cry(
        rng,
        vary(rng, 0.7),
        [140, 210, 150, 70],
        [OH, AH, OO],
        size=BOMBER_THROAT,
        rasp=0.6,
        levels=[1, 1, 0.2],
    )
    collapse = mix(wail, after(0.35, 0.8 * fall(rng, weight=2)), after(0.45, 0.5 * _pots(rng, 0.6, 12)))
    return room(rng, collapse, 1.0, wet=0.22)


def firepot_flight(rng: Generator) -> Signal:
    """A whistle that falls for as long as the pot does."""
    whistle = whoosh(rng, 0.92, [2300, 2100, 1500, 850], peak=0.7, octaves=0.08)
    return room(rng, mix(whistle, 0.35 * flame(rng, 0.9, [500, 900], peak=0.6)), 0.4, wet=0.12)


def firepot_burst(rng: Generator) -> Signal:
    """Clay cracks, tar splashes, and then it all goes up."""
    crack = mix(burst(rng, 0.04, 1200, 8000), 0.7 * ring(rng, 0.14, vary(rng, 640), CLAY))
    blaze = mix(0.8 * thump(rng, 0.35, start=170, end=55), flame(rng, 0.7, [250, 1100, 420], peak=0.15))
    tar = mix(0.4 * grains(rng, 0.4, 16, 900, 4200, size=0.03), after(0.15, 0.35 * boil(rng, 0.7, 14)))
    return room(rng, mix(crack, after(0.04, saturate(blaze, drive=2)), tar), 0.8, wet=0.2)


def _caw(rng: Generator, seconds: float, pitches: list[float]) -> Signal:
    voice = cry(rng, seconds, pitches, [AH, AH, UH], size=ARCHER_THROAT, rasp=1, levels=[0.8, 1, 0.3])
    return flutter(rng, voice, rate=75, depth=0.8)


def archer_call(rng: Generator) -> Signal:
    calls = mix(after(0.25, _caw(rng, 0.2, [400, 520, 430])), after(0.5, _caw(rng, 0.28, [400, 500, 340])))
    return room(rng, mix(0.4 * cloth(rng, 0.3), calls), 0.9, wet=0.28)


def archer_hurt(rng: Generator) -> Signal:
    squawk = _caw(rng, vary(rng, 0.17, by=0.2), [520, 640, 420])
    return room(rng, mix(squawk, 0.3 * grains(rng, 0.15, 6, 900, 2600)), 0.5, wet=0.16)


def archer_death(rng: Generator) -> Signal:
    """A last caw, and the arrows spill."""
    arrows = (
        after(0.55 + 0.4 * rng.random(), 0.3 * ring(rng, 0.09, vary(rng, 950, 0.3), WOOD)) for _ in range(8)
    )
    collapse = mix(_caw(rng, vary(rng, 0.6), [520, 680, 420, 190]), after(0.5, 0.6 * fall(rng, 1)), *arrows)
    return room(rng, collapse, 1.0, wet=0.26)


def longbow_draw(rng: Generator) -> Signal:
    """The arrow is nocked, and the stave creaks higher as it bends."""
    creak = grind(rng, 0.6, [260, 420, 760], peak=0.8)
    return room(rng, mix(0.6 * ring(rng, 0.06, 1150, WOOD), after(0.05, creak)), 0.4, wet=0.14)


def longbow_lock(rng: Generator) -> Signal:
    """Two dry clicks: it is time to step aside."""
    click = mix(0.7 * burst(rng, 0.015, 2500, 9000), ring(rng, 0.08, 1500, WOOD))
    return room(
        rng, mix(0.7 * click, after(0.05, mix(click, 0.5 * ring(rng, 0.2, 2900, BLADE)))), 0.4, wet=0.15
    )


def longbow_release(rng: Generator) -> Signal:
    string = ring(rng, 0.35, vary(rng, 125), range(1, 10), brightness=0.85)
    hiss = whoosh(rng, 0.26, [6500, 3800, 1700], peak=0.15, octaves=0.6)
    shot = mix(0.8 * burst(rng, 0.025, 900, 6000), saturate(string, drive=2), 0.7 * hiss)
    return room(rng, shot, 0.6, wet=0.18)


def _water(rng: Generator, seconds: float, peak: float) -> Signal:
    rush = flutter(rng, whoosh(rng, seconds, [1500, 2600, 1900], peak, octaves=1.6), rate=28, depth=0.8)
    return mix(0.5 * rush, boil(rng, seconds * 0.9, round(45 * seconds)))


def healer_chime(rng: Generator) -> Signal:
    """Three small bells climb D minor, and carry over a fight."""
    bells = (ring(rng, 0.7, pitch_of(note), BELL, brightness=0.6) for note in ("D6", "F6", "A6"))
    return room(rng, mix(*(after(0.13 * index, bell) for index, bell in enumerate(bells))), 1.1, wet=0.3)


def healer_pour(rng: Generator) -> Signal:
    """A held note over running water."""
    notes = [pitch_of(note) for note in ("A3", "D4", "D4", "D4")]
    song = cry(rng, 1.3, notes, [OO, OH, AH, OO], size=HEALER_THROAT, rasp=0.05, levels=[0.3, 1, 0.8, 0.2])
    return room(rng, mix(0.5 * song, _water(rng, 1.6, peak=0.25)), 1.0, wet=0.3)


def healer_splash(rng: Generator) -> Signal:
    return room(
        rng, mix(burst(rng, 0.16, 700, 6000, attack=0.006), _water(rng, 0.35, peak=0.1)), 0.6, wet=0.2
    )


def healer_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.22, by=0.2)
    gasp = cry(rng, seconds, [330, 400, 280], [OH, OO], size=HEALER_THROAT, rasp=0.2, levels=[1, 0.8, 0.2])
    return room(
        rng, mix(gasp, 0.3 * ring(rng, 0.25, vary(rng, 1400), BELL), 0.3 * boil(rng, 0.2, 5)), 0.5, 0.16
    )


def healer_death(rng: Generator) -> Signal:
    """A sigh; the bowl rings on the floor, and empties."""
    sigh = cry(
        rng,
        vary(rng, 0.7),
        [350, 420, 280, 170],
        [EE, OH, OO],
        size=HEALER_THROAT,
        rasp=0.25,
        levels=[1, 0.7, 0.1],
    )
    bowl = mix(
        0.6 * ring(rng, 0.8, vary(rng, 440), BELL), 0.5 * fall(rng, 1), 0.6 * _water(rng, 0.7, peak=0.1)
    )
    return room(rng, mix(sigh, after(0.42, bowl)), 1.1, wet=0.28)


def ladle_hit(rng: Generator) -> Signal:
    bonk = mix(
        0.6 * thump(rng, 0.1, start=330, end=150), ring(rng, 0.25, vary(rng, 720), BELL, brightness=0.6)
    )
    return room(rng, mix(0.5 * burst(rng, 0.02, 1500, 6000), bonk), 0.45, wet=0.15)
