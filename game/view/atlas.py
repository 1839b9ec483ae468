"""Baked sprites: the manifest format, and frames looked up by animation, progress and facing."""

import math
from pathlib import Path
from typing import NamedTuple

import msgspec
import pygame

MAIN_PHASE = "main"


class Cell(NamedTuple):
    """A frame's rectangle in the image, and its origin: the pixel, within it, that stands on the ground."""

    x: int
    y: int
    width: int
    height: int
    origin_x: int
    origin_y: int


class Animation(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    phases: dict[str, list[list[Cell]]]
    """For each phase, the frames of each facing."""
    stride: float | None = None
    """World units covered by one cycle of a gait."""


class Manifest(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    facings: int
    """Facing i looks i * 360 / facings degrees clockwise from the screen's right."""
    animations: dict[str, Animation]


class Atlas:
    """A manifest, NAME.json, and the image beside it, NAME.png."""

    def __init__(self, manifest_path: Path) -> None:
        try:
            manifest = msgspec.json.decode(manifest_path.read_bytes(), type=Manifest)
        except msgspec.DecodeError as error:
            raise ValueError(f"{manifest_path}: {error}") from error
        self.facings = manifest.facings
        self.animations = manifest.animations
        self._image = pygame.image.load(manifest_path.with_suffix(".png"))
        self._surfaces: dict[Cell, pygame.Surface] = {}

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
        cells = self.animations[animation].phases[phase][round(turns * self.facings) % self.facings]
        cell = cells[max(0, min(int(progress * len(cells)), len(cells) - 1))]
        if cell not in self._surfaces:
            self._surfaces[cell] = self._cut(cell)
        return self._surfaces[cell], (cell.origin_x, cell.origin_y)

    def _cut(self, cell: Cell) -> pygame.Surface:
        # The image stays at a byte a pixel; only frames that are shown are widened to what blits fast.
        surface = pygame.Surface((cell.width, cell.height), pygame.SRCALPHA)
        surface.blit(self._image, (0, 0), (cell.x, cell.y, cell.width, cell.height))
        return surface
