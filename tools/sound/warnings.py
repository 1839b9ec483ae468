"""The signals of the moment to parry. Each starts at once and is over before the blow lands."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, fade, mix, room, samples, saturate
from tools.sound.layers import BELL, CRYSTAL, burst, ring
from tools.sound.score import pitch_of


def parry_now(rng: Generator) -> Signal:
    """One clean, high ping, above the clash of any weapon."""
    ping = mix(
        ring(rng, 0.3, pitch_of("D8"), CRYSTAL),
        0.6 * ring(rng, 0.25, pitch_of("A7"), CRYSTAL),
        0.35 * burst(rng, 0.012, 5000, 12000),
    )
    return room(rng, fade(ping[: samples(0.22)], 0.0005, 0.12), 0.25, wet=0.1)


def dodge_now(rng: Generator) -> Signal:
    """Two low, rough knocks that fall by a tritone."""

    def knock(note: str) -> Signal:
        steel = mix(
            ring(rng, 0.16, pitch_of(note), BELL[:4], brightness=0.7), 0.6 * burst(rng, 0.02, 600, 3000)
        )
        return fade(saturate(steel, drive=6)[: samples(0.1)], 0.0005, 0.05)

    return room(rng, mix(knock("Ab5"), after(0.07, knock("D5"))), 0.25, wet=0.1)
