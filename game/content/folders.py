"""The content folders that lie over the shipped content, and the art and sound files in them."""

from collections.abc import Collection, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias

AnyPath: TypeAlias = str | PathLike[str]
Folders: TypeAlias = AnyPath | Sequence[AnyPath] | None
"""No content folder, one, or several with the later over the earlier."""

DATA, LEVELS = Path("assets", "data"), Path("levels")
ROOMS = LEVELS / "rooms"
SPRITES, EFFECTS, ICONS = Path("assets", "sprites"), Path("assets", "effects"), Path("assets", "icons")
SOUNDS, MUSIC = Path("assets", "sounds"), Path("assets", "music")
MEDIA = SPRITES, EFFECTS, ICONS, SOUNDS, MUSIC


def folders_of(content: Folders) -> tuple[Path, ...]:
    """A folder that is given twice counts once, in its later place."""
    given = [content] if isinstance(content, str | PathLike) else content or []
    last_first = {Path(each).resolve(): Path(each) for each in reversed(given)}
    return tuple(reversed(last_first.values()))


def is_room(map_file: Path) -> bool:
    return map_file.parent.parts[-len(ROOMS.parts) :] == ROOMS.parts


def content_arguments(content: Folders) -> list[str]:
    """What names these folders on a command line."""
    return [word for folder in folders_of(content) for word in ("--content", str(folder))]


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Those with one of these suffixes, in any letter case, except hidden ones."""
    return sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() in suffixes and file.is_file())


def media_files(folders: Sequence[Path]) -> list[Path]:
    """All that may bear on the folders' art and sound."""
    found = (file for folder in folders for part in MEDIA for file in (folder / part).rglob("[!.]*"))
    return [file for file in found if file.suffix]
