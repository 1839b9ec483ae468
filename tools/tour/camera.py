"""Follows the tour with posted events and no window, and keeps pictures and a film of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image
from pygame import Vector2

from game.content.units import TICK_RATE
from game.lab.lab import Lab
from game.view.controls.keys import SCANCODES
from game.view.ui.theme import CREAM, OUTLINE
from tools.tour.steps import Tour

WINDOW = 1920, 1080  # in which the editor's canvas is 960 by 540
QUALITY = 28  # of the film, which keeps it under 1.5 MB
EVERY = 6  # ticks from one frame of the film to the next
TICKS_A_LETTER, POINTER_SPEED, MIN_MOTION_TICKS = 3, 20, 6  # the speed is in pixels a tick
ARROW = (0, 0), (0, 22), (5, 17), (9, 26), (13, 24), (9, 16), (16, 16)


class Camera(Tour):
    """Pictures go to `folder`."""

    def __init__(self, lab: Lab, folder: Path) -> None:
        super().__init__(lab)
        self.folder, self._is_filming = folder, False
        self._frames: list[Image.Image] = []
        self._pointer, self._is_held, self._ticks = Vector2(420, 330), False, 0
        self.app.window._window.size = WINDOW
        self.app.handle_events()

    def send_keys(self, chord: str) -> None:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            for key in chord.split("+"):
                self._post(kind, scancode=SCANCODES[key], mod=0)

    def send_text(self, text: str) -> None:
        for letter in text:
            self._post(pygame.TEXTINPUT, text=letter)
            self.play(TICKS_A_LETTER)

    def send_motion(self, pixel: Vector2) -> None:
        start = self._pointer
        ticks = max(round(start.distance_to(pixel) / POINTER_SPEED), MIN_MOTION_TICKS)
        for count in range(1, ticks + 1):
            self._pointer = start.smoothstep(pixel, count / ticks)
            self._post(pygame.MOUSEMOTION, pos=self._position)
            self.tick()

    def send_button(self, *, down: bool) -> None:
        self._is_held, kind = down, pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self._post(kind, button=pygame.BUTTON_LEFT, pos=self._position)
        self.play(EVERY)

    def look(self, picture: str = "", seconds: float = 0.5) -> None:
        self.play(round(seconds * TICK_RATE))
        self.app.draw()
        if picture:
            enlarged = pygame.transform.scale_by(self.app.window.shown, 2)
            _image_of(enlarged).save(self.folder / f"lab-{picture}.png", optimize=True)

    def watch_the_preview(self, picture: str, hits: int) -> None:
        """Moves the pointer out of the way, and takes the picture just after so many hits."""
        pane = self.editor.panes.preview
        self.send_motion(Vector2(pane.viewport.area.bottomleft) + Vector2(30, -40))
        for count in 0, hits:
            while not (pane.player.moment and len(pane.player.moment.hits) == count):
                self.tick()
        self.look(picture, seconds=0.02)
        self.look(seconds=1.5)

    def tick(self) -> None:
        self.app.tick()
        self._ticks += 1
        if self._ticks % EVERY:
            return
        self.app.draw()
        if self._is_filming:
            frame, arrow = self.app.window.shown.copy(), [self._pointer + corner for corner in ARROW]
            pygame.draw.polygon(frame, "gold" if self._is_held else CREAM, arrow)
            pygame.draw.polygon(frame, OUTLINE, arrow, 2)
            self._frames.append(_image_of(frame))

    @contextmanager
    def filming(self) -> Iterator[None]:
        self._is_filming = True
        yield
        self._is_filming = False

    def save_film(self, file: Path) -> None:
        first, *rest = self._frames
        duration = round(1000 * EVERY / TICK_RATE)
        # With no key frames, each frame holds only what has changed.
        first.save(
            file, save_all=True, append_images=rest, duration=duration, quality=QUALITY, method=5, kmax=0
        )

    @property
    def _position(self) -> tuple[int, int]:
        x, y = self._pointer * WINDOW[0] / self.app.window.shown.width
        return round(x), round(y)

    def _post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))
        self.app.handle_events()


def _image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
