"""Both of a person's files."""

import os
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

from game.saves.save_data import SaveData
from game.store import Store
from game.view.settings import Settings


class Profile:
    """With no `folder` nothing is read or written. Unless it `keeps_progress`, progress is only read.

    Each set of `content` folders has its own progress.
    """

    def __init__(
        self, folder: Path | None = None, content: Sequence[Path] = (), *, keeps_progress: bool = True
    ) -> None:
        self.errors: list[str] = []
        """What the player has yet to be told."""
        self.settings = Store(Settings, folder and folder / "settings.json", self.errors.append)
        self._folder, self._keeps_progress = folder, keeps_progress
        self._progress: dict[Path, Store[SaveData]] = {}
        self.save_data = self.save_data_for(content)

    def save_data_for(self, content: Sequence[Path]) -> Store[SaveData]:
        if (file := _progress_file(content)) not in self._progress:
            path = self._folder and self._folder / file
            self._progress[file] = Store(SaveData, path, self.errors.append, writable=self._keeps_progress)
        return self._progress[file]

    def save_changes(self) -> None:
        """Tries again whatever could not be saved when it changed."""
        stores: list[Store[Any]] = [self.settings, *self._progress.values()]
        for store in stores:
            if store.has_unsaved_changes:
                store.save()


def _progress_file(content: Sequence[Path]) -> Path:
    """Folders are told apart by where they are, so that editing one keeps its progress."""
    if not content:
        return Path("progress.json")
    places = sorted(os.path.normcase(folder.resolve()) for folder in content)
    digest = blake2b(os.fsencode("\0".join(places)), digest_size=8).hexdigest()
    return Path("progress", f"{Path(places[0]).name[:40]}-{digest}.json")
