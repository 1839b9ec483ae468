"""The boss's name, its health with a notch where each phase begins, and its resources."""

import pygame

from game.scene.hud import Boss
from game.view.display.window import WIDTH
from game.view.hud.vitals import HEALTH_COLOUR, GaugeBar, follow_resources
from game.view.ui import ornaments, text
from game.view.ui.theme import OUTLINE

BAR = pygame.Rect(212, 21, 280, 7)
RESOURCE_HEIGHT, RESOURCE_PITCH, MAX_RESOURCES = 4, 12, 2
UNFOLDING = 0.5  # seconds


class BossBar:
    """It unfolds from the moment at which it is made."""

    def __init__(self, boss: Boss, appeared: float) -> None:
        self.fighter, self._appeared = boss.fighter, appeared
        self.health = GaugeBar(HEALTH_COLOUR, boss.health, trickle=0)
        self.resources: dict[str, GaugeBar] = {}
        height = BAR.bottom + 8 + RESOURCE_PITCH * MAX_RESOURCES
        self._picture = pygame.Surface((WIDTH, height), pygame.SRCALPHA)
        self._painted: object = None

    def draw(self, canvas: pygame.Surface, boss: Boss, seconds: float) -> None:
        folded = max(0.0, 1 - (seconds - self._appeared) / UNFOLDING) ** 3
        bar = BAR.inflate(-round(BAR.width * folded), 0)
        self.health.follow(boss.health, seconds)
        self.resources = follow_resources(self.resources, boss.resources[:MAX_RESOURCES], seconds)
        bars = [each.shown(bar.width, seconds) for each in (self.health, *self.resources.values())]
        if self._painted != (shown := (boss.title, boss.phases, boss.health, bar, bars, [*self.resources])):
            self._painted = shown
            self._picture.fill(0)
            self._paint(self._picture, boss, bar, seconds)
        canvas.blit(self._picture)

    def _paint(self, canvas: pygame.Surface, boss: Boss, bar: pygame.Rect, seconds: float) -> None:
        self.health.draw(canvas, bar, seconds)
        for share in boss.phases:
            x = bar.x + round(bar.width * share)
            canvas.fill(OUTLINE, (x, bar.y, 1, bar.height))
            metal = "ember" if self.health.bar.fraction > share else "iron"
            ornaments.diamond(canvas, (x, bar.bottom + 1), 2, metal)
        for row, (name, resource) in enumerate(self.resources.items(), 1):
            place = pygame.Rect(0, 0, bar.width // 2, RESOURCE_HEIGHT)
            place.midbottom = bar.centerx, bar.bottom + row * RESOURCE_PITCH
            resource.draw(canvas, place, seconds)
            text.write(canvas, name.replace("_", " ").capitalize(), midright=place.move(-6, 0).midleft)
        for x in bar.left - 4, bar.right + 3:
            ornaments.diamond(canvas, (x, bar.centery), 6)
        text.write(canvas, boss.title.upper(), "gold", "bold", midbottom=bar.move(0, -3).midtop)
