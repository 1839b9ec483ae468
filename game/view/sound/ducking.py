"""Turns sound effects down, so that together they do not clip."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pygame.math import clamp
from pygame.mixer import Sound

# SDL adds its channels up with no limiter, so effects are ducked to fit in what the music leaves.
MUSIC_PEAK = 0.22
EFFECTS_PEAK = 0.92 - MUSIC_PEAK  # short of 1, since peaks are estimated
# Peaks add as this power: 1 if they all coincided, 2 if they never did. The thumps of one frame's blows do.
PEAK_POWER = 1.5
ORDINARY_FRACTION = 0.3  # of the room for effects, what important sounds leave for the rest
DUCK_RECOVERY = 1.25  # a ducked sound comes back by 2 dB at a time, so that it does not jump
MIXER_LAG_SECONDS = 0.025  # how far behind the clock a sound may be


@dataclass(frozen=True)
class Voice:
    """A sound effect that was given a channel."""

    file: Path
    left: float
    right: float
    group: str | None
    important: bool
    sound: Sound  # its own copy, whose volume is how far it is ducked
    started: float
    peaks: Sequence[float]  # the highest level still to come, at even steps through the sound

    def peak_after(self, now: float) -> float:
        """The most that it can yet add to either ear, if it is not ducked."""
        progress = (now - self.started - MIXER_LAG_SECONDS) / self.sound.get_length()
        step = int(clamp(progress * len(self.peaks), 0, len(self.peaks) - 1))
        return self.peaks[step] * max(self.left, self.right)


def duck(voices: Collection[Voice], now: float) -> None:
    """Share out `EFFECTS_PEAK`. Peaks to come only fall, so this holds until another sound starts."""
    important = [voice for voice in voices if voice.important]
    ordinary = [voice for voice in voices if not voice.important]
    left_over = 1 - _fit(important, 1 - min(_load(ordinary, now), ORDINARY_FRACTION), now)
    _fit(ordinary, left_over, now)


def _load(voices: Collection[Voice], now: float) -> float:
    """The fraction of the room for effects that these would fill if they were not ducked."""
    return math.fsum((voice.peak_after(now) / EFFECTS_PEAK) ** PEAK_POWER for voice in voices)


def _fit(voices: Collection[Voice], room: float, now: float) -> float:
    """Turn voices down alike until they fit in `room`. Returns how much of it they take."""
    load = _load(voices, now)
    gain = (room / load) ** (1 / PEAK_POWER) if load > room else 1
    for voice in voices:
        voice.sound.set_volume(min(gain, voice.sound.get_volume() * DUCK_RECOVERY))
    return min(load, room)
