"""The hero's further skills. Their hits are those of their elements."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.elements import arcane, holy, lightning
from tools.sound.layers import (
    BELL,
    BLADE,
    CRYSTAL,
    WOOD,
    burst,
    cloth,
    embers,
    flame,
    flutter,
    hum,
    mail,
    quake,
    ring,
    rubble,
    sizzle,
    thump,
    whoosh,
)


def charge_up(rng: Generator) -> Signal:
    """A hum that climbs for a second."""
    climb = mix(
        hum(rng, 1.1, [110, 150, 230, 440], peak=0.85),
        0.45 * flutter(rng, whoosh(rng, 1.1, [500, 1400, 5000], peak=0.85, octaves=0.6), rate=24, depth=0.6),
    )
    return room(rng, climb, 0.4, wet=0.15)


def charged_shot(rng: Generator) -> Signal:
    """A great string let go, and the air closing behind the bolt."""
    shot = mix(
        0.7 * burst(rng, 0.04, 1200, 7000),
        0.8 * thump(rng, 0.35, start=320, end=70),
        0.6 * ring(rng, 0.4, vary(rng, 165), BELL),
        0.8 * whoosh(rng, 0.55, [5500, 1500, 500], peak=0.08, octaves=0.7),
        0.3 * ring(rng, 0.6, vary(rng, 1300), CRYSTAL),
    )
    return room(rng, saturate(shot, drive=2), 0.8, wet=0.2)


def dash_strike(rng: Generator) -> Signal:
    rush = mix(
        0.5 * thump(rng, 0.14, start=160, end=80),
        whoosh(rng, 0.32, [350, 2200, 900], peak=0.35),
        0.4 * cloth(rng, 0.25),
        after(0.12, 0.3 * ring(rng, 0.45, vary(rng, 1500), BLADE)),
    )
    return room(rng, saturate(rush, drive=1.6), 0.5, wet=0.16)


def blink(rng: Generator) -> Signal:
    """Air is sucked in, and pops out somewhere else."""
    jump = mix(
        0.7 * whoosh(rng, 0.1, [700, 6000], peak=0.85, octaves=0.6),
        after(0.07, 0.7 * thump(rng, 0.16, start=620, end=130)),
        after(0.07, 0.6 * arcane(rng, 0.4)),
    )
    return room(rng, jump, 0.8, wet=0.3)


def hook_throw(rng: Generator) -> Signal:
    throw = mix(whoosh(rng, 0.3, [400, 1500, 700], peak=0.25), after(0.04, 0.55 * mail(rng, 0.4, 26)))
    return room(rng, throw, 0.4, wet=0.14)


def hook_pull(rng: Generator) -> Signal:
    """The chain snaps taut and rattles home."""
    haul = mix(
        0.7 * thump(rng, 0.18, start=210, end=90),
        0.6 * ring(rng, 0.25, vary(rng, 640), BLADE),
        after(0.03, 0.6 * mail(rng, 0.28, 30)),
        0.6 * whoosh(rng, 0.32, [250, 900], peak=0.7),
    )
    return room(rng, saturate(haul, drive=1.6), 0.45, wet=0.15)


def lightning_arc(rng: Generator) -> Signal:
    crack = mix(
        burst(rng, 0.025, 1500, 11000),
        lightning(rng, vary(rng, 0.3, by=0.15)),
        after(0.02, 0.45 * flutter(rng, burst(rng, 0.55, 60, 380, attack=0.01), rate=25, depth=0.8)),
    )
    return room(rng, saturate(crack, drive=2.2), 0.7, wet=0.2)


def ground_ignite(rng: Generator) -> Signal:
    """Oil catches, and goes on burning."""
    catch = mix(
        0.7 * thump(rng, 0.4, start=120, end=55),
        flame(rng, 0.7, [150, 1300, 600], peak=0.15),
        after(0.2, 0.45 * flame(rng, 1.3, [500, 700, 300], peak=0.2)),
        after(0.1, 0.4 * embers(rng, 1.4, 50)),
    )
    return room(rng, saturate(catch, drive=1.8), 0.7, wet=0.18)


def beam_start(rng: Generator) -> Signal:
    return room(rng, mix(0.5 * thump(rng, 0.3, start=200, end=70), holy(rng, 0.5)), 0.7, wet=0.22)


def beam_pulse(rng: Generator) -> Signal:
    """Ten a second overlap into one drone."""
    drone = mix(
        hum(rng, 0.3, [147, 147], peak=0.4),
        0.5 * hum(rng, 0.3, [440, 440], peak=0.4),
        0.3 * whoosh(rng, 0.3, [5500, 6500]),
    )
    return room(rng, drone, 0.2, wet=0.1)


def missiles_launch(rng: Generator) -> Signal:
    """Three in quick succession, each a little higher."""
    shots = (
        after(
            0.06 * index,
            mix(
                0.6 * thump(rng, 0.1, start=520, end=170),
                0.7 * hum(rng, 0.3, [pitch, pitch * 2.2], peak=0.12),
                0.4 * whoosh(rng, 0.35, [1200, 5000], peak=0.15, octaves=0.5),
            ),
        )
        for index, pitch in enumerate((294, 349, 440))
    )
    return room(rng, mix(*shots), 0.7, wet=0.22)


def axe_throw(rng: Generator) -> Signal:
    """Each turn of the blade is further away."""
    turns = (
        after(0.11 * turn, 0.72**turn * whoosh(rng, 0.15, [350, 1300 - 110 * turn, 450])) for turn in range(6)
    )
    return room(rng, mix(*turns, 0.15 * ring(rng, 0.5, vary(rng, 1250), BLADE)), 0.5, wet=0.15)


def axe_catch(rng: Generator) -> Signal:
    slap = mix(
        thump(rng, 0.14, start=230, end=100),
        0.8 * ring(rng, 0.12, vary(rng, 430), WOOD),
        0.5 * burst(rng, 0.04, 700, 3500),
        0.2 * ring(rng, 0.45, vary(rng, 1250), BLADE),
    )
    return room(rng, saturate(slap, drive=1.8), 0.4, wet=0.14)


def meteor_fall(rng: Generator) -> Signal:
    """A roar and a falling whistle, loudest as it lands."""
    fall = mix(
        flame(rng, 0.9, [250, 500, 1100], peak=0.88),
        0.5 * whoosh(rng, 0.9, [4200, 2300, 800], peak=0.8, octaves=0.18),
        0.6 * flame(rng, 0.9, [70, 160], peak=0.88),
    )
    return room(rng, saturate(fall, drive=1.5), 0.5, wet=0.15)


def meteor_impact(rng: Generator) -> Signal:
    crash = mix(
        quake(rng, 1.3, pitch=42),
        0.6 * flame(rng, 1.1, [1800, 600, 250], peak=0.06),
        after(0.15, 0.3 * rubble(rng, 0.9, 22)),
        after(0.1, 0.2 * embers(rng, 1.2, 40)),
    )
    return room(rng, crash, 1.3, wet=0.26)


def mine_set(rng: Generator) -> Signal:
    """Iron on stone, and a spring wound tight."""
    clunk = mix(0.8 * thump(rng, 0.14, start=200, end=95), 0.6 * ring(rng, 0.2, vary(rng, 480), BLADE))
    return room(rng, mix(clunk, after(0.12, 0.5 * _ratchet(rng, 4))), 0.4, wet=0.14)


def mine_blast(rng: Generator) -> Signal:
    bang = mix(
        burst(rng, 0.1, 600, 7000),
        quake(rng, 0.6, pitch=64),
        after(0.06, 0.2 * mail(rng, 0.45, 14)),
        0.25 * sizzle(rng, 0.8),
    )
    return room(rng, saturate(bang, drive=2), 0.9, wet=0.22)


def turret_build(rng: Generator) -> Signal:
    """Three legs come down, and the bow is cranked into place."""
    legs = (after(0.07 * leg, _knock(rng, 260 + 40 * leg)) for leg in range(3))
    lock = after(0.48, 0.6 * ring(rng, 0.35, 760, BLADE))
    return room(rng, mix(*legs, after(0.22, 0.5 * _ratchet(rng, 6)), lock), 0.5, wet=0.16)


def turret_shot(rng: Generator) -> Signal:
    twang = mix(
        _knock(rng, 380),
        0.7 * ring(rng, 0.28, vary(rng, 140), BELL),
        0.45 * whoosh(rng, 0.22, [4000, 1400], peak=0.15, octaves=0.6),
    )
    return room(rng, saturate(twang, drive=1.8), 0.4, wet=0.14)


def _knock(rng: Generator, pitch: float) -> Signal:
    return mix(0.6 * thump(rng, 0.1, start=200, end=100), 0.7 * ring(rng, 0.12, vary(rng, pitch), WOOD))


def _ratchet(rng: Generator, teeth: int) -> Signal:
    return mix(*(after(0.04 * tooth, ring(rng, 0.04, 1400 + 90 * tooth, WOOD)) for tooth in range(teeth)))
