"""Sound effects and music. With no audio device, everything here is accepted and nothing is heard."""

import math
import random
from array import array
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache, partial
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import numpy as np
import pygame
from pygame.math import clamp
from pygame.mixer import Channel, Sound

from game.view.sound.ducking import Voice, duck
from game.view.sound.music_player import MusicPlayer
from game.view.sound.packed_samples import PackedSamples
from game.view.sound.samples import decode, retune, sound_of
from game.view.sound.sound_files import SoundFiles

SAMPLE_RATE = 44_100
BUFFER_SAMPLES = 512  # 12 ms, so a hit is heard on the frame it is seen
EFFECT_CHANNELS = 24
MUSIC_CHANNELS = 3  # one more than a cross-fade needs, so that a change of mind cuts nothing off
MAX_VARIATIONS = 16
MAX_UNPACKED = 40  # files, which covers a fight's steps, swings and hits
PITCH_SPREAD = 0.025  # either way, for sounds that are frequent enough to have variants


class _Samples(NamedTuple):
    packed: PackedSamples
    peaks: Sequence[float]


class Audio:
    """Plays `sounds/NAME.ogg` (or one of `NAME_1.ogg`, `NAME_2.ogg`...) and loops `music/NAME.ogg`.

    Files are decoded on background threads, so neither start-up nor a frame waits for them.
    """

    def __init__(
        self, files: SoundFiles | None = None, *, effect_volume: float = 1.0, music_volume: float = 1.0
    ) -> None:
        self.effect_volume = effect_volume
        self._music_volume = music_volume
        self.files = files or SoundFiles()
        self._random = random.Random()
        self._last_variant: dict[str, Path] = {}
        self._next_variations: dict[Path, Future[Sound]] = {}
        self._voices: dict[Channel, Voice] = {}  # oldest first
        self._track: str | None = None
        self._music: MusicPlayer | None = None
        self._samples = cache(_read_samples)
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="audio")
        self._effect_channels: list[Channel] = []
        try:
            # Never the device's own format: sounds are handed over as samples in this one.
            pygame.mixer.init(SAMPLE_RATE, channels=2, buffer=BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
        self._music = MusicPlayer([*map(Channel, range(MUSIC_CHANNELS))], SAMPLE_RATE, music_volume)
        self._effect_channels.extend(Channel(MUSIC_CHANNELS + index) for index in range(EFFECT_CHANNELS))
        pygame.register_quit(self.close)  # the mixer must outlive the threads that use it
        self._decode_effects()

    def use(self, files: SoundFiles, changed: Collection[Path]) -> None:
        """Plays these from now on. The music starts again if its file is another, or among `changed`."""
        before, self.files = self.files.tracks.get(self._track or ""), files
        if self._music is None:
            return
        self._samples, self._next_variations = cache(_read_samples), {}
        if (track := files.tracks.get(self._track or "")) != before or track in changed:
            self._music.play(track)
        self._decode_effects()

    @property
    def silent(self) -> bool:
        """Whether there is no device to play on."""
        return not self._effect_channels

    @property
    def sound_names(self) -> Collection[str]:
        """The names that `play` accepts."""
        return self.files.variants.keys()

    @property
    def voices(self) -> list[Voice]:
        """The effects sounding now, oldest first."""
        return [voice for channel, voice in self._voices.items() if channel.get_busy()]

    @property
    def music_volume(self) -> float:
        return self._music_volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._music_volume = volume
        if self._music:
            self._music.set_volume(volume)

    def play(
        self,
        name: str,
        *,
        pan: float = 0.0,
        volume: float = 1.0,
        group: str | None = None,
        limit: int = 1,
        important: bool = False,
    ) -> Voice | None:
        """Start an effect, with `pan` from -1 (left) to 1 (right). Returns None if it is not heard.

        It is dropped when its `group` already has `limit` sounds playing or every channel is busy,
        unless it is `important`: then it replaces the oldest of those, an unimportant one if it can.
        Effects that together could clip are ducked, the important ones last.
        """
        _require(name, self.files.variants, "sound")
        channel = self._find_channel(group, limit, important)
        if channel is None:
            return None
        gain = clamp(volume * self.effect_volume, 0, 1)
        angle = (clamp(pan, -1, 1) + 1) * math.pi / 4
        file = self._pick_variant(name)
        try:
            sound = self._next_variation(file, PITCH_SPREAD if len(self.files.variants[name]) > 1 else 0)
            peaks = self._samples(file).peaks
        except ValueError:
            if file.is_relative_to(self.files.shipped):
                raise
            return None  # A folder's file has changed since it was checked. Reloading will say how.
        left, right = gain * math.cos(angle), gain * math.sin(angle)
        voice = Voice(file, left, right, group, important, sound, monotonic(), peaks)
        self._voices = {
            busy: old for busy, old in self._voices.items() if busy is not channel and busy.get_busy()
        }
        duck([*self._voices.values(), voice], voice.started)
        channel.play(voice.sound)
        channel.set_volume(left, right)  # after `play`, which resets the pan
        self._voices[channel] = voice
        return voice

    def finish_loading(self) -> None:
        """Waits until every effect is decoded."""
        if not self.silent:
            self._worker.submit(int).result()

    def stop_sounds(self) -> None:
        """Cut off every effect. The music plays on."""
        for channel in self._voices:
            channel.stop()
        self._voices.clear()

    def music(self, name: str | None) -> None:
        """Cross-fade to a loop, or to silence for None. Asking for the present one changes nothing."""
        if name is not None:
            _require(name, self.files.tracks, "music")
        if name != self._track and self._music:
            self._track = name
            self._music.play(self.files.tracks.get(name or ""))

    def close(self) -> None:
        """Stop everything and stay silent from now on. `pygame.quit` calls this."""
        self._worker.shutdown(cancel_futures=True)
        self.stop_sounds()
        if self._music:
            self._music.close()
        self._music = None
        self._effect_channels.clear()
        self._next_variations.clear()

    def _decode_effects(self) -> None:
        for variants in self.files.variants.values():
            for file in variants:
                self._in_background(partial(self._samples, file))

    def _find_channel(self, group: str | None, limit: int, important: bool) -> Channel | None:
        busy = [channel for channel in self._voices if channel.get_busy()]
        rivals = [channel for channel in busy if self._voices[channel].group == group]
        if group is None or len(rivals) < limit:
            for channel in self._effect_channels:
                if channel not in busy:
                    return channel
            rivals = busy
        if not important:
            return None
        return min(rivals, key=lambda channel: self._voices[channel].important, default=None)

    def _pick_variant(self, name: str) -> Path:
        files = self.files.variants[name]
        fresh = [file for file in files if file != self._last_variant.get(name)]
        self._last_variant[name] = self._random.choice(fresh or files)
        return self._last_variant[name]

    def _next_variation(self, file: Path, spread: float) -> Sound:
        """Retuning is slow, so a file first plays as it is, and its next is prepared in the background."""
        now, later = (1 + self._random.uniform(-spread, spread) for _ in range(2))
        ready = self._next_variations.pop(file, None)
        self._next_variations[file] = self._worker.submit(self._variation, file, later)
        if len(self._next_variations) > MAX_VARIATIONS:
            del self._next_variations[next(iter(self._next_variations))]
        if ready is None:
            return self._variation(file, 1)
        return self._variation(file, now) if ready.cancel() else ready.result()

    def _variation(self, file: Path, speed: float) -> Sound:
        return sound_of(retune(_unpacked(self._samples(file).packed), speed))

    def _in_background(self, job: Callable[[], object]) -> None:
        self._worker.submit(job).add_done_callback(_log_failure)


def _read_samples(file: Path) -> _Samples:
    samples = decode(file, SAMPLE_RATE)
    levels = np.abs(samples.ravel().astype(np.float32)) / -np.iinfo(np.int16).min
    steps = np.maximum.reduceat(levels, np.arange(0, samples.size, BUFFER_SAMPLES * samples.shape[1] // 2))
    return _Samples(PackedSamples(samples), array("f", np.maximum.accumulate(steps[::-1])[::-1].tolist()))


_unpacked = lru_cache(MAX_UNPACKED)(PackedSamples.unpack)


def _log_failure(job: Future[object]) -> None:
    if not job.cancelled():
        job.result()  # concurrent.futures logs whatever a callback raises


def _require(name: str, known: Collection[str], what: str) -> None:
    if name not in known:
        raise LookupError(f"no {what} is called {name!r}; there is: {', '.join(sorted(known)) or 'nothing'}")
