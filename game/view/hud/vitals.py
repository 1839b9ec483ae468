"""The hero's portrait and bars."""

import math
from collections.abc import Collection, Iterable, Mapping

import pygame

from game.scene.hud import Gauge, Player, ResourceBar
from game.view.assets.library import folder_art, portrait
from game.view.ui import text, widgets
from game.view.ui.theme import PALETTE

PORTRAIT = pygame.Rect(10, 10, 34, 34)
HEALTH_BAR, FIRST_BAR = pygame.Rect(50, 10, 132, 9), pygame.Rect(50, 25, 104, 5)
SECOND_BAR, BAR_PITCH, MAX_BARS = pygame.Rect(50, 36, 84, 4), 10, 8
PARTNER_FACE, PARTNER_BAR = 22, pygame.Rect(7, -7, 64, 5)
HEALTH_COLOUR = "red"
TRICKLE = 0.02  # of a resource; a loss this small leaves no pale trail
ALARM_RATE = 4  # blinks a second


def overhang(resources: int) -> int:
    """How far the bars reach below the portrait, beside which two fit."""
    return max(min(resources, MAX_BARS) - 2, 0) * BAR_PITCH


def _place(resource: int) -> pygame.Rect:
    return SECOND_BAR.move(0, (resource - 1) * BAR_PITCH) if resource else FIRST_BAR


class GaugeBar:
    """A bar that follows an attribute and its maximum."""

    def __init__(self, colour: str, gauge: Gauge, trickle: float = TRICKLE) -> None:
        self.colour, self.gauge, self._trickle = colour, gauge, trickle
        self.bar = widgets.Bar(colour, gauge.share)

    def follow(self, gauge: Gauge, seconds: float) -> None:
        if gauge == self.gauge:
            return
        if 0 < self.gauge.value - gauge.value <= self._trickle * gauge.maximum:
            self.bar = widgets.Bar(self.colour, gauge.share)
        self.gauge = gauge
        self.bar.set(gauge.share, seconds)

    def shown(self, width: int, seconds: float) -> object:
        """All that its picture depends on."""
        share, trail = self.bar.fraction, self.bar.trailing(seconds)
        return self.colour, round(width * share), round(width * trail), share > 0, trail > share

    def draw(self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float, metal: str = "gold") -> None:
        widgets.frame(canvas, inside, metal)
        self.bar.draw(canvas, inside, seconds)


def follow_resources(
    known: Mapping[str, GaugeBar], resources: Iterable[ResourceBar], seconds: float
) -> dict[str, GaugeBar]:
    """A bar for each resource, by name. One that is `known` keeps its trail."""
    bars = {}
    for each in resources:
        bar = known.get(each.name)
        if bar is None or bar.colour != each.colour:
            bar = GaugeBar(each.colour, each.gauge)
        bar.follow(each.gauge, seconds)
        bars[each.name] = bar
    return bars


class VitalBars:
    """`second` is for any player but the first."""

    def __init__(self, player: Player, *, second: bool) -> None:
        self.health = GaugeBar(HEALTH_COLOUR, player.health, trickle=0)
        self.resources: dict[str, GaugeBar] = {}
        self._second = second
        self._portrait = portrait(player.character, player.sprite, player.livery, second=second)
        self._picture = pygame.Surface((0, 0))
        self._painted: object = None
        self._looks: object = None

    def follow(self, player: Player, seconds: float) -> None:
        if self._looks != (looks := (player.character, player.sprite, player.livery, folder_art())):
            self._looks, self._portrait = looks, portrait(*looks[:3], second=self._second)
        self.health.follow(player.health, seconds)
        self.resources = follow_resources(self.resources, player.resources[:MAX_BARS], seconds)

    def draw(self, canvas: pygame.Surface, seconds: float, draining: Collection[str]) -> None:
        """The bars of the `draining` resources blink."""
        blink = bool(int(seconds * ALARM_RATE) % 2)
        alarm, glowing = blink and self.health.gauge.is_low, draining if blink else ()
        health = self.health.gauge, self.health.shown(HEALTH_BAR.width, seconds)
        bars = [bar.shown(_place(index).width, seconds) for index, bar in enumerate(self.resources.values())]
        if self._painted != (shown := (health, bars, alarm, tuple(glowing), self._portrait)):
            self._painted = shown
            size = PORTRAIT.union(HEALTH_BAR).move(4, 4 + overhang(len(self.resources))).bottomright
            self._picture = pygame.Surface(size, pygame.SRCALPHA)
            self._paint(self._picture, seconds, glowing, alarm=alarm)
        canvas.blit(self._picture)

    def _paint(
        self, canvas: pygame.Surface, seconds: float, glowing: Collection[str], *, alarm: bool
    ) -> None:
        health = self.health
        self._draw_face(canvas, PORTRAIT, seconds)
        health.draw(canvas, HEALTH_BAR, seconds, "red" if alarm else "gold")
        figures = f"{math.ceil(health.gauge.value)}/{math.ceil(health.gauge.maximum)}"
        text.write(canvas, figures, topleft=HEALTH_BAR.move(3, 0).topleft)
        for index, (name, bar) in enumerate(self.resources.items()):
            bar.draw(canvas, _place(index), seconds, "ember" if name in glowing else "gold")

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
