"""Both of a person's files."""

from pathlib import Path

from game.view.profile import achievements, settings
from game.view.profile.store import Store


class Profile:
    """With no `folder` nothing is read or written. Unless it `keeps_progress`, progress is only read."""

    def __init__(self, folder: Path | None = None, *, keeps_progress: bool = True) -> None:
        self.troubles: list[str] = []
        """What the player has yet to be told."""
        report = self.troubles.append
        self.settings = Store(settings.Settings, settings.FORMAT, folder and folder / "settings.json", report)
        self.achievements = Store(
            achievements.Achievements,
            achievements.FORMAT,
            folder and folder / "progress.json",
            report,
            writable=keeps_progress,
        )
