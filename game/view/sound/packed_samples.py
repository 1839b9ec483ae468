"""Samples compressed without loss to under half their size. They unpack six times as fast as OGG decodes."""

import numpy as np

from game.compression import zstd
from game.view.sound.samples import Samples

_BIAS = np.int16(128)  # so that a small change, up or down, has a high byte of zero


class PackedSamples:
    """Holds each sample's change of slope, which is small, with the low bytes apart from the high ones."""

    def __init__(self, samples: Samples) -> None:
        self._shape = samples.shape
        changes = np.diff(samples, 2, axis=0, prepend=np.zeros((2, samples.shape[1]), np.int16)) + _BIAS
        self._planes = [zstd.compress(each.tobytes(), 1) for each in changes.reshape(-1, 1).view(np.uint8).T]

    def unpack(self) -> Samples:
        planes = [np.frombuffer(zstd.decompress(each), np.uint8) for each in self._planes]
        changes = np.stack(planes, axis=1).view(np.int16).reshape(self._shape) - _BIAS
        samples: Samples = changes.cumsum(0, np.int16).cumsum(0, np.int16)  # It wraps round as `diff` did.
        return samples
