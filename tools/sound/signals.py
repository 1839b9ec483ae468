"""What the game tells the player: menus, the target lock, fanfares. All are in the music's key."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, lowpass, mix, room, vary
from tools.sound.instruments import Instrument, bell, choir, drone, gong, harp, horns, strings, tom, war_drum
from tools.sound.layers import BELL, BLADE, WOOD, burst, ring, thump, whoosh
from tools.sound.score import pitch_of, read_melody


def _tap(rng: Generator, note: str, seconds: float) -> Signal:
    """A mallet on a tuned block."""
    block = ring(rng, seconds, vary(rng, pitch_of(note), by=0.008), WOOD, brightness=0.6)
    return mix(block, 0.4 * burst(rng, 0.015, 1200, 6000), 0.25 * thump(rng, 0.05, start=260, end=150))


def _phrase(rng: Generator, instrument: Instrument, melody: str, beat_seconds: float) -> Signal:
    notes = read_melody(melody)
    return mix(
        *(
            after(beat * beat_seconds, instrument(rng, pitch, beats * beat_seconds))
            for beat, pitch, beats in notes
        )
    )


def _chord(rng: Generator, instrument: Instrument, notes: str, seconds: float, strum: float = 0) -> Signal:
    return mix(
        *(
            after(index * strum, instrument(rng, pitch_of(note), seconds))
            for index, note in enumerate(notes.split())
        )
    )


def menu_move(rng: Generator) -> Signal:
    return room(rng, _tap(rng, "A4", 0.12), 0.3, wet=0.14)


def menu_accept(rng: Generator) -> Signal:
    chime = mix(
        _tap(rng, "D4", 0.2),
        0.5 * ring(rng, 0.5, pitch_of("D5"), BELL, brightness=0.6),
        after(0.07, 0.6 * ring(rng, 0.8, pitch_of("A5"), BELL, brightness=0.6)),
    )
    return room(rng, chime, 0.8, wet=0.25)


def lock_on(rng: Generator) -> Signal:
    latch = mix(
        0.5 * _tap(rng, "D5", 0.06),
        0.3 * whoosh(rng, 0.08, [1500, 5000], peak=0.7, octaves=0.6),
        after(0.055, mix(0.7 * ring(rng, 0.3, pitch_of("A6"), BLADE, 0.6), 0.6 * _tap(rng, "A5", 0.08))),
    )
    return room(rng, latch, 0.4, wet=0.15)


def lock_off(rng: Generator) -> Signal:
    release = mix(
        0.6 * _tap(rng, "A5", 0.06),
        0.3 * whoosh(rng, 0.14, [3500, 900], peak=0.2, octaves=0.6),
        after(0.06, 0.7 * _tap(rng, "D5", 0.13)),
    )
    return room(rng, release, 0.4, wet=0.15)


def refused(rng: Generator) -> Signal:
    """Two muffled knocks a semitone apart, and a spark that does not catch."""
    knocks = lowpass(mix(_tap(rng, "Eb4", 0.13), after(0.095, _tap(rng, "D4", 0.18))), 1400)
    return room(rng, mix(knocks, 0.18 * whoosh(rng, 0.2, [3000, 700], peak=0.1)), 0.3, wet=0.1)


def wave_start(rng: Generator) -> Signal:
    """A war horn calls the theme's opening fifth."""
    call = mix(
        war_drum(rng),
        after(0.4, war_drum(rng)),
        after(0.4, 0.5 * gong(rng)),
        0.7 * _phrase(rng, horns, "D3:1 A3:3", beat_seconds=0.4),
        0.4 * _phrase(rng, horns, "D2:1 D3:3", beat_seconds=0.4),
    )
    return room(rng, call, 1.8, wet=0.35)


def wave_clear(rng: Generator) -> Signal:
    relief = mix(
        0.6 * war_drum(rng),
        0.4 * _chord(rng, harp, "D4 A4 D5 E5 A5", 0.2, strum=0.075),
        after(0.375, 0.4 * bell(rng, pitch_of("D6"), 0.3)),
        0.22 * _chord(rng, choir, "D4 A4 E5", 1.2),
    )
    return room(rng, relief, 1.8, wet=0.4)


def victory(rng: Generator) -> Signal:
    """The theme's leap, then B flat, C and D major."""
    beat = 0.36
    arrival = mix(
        war_drum(rng),
        0.5 * gong(rng),
        0.3 * _chord(rng, strings, "D3 A3 F#4 A4 F#5", 4 * beat),
        0.25 * _chord(rng, bell, "D5 F#5 A5 D6", 0.8, strum=0.09),
    )
    fanfare = mix(
        0.7 * _phrase(rng, horns, "D4:.5 A4:.5 Bb4:1.5 C5:1 C5:.5 | D5:4", beat),
        0.4 * _phrase(rng, horns, "D3:1 F4:1.5 G4:1.5 | F#4:4", beat),
        0.4 * _phrase(rng, strings, "D2:1 Bb2:1.5 C3:1.5 | D3:4", beat),
        *(after(beats * beat, 0.8 * war_drum(rng)) for beats in (0, 1, 2.5)),
        *(after(beats * beat, 0.4 * tom(rng)) for beats in (3.25, 3.5, 3.75)),
        after(4 * beat, arrival),
    )
    return room(rng, fanfare, 2.2, wet=0.4)


def defeat(rng: Generator) -> Signal:
    """A lament that sinks onto D from the semitone above."""
    beat = 0.5
    lament = mix(
        0.8 * war_drum(rng),
        0.6 * gong(rng),
        0.6 * _phrase(rng, strings, "A4:1 G4:.5 F4:.5 Eb4:2 | D4:3 -:1", beat),
        0.4 * _phrase(rng, horns, "F3:2 G3:2 | F3:3 -:1", beat),
        0.3 * _phrase(rng, drone, "D2:2 Eb2:2 | D2:4", beat),
        after(4 * beat, mix(0.7 * war_drum(rng), 0.4 * bell(rng, pitch_of("D3"), 1.2))),
    )
    return room(rng, lament, 2.4, wet=0.45)
