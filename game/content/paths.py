"""Where the shipped assets and levels are, and where the user's own files go."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries them inside the package; a checkout keeps them beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
LEVELS = ROOT / "levels"


def user_folder() -> Path:
    """For replays, settings and progress. The variable AXEFALL_HOME moves it."""
    from platformdirs import user_data_path

    return Path(os.environ.get("AXEFALL_HOME") or user_data_path("Axefall", appauthor=False))


def own_content_folder() -> Path:
    """Where the editor saves when no content folder is named. The first save makes it."""
    return user_folder() / "content"
