"""The sprites, effects and icons that content folders bring."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
import pygame

from game.content.errors import ContentError, Problem
from game.content.folders import EFFECTS, ICONS, SPRITES, files_in
from game.view.assets.aseprite import Export, cut_export
from game.view.assets.assembly import assemble
from game.view.assets.images import SourceFiles, error_in
from game.view.assets.sheet_settings import MAX_FRAME_SIDE, Clips, SheetSettings, SourceFrame, parse_settings
from game.view.assets.strips import cut_strips
from game.view.atlas import MAIN_PHASE, Atlas, Loaded, Manifest

SUFFIXES = ".png", ".toml", ".json"

# What a fighter shows when it lacks one of the clips that all need. Failing these, its first clip.
_WALKS = "run", "walk", "move", "idle"
STAND_INS = {"idle": ("stand",), **dict.fromkeys(("run", "strafe_left", "strafe_right", "backpedal"), _WALKS)}


class _Picture(NamedTuple):
    atlas: Atlas | None
    """The last that could be read."""
    files: set[Path]
    problems: tuple[Problem, ...] = ()


def art_files(folder: Path) -> dict[str, dict[str, Path]]:
    """By name, and then by suffix."""
    found: dict[str, dict[str, Path]] = {}
    for file in files_in(folder, SUFFIXES):
        found.setdefault(file.stem, {})[file.suffix.lower()] = file
    return found


class FolderArt:
    """Reads them all as it is made. One that cannot be read is left out, and is among the `problems`."""

    def __init__(self, folders: Sequence[Path] = (), kept: dict[Path, _Picture] | None = None) -> None:
        self.folders = folders
        self._pictures: dict[Path, _Picture] = {}
        self.sprites, self.effects, self.icons = (
            self._read(part, kept or {}) for part in (SPRITES, EFFECTS, ICONS)
        )
        self.problems = list(dict.fromkeys(each for one in self._pictures.values() for each in one.problems))

    def updated(self, changed: Collection[Path]) -> Self:
        """Reads again only what these files bear on. A picture that they break stays as it was."""
        kept = {
            place: each if each.files.isdisjoint(changed) else each._replace(files=set())
            for place, each in self._pictures.items()
        }
        return type(self)(self.folders, kept)

    def _read(self, part: Path, kept: dict[Path, _Picture]) -> dict[str, Atlas]:
        atlases = {}
        for folder in (each / part for each in self.folders):
            used: set[Path] = set()
            # Lone images come last, since one may turn out to be part of another picture.
            for name, files in sorted(art_files(folder).items(), key=lambda item: list(item[1]) == [".png"]):
                if used.issuperset(files.values()):
                    continue
                picture = kept.get(folder / name, _Picture(None, set()))
                if not picture.files.issuperset(files.values()):
                    picture = _read_picture(part, folder / name, files, picture.atlas)
                self._pictures[folder / name] = picture
                used |= picture.files
                if picture.atlas:
                    atlases[name] = picture.atlas
        return atlases


def _read_picture(part: Path, place: Path, own: dict[str, Path], last_good: Atlas | None) -> _Picture:
    files = SourceFiles(place.parent)
    files.read.update(own.values())
    try:
        manifest, images = _load(part, place, own, files)
    except ContentError as error:
        return _Picture(last_good, files.read, error.problems)
    clips = manifest.animations
    first = next(iter(clips.values()))
    for clip, others in (STAND_INS if part == SPRITES else {place.name: ()}).items():
        phases = clips.setdefault(clip, next((clips[each] for each in others if each in clips), first)).phases
        phases.setdefault(MAIN_PHASE, next(iter(phases.values())))
    return _Picture(Atlas(place, loaded=Loaded(manifest, images)), files.read)


def _load(part: Path, place: Path, own: dict[str, Path], files: SourceFiles) -> Loaded:
    toml, json, png = own.get(".toml"), own.get(".json"), own.get(".png", Path(f"{place}.png"))
    settings = parse_settings(toml, files.text(toml)) if toml else SheetSettings()
    clips: Clips
    if json:
        if isinstance(described := _decode(json, files.text(json)), Manifest):
            return _baked(json, described, png, files)
        clips = cut_export(json, described, own.get(".png"), files)
    elif part == ICONS and not toml:
        image = files.image(png)
        clips = {"idle": {"right": [SourceFrame(image, (0, 0, *image.size), (0, 0), image.size)]}}
    else:
        clips = cut_strips(png, toml or png, settings, files)
    return assemble(toml or json or png, clips, settings, stands=part == SPRITES)


def _decode(file: Path, text: str) -> Manifest | Export:
    try:
        tree = msgspec.json.decode(text, type=dict)
        return msgspec.convert(tree, Manifest) if "animations" in tree else msgspec.convert(tree, Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise error_in(file, f"is not a sprite sheet's JSON as Aseprite exports it: {error}") from None


def _baked(file: Path, manifest: Manifest, png: Path, files: SourceFiles) -> Loaded:
    """A copy of a shipped atlas, perhaps painted over."""
    if not manifest.animations:
        raise error_in(file, "has no animations")
    images: dict[str | None, pygame.Surface] = {}
    for name, clip in manifest.animations.items():
        image = images[clip.sheet] = files.image(files.linked(file, clip.sheet) if clip.sheet else png)
        rows = [row for phase in clip.phases.values() for row in phase]
        if not (rows and all(rows) and all(clip.phases.values())):
            raise error_in(file, "has a phase or a facing with no frames", f"animations.{name}")
        if not all(_fits(cell, image) for row in rows for cell in row):
            raise error_in(file, "has a frame that is too large, or outside its image", f"animations.{name}")
    return Loaded(manifest, images)


def _fits(cell: tuple[int, int, int, int, int, int], image: pygame.Surface) -> bool:
    x, y, width, height, *origin = cell
    is_small = max(width, height, *map(abs, origin)) <= MAX_FRAME_SIDE
    return is_small and 0 <= x < x + width <= image.width and 0 <= y < y + height <= image.height
