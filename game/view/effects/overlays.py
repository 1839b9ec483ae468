"""The parts of a cue that belong to the screen, not to a place in the world."""

from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.content import cues
from game.view.display.window import WIDTH
from game.view.effects.visuals import Visual
from game.view.render.fade import Fade
from game.view.render.render_queue import RenderQueue
from game.view.ui import widgets

BANNER_SECONDS, BANNER_MIDDLE, BANNER_HEIGHT = 1.7, 50, 26
BANNER_SLIDE = 60  # pixels
BANNER_EASE = 0.14  # the share of its time spent coming or going
BANNER_AREA = Rect(0, BANNER_MIDDLE - BANNER_HEIGHT // 2, WIDTH, BANNER_HEIGHT)


@dataclass
class ScreenFlash(Visual):
    """A colour over the screen, which fades."""

    style: cues.Flash
    intensity: float

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        left = max(0.0, 1 - self.progress(queue, self.style.duration))
        veil = widgets.vignette(self.style.colour)
        veil.set_alpha(round(255 * self.style.strength * self.intensity * left**2))
        queue.screen.append((veil, (0, 0)))
        return left > 0


@dataclass
class Banner(Visual):
    """Large words across the screen."""

    words: Surface
    fade: Fade = field(default_factory=Fade)

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        progress = min(1.0, self.progress(queue, BANNER_SECONDS))
        coming, going = max(0, 1 - progress / BANNER_EASE), max(0, 1 - (1 - progress) / BANNER_EASE)
        banner = widgets.ribbon(BANNER_HEIGHT).copy()
        middle = WIDTH // 2 + round(BANNER_SLIDE * (going**2 - coming**2)), BANNER_HEIGHT // 2 + 2
        banner.blit(self.words, self.words.get_rect(center=middle))
        opacity = self.fade.opacity(BANNER_AREA, queue.bodies, queue.seconds)
        banner.set_alpha(round(255 * (1 - coming - going) * opacity))
        queue.screen.append((banner, BANNER_AREA.topleft))
        return progress < 1
