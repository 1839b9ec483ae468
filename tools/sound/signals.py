"""Signals to the player: menus, the target lock, warnings, rewards. All are in the music's key."""

from numpy.random import Generator

from tools.sound.dsp import Signal, after, fade, lowpass, mix, room, samples, saturate, vary
from tools.sound.instruments import bell, choir, drone, flute, gong, harp, horns, strings, tom, war_drum
from tools.sound.layers import (
    BELL,
    BLADE,
    CRYSTAL,
    WOOD,
    burst,
    embers,
    flame,
    flutter,
    grains,
    hum,
    ring,
    thump,
    whoosh,
)
from tools.sound.score import phrase, pitch_of, strum


def _tap(rng: Generator, note: str, seconds: float) -> Signal:
    """A mallet on a tuned block."""
    block = ring(rng, seconds, vary(rng, pitch_of(note), by=0.008), WOOD, brightness=0.6)
    return mix(block, 0.4 * burst(rng, 0.015, 1200, 6000), 0.25 * thump(rng, 0.05, start=260, end=150))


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
        0.7 * phrase(rng, horns, "D3:1 A3:3", beat_seconds=0.4),
        0.4 * phrase(rng, horns, "D2:1 D3:3", beat_seconds=0.4),
    )
    return room(rng, call, 1.8, wet=0.35)


def wave_clear(rng: Generator) -> Signal:
    relief = mix(
        0.6 * war_drum(rng),
        0.4 * strum(rng, harp, "D4 A4 D5 E5 A5", 0.2, gap=0.075),
        after(0.375, 0.4 * bell(rng, pitch_of("D6"), 0.3)),
        0.22 * strum(rng, choir, "D4 A4 E5", 1.2),
    )
    return room(rng, relief, 1.8, wet=0.4)


def victory(rng: Generator) -> Signal:
    """The theme's leap, then B flat, C and D major."""
    beat = 0.36
    arrival = mix(
        war_drum(rng),
        0.5 * gong(rng),
        0.3 * strum(rng, strings, "D3 A3 F#4 A4 F#5", 4 * beat),
        0.25 * strum(rng, bell, "D5 F#5 A5 D6", 0.8, gap=0.09),
    )
    fanfare = mix(
        0.7 * phrase(rng, horns, "D4:.5 A4:.5 Bb4:1.5 C5:1 C5:.5 | D5:4", beat),
        0.4 * phrase(rng, horns, "D3:1 F4:1.5 G4:1.5 | F#4:4", beat),
        0.4 * phrase(rng, strings, "D2:1 Bb2:1.5 C3:1.5 | D3:4", beat),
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
        0.6 * phrase(rng, strings, "A4:1 G4:.5 F4:.5 Eb4:2 | D4:3 -:1", beat),
        0.4 * phrase(rng, horns, "F3:2 G3:2 | F3:3 -:1", beat),
        0.3 * phrase(rng, drone, "D2:2 Eb2:2 | D2:4", beat),
        after(4 * beat, mix(0.7 * war_drum(rng), 0.4 * bell(rng, pitch_of("D3"), 1.2))),
    )
    return room(rng, lament, 2.4, wet=0.45)


def warning_unblockable(rng: Generator) -> Signal:
    """Two screaming strokes of steel, each a tritone, the second higher.

    Nothing else holds a pitch this loud between 2 and 4 kHz, where the ear is keenest and a fight is thin.
    """

    def stroke(notes: str, seconds: float) -> Signal:
        steel = (ring(rng, seconds, pitch_of(note), BELL[:3], brightness=0.45) for note in notes.split())
        return saturate(mix(*steel, 0.8 * burst(rng, 0.03, 2500, 9000)), drive=3)

    alarm = mix(
        0.8 * stroke("D7 Ab7", 0.4),
        after(0.13, stroke("Eb7 A7", 1.0)),
        0.3 * strum(rng, horns, "D3 Ab3", 0.32),
        0.4 * war_drum(rng),
    )
    return room(rng, alarm, 0.8, wet=0.2)


def warning_ranged(rng: Generator) -> Signal:
    """A whistle that climbs to a glint: something is about to fly."""
    whistle = mix(
        whoosh(rng, 0.32, [900, 1500, 2700], peak=0.75, octaves=0.15),
        0.4 * hum(rng, 0.32, [440, 880], peak=0.7),
        0.5 * _tap(rng, "E5", 0.08),
        after(0.24, 0.7 * ring(rng, 0.45, pitch_of("E6"), CRYSTAL)),
    )
    return room(rng, whistle, 0.6, wet=0.2)


def hint_done(rng: Generator) -> Signal:
    tick = mix(0.6 * _tap(rng, "F5", 0.1), 0.5 * strum(rng, harp, "F5 A5 C6", 0, gap=0.06))
    return room(rng, fade(tick[: samples(0.9)], 0.001, 0.5), 0.6, wet=0.2)


def _sparkle(rng: Generator, seconds: float) -> Signal:
    air = whoosh(rng, seconds, [2000, 8000], peak=0.35)
    return mix(0.6 * flutter(rng, air, rate=40, depth=0.7), grains(rng, seconds, 24, 5000, 11000))


def heal(rng: Generator) -> Signal:
    """Warm and breathy, with nothing struck."""
    warmth = mix(
        0.5 * strum(rng, flute, "F4 A4 C5 F5", 0.3, gap=0.06),
        0.3 * strum(rng, choir, "F3 C4", 0.6),
        0.25 * _sparkle(rng, 0.7),
    )
    return room(rng, warmth, 1.1, wet=0.35)


def boon(rng: Generator) -> Signal:
    """A harp runs up D major, and voices take it over."""
    gift = mix(
        0.5 * thump(rng, 0.6, start=150, end=73),
        0.35 * strum(rng, harp, "D4 F#4 A4 D5 F#5 A5 D6", 0, gap=0.045),
        0.35 * strum(rng, choir, "D4 A4 F#5", 1.1),
        after(0.32, mix(0.35 * bell(rng, pitch_of("A6"), 0), 0.2 * _sparkle(rng, 1.0))),
    )
    return room(rng, gift, 1.6, wet=0.4)


def checkpoint(rng: Generator) -> Signal:
    """A brazier catches, and a temple bell tolls the theme's fifth."""
    shrine = mix(
        0.6 * flame(rng, 0.7, [200, 900, 400], peak=0.2),
        after(0.08, 0.6 * strum(rng, bell, "D4 A4", 0.5, gap=0.3)),
        after(0.1, 0.15 * embers(rng, 0.9, 18)),
    )
    return room(rng, shrine, 1.6, wet=0.35)


def revive(rng: Generator) -> Signal:
    """A bell played backward draws him in, and the drum starts his heart."""
    indrawn = strum(rng, bell, "D4 A4 D5", 0)[: samples(0.55)][::-1]
    waking = mix(
        war_drum(rng), after(0.2, 0.6 * war_drum(rng)), 0.4 * strum(rng, strings, "D3 A3 D4 A4", 0.6)
    )
    return room(
        rng,
        mix(
            0.35 * fade(indrawn, 0.2, 0.01),
            0.35 * whoosh(rng, 0.6, [300, 3000], peak=0.85),
            after(0.53, waking),
        ),
        1.4,
        wet=0.35,
    )


def level_clear(rng: Generator) -> Signal:
    """The theme's first bar, turned to end in F major: a rest on the way, not the victory."""
    beat = 0.24
    arrival = mix(
        war_drum(rng),
        0.3 * strum(rng, strings, "F3 C4 A4 F5", 4 * beat),
        0.25 * strum(rng, harp, "F4 A4 C5 F5 A5 C6", 0.1, gap=0.06),
    )
    fanfare = mix(
        0.8 * war_drum(rng),
        0.7 * phrase(rng, horns, "D4:1.5 A4:1.5 G4:.5 A4:.5 | C5:4", beat),
        0.35 * phrase(rng, horns, "D3:3 E3:1 | F3:4", beat),
        *(after(beats * beat, 0.4 * tom(rng)) for beats in (1.5, 3, 3.5)),
        after(4 * beat, arrival),
    )
    return room(rng, fanfare, 1.9, wet=0.38)
