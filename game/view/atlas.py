"""Baked sprites: the manifest format, and frames looked up by animation, progress and facing."""

import math
from collections.abc import Callable
from functools import lru_cache, wraps
from pathlib import Path
from typing import Annotated, Concatenate, NamedTuple, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

import msgspec
import pygame

from game.view.colours import Rgb
from game.view.sprite_sheet import Cell, Sheet

P = ParamSpec("P")
T = TypeVar("T")

MAIN_PHASE = "main"
SIMILAR_CLIPS = {
    "hit": ("hurt",),
    "stagger": ("hit", "hurt"),
    "death": ("die", "hit", "hurt"),
    "cast": ("attack",),
}
RARE_CLIPS = ("spawn", "death")  # an entrance may begin far overhead
MAX_WIDENED = 512  # frames, of 12 kB each, or 80 for a giant


class Animation(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One clip of a manifest."""

    phases: dict[str, list[list[Cell]]]
    """For each phase, the frames of each facing. A brief animation may have fewer facings than its atlas."""
    stride: float | None = None
    """World units covered by one cycle of a gait."""
    sheet: str | None = None
    """An image of its own, relative to the manifest, in place of NAME.png."""
    blade_path: list[list[float]] | None = None
    """The swing that the weapon was posed to, which tells whether the bake is stale."""
    seconds: Annotated[float, msgspec.Meta(ge=0.001)] | None = None
    """How long it lasts when nothing in the fight times it."""


class Manifest(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The JSON file beside a baked image."""

    facings: int
    """Facing i looks i * 360 / facings degrees clockwise from the screen's right."""
    animations: dict[str, Animation]
    liveries: dict[str, list[tuple[Rgb, Rgb]]] = {}
    """Other colour schemes: each a list of colours and what they become."""


class Loaded(NamedTuple):
    """An atlas that is already in memory. Its images are by the clips' `sheet`."""

    manifest: Manifest
    images: dict[str | None, pygame.Surface]


class Atlas:
    """A manifest, NAME.json, and its images, each read when first shown. `livery` swaps their colours."""

    def __init__(self, manifest_path: Path, livery: str | None = None, loaded: Loaded | None = None) -> None:
        try:
            manifest, images = loaded or (msgspec.json.decode(manifest_path.read_bytes(), type=Manifest), {})
        except msgspec.DecodeError as error:
            raise ValueError(f"{manifest_path}: {error}") from error
        if livery is not None and livery not in manifest.liveries:
            raise ValueError(f"{manifest_path}: no livery is called {livery!r}")
        self.facings = manifest.facings
        self.animations = manifest.animations
        self.liveries = manifest.liveries.keys()
        self._path = manifest_path
        self._swaps = dict(manifest.liveries[livery]) if livery else {}
        self._sheets = {name: Sheet(image) for name, image in images.items()}

    def clip_for(self, animation: str, phase: str) -> str | None:
        """The clip itself, or else the nearest that there is: `death` for `death_2`, `attack` for a blow."""
        if animation in self.animations:
            return animation
        return next(filter(self.animations.__contains__, _stand_ins(animation, phase)), None)

    def frame(
        self,
        animation: str,
        phase: str = MAIN_PHASE,
        progress: float = 0.0,
        facing: tuple[float, float] = (1.0, 0.0),
    ) -> tuple[pygame.Surface, tuple[int, int]]:
        """The picture and its origin. Frames share `progress`, 0 to 1, equally; beyond it the ends hold.

        `facing` is a direction on the simulation's ground plane. The surface is shared: copy it to change it.
        """
        turns = math.atan2(facing[1], facing[0]) / math.tau
        clip = self.animations[animation]
        rows = clip.phases[phase]
        cells = rows[round(turns * len(rows)) % len(rows)]
        cell = cells[max(0, min(int(progress * len(cells)), len(cells) - 1))]
        return _cut(self._sheets.get(clip.sheet) or self._sheet(clip.sheet), cell), cell[4:]

    def load(self) -> None:
        """Reads every image now, and keeps it packed. Another thread may call this."""
        for name in dict.fromkeys(clip.sheet for clip in self.animations.values()):
            clips = (clip for clip in self.animations.values() if clip.sheet == name)
            rows = (cells for clip in clips for phase in clip.phases.values() for cells in phase)
            self._sheet(name).pack(cell for cells in rows for cell in cells)

    def _sheet(self, name: str | None) -> Sheet:
        if name not in self._sheets:
            image = pygame.image.load(self._path.parent / name if name else self._path.with_suffix(".png"))
            if self._swaps:
                for index, colour in enumerate(image.get_palette()):
                    if swapped := self._swaps.get((colour.r, colour.g, colour.b)):
                        image.set_palette_at(index, swapped)
            self._sheets.setdefault(name, Sheet(image))
        return self._sheets[name]


def kept_with_atlas(function: Callable[Concatenate[Atlas, P], T]) -> Callable[Concatenate[Atlas, P], T]:
    """A cache that goes when its atlas does. An ordinary one would keep the atlas from being unloaded."""
    results: WeakKeyDictionary[Atlas, dict[object, T]] = WeakKeyDictionary()

    @wraps(function)
    def cached(atlas: Atlas, /, *arguments: P.args, **named: P.kwargs) -> T:
        known, key = results.setdefault(atlas, {}), (arguments, *named.items())
        if key not in known:
            known[key] = function(atlas, *arguments, **named)
        return known[key]

    return cached


@kept_with_atlas
def extent(atlas: Atlas, clips: tuple[str, ...] | None) -> pygame.Rect:
    """Round the feet, all that these clips cover, or all but the rare ones. Do not change it."""
    usual = (name for name in atlas.animations if not name.startswith(RARE_CLIPS))
    names = {atlas.clip_for(clip, "windup") for clip in clips or usual}
    phases = (rows for name in names if name for rows in atlas.animations[name].phases.values())
    cells = (cell for rows in phases for row in rows for cell in row)
    return pygame.Rect().unionall(
        [(-cell.origin_x, -cell.origin_y, cell.width, cell.height) for cell in cells]
    )


_cut = lru_cache(MAX_WIDENED)(Sheet.cut)


@lru_cache(512)
def _stand_ins(animation: str, phase: str) -> tuple[str, ...]:
    """The names to try for a clip, the best first."""
    words = animation.split("_")
    shorter = ("_".join(words[:count]) for count in range(len(words), 0, -1))
    return *shorter, *SIMILAR_CLIPS.get(words[0], () if phase == MAIN_PHASE else ("attack",))
