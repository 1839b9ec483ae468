"""Lets fighters show through whatever is drawn over the fight."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from pygame import Rect, Surface

GRAZE = 4  # pixels by which a foot or a weapon may reach under something without fading it
FADED = 0.3  # the opacity over a fighter
FADE_OUT, HOLD, FADE_IN = 0.12, 0.25, 0.3  # seconds; the hold keeps it from flickering as a weapon swings by


class Fade:
    """The opacity of one thing on the screen, which drops while someone is beneath it."""

    def __init__(self) -> None:
        self._amount, self._seconds, self._held_until = 0.0, float("-inf"), float("-inf")

    def opacity(self, area: Rect, bodies: Sequence[Rect], seconds: float) -> float:
        elapsed, self._seconds = max(seconds - self._seconds, 0), seconds
        if area.inflate(0, -2 * GRAZE).collidelist(bodies) >= 0:
            self._held_until = seconds + HOLD
        elif not self._amount and seconds >= self._held_until:
            return 1
        change = elapsed / FADE_OUT if seconds < self._held_until else -elapsed / FADE_IN
        self._amount = min(max(self._amount + change, 0), 1)
        return 1 - self._amount * (1 - FADED)


class Fades:
    """Fades parts of the canvas separately, whatever is drawn in them. An opaque part costs nothing."""

    def __init__(self) -> None:
        self._fades: dict[str, Fade] = {}

    @contextmanager
    def over(
        self, canvas: Surface, parts: Mapping[str, Rect], bodies: Sequence[Rect], seconds: float, most: float
    ) -> Iterator[None]:
        """Draw the `parts` inside the block. None is more opaque than `most`."""
        self._fades = {name: self._fades.get(name) or Fade() for name in parts}
        beneath = []
        for name, area in parts.items():
            opacity = min(self._fades[name].opacity(area, bodies, seconds), most)
            if opacity < 1 and (shown := area.clip(canvas.get_rect())):
                picture = canvas.subsurface(shown).copy()
                picture.set_alpha(round(255 * (1 - opacity)))
                beneath.append((picture, shown))
        yield
        canvas.fblits(beneath)
