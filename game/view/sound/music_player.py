"""Streams loops of music, and cross-fades between them."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from pygame.math import clamp
from pygame.mixer import Channel

from game.view.sound.samples import Samples, looped, sound_of

CROSS_FADE_SECONDS = 1.5
# The mixer needs Python's lock to go from one piece to the next, so they are long, and that is rare.
PIECE_SECONDS = 4.0
FADE_STEP_SECONDS = 0.015


@dataclass(eq=False)
class _Stream:
    """A loop on a channel, which plays one piece of it and has the next in its queue."""

    pieces: Iterator[Samples]
    channel: Channel
    level: float = 0.0
    """How far it has faded in."""

    def feed(self) -> None:
        while self.channel.get_queue() is None:
            self.channel.queue(sound_of(next(self.pieces)))

    def stop(self) -> None:
        while self.channel.get_busy():  # Stopping a piece starts the one in the queue.
            self.channel.stop()


class MusicPlayer:
    """It decodes and fades on a thread of its own, so no frame waits, and a long frame leaves no gap."""

    def __init__(self, channels: Sequence[Channel], rate: int, volume: float) -> None:
        self._channels, self._rate, self._volume = channels, rate, volume
        self._streams: list[_Stream] = []  # oldest first
        self._current: _Stream | None = None
        self._requests: list[Path | None] = []
        self._woken, self._is_closed = Event(), False
        self._thread = Thread(target=self._run, name="music", daemon=True)
        self._thread.start()

    def play(self, file: Path | None) -> None:
        """Cross-fades to the start of a loop, or to silence."""
        self._requests.append(file)
        self._woken.set()

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._woken.set()

    def close(self) -> None:
        self._is_closed = True
        self._woken.set()
        self._thread.join()

    def _run(self) -> None:
        faded_at = monotonic()
        while not self._is_closed:
            self._woken.clear()
            self._fade((monotonic() - faded_at) / CROSS_FADE_SECONDS)
            faded_at = monotonic()
            while self._requests:
                self._start(self._requests.pop(0))
            for stream in self._streams[:]:
                self._feed(stream)
            is_fading = any(each.level < 1 or each is not self._current for each in self._streams)
            self._woken.wait(FADE_STEP_SECONDS if is_fading else PIECE_SECONDS / 4)
        for stream in self._streams:
            stream.stop()

    def _start(self, file: Path | None) -> None:
        self._current = None
        if file is not None:
            if len(self._streams) == len(self._channels):
                self._drop(min(self._streams, key=lambda each: each.level))
            channel = next(one for one in self._channels if all(one is not s.channel for s in self._streams))
            channel.set_volume(0)
            self._current = _Stream(looped(file, self._rate, round(PIECE_SECONDS * self._rate)), channel)
            self._streams.append(self._current)

    def _feed(self, stream: _Stream) -> None:
        try:
            stream.feed()
        except (OSError, ValueError) as error:  # The file has changed since it was checked.
            logging.getLogger(__name__).error("%s", error)
            self._drop(stream)

    def _fade(self, step: float) -> None:
        for stream in self._streams[:]:
            stream.level = clamp(stream.level + (step if stream is self._current else -step), 0, 1)
            stream.channel.set_volume(stream.level * clamp(self._volume, 0, 1))
            if stream.level == 0 and stream is not self._current:
                self._drop(stream)

    def _drop(self, stream: _Stream) -> None:
        stream.stop()
        self._streams.remove(stream)
