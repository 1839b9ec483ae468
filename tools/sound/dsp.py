"""Envelopes, oscillators, filters and mixing: the arithmetic under every sound."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
NYQUIST = RATE / 2
SILENCE_DB = -60  # a sound of a given length has decayed this far by its end

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def vary(rng: Generator, value: float, by: float = 0.06) -> float:
    """`value`, off by up to the fraction `by`: what makes variants differ in pitch and length."""
    return value * rng.uniform(1 - by, 1 + by)


def curve(seconds: float, points: Sequence[float]) -> Signal:
    """Straight lines through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, pitches: Sequence[float]) -> Signal:
    """A curve through pitches that is even to the ear."""
    return np.exp(curve(seconds, [np.log(pitch) for pitch in pitches]))


def fade(sound: Signal, attack: float, release: float) -> Signal:
    """Ease a sound in from zero and out to zero."""
    time = np.arange(len(sound)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(sound * np.sin(ramp * np.pi / 2) ** 2)


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """The envelope of something struck."""
    return fade(glide(seconds, [1, amplitude(SILENCE_DB)]), attack, seconds / 10)


def swell(seconds: float, peak: float) -> Signal:
    """An envelope that rises to the fraction `peak` of its length and falls away."""
    return np.interp(clock(seconds), [0, peak * seconds, seconds], [0, 1, 0]) ** 2


def wander(rng: Generator, seconds: float, rate: float) -> Signal:
    """A random curve between -1 and 1 that turns `rate` times a second."""
    return curve(seconds, list(rng.uniform(-1, 1, 2 + int(seconds * rate))))


def noise(rng: Generator, seconds: float) -> Signal:
    return rng.standard_normal(samples(seconds))


def sine(pitch: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def saw(rng: Generator, pitch: Signal) -> Signal:
    """A sawtooth from a random phase, with its corners rounded (polyBLEP) so that it does not alias."""
    step = pitch / RATE
    phase = (rng.random() + np.cumsum(step)) % 1
    after_edge = np.maximum(1 - phase / step, 0)
    before_edge = np.maximum(1 - (1 - phase) / step, 0)
    return np.asarray(2 * phase - 1 + after_edge**2 - before_edge**2)


def lowpass(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return _butterworth(sound, "lowpass", cutoff, order)


def highpass(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return _butterworth(sound, "highpass", cutoff, order)


def bandpass(sound: Signal, low: float, high: float, order: int = 2) -> Signal:
    return _butterworth(sound, "bandpass", (low, high), order)


def _butterworth(sound: Signal, kind: str, edges: float | tuple[float, float], order: int) -> Signal:
    return np.asarray(signal.sosfilt(_design(kind, edges, order), sound, axis=0))


@lru_cache
def _design(kind: str, edges: float | tuple[float, float], order: int) -> Signal:
    """Designing a filter takes longer than running it over a short sound."""
    return np.asarray(signal.butter(order, edges, kind, fs=RATE, output="sos"))


def sweep(sound: Signal, through: Sequence[float], octaves: float) -> Signal:
    """Keep a band about `octaves` wide whose centre glides through the given pitches."""
    window = 1024
    pitches, times, spectrum = signal.stft(sound, RATE, nperseg=window)
    centres = np.interp(times, np.linspace(0, len(sound) / RATE, len(through)), np.log2(through))
    distance = (np.log2(np.maximum(pitches, 1))[:, None] - centres) / octaves
    _, swept = signal.istft(spectrum / (1 + 4 * distance**2) ** 2, RATE, nperseg=window)
    return normalise(swept[: len(sound)])


def normalise(sound: Signal) -> Signal:
    return np.asarray(sound / np.abs(sound).max())


def saturate(sound: Signal, drive: float) -> Signal:
    """Overdrive: glues layers together, and gives bass the overtones that small speakers can play."""
    return normalise(np.tanh(normalise(sound) * drive))


def after(seconds: float, sound: Signal) -> Signal:
    return np.pad(sound, (samples(seconds), 0))


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def echo_of_stone(rng: Generator, seconds: float) -> Signal:
    """The impulse response of a stone hall, of unit energy. Its highs die first."""
    first_reflection = 0.014
    response = mix(
        bandpass(noise(rng, seconds), 160, 1400) * decay(seconds, attack=0.01),
        0.5 * bandpass(noise(rng, seconds * 0.6), 1400, 6000) * decay(seconds * 0.6, attack=0.005),
    )
    return after(first_reflection, response / np.linalg.norm(response))


def room(rng: Generator, sound: Signal, seconds: float, wet: float) -> Signal:
    return mix(sound, wet * signal.fftconvolve(sound, echo_of_stone(rng, seconds)))
