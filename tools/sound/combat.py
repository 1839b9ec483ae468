"""The combat loop, in D minor: drums, the theme, its rising answer, a quiet bridge, the theme in full."""

from typing import NamedTuple

from numpy.random import Generator

from tools.sound import instruments, layers
from tools.sound.dsp import Signal
from tools.sound.instruments import Instrument
from tools.sound.score import BEATS_PER_BAR, CHORDS, Loop, Part, pitch_of

TEMPO = 132

THEME = """
    D4:1.5 A4:1.5 G4:.5 F4:.5 | E4:.5 F4:.5 D4:2 -:.5 D4:.5 | F4:1.5 Bb4:1.5 A4:.5 G4:.5 |
    G4:1.5 E4:.5 C4:1.5 -:.5 | D4:1.5 A4:1.5 G4:.5 F4:.5 | A4:1.5 C5:1.5 Bb4:.5 A4:.5 |
    G4:1.5 Bb4:.5 A4:1 G4:1 | E4:1 C#4:1 E4:1.5 -:.5
"""
# Starts as the theme does, then climbs on the theme's first bar.
ANSWER = """
    D4:1.5 A4:1.5 G4:.5 F4:.5 | E4:.5 F4:.5 A4:2 -:.5 A4:.5 | Bb4:1.5 D5:1.5 C5:.5 Bb4:.5 |
    C5:1.5 G4:.5 E4:1.5 -:.5 | G4:1.5 D5:1.5 C5:.5 Bb4:.5 | G4:1.5 Eb5:1.5 D5:.5 Bb4:.5 |
    A4:1.5 C#5:.5 E5:1 C#5:1 | D5:3 -:1
"""
# The theme's opening leap, upside down and slower.
BRIDGE = """
    F5:3 Bb4:1 | C5:1 D5:.5 C5:.5 A4:2 | D5:3 G4:1 | A4:1 Bb4:.5 A4:.5 F4:2 |
    G4:1.5 Bb4:1.5 Eb5:1 | D5:1.5 F5:1.5 Bb5:1 | G5:1.5 D5:1.5 G5:1 | A5:2 G5:.5 F5:.5 E5:1
"""
# Moves where the theme holds.
COUNTER_LINE = """
    F3:4 | A3:2 G3:1 F3:1 | D3:2 F3:2 | E3:2 G3:1 E3:1 | F3:4 | F3:2 A3:2 | Bb3:2 D3:2 | A3:2 G3:1 E3:1
"""
THEME_CHORDS = "Dm Dm Bb C Dm F Gm A"

# Eighth notes, as (multiple of the chord's root, accent), grouped 3 + 3 + 2 like the theme.
OSTINATO = [(1, 1.0), (1, 0.55), (1, 0.6), (2, 0.9), (1, 0.55), (1, 0.6), (1.5, 0.9), (1, 0.6)]

KIT = [
    (instruments.war_drum, Part(0.7, wet=0.25)),
    (instruments.tom, Part(0.75, pan=-0.35)),
    (instruments.rim, Part(0.5, pan=0.4, wet=0.4)),
    (instruments.shaker, Part(0.17, pan=0.6, wet=0.2)),
]
# A bar for each drum of the kit, in its order.
MARCH = ("X.....x.....X...", "...o....x.o...ox", "....x.......x...", "x.o.x.o.x.o.x.o.")
DRIVE = ("X.....X...x.X...", "..xo...ox.o..oxo", "....X..o....X..o", "XoxoXoxoXoxoXoxo")
HALF_TIME = ("X.........o.....", "........x.....o.", "", "..o...o...o...o.")
FILL = ("X.....X.X...X.X.", "..xo.o.oxoxxXxXX", "....x...........", "x.o.x.o.")

CELLOS = Part(0.62, pan=-0.15, wet=0.15)
CHOIR = Part(0.13, wet=0.7)
GONG = Part(0.5, pan=0.2, wet=0.5)
RISER = Part(0.14, wet=0.6)
HORNS = Part(0.36, pan=0.15, wet=0.5)


class Line(NamedTuple):
    instrument: Instrument
    part: Part
    melody: str
    octave: int = 0


class Section(NamedTuple):
    chords: str  # one to a bar
    groove: tuple[str, ...]
    lines: tuple[Line, ...] = ()
    drive: float = 1.0  # how hard the cellos play
    choir: bool = True


SECTIONS = [
    Section("Dm Dm Dm Eb", MARCH, choir=False),
    Section(THEME_CHORDS, MARCH, (Line(instruments.horns, HORNS, THEME),), choir=False),
    Section(
        "Dm Dm Bb C Gm Eb A Dm",
        DRIVE,
        (
            Line(instruments.horns, HORNS, ANSWER),
            Line(instruments.strings, Part(0.22, pan=-0.5, wet=0.5), ANSWER, octave=-1),
        ),
    ),
    Section(
        "Bb F Gm Dm Eb Bb Gm A",
        HALF_TIME,
        (
            Line(instruments.flute, Part(0.22, pan=-0.2, wet=0.7), BRIDGE),
            Line(instruments.harp, Part(0.2, pan=0.5, wet=0.6), BRIDGE, octave=-1),
        ),
        drive=0.6,
    ),
    Section(
        THEME_CHORDS,
        DRIVE,
        (
            Line(instruments.horns, HORNS, THEME),
            Line(instruments.strings, Part(0.3, pan=-0.4, wet=0.6), THEME, octave=1),
            Line(instruments.horns, Part(0.22, pan=0.55, wet=0.5), COUNTER_LINE),
        ),
    ),
]


def compose(rng: Generator) -> Signal:
    loop = Loop(rng, tempo=TEMPO, bars=sum(len(section.chords.split()) for section in SECTIONS))
    bar = 0
    for section in SECTIONS:
        bar = _play_section(loop, section, bar)
    return loop.render(hall_seconds=2.0)


def _play_section(loop: Loop, section: Section, first_bar: int) -> int:
    """Returns the bar after the section."""
    chords = section.chords.split()
    last_bar = first_bar + len(chords) - 1
    loop.drum(instruments.gong, GONG, first_bar, "X")
    for line in section.lines:
        loop.melody(line.instrument, line.part, first_bar, line.melody, line.octave)
    for bar, chord in enumerate(chords, first_bar):
        for (drum, part), pattern in zip(KIT, FILL if bar == last_bar else section.groove, strict=True):
            loop.drum(drum, part, bar, pattern)
        for eighth, (multiple, accent) in enumerate(OSTINATO):
            part = CELLOS._replace(gain=CELLOS.gain * accent * section.drive)
            pitch = pitch_of(CHORDS[chord].root) * multiple
            loop.note(instruments.low_strings, part, bar * BEATS_PER_BAR + eighth / 2, pitch, beats=0.42)
        if section.choir:
            loop.chord(instruments.choir, CHOIR, bar, chord)
    rush = layers.whoosh(
        loop.rng, (BEATS_PER_BAR + 0.5) * loop.beat_seconds, [900, 5000], peak=0.88, octaves=2
    )
    loop.add(rush, RISER, last_bar * BEATS_PER_BAR)
    return last_bar + 1
