"""The shield-bearer, heard through a helmet; the charger, a boar; and the assassin, who only breathes."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.layers import (
    AH,
    BLADE,
    EE,
    OH,
    OO,
    SHIELD,
    UH,
    WOOD,
    burst,
    cloth,
    cry,
    fall,
    flutter,
    grains,
    grind,
    mail,
    mouth,
    quake,
    ring,
    rubble,
    thump,
    whoosh,
)

BEARER_THROAT, CHARGER_THROAT, ASSASSIN_THROAT = 1.35, 1.1, 0.75  # times the size of a man's
BRONZE = 233  # the pitch of the whole shield


def _in_helmet(voice: Signal) -> Signal:
    """Short echoes, which colour a voice as a metal pot does."""
    return mix(*(after(0.0032 * echo, 0.7**echo * voice) for echo in range(6)))


def tower_shield_glance(rng: Generator) -> Signal:
    """Thin and dry: it has done nothing."""
    tick = mix(0.7 * burst(rng, 0.03, 2500, 9000), ring(rng, 0.16, vary(rng, 5 * BRONZE), BLADE))
    return room(rng, mix(tick, 0.5 * ring(rng, 0.1, vary(rng, 2 * BRONZE), WOOD)), 0.4, wet=0.12)


def tower_shield_crack(rng: Generator) -> Signal:
    """The whole plate booms, and the boards behind it splinter."""
    blow = mix(burst(rng, 0.05, 900, 6000), 0.8 * thump(rng, 0.25, start=260, end=90))
    splinters = after(0.03, 0.6 * grains(rng, 0.3, 18, 600, 2000))
    return room(
        rng, mix(saturate(blow, drive=2), ring(rng, 0.8, vary(rng, BRONZE), SHIELD), splinters), 0.7, wet=0.2
    )


def tower_shield_break(rng: Generator) -> Signal:
    """Two plates out of tune with each other, and the pieces coming down."""
    clash = mix(quake(rng, 0.5, pitch=80), *(ring(rng, 1.2, BRONZE * each, SHIELD) for each in (0.7, 1)))
    pieces = (
        after(0.25 + 0.11 * index, 0.4 * 0.8**index * ring(rng, 0.2, rng.uniform(600, 1100), BLADE))
        for index in range(5)
    )
    return room(rng, mix(clash, 0.6 * grains(rng, 0.5, 30, 500, 2000), *pieces), 1.0, wet=0.24)


def tower_shield_plant(rng: Generator) -> Signal:
    rim = 0.5 * ring(rng, 0.35, vary(rng, BRONZE), SHIELD, brightness=0.65)
    return room(rng, mix(fall(rng, weight=1), rim, 0.2 * mail(rng, 0.15, links=5)), 0.6, wet=0.18)


def shield_bearer_grunt(rng: Generator) -> Signal:
    voice = cry(
        rng, vary(rng, 0.36), [88, 104, 118], [OO, UH, OH], size=BEARER_THROAT, rasp=0.5, levels=[0.6, 1, 0.8]
    )
    return room(rng, mix(_in_helmet(voice), 0.3 * mail(rng, 0.25, links=7)), 0.6, wet=0.18)


def shield_bearer_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.24, by=0.15)
    voice = cry(
        rng, seconds, [135, 150, 92], [UH, OH, OO], size=BEARER_THROAT, rasp=0.6, levels=[1, 0.8, 0.3]
    )
    return room(rng, mix(0.4 * mail(rng, 0.12, links=5), after(0.03, _in_helmet(voice))), 0.5, wet=0.16)


def shield_bearer_death(rng: Generator) -> Signal:
    """It falls in its armour, and the shield rocks to rest."""
    voice = cry(
        rng,
        vary(rng, 0.7),
        [130, 146, 96, 58],
        [AH, OH, OO],
        size=BEARER_THROAT,
        rasp=0.7,
        levels=[1, 0.8, 0.2],
    )
    rocking = (
        after(1.1 - 0.6 * 0.62**index, 0.9 * 0.7**index * ring(rng, 0.4, BRONZE, SHIELD))
        for index in range(6)
    )
    armour = after(0.38, mix(fall(rng, weight=2), 0.5 * mail(rng, 0.3, links=10)))
    return room(rng, mix(_in_helmet(voice), armour, *rocking), 1.0, wet=0.22)


def _squeal(rng: Generator, seconds: float, pitches: list[float]) -> Signal:
    return cry(
        rng, seconds, pitches, [UH, EE, EE, OO], size=CHARGER_THROAT, rasp=0.9, levels=[0.8, 1, 0.8, 0.3]
    )


def _hoof(rng: Generator) -> Signal:
    return mix(thump(rng, 0.12, start=210, end=70), 0.5 * ring(rng, 0.06, vary(rng, 620, by=0.2), WOOD))


def charger_snort(rng: Generator) -> Signal:
    """Two blasts through the nose, the second with a grunt under it."""
    short, long = (
        flutter(rng, whoosh(rng, each, [1300, 420], peak=0.12), rate=70, depth=1) for each in (0.13, 0.3)
    )
    grunt = cry(rng, 0.32, [52, 66, 44], [OO, OH, OO], size=CHARGER_THROAT, rasp=1, levels=[1, 0.9, 0.4])
    return room(rng, mix(0.7 * short, after(vary(rng, 0.17), mix(0.7 * long, grunt))), 0.6, wet=0.16)


def charger_paw(rng: Generator) -> Signal:
    return room(
        rng, mix(0.7 * _hoof(rng), after(0.02, grind(rng, 0.26, [420, 190], peak=0.25))), 0.5, wet=0.14
    )


def charger_gallop(rng: Generator) -> Signal:
    """A squeal, and three bounds of three hoofbeats."""
    beats = (
        after(0.233 * bound + 0.05 * beat, (0.6 + 0.2 * beat) * _hoof(rng))
        for bound in range(3)
        for beat in range(3)
    )
    rush = 0.35 * whoosh(rng, 0.8, [150, 420, 200], peak=0.5)
    return room(rng, mix(0.7 * _squeal(rng, 0.45, [190, 380, 420, 300]), rush, *beats), 0.7, wet=0.18)


def charger_crash(rng: Generator) -> Signal:
    """Skull on stone, then a whimper."""
    blow = mix(quake(rng, 0.6, pitch=66), 0.8 * ring(rng, 0.25, vary(rng, 310), WOOD))
    aftermath = mix(0.5 * rubble(rng, 0.7, 24), after(0.12, 0.35 * _squeal(rng, 0.4, [470, 400, 210])))
    return room(rng, mix(blow, after(0.07, aftermath)), 0.9, wet=0.22)


def charger_hurt(rng: Generator) -> Signal:
    return room(rng, _squeal(rng, vary(rng, 0.24, by=0.2), [280, 470, 330]), 0.5, wet=0.16)


def charger_death(rng: Generator) -> Signal:
    squeal = _squeal(rng, vary(rng, 0.85), [340, 520, 430, 200, 70])
    return room(
        rng, mix(squeal, after(0.42, fall(rng, weight=2.5)), after(0.66, 0.4 * _hoof(rng))), 1.0, wet=0.22
    )


def _breath(rng: Generator, seconds: float, peak: float) -> Signal:
    return mouth(whoosh(rng, seconds, [1500, 1900], peak, octaves=3), [AH, EE], ASSASSIN_THROAT)


def assassin_vanish(rng: Generator) -> Signal:
    """One sickle drawn along the other, rising to the moment of the blink."""
    scrape = flutter(rng, whoosh(rng, 0.5, [4200, 5600, 8500], peak=0.85, octaves=0.25), rate=150, depth=0.6)
    gathering = 0.6 * whoosh(rng, 0.5, [250, 1100], peak=0.9)
    return room(rng, mix(0.5 * ring(rng, 0.25, vary(rng, 1500), BLADE), scrape, gathering), 0.6, wet=0.2)


def assassin_appear(rng: Generator) -> Signal:
    puff = mix(thump(rng, 0.14, start=330, end=110), 0.8 * whoosh(rng, 0.3, [1800, 350], peak=0.08))
    blades = after(0.07, 0.45 * ring(rng, 0.45, vary(rng, 1250), BLADE))
    return room(rng, mix(puff, blades, after(0.1, 0.4 * _breath(rng, 0.25, peak=0.3))), 0.7, wet=0.24)


def assassin_dodge(rng: Generator) -> Signal:
    air = 0.7 * whoosh(rng, 0.2, [900, 3200, 1400], peak=0.3, octaves=0.6)
    return room(rng, mix(cloth(rng, vary(rng, 0.24)), air), 0.4, wet=0.12)


def assassin_pant(rng: Generator) -> Signal:
    breaths = (after(0.27 * index, 0.85**index * _breath(rng, 0.2, peak=0.3)) for index in range(3))
    return room(rng, mix(*breaths), 0.4, wet=0.12)


def swing_sickle(rng: Generator) -> Signal:
    edge = whoosh(rng, vary(rng, 0.17), [2200, 6000, 3000], peak=0.45, octaves=0.4)
    return room(rng, mix(edge, 0.4 * whoosh(rng, 0.17, [500, 1200, 600])), 0.4, wet=0.12)


def assassin_hurt(rng: Generator) -> Signal:
    seconds = vary(rng, 0.16, by=0.2)
    yip = cry(rng, seconds, [400, 520, 340], [AH, EE], size=ASSASSIN_THROAT, rasp=0.4, levels=[1, 0.7, 0.2])
    return room(rng, mix(yip, 0.6 * _breath(rng, 0.24, peak=0.15)), 0.5, wet=0.16)


def assassin_death(rng: Generator) -> Signal:
    """A long breath out, and the sickles ring on the floor."""
    gasp = cry(rng, 0.3, [470, 540, 260], [AH, OH], size=ASSASSIN_THROAT, rasp=0.5, levels=[1, 0.6, 0.2])
    sickles = (
        after(start, 0.4 * ring(rng, 0.35, vary(rng, 1400, by=0.15), BLADE)) for start in (0.44, 0.58, 0.66)
    )
    body = mix(gasp, 0.6 * _breath(rng, 0.8, peak=0.2), after(0.38, 0.5 * fall(rng, weight=0.8)))
    return room(rng, mix(body, *sickles), 0.9, wet=0.24)
