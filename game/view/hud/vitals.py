"""The hero's portrait and bars."""

import math

import pygame

from game.scene.hud import Gauge, Player
from game.view.assets.library import portrait
from game.view.ui import text, widgets
from game.view.ui.theme import PALETTE

PORTRAIT = pygame.Rect(10, 10, 34, 34)
HEALTH_BAR, MANA_BAR = pygame.Rect(50, 10, 132, 9), pygame.Rect(50, 25, 104, 5)
RAGE_BAR = pygame.Rect(50, 36, 84, 4)
PARTNER_FACE, PARTNER_BAR = 22, pygame.Rect(7, -7, 64, 5)
GAUGE_COLOURS = {"health": "red", "mana": "blue", "rage": "ember"}
TRICKLE = 0.02  # of mana or rage; a loss this small leaves no pale trail
ALARM_RATE = 4  # blinks a second


class GaugeBar:
    """A bar that follows an attribute and its maximum."""

    def __init__(self, attribute: str, gauge: Gauge) -> None:
        self._attribute, self.gauge = attribute, gauge
        self.bar = widgets.Bar(GAUGE_COLOURS[attribute], gauge.share)

    def follow(self, gauge: Gauge, seconds: float) -> None:
        if gauge == self.gauge:
            return
        if 0 < self.gauge.value - gauge.value <= TRICKLE * gauge.maximum and self._attribute != "health":
            self.bar = widgets.Bar(GAUGE_COLOURS[self._attribute], gauge.share)
        self.gauge = gauge
        self.bar.set(gauge.share, seconds)

    def draw(self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float, metal: str = "gold") -> None:
        widgets.frame(canvas, inside, metal)
        self.bar.draw(canvas, inside, seconds)


class VitalBars:
    """`second` is for any player but the first."""

    def __init__(self, player: Player, *, second: bool) -> None:
        self.health, self.mana = GaugeBar("health", player.health), GaugeBar("mana", player.mana)
        self.rage = GaugeBar("rage", player.rage)
        self._portrait = portrait(second=second)
        self._picture = pygame.Surface(PORTRAIT.union(HEALTH_BAR).move(4, 4).bottomright, pygame.SRCALPHA)
        self._painted: object = None

    def follow(self, player: Player, seconds: float) -> None:
        self.health.follow(player.health, seconds)
        self.mana.follow(player.mana, seconds)
        self.rage.follow(player.rage, seconds)

    def draw(self, canvas: pygame.Surface, seconds: float, *, raging: bool) -> None:
        blink = bool(int(seconds * ALARM_RATE) % 2)
        alarm, glow = blink and self.health.gauge.is_low, blink and raging
        bars = [(each.gauge, each.bar.trailing(seconds)) for each in (self.health, self.mana, self.rage)]
        if self._painted != (shown := (bars, alarm, glow)):
            self._painted = shown
            self._picture.fill(0)
            self._paint(self._picture, seconds, alarm=alarm, glow=glow)
        canvas.blit(self._picture)

    def _paint(self, canvas: pygame.Surface, seconds: float, *, alarm: bool, glow: bool) -> None:
        health = self.health
        self._draw_face(canvas, PORTRAIT, seconds)
        health.draw(canvas, HEALTH_BAR, seconds, "red" if alarm else "gold")
        figures = f"{math.ceil(health.gauge.value)}/{math.ceil(health.gauge.maximum)}"
        text.write(canvas, figures, topleft=HEALTH_BAR.move(3, 0).topleft)
        self.mana.draw(canvas, MANA_BAR, seconds)
        self.rage.draw(canvas, RAGE_BAR, seconds, "ember" if glow else "gold")

    def draw_as_partner(self, canvas: pygame.Surface, top: int, name: str, seconds: float) -> None:
        face = pygame.Rect(PORTRAIT.x, top, PARTNER_FACE, PARTNER_FACE)
        self._draw_face(canvas, face, seconds, "iron")
        fallen = self.health.gauge.value <= 0
        label = f"{name} has fallen" if fallen else name
        text.write(canvas, label, "red" if fallen else "bone", topleft=face.move(5, -1).topright)
        self.health.draw(canvas, PARTNER_BAR.move(face.bottomright), seconds, "iron")

    def _draw_face(
        self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float, metal: str = "gold"
    ) -> None:
        health = self.health
        wounded = health.bar.trailing(seconds) > health.bar.fraction
        widgets.frame(canvas, inside, metal)
        canvas.fill(PALETTE["red" if wounded or health.gauge.value <= 0 else "blue"].dark, inside)
        canvas.blit(self._portrait, inside, inside.move_to(center=self._portrait.get_rect().center))
