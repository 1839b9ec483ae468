"""The combat loop, in D minor: drums, the theme, its rising answer, a quiet bridge, the theme in full."""

from numpy.random import Generator

from tools.sound import instruments
from tools.sound.arrangement import Band, Line, Section, arrange
from tools.sound.dsp import Signal
from tools.sound.score import Part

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

BAND = Band(KIT, FILL, OSTINATO, cellos=Part(0.62, pan=-0.15, wet=0.15), choir=Part(0.13, wet=0.7))
HORNS = Part(0.36, pan=0.15, wet=0.5)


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
    return arrange(rng, BAND, SECTIONS, tempo=TEMPO).render(hall_seconds=2.0)
