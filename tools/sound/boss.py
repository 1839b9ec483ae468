"""The boss loop: the combat theme, slower and an octave down, bent by the E flat that hangs over its D."""

from numpy.random import Generator

from tools.sound import combat, instruments
from tools.sound.arrangement import Band, Line, Section, arrange
from tools.sound.dsp import Signal
from tools.sound.score import Part

TEMPO = 112

SUMMONS = "D2:3 A2:1 | Bb2:1.5 A2:2.5 | D2:3 A2:1 | Bb2:1.5 G2:1.5 Eb2:1"
# The combat theme's rhythm, with its opening fifth stretched to a sixth and shrunk to a tritone.
THEME = """
    D3:1.5 A3:1.5 G3:.5 F3:.5 | Eb3:.5 F3:.5 G3:2 -:.5 Eb3:.5 | D3:1.5 Bb3:1.5 A3:.5 G3:.5 |
    A3:1.5 F3:.5 D3:1.5 -:.5 | D3:1.5 A3:1.5 G3:.5 F3:.5 | F3:1.5 D4:1.5 C4:.5 Bb3:.5 |
    Eb3:1.5 A3:.5 Bb3:1 G3:1 | E3:1 C#3:1 A2:1.5 -:.5
"""
THEME_CHORDS = "Dm Eb Gm Dm Dm Bb Eb A"
# The theme's first bar at half speed, then a step higher.
HYMN = """
    D4:3 A4:1 | A4:2 G4:1 F4:1 | Eb4:3 Bb4:1 | Bb4:2 A4:1 G4:1 | G4:3 D5:1 | D5:2 C5:1 Bb4:1 |
    Bb4:2 Eb5:2 | E5:2 C#5:2
"""
LULL = "D5:1.5 A5:2.5 | Bb5:1.5 G5:1.5 Eb5:1 | D5:1.5 Bb5:2.5 | A5:1.5 E5:1.5 C#5:1"

# A bar for each drum of the kit, in its order.
TREAD = ("X.......X.......", "......o.......xo", "...o.......o....", "....x.......x...", "")
WAR = ("X.....X.........", "........X..x..x.", "..xo.o...o..xo.o", "............X...", "x.o.x.o.x.o.x.o.")
FURY = ("X.....X.....X...", "...x....X.x...xx", "oxo.xo.o.o.o.xoo", "....X.......X...", "XoxoXoxoXoxoXoxo")
PULSE = ("x...............", "...o............", "", "", "..o...o...o...o.")
FILL = ("X.....X.....X...", "...x....X.X..xXX", "..o.oo.oxxxxXxXX", "....x...........", "")

BAND = Band(
    kit=[
        (instruments.great_drum, Part(0.85, wet=0.35)),
        (instruments.war_drum, Part(0.55, pan=0.3, wet=0.3)),
        (instruments.tom, Part(0.6, pan=-0.4)),
        (instruments.anvil, Part(0.36, pan=0.45, wet=0.6)),
        (instruments.shaker, Part(0.17, pan=-0.6, wet=0.2)),
    ],
    fill=FILL,
    # A gallop, in sixteenths.
    ostinato=[(1, 1.0), (1, 0), (1, 0.55), (1, 0.6), (1, 0.8), (1, 0), (2, 0.8), (1, 0.55)] * 2,
    cellos=Part(0.6, pan=-0.2, wet=0.15),
    choir=Part(0.2, wet=0.8),
)

TROMBONES = Part(0.42, pan=0.15, wet=0.4)
VOICES = Part(0.36, pan=-0.25, wet=0.8)

SECTIONS = [
    Section("Dm Dm Dm Eb", TREAD, (Line(instruments.low_brass, TROMBONES, SUMMONS),), drive=0.8),
    Section(THEME_CHORDS, WAR, (Line(instruments.low_brass, TROMBONES, THEME),)),
    Section(
        "Dm Dm Eb Eb Gm Gm Eb A",
        WAR,
        (
            Line(instruments.chant, VOICES, HYMN),
            Line(instruments.low_brass, Part(0.26, pan=0.4, wet=0.4), HYMN, octave=-2),
        ),
    ),
    Section("Dm Eb Bb A", PULSE, (Line(instruments.bell, Part(0.4, pan=0.3, wet=0.9), LULL),), drive=0.5),
    # The hero's own theme answers, unbent.
    Section(
        combat.THEME_CHORDS,
        FURY,
        (
            Line(instruments.horns, Part(0.3, pan=0.4, wet=0.5), combat.THEME),
            Line(instruments.low_brass, Part(0.28, wet=0.4), combat.THEME, octave=-1),
            Line(instruments.chant, Part(0.22, pan=-0.45, wet=0.8), combat.THEME, octave=1),
        ),
    ),
]


def compose(rng: Generator) -> Signal:
    return arrange(rng, BAND, SECTIONS, tempo=TEMPO).render(hall_seconds=2.8)
