"""The hero's portrait and bars. They change when an attribute says so, and never ask."""

import math
from collections.abc import Callable

import pygame

from game.view.art import portrait
from game.view.ui import text, widgets
from game.view.ui.theme import RAMPS
from gas import AbilitySystem

PORTRAIT = pygame.Rect(10, 10, 34, 34)
HEALTH_BAR, MANA_BAR = pygame.Rect(50, 10, 132, 9), pygame.Rect(50, 25, 104, 5)
RAGE_BAR = pygame.Rect(50, 36, 84, 4)
PARTNER_FACE, PARTNER_BAR = 22, pygame.Rect(7, -7, 64, 5)
GAUGE_COLOURS = {"health": "red", "mana": "blue", "rage": "ember"}
TRICKLE = 0.02  # of mana or rage; a loss this small leaves no pale trail
LOW_HEALTH = 0.25  # of the bar
ALARM_RATE = 4  # blinks a second


class Gauge:
    """A bar that follows an attribute and its maximum."""

    value: float
    maximum: float
    bar: widgets.Bar

    def __init__(self, owner: AbilitySystem, attribute: str, clock: Callable[[], float]) -> None:
        colour = GAUGE_COLOURS[attribute]

        def read() -> None:
            self.value, self.maximum = owner[attribute], owner[f"max_{attribute}"]
            self.bar = widgets.Bar(colour, widgets.share(self.value, self.maximum))

        read()
        self._attribute, self._colour, self._clock = attribute, colour, clock
        self._subscriptions = (
            owner.on_change(attribute, lambda _, value: self._set(value, self.maximum)),
            owner.on_change(f"max_{attribute}", lambda _, maximum: self._set(self.value, maximum)),
            owner.world.observe(lambda _: read(), "restored"),
        )

    def close(self) -> None:
        for subscription in self._subscriptions:
            subscription.cancel()

    def _set(self, value: float, maximum: float) -> None:
        draining = 0 < self.value - value <= TRICKLE * maximum and self._attribute != "health"
        self.value, self.maximum = value, maximum
        if draining:
            self.bar = widgets.Bar(self._colour, widgets.share(value, maximum))
        else:
            self.bar.set(widgets.share(value, maximum), self._clock())

    def draw(self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float, metal: str = "gold") -> None:
        widgets.frame(canvas, inside, metal)
        self.bar.draw(canvas, inside, seconds)


class VitalBars:
    """`second` is for any player but the first. `close` it when done."""

    def __init__(self, hero: AbilitySystem, clock: Callable[[], float], *, second: bool) -> None:
        self.health, self.mana = Gauge(hero, "health", clock), Gauge(hero, "mana", clock)
        self.rage = Gauge(hero, "rage", clock)
        self._portrait = portrait(second=second)

    def close(self) -> None:
        for gauge in self.health, self.mana, self.rage:
            gauge.close()

    def draw(self, canvas: pygame.Surface, seconds: float, *, raging: bool) -> None:
        health, blink = self.health, int(seconds * ALARM_RATE) % 2
        self._draw_face(canvas, PORTRAIT, seconds)
        alarm = is_near_death(health.value, health.maximum) and blink
        health.draw(canvas, HEALTH_BAR, seconds, "red" if alarm else "gold")
        figures = f"{math.ceil(health.value)}/{math.ceil(health.maximum)}"
        text.write(canvas, figures, topleft=HEALTH_BAR.move(3, 0).topleft)
        self.mana.draw(canvas, MANA_BAR, seconds)
        self.rage.draw(canvas, RAGE_BAR, seconds, "ember" if raging and blink else "gold")

    def draw_as_partner(self, canvas: pygame.Surface, top: int, name: str, seconds: float) -> None:
        face = pygame.Rect(PORTRAIT.x, top, PARTNER_FACE, PARTNER_FACE)
        self._draw_face(canvas, face, seconds, "iron")
        fallen = self.health.value <= 0
        label = f"{name} has fallen" if fallen else name
        text.write(canvas, label, "red" if fallen else "bone", topleft=face.move(5, -1).topright)
        self.health.draw(canvas, PARTNER_BAR.move(face.bottomright), seconds, "iron")

    def _draw_face(
        self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float, metal: str = "gold"
    ) -> None:
        health = self.health
        wounded = health.bar.trailing(seconds) > health.bar.share
        widgets.frame(canvas, inside, metal)
        canvas.fill(RAMPS["red" if wounded or health.value <= 0 else "blue"].dark, inside)
        canvas.blit(self._portrait, inside, inside.move_to(center=self._portrait.get_rect().center))


def is_near_death(health: float, maximum: float) -> bool:
    return 0 < widgets.share(health, maximum) < LOW_HEALTH
