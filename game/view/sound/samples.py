"""Decodes sound files into samples, a column for each channel, and changes their speed.

soundfile does the decoding. SDL would lock the mixer while it decoded, and stall a frame.
"""

import math
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from pygame.mixer import Sound

Samples: TypeAlias = NDArray[np.int16]

DECODE_BLOCK = 65_536  # samples
RETUNE_BLOCK = 4096  # samples; whole sounds need fresh megabytes, which can cost a frame to get


def decode(file: Path, rate: int) -> Samples:
    """The whole file. Raises ValueError if it cannot be played."""
    blocks, rates = zip(*_blocks(file, file), strict=True)
    return retune(np.concatenate(blocks), rates[0] / rate)


def looped(file: Path, rate: int, length: int) -> Iterator[Samples]:
    """The file over and over, with no gap, in pieces of `length` samples."""
    blocks = _repeated(file)
    waiting, own_rate = next(blocks)
    speed, start = own_rate / rate, 0.0
    while True:
        end, parts = start + length * speed, [waiting]
        missing = math.ceil(end) + 1 - len(waiting)
        while missing > 0:
            parts.append(next(blocks)[0])
            missing -= len(parts[-1])
        waiting = np.concatenate(parts)
        yield waiting[:length] if speed == 1 else _resampled(waiting, start, speed, length)
        waiting, start = waiting[int(end) :], end % 1


def retune(samples: Samples, speed: float) -> Samples:
    """Play faster and higher, or slower and lower, by interpolating between samples."""
    return samples if speed == 1 else _resampled(samples, 0, speed, math.ceil((len(samples) - 1) / speed))


def sound_of(samples: Samples) -> Sound:
    stereo = np.empty((len(samples), 2), np.int16)
    stereo[:, 0], stereo[:, 1] = samples[:, 0], samples[:, -1]  # several times as fast as broadcasting
    return Sound(buffer=stereo.data)


def _repeated(file: Path) -> Iterator[tuple[Samples, int]]:
    # It is not left open, or on Windows it could not be replaced while it plays.
    data = file.read_bytes()
    while True:
        blocks = _blocks(file, BytesIO(data))
        first = next(blocks)
        while len(first[0]) < DECODE_BLOCK:  # That is all of it, so it need not be decoded again.
            yield first
        yield first
        yield from blocks


def _blocks(file: Path, data: Path | BytesIO) -> Iterator[tuple[Samples, int]]:
    """At least one, each with the file's sample rate."""
    import soundfile

    try:
        with soundfile.SoundFile(data) as source:
            while len(block := source.read(DECODE_BLOCK, dtype="float32", always_2d=True)):
                levels = np.nan_to_num(block[:, :2]).clip(-1, 1)
                yield (levels * np.iinfo(np.int16).max).astype(np.int16), source.samplerate
            if not source.tell():
                raise ValueError(f"{file} cannot be played: it decodes to no samples")
    except soundfile.SoundFileError as error:
        raise ValueError(f"{file} cannot be played: {error}") from error


def _resampled(samples: Samples, start: float, speed: float, length: int) -> Samples:
    tuned = np.empty((length, *samples.shape[1:]), np.int16)
    for first in range(0, length, RETUNE_BLOCK):
        block = tuned[first : first + RETUNE_BLOCK]
        block[:] = _between(samples, start + np.arange(first, first + len(block)) * speed)
    return tuned


def _between(samples: Samples, positions: NDArray[np.floating]) -> NDArray[np.float32]:
    before = positions.astype(np.intp)
    between = (positions - before).astype(np.float32).repeat(samples[0].size).reshape(-1, *samples.shape[1:])
    first, second = (
        samples.take(index, axis=0, mode="clip").astype(np.float32) for index in (before, before + 1)
    )
    mixed: NDArray[np.float32] = first + (second - first) * between
    return mixed
