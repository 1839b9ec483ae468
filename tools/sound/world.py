"""Things in the levels: loot, doors, pots, traps and the training dummy."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, mix, room, saturate, vary
from tools.sound.instruments import bell, horns, tom
from tools.sound.layers import (
    BLADE,
    CLAY,
    CRYSTAL,
    SHIELD,
    WOOD,
    burst,
    cloth,
    embers,
    fall,
    flame,
    flutter,
    grains,
    grind,
    quake,
    ring,
    rubble,
    thump,
    whoosh,
)
from tools.sound.score import pitch_of, strum


def _pawl(rng: Generator, pitch: float) -> Signal:
    """One tooth of an iron ratchet."""
    return mix(
        ring(rng, 0.09, vary(rng, pitch, by=0.03), SHIELD[:7], 0.9), 0.6 * burst(rng, 0.02, 1500, 6000)
    )


def pickup(rng: Generator) -> Signal:
    """A stone is snatched up, and chimes a rising fourth."""
    snatch = mix(
        0.4 * whoosh(rng, 0.1, [900, 4000], peak=0.5),
        0.3 * thump(rng, 0.06, start=320, end=180),
        after(0.02, 0.6 * ring(rng, 0.25, vary(rng, pitch_of("A5"), by=0.005), CRYSTAL)),
        after(0.08, 0.8 * ring(rng, 0.5, vary(rng, pitch_of("D6"), by=0.005), CRYSTAL)),
    )
    return room(rng, snatch, 0.6, wet=0.22)


def pickup_weapon(rng: Generator) -> Signal:
    """Steel scrapes off stone and is held up."""
    flourish = mix(
        0.7 * tom(rng),
        0.6 * ring(rng, 1.1, pitch_of("D6"), BLADE),
        0.35 * strum(rng, horns, "D3 A3 D4", 0.5),
        after(0.12, 0.25 * strum(rng, bell, "A5 D6", 0.1, gap=0.1)),
    )
    scrape = flutter(rng, whoosh(rng, 0.26, [1500, 6000], peak=0.75, octaves=0.5), rate=200, depth=0.8)
    return room(rng, mix(0.3 * cloth(rng, 0.16), 0.6 * scrape, after(0.2, flourish)), 1.2, wet=0.3)


def drop(rng: Generator) -> Signal:
    """A stone bounces to rest."""
    pitch = vary(rng, 1500, by=0.12)
    bounces = (
        after(start, 0.62**index * mix(ring(rng, 0.16, pitch, CRYSTAL), 0.6 * burst(rng, 0.03, 400, 3500)))
        for index, start in enumerate([0, 0.14, 0.23, 0.29, 0.33])
    )
    return room(rng, mix(0.5 * thump(rng, 0.07, start=260, end=150), *bounces), 0.45, wet=0.16)


def door_open(rng: Generator) -> Signal:
    """The latch lets go, and a chain hauls the slab up."""
    haul = mix(
        0.8 * ring(rng, 0.3, 260, SHIELD),
        0.5 * thump(rng, 0.2, start=170, end=80),
        0.8 * grind(rng, 1.25, [130, 200, 290], peak=0.45),
        *(after(0.18 + 0.085 * index, 0.25 * _pawl(rng, 700 + 18 * index)) for index in range(10)),
        after(1.05, 0.55 * fall(rng, weight=1.2)),
    )
    return room(rng, haul, 1.2, wet=0.28)


def door_shut(rng: Generator) -> Signal:
    """The chain runs out, the slab lands, and the latch drops."""
    slam = mix(
        0.5 * grind(rng, 0.22, [380, 200], peak=0.7),
        *(after(0.035 * index, 0.25 * _pawl(rng, 880 - 30 * index)) for index in range(5)),
        after(0.18, mix(quake(rng, 0.7, pitch=58), 0.5 * ring(rng, 0.9, 150, SHIELD, brightness=0.92))),
        after(0.48, 0.35 * _pawl(rng, 520)),
    )
    return room(rng, slam, 1.4, wet=0.3)


def pot_break(rng: Generator) -> Signal:
    """The hollow note of the pot, cut short, then its pieces."""
    sherds = (
        after(
            start, rng.uniform(0.25, 0.6) * (1 - 1.8 * start) * ring(rng, 0.08, rng.uniform(1100, 3400), CLAY)
        )
        for start in 0.03 + 0.42 * rng.random(16) ** 1.5
    )
    crack = mix(
        burst(rng, 0.06, 1000, 7000),
        ring(rng, 0.14, vary(rng, 430, by=0.18), CLAY),
        0.4 * thump(rng, 0.09, start=260, end=150),
    )
    return room(rng, mix(saturate(crack, drive=2), *sherds, 0.2 * rubble(rng, 0.35, 8)), 0.5, wet=0.16)


def spikes_warn(rng: Generator) -> Signal:
    """A spring is wound under the floor, faster and higher."""
    winding = (after(0.42 * (index / 6) ** 0.75, _pawl(rng, 950 + 70 * index)) for index in range(7))
    return room(rng, mix(*winding, 0.25 * grind(rng, 0.5, [220, 380], peak=0.7)), 0.4, wet=0.15)


def spikes(rng: Generator) -> Signal:
    """Several blades leave their slots, not quite together, and hit their stops."""
    blades = (
        after(0.014 * index, 0.35 * ring(rng, 0.45, rng.uniform(1700, 3000), BLADE)) for index in range(4)
    )
    stop = mix(ring(rng, 0.18, vary(rng, 310), SHIELD), 0.7 * thump(rng, 0.14, start=220, end=100))
    sprung = mix(
        whoosh(rng, 0.1, [2000, 7500], peak=0.4), after(0.035, mix(saturate(stop, drive=2), *blades))
    )
    return room(rng, sprung, 0.55, wet=0.18)


def flames_warn(rng: Generator) -> Signal:
    """Gas hisses, and a flint strikes at it."""
    flint = (after(start, 0.8 * grains(rng, 0.03, 4, 1500, 6000)) for start in (0, 0.2, 0.36, 0.47))
    gas = mix(0.6 * whoosh(rng, 0.75, [2600, 5500], peak=0.7), 0.3 * flame(rng, 0.75, [160, 330], peak=0.8))
    return room(rng, mix(gas, *flint), 0.4, wet=0.12)


def flames(rng: Generator) -> Signal:
    """A jet catches and holds."""
    jet = mix(
        0.6 * thump(rng, 0.3, start=130, end=60),
        0.8 * flame(rng, 0.35, [200, 1400, 700], peak=0.15),
        flame(rng, 1.3, [260, 520, 460, 240], peak=0.3),
        0.4 * flame(rng, 1.2, [2200, 3200, 1800], peak=0.35),
    )
    return room(rng, mix(saturate(jet, drive=2.4), after(0.1, 0.3 * embers(rng, 1.1, 34))), 0.7, wet=0.16)


def dummy_hit(rng: Generator) -> Signal:
    """Straw in sacking, on a post that knocks in its socket."""
    pitch = vary(rng, 340, by=0.1)
    whack = mix(
        burst(rng, 0.07, 500, 3200),
        1.2 * ring(rng, 0.2, pitch, WOOD),
        0.5 * thump(rng, 0.13, start=210, end=110),
    )
    wobble = mix(
        saturate(whack, drive=2.2),
        0.35 * grains(rng, 0.22, 34, 2500, 8000, size=0.012),
        after(0.15, 0.25 * ring(rng, 0.12, pitch * 0.8, WOOD)),
    )
    return room(rng, wobble, 0.4, wet=0.13)
