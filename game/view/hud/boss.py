"""The boss's name and health, with a notch where each phase begins."""

from collections.abc import Callable

import pygame

from game.sim.behaviours.phases import Phases
from game.sim.fighter import Fighter
from game.view.hud.vitals import Gauge
from game.view.ui import ornaments, text
from game.view.ui.theme import NIGHT

BAR = pygame.Rect(212, 21, 280, 7)
UNFOLDING = 0.5  # seconds


class BossBar:
    """`close` it when done."""

    def __init__(self, boss: Fighter, clock: Callable[[], float]) -> None:
        self.system, self._clock, self._appeared = boss.system, clock, clock()
        self.health = Gauge(boss.system, "health", clock)
        self._title = (boss.character.title or boss.character.name).upper()
        running = (granted.behaviour for granted in boss.system.abilities())
        phased = (behaviour.settings.phases for behaviour in running if isinstance(behaviour, Phases))
        self._notches = [phase.at for phases in phased for phase in phases]

    def close(self) -> None:
        self.health.close()

    def draw(self, canvas: pygame.Surface) -> None:
        folded = max(0.0, 1 - (self._clock() - self._appeared) / UNFOLDING) ** 3
        bar = BAR.inflate(-round(BAR.width * folded), 0)
        self.health.draw(canvas, bar, self._clock())
        for share in self._notches:
            x = bar.x + round(bar.width * share)
            canvas.fill(NIGHT, (x, bar.y, 1, bar.height))
            metal = "ember" if self.health.bar.share > share else "iron"
            ornaments.diamond(canvas, (x, bar.bottom + 1), 2, metal)
        for x in bar.left - 4, bar.right + 3:
            ornaments.diamond(canvas, (x, bar.centery), 6)
        text.write(canvas, self._title, "gold", "bold", midbottom=bar.move(0, -3).midtop)
