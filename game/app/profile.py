"""Both of a person's files."""

from pathlib import Path

from game.saves.save_data import SaveData
from game.store import Store
from game.view.settings import Settings


class Profile:
    """With no `folder` nothing is read or written. Unless it `keeps_progress`, progress is only read."""

    def __init__(self, folder: Path | None = None, *, keeps_progress: bool = True) -> None:
        self.errors: list[str] = []
        """What the player has yet to be told."""
        report = self.errors.append
        self.settings = Store(Settings, folder and folder / "settings.json", report)
        self.save_data = Store(SaveData, folder and folder / "progress.json", report, writable=keeps_progress)

    def save_changes(self) -> None:
        """Tries again whatever could not be saved when it changed."""
        for store in self.settings, self.save_data:
            if store.has_unsaved_changes:
                store.save()
