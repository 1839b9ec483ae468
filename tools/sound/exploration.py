"""The exploration loop: harp and far voices in a wet hall, and a flute that recalls the combat theme."""

from numpy.random import Generator

from tools.sound import instruments, layers
from tools.sound.dsp import Signal
from tools.sound.score import BEATS_PER_BAR, CHORDS, Loop, Part, pitch_of

TEMPO = 64
PROGRESSION = ["Dm", "Bb", "F", "C", "Dm", "Gm", "Eb", "A"]
BARS_PER_CHORD = 2

FLUTE_ENTERS = 2
FLUTE = """
    -:1 D5:1.5 F5:1.5 | E5:.5 D5:2.5 -:1 | -:1 C5:1 A4:1.5 C5:.5 | A4:3 -:1 | G4:1.5 C5:1.5 D5:.5 E5:.5 |
    E5:2.5 -:1.5 | D5:1.5 A5:1.5 G5:.5 F5:.5 | E5:.5 F5:.5 D5:2 -:1 | D5:1.5 Bb5:1.5 A5:.5 G5:.5 | D5:3 -:1 |
    G5:1.5 F5:.5 Eb5:1 D5:1 | Bb4:3 -:1 | A4:1 C#5:1 E5:2
"""
BELLS = {0: "D5:1.5 A5:2.5 | -:2 F5:2", 7: "-:3 G5:1", 11: "-:3 Bb5:1", 15: "-:1 A5:1.5 E5:1.5"}

# (beat, note of the chord, octave): two figures, taken in turn.
HARP_FIGURES = [
    [(0.5, 0, 0), (1, 1, 0), (1.5, 2, 0), (2.5, 0, 1), (4.5, 1, 0), (5, 2, 0), (6.5, 0, 0)],
    [(0.5, 1, -1), (1, 0, 0), (2, 2, 0), (4, 0, 1), (4.5, 2, 0), (5.5, 1, 0), (7, 0, 0)],
]
HARP = Part(0.3, pan=-0.35, wet=0.7)
DRIPS = 34
DRIP_ECHO_SECONDS = 0.31
GUSTS = 12


def compose(rng: Generator) -> Signal:
    loop = Loop(rng, tempo=TEMPO, bars=len(PROGRESSION) * BARS_PER_CHORD)
    for index, chord in enumerate(PROGRESSION):
        _play_chord(loop, index, chord)
    loop.melody(instruments.flute, Part(0.13, pan=0.25, wet=1.0), FLUTE_ENTERS, FLUTE)
    for bar, phrase in BELLS.items():
        loop.melody(instruments.bell, Part(0.2, pan=0.5, wet=1.2), bar, phrase)
    _add_water(loop)
    _add_air(loop)
    return loop.render(hall_seconds=4.5)


def _play_chord(loop: Loop, index: int, name: str) -> None:
    bar = index * BARS_PER_CHORD
    start = bar * BEATS_PER_BAR
    root = pitch_of(CHORDS[name].root)
    notes = [pitch_of(note) for note in CHORDS[name].voicing.split()]
    loop.chord(instruments.choir, Part(0.11, wet=1.0), bar, name, BARS_PER_CHORD)
    loop.note(instruments.drone, Part(0.12, wet=0.2), start, root, BARS_PER_CHORD * BEATS_PER_BAR)
    loop.note(instruments.harp, HARP, start, root * 2, beats=3)
    for beat, note, octave in HARP_FIGURES[index % len(HARP_FIGURES)]:
        loop.note(instruments.harp, HARP, start + beat, notes[note] * 2**octave, beats=1)


def _add_water(loop: Loop) -> None:
    """Drips near and far, each answered by the opposite wall."""
    for index in range(DRIPS):
        beat = (index + loop.rng.random()) * loop.beats / DRIPS
        drip = instruments.drip(loop.rng)
        gain, pan = loop.rng.uniform(0.18, 0.45), loop.rng.uniform(-0.9, 0.9)
        loop.add(drip, Part(gain, pan, wet=1.2), beat)
        loop.add(drip, Part(gain / 4, -pan, wet=2), beat + DRIP_ECHO_SECONDS / loop.beat_seconds)


def _add_air(loop: Loop) -> None:
    """Slow draughts that overlap, from one side and then the other."""
    spacing = loop.beats / GUSTS
    for index in range(GUSTS):
        pitches = list(loop.rng.uniform(300, 1100, 4))
        gust = layers.whoosh(loop.rng, 3 * spacing * loop.beat_seconds, pitches, peak=0.5, octaves=1.8)
        loop.add(gust, Part(0.075, pan=0.7 * (-1) ** index, wet=0.6), index * spacing)
