"""The hero's portrait and bars. They change when an attribute says so, and never ask."""

import math
from collections.abc import Callable

import pygame

from game.content.paths import ASSETS
from game.view.ui import text, widgets
from game.view.ui.theme import RAMPS
from gas import AbilitySystem

PORTRAIT = pygame.Rect(10, 10, 34, 34)
LOW_HEALTH, ALARM_RATE = 0.25, 4  # a share of the bar, and blinks a second


class Gauge:
    """A bar that follows an attribute and its maximum."""

    value: float
    maximum: float
    bar: widgets.Bar

    def __init__(self, owner: AbilitySystem, attribute: str, colour: str, clock: Callable[[], float]) -> None:
        def read() -> None:
            self.value, self.maximum = owner[attribute], owner[f"max_{attribute}"]
            self.bar = widgets.Bar(colour, widgets.share(self.value, self.maximum))

        read()
        self._clock = clock
        self.subscriptions = (
            owner.on_change(attribute, lambda _, value: self._set(value, self.maximum)),
            owner.on_change(f"max_{attribute}", lambda _, maximum: self._set(self.value, maximum)),
            owner.world.observe(lambda _: read(), "restored"),
        )

    def _set(self, value: float, maximum: float) -> None:
        self.value, self.maximum = value, maximum
        self.bar.set(widgets.share(value, maximum), self._clock())

    def draw(self, canvas: pygame.Surface, inside: pygame.Rect, seconds: float, metal: str = "gold") -> None:
        widgets.frame(canvas, inside, metal)
        self.bar.draw(canvas, inside, seconds)


class Vitals:
    def __init__(self, hero: AbilitySystem, sprite: str, clock: Callable[[], float]) -> None:
        self.health, self.mana = Gauge(hero, "health", "red", clock), Gauge(hero, "mana", "blue", clock)
        self._portrait = pygame.image.load(ASSETS / "sprites" / f"{sprite}_portrait.png").convert_alpha()

    def close(self) -> None:
        for subscription in (*self.health.subscriptions, *self.mana.subscriptions):
            subscription.cancel()

    def draw(self, canvas: pygame.Surface, seconds: float) -> None:
        health = self.health
        wounded = health.bar.trailing(seconds) > health.bar.share
        alarm = 0 < health.bar.share < LOW_HEALTH and int(seconds * ALARM_RATE) % 2
        widgets.frame(canvas, PORTRAIT)
        canvas.fill(RAMPS["red" if wounded or health.value <= 0 else "blue"].dark, PORTRAIT)
        canvas.blit(self._portrait, PORTRAIT)
        health.draw(canvas, pygame.Rect(50, 12, 132, 9), seconds, "red" if alarm else "gold")
        text.write(canvas, f"{math.ceil(health.value)}/{math.ceil(health.maximum)}", topleft=(53, 12))
        self.mana.draw(canvas, pygame.Rect(50, 27, 104, 5), seconds)
