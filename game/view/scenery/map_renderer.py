"""A level's scenery, as the renderer asks for it each frame."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pygame

from game.content.level import Point
from game.content.paths import LEVELS
from game.content.tiled import read_map
from game.content.tiled.classes import MapObjects, StartSettings
from game.content.units import Y_SCALE
from game.view.colours import Rgb
from game.view.display.window import CANVAS_SIZE
from game.view.scenery.atmosphere import Atmosphere
from game.view.scenery.dynamic_props import DynamicProps
from game.view.scenery.ground import Ground
from game.view.scenery.lighting import NEUTRAL, Light, Lighting, Shadow
from game.view.scenery.lit_ground import LitGround
from game.view.scenery.props import Props, Sorted
from game.view.scenery.tile_images import Pixel, TileImages

OPEN_FLOOR = LEVELS / "temple" / "open_floor.tmx"
# Fighters stay near full brightness, so that they read in the darkest corner.
DIMMEST_TINT = 208


class MapRenderer:
    """Call `draw_ground`, then draw `standing` sorted among the fighters, then call `draw_overlay`.

    Positions are world units. `camera` is the map pixel at the canvas's top left, where a world point's map
    pixel is (x, y × 9/16). What is drawn depends only on the arguments, so time may jump or run backward.
    """

    def __init__(self, path: Path | None = None, *, lenient: bool = False) -> None:
        """With no `path`, an endless flagstone floor. Needs a display mode; raises ContentError.

        A `lenient` one draws a map that is not a level, leaving out the objects that it cannot use.
        """
        tiled = read_map(path or OPEN_FLOOR)
        self.markers = markers = MapObjects(tiled, lenient=lenient)
        self.area, images = pygame.Rect(tiled.bounds), TileImages()
        repeated = self.area if markers.map.endless else None
        self._ground = Ground(tiled, images, repeated)
        self._lighting = Lighting(tiled, markers, self._ground, repeated)
        self._props = Props(markers, images, self._lighting)
        self._atmosphere = Atmosphere(markers, self._ground)
        self.dynamic_props = DynamicProps()
        self._lit_ground = LitGround(self._ground, self._lighting)
        self.bounds = None if repeated else self.area
        """The map pixels that the camera's view should stay within, or None if there is no edge."""

    def prepare_start(self) -> None:
        """Makes the pictures round the first start, which the first frame would otherwise wait for."""
        canvas = pygame.Surface(CANVAS_SIZE)
        for shape, _ in self.markers.of(StartSettings)[:1]:
            for lift in 0, canvas.height // 3:
                camera = canvas.get_rect(center=shape.centre).move(0, -lift).clamp(self.area).topleft
                self.draw_ground(canvas, camera, 0.0)
                self.standing(canvas, camera, 0.0)

    def draw_ground(
        self,
        canvas: pygame.Surface,
        camera: Pixel,
        seconds: float,
        lights: Sequence[Light] = (),
        shadows: Iterable[Shadow] = (),
    ) -> None:
        """Covers the whole canvas with the lit tile layers."""
        view = canvas.get_rect(topleft=camera)
        self._lit_ground.draw(canvas, view, seconds, lights, shadows)
        self._atmosphere.draw_behind(canvas, view, seconds)

    def standing(
        self, canvas: pygame.Surface, camera: Pixel, seconds: float, fighters: Iterable[Point] = ()
    ) -> list[Sorted]:
        """The props in view, back to front. A tall one fades while it hides any of `fighters`."""
        return self._props.in_view(canvas.get_rect(topleft=camera), seconds, fighters)

    def tint_at(self, x: float, y: float) -> Rgb:
        """What to multiply a fighter standing here by, with BLEND_RGB_MULT."""
        red, green, blue = (
            DIMMEST_TINT + (255 - DIMMEST_TINT) * min(channel, NEUTRAL) // NEUTRAL
            for channel in self._lighting.at((x, y * Y_SCALE))
        )
        return red, green, blue

    def draw_overlay(self, canvas: pygame.Surface, camera: Pixel, seconds: float) -> None:
        """Halos, shafts of light, embers and dust, which go over everything but the HUD."""
        self._atmosphere.draw_in_front(canvas, canvas.get_rect(topleft=camera), seconds)
