"""How fighting music is laid out: sections of melody over drums, driving cellos and a choir."""

from collections.abc import Sequence
from typing import NamedTuple

from numpy.random import Generator

from tools.sound import instruments, layers
from tools.sound.instruments import Drum, Instrument
from tools.sound.score import BEATS_PER_BAR, CHORDS, Loop, Part, pitch_of

GONG = Part(0.5, pan=0.2, wet=0.5)
RISER = Part(0.14, wet=0.6)
BOW_LENGTH = 0.84  # the share of each step of the ostinato that is sounded


class Band(NamedTuple):
    """The accompaniment that plays through every section of a score."""

    kit: Sequence[tuple[Drum, Part]]
    fill: tuple[str, ...]  # the drums' last bar in every section
    ostinato: Sequence[tuple[float, float]]  # a bar in even steps of (multiple of the chord's root, accent)
    cellos: Part
    choir: Part


class Line(NamedTuple):
    """A melody, and the instrument that plays it."""

    instrument: Instrument
    part: Part
    melody: str
    octave: int = 0


class Section(NamedTuple):
    """A run of bars, with its chords, drum patterns and melodies."""

    chords: str  # one to a bar
    groove: tuple[str, ...]
    lines: tuple[Line, ...] = ()
    drive: float = 1.0  # how hard the cellos play
    choir: bool = True


def arrange(rng: Generator, band: Band, sections: Sequence[Section], *, tempo: float) -> Loop:
    loop = Loop(rng, tempo=tempo, bars=sum(len(section.chords.split()) for section in sections))
    bar = 0
    for section in sections:
        bar = _play_section(loop, band, section, bar)
    return loop


def _play_section(loop: Loop, band: Band, section: Section, first_bar: int) -> int:
    """Returns the bar after the section."""
    chords = section.chords.split()
    last_bar = first_bar + len(chords) - 1
    loop.drum(instruments.gong, GONG, first_bar, "X")
    for line in section.lines:
        loop.melody(line.instrument, line.part, first_bar, line.melody, line.octave)
    for bar, chord in enumerate(chords, first_bar):
        for (drum, part), pattern in zip(
            band.kit, band.fill if bar == last_bar else section.groove, strict=True
        ):
            loop.drum(drum, part, bar, pattern)
        _play_ostinato(loop, band, bar, pitch_of(CHORDS[chord].root), section.drive)
        if section.choir:
            loop.chord(instruments.choir, band.choir, bar, chord)
    rush = layers.whoosh(
        loop.rng, (BEATS_PER_BAR + 0.5) * loop.beat_seconds, [900, 5000], peak=0.88, octaves=2
    )
    loop.add(rush, RISER, last_bar * BEATS_PER_BAR)
    return last_bar + 1


def _play_ostinato(loop: Loop, band: Band, bar: int, root: float, drive: float) -> None:
    step = BEATS_PER_BAR / len(band.ostinato)
    for index, (multiple, accent) in enumerate(band.ostinato):
        part = band.cellos._replace(gain=band.cellos.gain * accent * drive)
        beat = bar * BEATS_PER_BAR + index * step
        loop.note(instruments.low_strings, part, beat, root * multiple, beats=BOW_LENGTH * step)
