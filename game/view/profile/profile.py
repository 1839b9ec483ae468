"""Both of a person's files."""

from pathlib import Path

from game.view.profile.achievements import Achievements
from game.view.profile.settings import Settings
from game.view.profile.store import Store


class Profile:
    """With no `folder` nothing is read or written. Unless it `keeps_progress`, progress is only read."""

    def __init__(self, folder: Path | None = None, *, keeps_progress: bool = True) -> None:
        self.troubles: list[str] = []
        """What the player has yet to be told."""
        report = self.troubles.append
        self.settings = Store(Settings, folder and folder / "settings.json", report)
        self.achievements = Store(
            Achievements, folder and folder / "progress.json", report, writable=keeps_progress
        )

    def save_changes(self) -> None:
        """Tries again whatever could not be saved when it changed."""
        for store in self.settings, self.achievements:
            if store.has_unsaved_changes:
                store.save()
