"""Notation, and a stereo tape loop to play it onto."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.sound import dsp
from tools.sound.dsp import Signal
from tools.sound.instruments import Drum, Instrument

BEATS_PER_BAR = 4
STEPS_PER_BEAT = 4
STROKES = {"X": 1.0, "x": 0.6, "o": 0.3}  # in a drum pattern; "." is a rest
LOOSENESS = 0.006  # seconds by which a player may be late
LEAD_IN = 0.03  # keeps the loop point clear of the first downbeat, where compression would smear it

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"#": 1, "b": -1, "": 0}


class Chord(NamedTuple):
    """A root note, and the notes that are played for the chord."""

    root: str
    voicing: str


# Voiced close together, so that each part moves by a step or two.
CHORDS = {
    "Dm": Chord("D2", "A3 D4 F4"),
    "Eb": Chord("Eb2", "Bb3 Eb4 G4"),
    "F": Chord("F2", "A3 C4 F4"),
    "Gm": Chord("G2", "Bb3 D4 G4"),
    "A": Chord("A2", "A3 C#4 E4"),
    "Bb": Chord("Bb2", "Bb3 D4 F4"),
    "C": Chord("C2", "G3 C4 E4"),
}


def pitch_of(note: str) -> float:
    """The pitch of a note such as `A4`, `C#5` or `Bb2`."""
    match = _NOTE.fullmatch(note)
    if match is None:
        raise ValueError(f"{note!r} is not a note such as A4, C#5 or Bb2")
    letter, accidental, octave = match.groups()
    semitones = _SEMITONES_FROM_A[letter] + _ACCIDENTALS[accidental]
    return 440 * 2 ** (int(octave) - 4 + semitones / 12)


def read_melody(melody: str) -> Iterator[tuple[float, float, float]]:
    """Yield (beat, pitch, beats) from `NOTE:BEATS` words, with `-` for a rest and `|` between bars."""
    beat = 0.0
    for number, bar in enumerate(melody.split("|"), 1):
        for word in bar.split():
            note, beats = word.split(":")
            if note != "-":
                yield beat, pitch_of(note), float(beats)
            beat += float(beats)
        if beat != number * BEATS_PER_BAR:
            raise ValueError(f"bar {number} ({bar.strip()}) does not last {BEATS_PER_BAR} beats")


def phrase(rng: Generator, instrument: Instrument, melody: str, beat_seconds: float) -> Signal:
    """A melody played once, outside any loop."""
    notes = read_melody(melody)
    return dsp.mix(
        *(
            dsp.after(beat * beat_seconds, instrument(rng, pitch, beats * beat_seconds))
            for beat, pitch, beats in notes
        )
    )


def strum(rng: Generator, instrument: Instrument, notes: str, seconds: float, gap: float = 0) -> Signal:
    """A chord whose notes start `gap` seconds apart."""
    return dsp.mix(
        *(
            dsp.after(index * gap, instrument(rng, pitch_of(note), seconds))
            for index, note in enumerate(notes.split())
        )
    )


class Part(NamedTuple):
    """Where a player sits in the mix."""

    gain: float
    pan: float = 0.0
    wet: float = 0.3


class Loop:
    """Whatever runs off the end, echoes included, comes round to the start. So there is no seam."""

    def __init__(self, rng: Generator, *, tempo: float, bars: int) -> None:
        self.rng = rng
        self.beat_seconds = 60 / tempo
        self.beats = bars * BEATS_PER_BAR
        self.length = dsp.samples(self.beats * self.beat_seconds)
        self._dry = np.zeros((self.length, 2))
        self._wet = np.zeros((self.length, 2))

    def add(self, sound: Signal, part: Part, beat: float) -> None:
        start = dsp.samples(LEAD_IN + beat * self.beat_seconds + self.rng.uniform(0, LOOSENESS))
        positions = (start + np.arange(len(sound))) % self.length
        angle = (part.pan + 1) * np.pi / 4
        placed = np.outer(sound * part.gain, [np.cos(angle), np.sin(angle)])
        self._dry[positions] += placed
        self._wet[positions] += placed * part.wet

    def note(self, instrument: Instrument, part: Part, beat: float, pitch: float, beats: float) -> None:
        sound = instrument(self.rng, pitch, beats * self.beat_seconds)
        self.add(sound * dsp.vary(self.rng, 1, by=0.1), part, beat)

    def melody(self, instrument: Instrument, part: Part, bar: int, melody: str, octave: int = 0) -> None:
        for beat, pitch, beats in read_melody(melody):
            self.note(instrument, part, bar * BEATS_PER_BAR + beat, pitch * 2**octave, beats)

    def chord(self, instrument: Instrument, part: Part, bar: int, name: str, bars: int = 1) -> None:
        """Hold a chord, its notes spread from left to right."""
        for note, pan in zip(CHORDS[name].voicing.split(), (-0.6, 0.0, 0.6), strict=True):
            seat = part._replace(pan=pan)
            self.note(instrument, seat, bar * BEATS_PER_BAR, pitch_of(note), bars * BEATS_PER_BAR)

    def drum(self, drum: Drum, part: Part, bar: int, pattern: str) -> None:
        """Play a pattern of `STROKES`, a character to each sixteenth note."""
        for step, stroke in enumerate(pattern):
            if stroke != ".":
                self.add(drum(self.rng) * STROKES[stroke], part, bar * BEATS_PER_BAR + step / STEPS_PER_BEAT)

    def render(self, hall_seconds: float) -> Signal:
        """Mix down, with a different echo for each ear. A product of spectra convolves round the loop."""
        hall = np.column_stack([dsp.echo_of_stone(self.rng, hall_seconds) for _ in range(2)])
        echoes = np.fft.rfft(self._wet, axis=0) * np.fft.rfft(hall, self.length, axis=0)
        mixed = self._dry + np.fft.irfft(echoes, self.length, axis=0)
        return np.asarray(mixed - mixed.mean(axis=0))
