"""How loud a sound seems."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Signal

WINDOW_SECONDS = 0.2  # about as long as the ear sums over


def loudness(sound: Signal) -> float:
    """The level in dB of the loudest 200 ms, summed over channels and weighted much as LUFS is."""
    weighted = dsp.highpass(sound.reshape(len(sound), -1), 60)
    weighted += (dsp.amplitude(4) - 1) * dsp.highpass(weighted, 1500, order=1)
    window = dsp.samples(WINDOW_SECONDS)
    energy = np.cumsum(np.pad((weighted**2).sum(axis=1), window))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))
