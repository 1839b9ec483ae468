"""Each element's cast, hit and blast: the same three gestures, around a texture of its own."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound import dsp
from tools.sound.dsp import Signal, after, mix, normalise, room, saturate, vary
from tools.sound.layers import (
    BELL,
    BLADE,
    CRYSTAL,
    boil,
    burst,
    flesh,
    flutter,
    grains,
    hum,
    ring,
    rubble,
    sizzle,
    thump,
    whoosh,
)
from tools.sound.score import pitch_of

Texture = Callable[[Generator, float], Signal]
Recipe = Callable[[Generator], Signal]


def frost(rng: Generator, seconds: float) -> Signal:
    """Ice cracks, and its splinters tinkle."""
    splinters = (
        after(seconds * 0.07 * index, 0.8**index * ring(rng, seconds * 0.5, rng.uniform(900, 1900), CRYSTAL))
        for index in range(8)
    )
    return normalise(mix(*splinters, 1.4 * grains(rng, seconds, 30, 3500, 9000), 0.4 * sizzle(rng, seconds)))


def lightning(rng: Generator, seconds: float) -> Signal:
    """A buzz that stutters and spits."""
    buzz = dsp.saw(rng, 115 * (1 + 0.5 * dsp.wander(rng, seconds, 70))) + 0.5 * dsp.noise(rng, seconds)
    stutter = np.clip(dsp.wander(rng, seconds, 55) * 3 + 0.9, 0.1, 1)
    arc = normalise(dsp.bandpass(buzz, 220, 7500) * stutter * dsp.decay(seconds) ** 0.6)
    return normalise(mix(arc, 0.7 * grains(rng, seconds, 22, 4000, 10000, size=0.008)))


def venom(rng: Generator, seconds: float) -> Signal:
    return normalise(mix(boil(rng, seconds * 0.8, round(30 * seconds)), 0.35 * sizzle(rng, seconds)))


def arcane(rng: Generator, seconds: float) -> Signal:
    """A falling hum with a glassy edge."""
    pitch = vary(rng, 330)
    glass = ring(rng, seconds, pitch * 3, CRYSTAL, brightness=0.5)
    return normalise(mix(hum(rng, seconds, [pitch * 1.5, pitch, pitch * 0.66], peak=0.1), 0.4 * glass))


def holy(rng: Generator, seconds: float) -> Signal:
    """A major chord of bells."""
    bells = (
        after(0.025 * index, ring(rng, seconds * 1.4, vary(rng, pitch_of(note), by=0.004), BELL, 0.55))
        for index, note in enumerate(["D5", "A5", "D6", "F#6"])
    )
    return normalise(mix(*bells, 0.5 * whoosh(rng, seconds, [5000, 8000], peak=0.2)))


def blood(rng: Generator, seconds: float) -> Signal:
    return normalise(mix(flesh(rng, seconds, 1700, 380), after(0.05, 0.35 * boil(rng, seconds * 0.6, 6))))


def steel(rng: Generator, seconds: float) -> Signal:
    return normalise(
        mix(0.6 * ring(rng, seconds * 0.7, vary(rng, 1050), BLADE), rubble(rng, seconds * 0.7, 9))
    )


TEXTURES: tuple[Texture, ...] = frost, lightning, venom, arcane, holy, blood, steel


def cast(texture: Texture) -> Recipe:
    def recipe(rng: Generator) -> Signal:
        release = mix(
            0.7 * whoosh(rng, 0.4, [300, 1500, 600], peak=0.2),
            after(0.02, 0.4 * thump(rng, 0.25, start=190, end=80)),
            after(0.02, texture(rng, 0.45)),
        )
        return room(rng, saturate(release, drive=1.5), 0.6, wet=0.2)

    return _named(f"cast_{texture.__name__}", recipe)


def hit(texture: Texture) -> Recipe:
    def recipe(rng: Generator) -> Signal:
        blow = mix(
            0.6 * thump(rng, 0.2, start=220, end=85),
            1.1 * burst(rng, 0.08, 400, 3000),
            0.75 * texture(rng, 0.3),
        )
        return room(rng, saturate(blow, drive=2.2), 0.45, wet=0.15)

    return _named(f"hit_{texture.__name__}", recipe)


def blast(texture: Texture) -> Recipe:
    def recipe(rng: Generator) -> Signal:
        boom = mix(
            0.7 * burst(rng, 0.07, 800, 6000),
            0.8 * thump(rng, 0.55, start=160, end=50),
            0.8 * flutter(rng, burst(rng, 0.7, 90, 800, attack=0.004), rate=40, depth=0.6),
        )
        return room(rng, mix(saturate(boom, drive=2.4), 0.8 * texture(rng, 0.8)), 0.9, wet=0.22)

    return _named(f"blast_{texture.__name__}", recipe)


def _named(name: str, recipe: Recipe) -> Recipe:
    recipe.__name__ = name
    return recipe
