"""Swings, hits and the shield. The axe is edge and steel, the club is wood, the shield is bronze."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.layers import (
    BELL,
    BLADE,
    SHIELD,
    WOOD,
    burst,
    cloth,
    flesh,
    flutter,
    grains,
    mail,
    ring,
    thump,
    whoosh,
)
from tools.sound.score import pitch_of


def _axe_through_air(rng: Generator, seconds: float, pitch: float, peak: float) -> Signal:
    """The rush of the head, the whistle of the edge, and the push of air behind them."""
    seconds = vary(rng, seconds, by=0.1)
    arc = [pitch * 0.6, pitch * 1.4, pitch * 0.7, pitch * 0.35]
    return mix(
        whoosh(rng, seconds, arc, peak),
        0.4 * whoosh(rng, seconds * 0.8, [step * 3 for step in arc], peak, octaves=0.3),
        0.45 * whoosh(rng, seconds, [step / 4 for step in arc], peak),
    )


def swing_light(rng: Generator) -> Signal:
    return room(rng, _axe_through_air(rng, 0.22, pitch=1250, peak=0.28), 0.35, wet=0.1)


def swing_heavy(rng: Generator) -> Signal:
    weight = whoosh(rng, 0.4, [110, 210, 80], peak=0.35)
    return room(rng, mix(_axe_through_air(rng, 0.38, pitch=720, peak=0.3), 0.6 * weight), 0.5, wet=0.14)


def swing_spin(rng: Generator) -> Signal:
    passes = mix(
        0.7 * _axe_through_air(rng, 0.22, pitch=650, peak=0.4),
        0.85 * after(0.12, _axe_through_air(rng, 0.22, pitch=850, peak=0.4)),
        after(0.24, _axe_through_air(rng, 0.36, pitch=1050, peak=0.25)),
        0.5 * whoosh(rng, 0.62, [100, 220, 90], peak=0.5),
    )
    return room(rng, passes, 0.6, wet=0.16)


def swing_club(rng: Generator) -> Signal:
    seconds = vary(rng, 0.36, by=0.1)
    blunt = flutter(rng, whoosh(rng, seconds, [200, 480, 260, 130], peak=0.35, octaves=1), rate=60, depth=0.6)
    return room(rng, mix(saturate(blunt, drive=1.5), 0.07 * cloth(rng, seconds)), 0.4, wet=0.12)


def _axe_bite(rng: Generator, weight: float) -> Signal:
    """The edge cracks in, the body takes the weight, then flesh and bone give way."""
    # The weight lands just after the crack, or overdriving it would flatten the crack.
    meat = mix(
        1.1 * burst(rng, 0.035, 1800, 9000),
        after(0.005, 0.62 * thump(rng, 0.22 * weight, start=260, end=85 / weight**0.6)),
        1.1 * burst(rng, 0.16 * weight, 220, 1100),
        after(0.008, 1.1 * flesh(rng, 0.26 * weight, start=2600, end=800 / weight**0.5)),
        after(0.012, 0.7 * grains(rng, 0.08 * weight, round(9 * weight), 800, 3600)),
    )
    steel = ring(rng, 0.28 * weight, vary(rng, 1900 / weight**0.5, by=0.1), BLADE)
    return mix(saturate(meat, drive=2.8), 0.38 * steel, 0.35 * burst(rng, 0.17, 4000, 11000))


def hit_axe(rng: Generator) -> Signal:
    return room(rng, _axe_bite(rng, weight=1), 0.45, wet=0.14)


def hit_axe_heavy(rng: Generator) -> Signal:
    splinters = after(0.05, grains(rng, 0.25, 12, 400, 2200, size=0.035))
    return room(rng, mix(_axe_bite(rng, weight=1.7), 0.3 * splinters), 0.7, wet=0.2)


def hit_finisher(rng: Generator) -> Signal:
    blow = mix(
        _axe_bite(rng, weight=2.3),
        after(0.03, 0.5 * thump(rng, 1.0, start=110, end=42)),
        after(0.02, 0.4 * burst(rng, 1.0, 70, 600, attack=0.02)),
        after(0.1, 0.3 * grains(rng, 0.65, 28, 400, 3500, size=0.04)),
    )
    return room(rng, blow, 1.2, wet=0.26)


def hit_crit(rng: Generator) -> Signal:
    blow = mix(
        _axe_bite(rng, weight=1.4),
        after(0.015, 0.6 * ring(rng, 0.9, vary(rng, 2350, by=0.03), BLADE)),
        0.4 * whoosh(rng, 0.25, [3500, 9000], peak=0.12, octaves=0.6),
    )
    return room(rng, blow, 0.8, wet=0.22)


def hit_club(rng: Generator) -> Signal:
    blow = mix(
        0.7 * burst(rng, 0.03, 600, 2800),
        1.5 * ring(rng, 0.22, vary(rng, 240, by=0.12), WOOD, brightness=0.9),
        after(0.004, 0.65 * thump(rng, 0.32, start=170, end=62)),
        burst(rng, 0.24, 140, 700),
        after(0.012, 0.45 * grains(rng, 0.09, 8, 400, 1400, size=0.03)),
    )
    return room(rng, saturate(blow, drive=2.2), 0.5, wet=0.16)


def shield_raise(rng: Generator) -> Signal:
    lift = mix(
        0.6 * cloth(rng, 0.14),
        0.4 * whoosh(rng, 0.16, [1600, 4200], peak=0.4, octaves=0.4),
        after(0.05, 0.5 * ring(rng, 0.3, vary(rng, 410, by=0.04), SHIELD)),
        after(0.05, 0.4 * thump(rng, 0.1, start=220, end=130)),
        after(0.03, 0.15 * mail(rng, 0.1, links=4)),
    )
    return room(rng, lift, 0.4, wet=0.12)


def block(rng: Generator) -> Signal:
    """Low and short: the arm behind the shield damps it."""
    clang = mix(
        0.9 * burst(rng, 0.04, 900, 7000),
        1.3 * ring(rng, 0.75, vary(rng, 370, by=0.08), SHIELD, brightness=0.93),
        0.5 * thump(rng, 0.16, start=210, end=100),
        after(0.03, 0.12 * mail(rng, 0.12, links=5)),
    )
    return room(rng, saturate(clang, drive=2), 0.55, wet=0.18)


def perfect_block(rng: Generator) -> Signal:
    """High, clean and long, and in tune with the music: the reward must be unmistakable."""
    strike = mix(
        burst(rng, 0.05, 2500, 12000),
        ring(rng, 0.8, vary(rng, 880, by=0.03), SHIELD, brightness=0.92),
        0.6 * thump(rng, 0.3, start=240, end=70),
    )
    shine = mix(
        saturate(strike, drive=2),
        0.5 * ring(rng, 1.7, pitch_of("D6"), BELL, brightness=0.7),
        after(0.03, 0.35 * ring(rng, 1.5, pitch_of("A6"), BELL, brightness=0.6)),
        after(0.02, 0.25 * grains(rng, 0.4, 22, 5000, 11000, size=0.012)),
    )
    return room(rng, shine, 1.2, wet=0.28)


def counter(rng: Generator) -> Signal:
    """The lunge alone: the hit it lands has its own sound."""
    lunge = mix(
        _axe_through_air(rng, 0.28, pitch=1500, peak=0.25),
        0.6 * thump(rng, 0.3, start=190, end=60),
        0.5 * whoosh(rng, 0.3, [2400, 8000], peak=0.3, octaves=0.25),
        after(0.05, 0.45 * ring(rng, 0.8, pitch_of("A6"), BLADE)),
    )
    return room(rng, saturate(lunge, drive=1.6), 0.8, wet=0.22)


def guard_break(rng: Generator) -> Signal:
    """The shield is knocked wide: a cracked clang, then a lower one, and its fittings rattling."""
    crash = mix(
        burst(rng, 0.12, 900, 9000),
        ring(rng, 0.5, 520, SHIELD, brightness=0.97),
        0.9 * ring(rng, 0.5, 553, SHIELD, brightness=0.97),
        0.7 * thump(rng, 0.4, start=200, end=55),
    )
    broken = mix(
        saturate(crash, drive=4),
        after(0.11, 0.6 * flutter(rng, ring(rng, 0.9, 245, SHIELD, brightness=0.9), rate=35, depth=0.9)),
        after(0.03, 0.4 * grains(rng, 0.45, 24, 1800, 8000, size=0.03)),
        0.4 * whoosh(rng, 0.55, [3200, 900, 260], peak=0.15, octaves=0.5),
    )
    return room(rng, broken, 0.9, wet=0.22)


def equip_axe(rng: Generator) -> Signal:
    """Steel slides from its loop, and the haft slaps into the palm."""
    draw = mix(
        0.5 * cloth(rng, 0.14),
        0.6 * flutter(rng, whoosh(rng, 0.18, [2200, 5200], peak=0.7, octaves=0.4), rate=220, depth=0.7),
        after(0.12, 0.5 * ring(rng, 0.55, 1450, BLADE)),
        after(0.13, mix(0.6 * thump(rng, 0.13, start=200, end=95), 0.6 * burst(rng, 0.07, 300, 1500))),
    )
    return room(rng, draw, 0.45, wet=0.14)
