"""The window: a small canvas for the game, enlarged by a whole number, or a larger one for a tool."""

import math
import os

import pygame
from pygame._sdl2 import Renderer, Texture
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST
from pygame.typing import Point

from game.content.paths import ASSETS

CANVAS_SIZE = WIDTH, HEIGHT = 640, 360
MIN_HIGH_RES_SIZE = 800, 450  # that canvas is enlarged as far as leaves it this large
TITLE = "Axefall"
DESKTOP_FRACTION = 0.9  # of its height; the rest is left for a title bar and a task bar
HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    """No window can be opened. The message says what to run instead."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"There is no display to open a window on ({reason}). "
            "To play a fight without one, run `axefall sim arena --bot expert`; `replay` takes `--headless`."
        )


def whole_scale(size: Point, canvas: Point = CANVAS_SIZE) -> int:
    """The most times that a canvas fits in `size`, and at least once."""
    return max(1, int(min(size[0] // canvas[0], size[1] // canvas[1])))


def high_res_scale(pixels: Point) -> float:
    """A whole number, or one and a half, since text that is not enlarged at all is hard to read."""
    halves = whole_scale((2 * pixels[0], 2 * pixels[1]), MIN_HIGH_RES_SIZE)
    return 1.5 if halves == 3 else whole_scale(pixels, MIN_HIGH_RES_SIZE)


def high_res_size(pixels: Point) -> tuple[int, int]:
    """Of the canvas that fills a window of so many pixels."""
    scale = high_res_scale(pixels)
    return max(WIDTH, int(pixels[0] / scale)), max(HEIGHT, int(pixels[1] / scale))


def opening_size(desktop: Point, density: float) -> tuple[int, int]:
    """The largest window that fits the desktop and enlarges the canvas by a whole number of pixels."""
    scale = whole_scale((desktop[0] * density, desktop[1] * density * DESKTOP_FRACTION))
    return math.ceil(WIDTH * scale / density), math.ceil(HEIGHT * scale / density)


class Window:
    """Its size and the mouse are measured in points. On a Retina display a point is two pixels wide."""

    def __init__(self, *, vsync: bool = True) -> None:
        _start_video()
        # pygame.SCALED stretches by fractions when maximised or full screen, so this has its own renderer.
        # `Surface.convert` still needs to have seen a window's surface, which a renderer's window lacks.
        sample = pygame.Window(size=(1, 1), hidden=True)
        sample.get_surface()
        sample.destroy()
        self.canvas = pygame.Surface(CANVAS_SIZE)
        self.shown = self.canvas
        """What `present` shows: the game's canvas, or a high-resolution one."""
        desktop = pygame.display.get_desktop_sizes()[0]
        # Hidden at first, since only a renderer can tell the density, and making one may remake the window.
        self._window = pygame.Window(
            TITLE, opening_size(desktop, 1), resizable=True, allow_high_dpi=True, hidden=True
        )
        self._window.minimum_size = CANVAS_SIZE
        self._window.set_icon(pygame.image.load(ASSETS / "sprites" / "hero_portrait.png").convert_alpha())
        self._renderer = Renderer(self._window, vsync=vsync)
        self._texture = self._texture_for(CANVAS_SIZE)
        self._doubled: Texture | None = None
        if (size := opening_size(desktop, self._density())) != self._window.size:
            self._window.size, self._window.position = size, pygame.WINDOWPOS_CENTERED
        self._window.show()
        self.fullscreen = False
        self.refresh_rate = max(pygame.display.get_desktop_refresh_rates())
        pygame.key.stop_text_input()
        # Making windows can lose the focus, though the player has not left. Clearing by type misses those.
        pygame.event.clear()

    def close(self) -> None:
        """Left to the garbage collector, these would be freed after SDL has quit, which is unsafe."""
        del self._texture, self._doubled, self._renderer
        self._window.destroy()

    def choose_canvas(self, *, high_res: bool) -> pygame.Surface:
        """A high-resolution canvas has the shape of the window, and lasts only while it is shown."""
        size = high_res_size(self._renderer.get_viewport().size) if high_res else CANVAS_SIZE
        if size != self.shown.size:
            self._texture = self._texture_for(size)
            self.shown = self.canvas if size == CANVAS_SIZE else pygame.Surface(size)
        return self.shown

    def present(self) -> None:
        self._texture.update(self.shown)
        picture = self._picture(self.shown)
        texture = self._smoothed() if picture.width % self.shown.width else self._texture
        self._renderer.clear()
        texture.draw(dstrect=picture)
        self._renderer.present()

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self.fullscreen:
            return
        self.fullscreen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show_pointer(self, wanted: bool) -> None:
        if wanted != pygame.mouse.get_visible():
            pygame.mouse.set_visible(wanted)

    def to_canvas(self, position: tuple[int, int]) -> pygame.Vector2:
        """The pixel of the game's canvas under a position in the window."""
        return self._pixel_of(self.canvas, position)

    def to_shown(self, position: tuple[int, int]) -> pygame.Vector2:
        """The same, for whichever canvas is shown."""
        return self._pixel_of(self.shown, position)

    def _texture_for(self, size: tuple[int, int]) -> Texture:
        return Texture(self._renderer, size, streaming=True, scale_quality=SCALEQUALITY_NEAREST)

    def _smoothed(self) -> Texture:
        """The shown canvas doubled, in a texture that shrinks smoothly, so that all strokes are as thick."""
        size = 2 * self.shown.width, 2 * self.shown.height
        if self._doubled is None or self._doubled.get_rect().size != size:
            self._doubled = Texture(self._renderer, size, target=True, scale_quality=SCALEQUALITY_LINEAR)
        self._renderer.target = self._doubled
        self._texture.draw()
        self._renderer.target = None
        return self._doubled

    def _pixel_of(self, canvas: pygame.Surface, position: tuple[int, int]) -> pygame.Vector2:
        picture = self._picture(canvas)
        return (pygame.Vector2(position) * self._density() - picture.topleft) * canvas.width / picture.width

    def _density(self) -> float:
        """Pixels to a point. It changes when the window is dragged to another display."""
        return self._renderer.get_viewport().width / self._window.size[0]

    def _picture(self, canvas: pygame.Surface) -> pygame.Rect:
        """Where a canvas is drawn, in pixels."""
        width, height = self._renderer.get_viewport().size
        scale = whole_scale((width, height)) if canvas is self.canvas else high_res_scale((width, height))
        picture = pygame.Rect(0, 0, canvas.width * scale, canvas.height * scale)
        return picture.move_to(center=(width // 2, height // 2))


def _start_video() -> None:
    # Without this, Windows reports a smaller desktop at 150% and stretches the picture, which blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    # With no screen SDL quietly picks a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in HEADLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoDisplayError("SDL found no screen")
