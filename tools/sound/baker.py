"""Renders the catalogue, sets each sound's level, and writes OGG files."""

import io
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator

from tools.sound import dsp
from tools.sound.catalogue import EFFECTS, TRACKS, Effect
from tools.sound.dsp import Signal
from tools.sound.loudness import loudness

CEILING_DB = -2.5  # leaves room for the overshoot that compression adds
TAIL_DB = -54  # below its peak, an effect is over
RUMBLE_HZ = 32
LEVELLING_PASSES = 4
COMPRESSION = 0.55  # 0 is the best quality and 1 the smallest file
WRITE_BLOCK = 16_384  # libsndfile can crash on one long write


def bake_effects(folder: Path) -> None:
    for effect in EFFECTS:
        for file in effect.files:
            write_ogg(folder / file, render_effect(effect, file))


def bake_music(folder: Path) -> None:
    for track in TRACKS:
        write_ogg(folder / track.file, _level(track.recipe(_seeded_by(track.file)), track.level))


def render_effect(effect: Effect, file: str) -> Signal:
    """One variant, with the silence trimmed from both ends, at its level in the mix."""
    sound = dsp.normalise(dsp.highpass(effect.recipe(_seeded_by(file)), RUMBLE_HZ))
    audible = np.flatnonzero(np.abs(sound) > dsp.amplitude(TAIL_DB))
    # A breath of silence first, so that compression does not smear the attack into the first sample.
    return dsp.after(0.003, _level(dsp.fade(sound[audible[0] : audible[-1]], 0.0003, 0.03), effect.level))


def write_ogg(path: Path, sound: Signal) -> None:
    """Leaves a file alone if it already sounds the same: an encoder's bytes differ on every run."""
    frames = sound.reshape(len(sound), -1)
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", dsp.RATE, frames.shape[1], format="OGG", compression_level=COMPRESSION
    ) as stream:
        for start in range(0, len(frames), WRITE_BLOCK):
            stream.write(frames[start : start + WRITE_BLOCK])
    encoded.seek(0)
    if path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())


def _seeded_by(file: str) -> Generator:
    """Each file has its own seed, so that changing one recipe leaves the others as they were."""
    return np.random.default_rng(list(file.encode()))


def _level(sound: Signal, level: float) -> Signal:
    """Bring a sound to a loudness, rounding off its peaks. That costs a little loudness, so repeat."""
    ceiling = dsp.amplitude(CEILING_DB)
    gain = dsp.amplitude(level - loudness(sound))
    for _ in range(LEVELLING_PASSES):
        limited = ceiling * np.tanh(sound * gain / ceiling)
        gain *= dsp.amplitude(level - loudness(limited))
    return np.asarray(limited)
