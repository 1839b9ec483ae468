"""The window: one small canvas, enlarged by a whole number."""

import os
from pathlib import Path

import pygame
from pygame._sdl2 import Renderer, Texture

from game.content.paths import ASSETS

CANVAS_SIZE = WIDTH, HEIGHT = 640, 360
TITLE = "Axefall"
DESKTOP_CLUTTER = 80  # pixels of height left for a title bar and a task bar
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"There is no display to open a window on ({reason}). "
            "To play a fight without one, run `axefall sim arena --bot expert`."
        )


def whole_scale(size: tuple[int, int]) -> int:
    """The most times that the canvas fits in `size`, and at least once."""
    return max(1, min(size[0] // WIDTH, size[1] // HEIGHT))


class Window:
    def __init__(self, *, vsync: bool = True) -> None:
        _start_video()
        # pygame.SCALED stretches by fractions when maximised or full screen, so this has its own renderer.
        # `Surface.convert` still needs to have seen a window's surface, which a renderer's window lacks.
        sample = pygame.Window(size=(1, 1), hidden=True)
        sample.get_surface()
        sample.destroy()
        self.canvas = pygame.Surface(CANVAS_SIZE)
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        scale = whole_scale((desktop_width, desktop_height - DESKTOP_CLUTTER))
        self._window = pygame.Window(TITLE, (WIDTH * scale, HEIGHT * scale), resizable=True)
        self._window.minimum_size = CANVAS_SIZE
        self._window.set_icon(pygame.image.load(ASSETS / "sprites" / "hero_portrait.png").convert_alpha())
        self._renderer = Renderer(self._window, vsync=vsync)
        self._texture = Texture(self._renderer, CANVAS_SIZE, streaming=True)
        self.fullscreen = False
        self.refresh_rate = max(pygame.display.get_desktop_refresh_rates())
        pygame.key.stop_text_input()
        pygame.event.clear(pygame.WINDOWFOCUSLOST)  # Making windows sends these; the player has not left.

    def close(self) -> None:
        """Left to the garbage collector, these would be freed after SDL has quit, which is unsafe."""
        del self._texture, self._renderer
        self._window.destroy()

    def present(self) -> None:
        self._texture.update(self.canvas)
        self._renderer.clear()
        self._texture.draw(dstrect=self._picture())
        self._renderer.present()

    def save(self, path: Path) -> None:
        """The canvas, as a PNG."""
        with path.open("wb") as file:
            pygame.image.save(self.canvas, file, "png")

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self.fullscreen:
            return
        self.fullscreen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def to_canvas(self, position: tuple[int, int]) -> pygame.Vector2:
        """The canvas pixel under a position in the window."""
        picture = self._picture()
        return (pygame.Vector2(position) - picture.topleft) * WIDTH / picture.width

    def _picture(self) -> pygame.Rect:
        width, height = self._window.size
        scale = whole_scale((width, height))
        return pygame.Rect(0, 0, WIDTH * scale, HEIGHT * scale).move_to(center=(width // 2, height // 2))


def _start_video() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    # With no screen SDL quietly picks a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoDisplayError("SDL found no screen")
