"""Both of a person's files."""

import os
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path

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
        report = self.errors.append
        self.settings = Store(Settings, folder and folder / "settings.json", report)
        self.save_data = Store(
            SaveData, folder and folder / _progress_file(content), report, writable=keeps_progress
        )

    def save_changes(self) -> None:
        """Tries again whatever could not be saved when it changed."""
        for store in self.settings, self.save_data:
            if store.has_unsaved_changes:
                store.save()


def _progress_file(content: Sequence[Path]) -> Path:
    """Folders are told apart by where they are, so that editing one keeps its progress."""
    if not content:
        return Path("progress.json")
    places = sorted(os.path.normcase(folder.resolve()) for folder in content)
    digest = blake2b(os.fsencode("\0".join(places)), digest_size=8).hexdigest()
    return Path("progress", f"{Path(places[0]).name[:40]}-{digest}.json")
