"""Reads the content folders' art and sound again when their files change."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from game.content.errors import Problem
from game.content.folders import media_files
from game.lab.reloading.watching import Watch
from game.view.assets import library
from game.view.assets.folder_art import FolderArt
from game.view.sound import sound_files
from game.view.sound.audio import Audio
from game.view.sound.sound_files import SoundFiles

_Reading = tuple[set[Path], FolderArt, SoundFiles | None]


class MediaReloader:
    """Call `poll` several times a second. The reading is done by `worker`."""

    def __init__(self, folders: Sequence[Path], audio: Audio, worker: Executor) -> None:
        self._folders, self._audio, self._worker = folders, audio, worker
        self._watch = Watch(partial(media_files, folders))
        self._reading: Future[_Reading | None] | None = None

    @property
    def problems(self) -> list[Problem]:
        return [*library.folder_art().problems, *self._audio.files.problems]

    def poll(self) -> list[Path]:
        """The files whose changes have just taken effect."""
        if not self._folders:
            return []
        self._reading = self._reading or self._worker.submit(self._read_if_changed)
        if not self._reading.done():
            return []
        found, self._reading = self._reading.result(), None
        if found is None:
            return []
        changed, art, sounds = found
        library.use(art)
        if sounds:
            self._audio.use(sounds, changed)
        return sorted(changed - {Path(each.file) for each in self.problems})

    def _read_if_changed(self) -> _Reading | None:
        if not (changed := self._watch.changed()):
            return None
        has_sound = any(file.suffix.lower() in sound_files.SUFFIXES for file in changed)
        return (
            changed,
            library.folder_art().updated(changed),
            SoundFiles(self._folders) if has_sound else None,
        )
