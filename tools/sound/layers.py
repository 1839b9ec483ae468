"""The layers that effects are stacked from. Each peaks at 1, so a recipe's gains read as a mix."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.sound import dsp
from tools.sound.dsp import Signal

# The overtones of struck things, as multiples of the lowest.
BLADE = (1, 1.47, 2.09, 2.76, 3.41, 4.18, 5.4)
SHIELD = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15, 4.83, 5.62, 6.9, 8.3, 10.1)
WOOD = (1, 1.83, 2.57, 3.9, 5.3)
BELL = (1, 2, 3.01, 4.17, 5.43, 6.8)
CLAY = (1, 1.71, 2.38, 3.3)
CRYSTAL = (1, 2.32, 4.25, 6.63)
DRUM_SKIN = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.6)

# The first three formants of a man's vowels.
AH = (730, 1090, 2440)
UH = (620, 1190, 2390)
OH = (520, 850, 2410)
EE = (290, 2200, 2950)
OO = (320, 800, 2240)

Vowel = tuple[int, int, int]


def burst(rng: Generator, seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    """A band of noise that dies away: a crack when short and high, a rumble when long and low."""
    return dsp.normalise(dsp.bandpass(dsp.noise(rng, seconds), low, high) * dsp.decay(seconds, attack))


def thump(rng: Generator, seconds: float, start: float, end: float) -> Signal:
    """The weight of a blow: a tone whose pitch drops at once."""
    pitch = dsp.vary(rng, 1) * (end + (start - end) * np.exp(-dsp.clock(seconds) / (seconds / 14)))
    return dsp.saturate(dsp.sine(pitch) * dsp.decay(seconds), drive=2)


def whoosh(
    rng: Generator, seconds: float, through: Sequence[float], peak: float = 0.4, octaves: float = 1.2
) -> Signal:
    """Air rushing past, its pitch gliding through the given ones."""
    detune = dsp.vary(rng, 1, by=0.12)
    air = dsp.sweep(dsp.noise(rng, seconds), [pitch * detune for pitch in through], octaves)
    return dsp.normalise(air * dsp.swell(seconds, peak))


def flutter(rng: Generator, sound: Signal, rate: float, depth: float) -> Signal:
    """Make a sound's level uneven, as cloth, flame and a rough throat do."""
    return dsp.normalise(sound * (1 + depth * dsp.wander(rng, len(sound) / dsp.RATE, rate)))


def ring(
    rng: Generator, seconds: float, pitch: float, overtones: Sequence[float], brightness: float = 0.8
) -> Signal:
    """A struck object. Higher overtones die sooner, and each beats against a slightly mistuned twin."""
    modes = []
    for index, ratio in enumerate(overtones):
        length = seconds / ratio**0.6
        phase = 2 * np.pi * pitch * ratio * dsp.clock(length)
        pair = np.sin(phase) + 0.4 * np.sin(phase * dsp.vary(rng, 1, by=0.005))
        if pitch * ratio < dsp.NYQUIST:
            modes.append(
                rng.choice([-1, 1]) * dsp.vary(rng, brightness**index, by=0.3) * pair * dsp.decay(length)
            )
    return dsp.normalise(dsp.mix(*modes))


def grains(rng: Generator, seconds: float, count: int, low: float, high: float, size: float = 0.02) -> Signal:
    """Many small cracks that thin out: bone and gravel when low, embers and chain mail when high."""
    pieces = []
    for _ in range(count):
        progress = rng.random() ** 1.6
        pitch = low * (high / low) ** rng.random()
        crack = burst(rng, dsp.vary(rng, size, by=0.5), pitch * 0.7, pitch * 1.4)
        pieces.append(dsp.after(progress * seconds, crack * rng.uniform(0.3, 1) * (1 - progress) ** 1.5))
    return dsp.normalise(dsp.mix(*pieces))


def flesh(rng: Generator, seconds: float, start: float, end: float) -> Signal:
    """The wet part of a wound: a torn resonance that falls in pitch."""
    tear = dsp.sweep(dsp.noise(rng, seconds), [dsp.vary(rng, start, by=0.15), end, end * 0.7], octaves=1.1)
    return flutter(rng, tear * dsp.decay(seconds, attack=0.003), rate=170, depth=1)


def flame(rng: Generator, seconds: float, through: Sequence[float], peak: float) -> Signal:
    return flutter(rng, whoosh(rng, seconds, through, peak, octaves=2), rate=45, depth=0.75)


def cloth(rng: Generator, seconds: float) -> Signal:
    return flutter(rng, whoosh(rng, seconds, [700, 1600, 800], peak=0.3, octaves=2), rate=90, depth=0.8)


def mail(rng: Generator, seconds: float, links: int) -> Signal:
    """Small pieces of armour knocking together."""
    chinks = (
        dsp.after(
            rng.uniform(0, seconds),
            rng.uniform(0.3, 1) * ring(rng, 0.08, rng.uniform(2400, 4400), BLADE[:3]),
        )
        for _ in range(links)
    )
    return dsp.normalise(dsp.mix(*chinks))


def embers(rng: Generator, seconds: float, count: int) -> Signal:
    return grains(rng, seconds, count, 1500, 8000, size=0.01)


def rubble(rng: Generator, seconds: float, count: int) -> Signal:
    """Broken stone coming down: lumps, and grit between them."""
    lumps = grains(rng, seconds, count, 200, 1300, size=0.07)
    return dsp.normalise(dsp.mix(lumps, 0.45 * grains(rng, seconds, count, 1300, 5000)))


def grind(rng: Generator, seconds: float, through: Sequence[float], peak: float) -> Signal:
    """Stone dragged over stone: it catches and slips."""
    judder = 1 + 0.8 * dsp.saw(rng, 27 * (1 + 0.4 * dsp.wander(rng, seconds, 12)))
    grit = whoosh(rng, seconds, [pitch * 6 for pitch in through], peak, octaves=1.5)
    scrape = (whoosh(rng, seconds, through, peak) + 0.3 * grit) * judder
    return dsp.saturate(flutter(rng, scrape, rate=90, depth=0.7), drive=2)


def quake(rng: Generator, seconds: float, pitch: float) -> Signal:
    """The floor is struck: it cracks, booms at `pitch`, and goes on shaking."""
    blow = dsp.mix(
        burst(rng, 0.07, 700, 5500),
        dsp.after(0.005, 0.8 * thump(rng, seconds * 0.7, start=pitch * 3, end=pitch)),
        burst(rng, seconds * 0.35, 180, 1100),
        0.8 * flutter(rng, burst(rng, seconds, 60, 420, attack=0.01), rate=30, depth=0.7),
    )
    return dsp.saturate(blow, drive=2.6)


def fall(rng: Generator, weight: float) -> Signal:
    """A body meets the flagstones."""
    return dsp.saturate(
        dsp.mix(
            0.8 * thump(rng, 0.22 * weight, start=140, end=70 / weight**0.5),
            burst(rng, 0.18 * weight, 120, 800, attack=0.003),
            0.3 * grains(rng, 0.15 * weight, 10, 700, 4000),
        ),
        drive=1.5,
    )


def bubble(seconds: float, pitch: float) -> Signal:
    """It rises in pitch as it nears the surface."""
    return dsp.sine(dsp.glide(seconds, [pitch, pitch * 2.3])) * dsp.decay(seconds, attack=0.002)


def boil(rng: Generator, seconds: float, count: int) -> Signal:
    """Bubbles in something thick."""
    bubbles = (
        dsp.after(start, rng.uniform(0.4, 1) * bubble(rng.uniform(0.05, 0.12), rng.uniform(260, 950)))
        for start in seconds * rng.random(count) ** 1.5
    )
    return dsp.normalise(dsp.mix(*bubbles))


def sizzle(rng: Generator, seconds: float) -> Signal:
    return flutter(rng, burst(rng, seconds, 3500, 10000, attack=0.02), rate=200, depth=0.9)


def hum(rng: Generator, seconds: float, pitches: Sequence[float], peak: float) -> Signal:
    """Sorcery: three buzzes that beat against each other, heard through a moving resonance."""
    buzz = dsp.mix(*(dsp.saw(rng, dsp.glide(seconds, pitches) * detune) for detune in (0.985, 1, 1.02)))
    return dsp.normalise(dsp.sweep(buzz, [pitch * 3 for pitch in pitches], 1.5) * dsp.swell(seconds, peak))


def mouth(source: Signal, vowels: Sequence[Vowel], size: float = 1) -> Signal:
    """Shape a buzz into a run of vowels. A `size` above 1 is a bigger creature."""
    formants = (
        gain * dsp.sweep(source, [vowel[index] / size for vowel in vowels], octaves)
        for index, (gain, octaves) in enumerate([(1, 0.7), (0.6, 0.45), (0.25, 0.35)])
    )
    return dsp.normalise(dsp.mix(*formants, 0.7 * dsp.lowpass(dsp.normalise(source), 350)))


def cry(
    rng: Generator,
    seconds: float,
    pitches: Sequence[float],
    vowels: Sequence[Vowel],
    *,
    size: float,
    rasp: float,
    levels: Sequence[float],
) -> Signal:
    """A throat. `rasp` adds pitch jitter, breath, and the octave below that makes a voice a growl."""
    jitter = 1 + 0.02 * dsp.wander(rng, seconds, 18) + 0.12 * rasp * dsp.wander(rng, seconds, 130)
    pitch = dsp.vary(rng, 1, by=0.1) * dsp.glide(seconds, pitches) * jitter
    folds = dsp.saw(rng, pitch) * (1 + rasp * dsp.sine(pitch / 2))
    breath = dsp.noise(rng, seconds) * (0.12 + 0.3 * rasp * np.abs(folds))
    voice = flutter(rng, mouth(folds + breath, vowels, dsp.vary(rng, size)), rate=55, depth=0.7 * rasp)
    return dsp.fade(dsp.saturate(voice, drive=1 + 2 * rasp) * dsp.curve(seconds, levels), 0.012, seconds / 4)
