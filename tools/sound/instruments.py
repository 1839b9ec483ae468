"""The band. A pitched instrument takes (rng, pitch, seconds), and may ring on after the note ends."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound import dsp, layers
from tools.sound.dsp import Signal

Instrument = Callable[[Generator, float, float], Signal]
Drum = Callable[[Generator], Signal]


def _vibrato(rng: Generator, pitch: float, seconds: float, depth: float) -> Signal:
    """A held pitch as a player holds it: never quite still, with vibrato arriving late."""
    time = dsp.clock(seconds)
    wobble = np.sin(2 * np.pi * dsp.vary(rng, 5.2, by=0.1) * time) * np.minimum(time / 0.6, 1)
    return np.asarray(pitch * (1 + depth * wobble + 0.002 * dsp.wander(rng, seconds, 7)))


def _section(rng: Generator, pitch: float, seconds: float, players: int, spread: float) -> Signal:
    """Several players on one note, each a little out of tune."""
    detunes = np.linspace(1 - spread, 1 + spread, players)
    return dsp.mix(*(dsp.saw(rng, _vibrato(rng, pitch * detune, seconds, 0.004)) for detune in detunes))


def horns(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Brass: it scoops up to the note, and is brightest where it is blown hardest."""
    length = seconds + 0.1
    scoop = 1 - 0.03 * np.exp(-dsp.clock(length) / 0.025)
    lead = dsp.saw(rng, _vibrato(rng, pitch, length, 0.005) * scoop)
    lips = lead + 0.3 * _section(rng, pitch, length, players=2, spread=0.004)
    force = dsp.fade(dsp.curve(length, [1, 0.65, 0.75, 0.55]), 0.06, length / 3)
    tone = dsp.lowpass(lips, pitch * 1.8) * (1 - force) + dsp.lowpass(lips, 1100 + pitch * 2.5) * force
    return dsp.fade(dsp.normalise(tone), 0.03, 0.12)


def low_brass(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Two trombones, blown until they snarl."""
    pair = dsp.mix(horns(rng, pitch * 0.998, seconds), horns(rng, pitch * 1.002, seconds))
    return dsp.normalise(dsp.lowpass(dsp.highpass(dsp.saturate(pair, drive=2.5), 50), 3200))


def strings(rng: Generator, pitch: float, seconds: float) -> Signal:
    length = seconds + 0.25
    bowed = dsp.lowpass(_section(rng, pitch, length, players=5, spread=0.005), 3000)
    return dsp.fade(dsp.normalise(bowed), 0.09, 0.3)


def low_strings(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Cellos played short, with the bite of the bow and a bass an octave below."""
    length = seconds + 0.06
    bowed = _section(rng, pitch, length, players=3, spread=0.004)
    tone = dsp.mix(
        dsp.normalise(dsp.lowpass(bowed, 800)),
        0.7 * dsp.normalise(dsp.bandpass(bowed, 500, 2800)) * dsp.glide(length, [1, 0.1]),
        0.3 * dsp.sine(dsp.glide(length, [pitch / 2, pitch / 2])),
    )
    return dsp.fade(tone * dsp.glide(length, [1, 0.4]), 0.008, 0.07)


def _sing(rng: Generator, pitch: float, seconds: float, vowels: list[layers.Vowel]) -> Signal:
    voices = _section(rng, pitch, seconds, players=4, spread=0.005) + 0.15 * dsp.noise(rng, seconds)
    return layers.mouth(voices, vowels)


def choir(rng: Generator, pitch: float, seconds: float) -> Signal:
    length = seconds * 1.3  # overlaps the next chord
    sung = _sing(rng, pitch, length, [layers.OO, layers.OH, layers.OO])
    return dsp.fade(sung, seconds * 0.3, seconds * 0.45)


def chant(rng: Generator, pitch: float, seconds: float) -> Signal:
    """The choir in full voice, quick enough to carry a tune."""
    return dsp.fade(_sing(rng, pitch, seconds + 0.2, [layers.OH, layers.AH, layers.AH]), 0.07, 0.25)


def drone(rng: Generator, pitch: float, seconds: float) -> Signal:
    length = seconds * 1.2
    tone = dsp.lowpass(dsp.saw(rng, _vibrato(rng, pitch, length, 0.001)), pitch * 3)
    return dsp.fade(dsp.normalise(tone), seconds * 0.25, seconds * 0.3)


def flute(rng: Generator, pitch: float, seconds: float) -> Signal:
    """A wooden flute: few overtones, and a good deal of breath."""
    length = seconds + 0.1
    held = _vibrato(rng, pitch, length, 0.007)
    overtones = (gain * dsp.sine(held * number) for number, gain in enumerate([1, 0.28, 0.2, 0.05, 0.03], 1))
    breath = dsp.sweep(dsp.noise(rng, length), [pitch * 3, pitch * 2], octaves=1.5)
    tone = dsp.mix(*overtones, 0.2 * breath, 0.25 * layers.burst(rng, 0.15, 1200, 4500, attack=0.02))
    shaped = layers.flutter(rng, tone * dsp.curve(length, [0.8, 1, 0.85, 0.55]), rate=9, depth=0.1)
    return dsp.fade(shaped, 0.06, 0.15)


def harp(rng: Generator, pitch: float, seconds: float) -> Signal:
    string = layers.ring(rng, seconds + 2.2, pitch, overtones=range(1, 10), brightness=0.55)
    return dsp.mix(dsp.fade(string, 0.003, 0.1), 0.06 * layers.burst(rng, 0.03, 500, 3000))


def bell(rng: Generator, pitch: float, seconds: float) -> Signal:
    metal = layers.ring(rng, seconds + 1.8, pitch, layers.BELL, brightness=0.55)
    return dsp.mix(metal, 0.1 * layers.burst(rng, 0.015, 2000, 8000))


def war_drum(rng: Generator) -> Signal:
    return dsp.saturate(
        dsp.mix(
            layers.thump(rng, 0.6, start=125, end=56),
            0.6 * layers.ring(rng, 0.45, dsp.vary(rng, 98, by=0.02), layers.DRUM_SKIN),
            0.6 * layers.burst(rng, 0.12, 200, 1800),
        ),
        drive=1.4,
    )


def great_drum(rng: Generator) -> Signal:
    """A skin as wide as a door, tuned to D."""
    return dsp.saturate(
        dsp.mix(
            layers.thump(rng, 1.0, start=105, end=49),
            0.8 * layers.ring(rng, 1.0, dsp.vary(rng, 73.4, by=0.01), layers.DRUM_SKIN, brightness=0.9),
            0.8 * layers.burst(rng, 0.25, 140, 1300),
        ),
        drive=1.8,
    )


def anvil(rng: Generator) -> Signal:
    iron = layers.ring(rng, 0.6, dsp.vary(rng, 587, by=0.01), layers.SHIELD, brightness=0.92)
    return dsp.normalise(dsp.mix(iron, 0.6 * layers.burst(rng, 0.06, 1500, 8000)))


def tom(rng: Generator) -> Signal:
    return dsp.normalise(
        dsp.mix(
            0.6 * layers.thump(rng, 0.25, start=230, end=140),
            layers.ring(rng, 0.28, dsp.vary(rng, 147, by=0.02), layers.DRUM_SKIN, brightness=0.85),
            0.7 * layers.burst(rng, 0.08, 500, 4000),
        )
    )


def rim(rng: Generator) -> Signal:
    stick = layers.ring(rng, 0.09, dsp.vary(rng, 880, by=0.03), layers.WOOD)
    return dsp.normalise(dsp.mix(stick, layers.burst(rng, 0.1, 1200, 6000)))


def shaker(rng: Generator) -> Signal:
    return layers.burst(rng, 0.11, 4500, 11000, attack=0.012)


def gong(rng: Generator) -> Signal:
    """Tuned to D, like all the music. Its shimmer blooms after the strike."""
    overtones = [1, 2, *np.sort(rng.uniform(2.6, 30, 34))]
    body = layers.ring(rng, 4, 73.4, overtones, brightness=0.95)
    return dsp.normalise(dsp.mix(body, 0.15 * layers.burst(rng, 2.6, 900, 5000, attack=0.2)))


def drip(rng: Generator) -> Signal:
    """A drop into water."""
    seconds, pitch = rng.uniform(0.07, 0.14), rng.uniform(650, 1600)
    return dsp.mix(
        0.15 * layers.burst(rng, 0.008, 2500, 8000), dsp.after(0.012, layers.bubble(seconds, pitch))
    )
