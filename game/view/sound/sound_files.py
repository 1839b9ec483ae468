"""Finds the files of sounds and music by name, and leaves out those of a folder that cannot be played."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.content.errors import Problem
from game.content.folders import MUSIC, SOUNDS, files_in
from game.content.paths import ASSETS

SUFFIXES = ".ogg", ".wav", ".flac", ".mp3"
MIN_SECONDS, MAX_EFFECT_SECONDS, MAX_MUSIC_SECONDS = 0.001, 30, 600
MIN_RATE, MAX_SAMPLES = 4000, 60_000_000  # the samples of all channels

_VARIANT_SUFFIX = re.compile(r"_\d+$")


class SoundFiles:
    """A folder's files for a name take the place of all the earlier ones."""

    def __init__(self, folders: Sequence[Path] = (), shipped: Path = ASSETS) -> None:
        self.shipped = shipped
        self.problems: list[Problem] = []
        self.variants = _variants(files_in(shipped / SOUNDS.name, SUFFIXES))
        self.tracks = {file.stem: file for file in files_in(shipped / MUSIC.name, SUFFIXES)}
        for folder in folders:
            self.variants |= _variants(self._playable(folder / SOUNDS, MAX_EFFECT_SECONDS))
            self.tracks |= {file.stem: file for file in self._playable(folder / MUSIC, MAX_MUSIC_SECONDS)}

    def _playable(self, folder: Path, max_seconds: int) -> list[Path]:
        mistakes = {file: _mistake(file, max_seconds) for file in files_in(folder, SUFFIXES)}
        self.problems += (Problem(str(file), None, "", text) for file, text in mistakes.items() if text)
        return [file for file, text in mistakes.items() if not text]


def _variants(files: list[Path]) -> dict[str, list[Path]]:
    variants: dict[str, list[Path]] = {}
    for file in files:
        variants.setdefault(_VARIANT_SUFFIX.sub("", file.stem), []).append(file)
    return variants


def _mistake(file: Path, max_seconds: int) -> str | None:
    import soundfile

    try:
        with soundfile.SoundFile(file) as source:
            rate, seconds = source.samplerate, source.frames / source.samplerate
            if rate < MIN_RATE:
                return f"has {rate:,} samples a second; the least is {MIN_RATE:,}"
            if seconds > max_seconds:
                return f"lasts over {max_seconds} seconds, which is the most, or has been cut short"
            if source.frames * source.channels > MAX_SAMPLES:
                return f"has over {MAX_SAMPLES:,} samples; save it in stereo at 44,100 Hz"
            # All of an effect, but only the start of a long piece of music, since the game waits for this.
            decoded = len(
                source.read(MAX_EFFECT_SECONDS * rate if seconds <= MAX_EFFECT_SECONDS else rate, "int16")
            )
    except soundfile.LibsndfileError as error:
        return f"cannot be played: {error.error_string}"
    return "is empty" if decoded < MIN_SECONDS * rate else None
