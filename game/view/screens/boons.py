"""The cards between two levels. The simulation holds the offer and the highlight; this only shows them."""

import math

import pygame

from game.content.units import TICK_RATE
from game.scene.hud import Card
from game.scene.values import Timer
from game.view.app import App
from game.view.controls import InputState
from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import ornaments, text, text_layout, theme, widgets
from game.view.ui.base import Widget
from game.view.world.world_view import WorldView

CARD = pygame.Rect(0, 100, 148, 178)
GAP, LIFT, PADDING = 26, 8, 10
MAX_SHOWN = 3
DARKEN_TIME, DEAL_TIME, DEAL_GAP = 0.25, 0.3, 0.08  # seconds
ICON_MIDDLE, NAME_TOP = 52, 110
RAYS, RAY_LENGTH, RAY_SPIN = 10, 80, 0.35


class BoonCards(Widget):
    """It turns the mouse into the fight's own inputs, so that a recording holds the choice."""

    def __init__(self, app: App, world: WorldView) -> None:
        super().__init__()
        self._app, self._world = app, world
        self._pointed: int | None = None
        self._following = False
        """Whether the highlight is on its way to the card that is pointed at."""
        self._clicked, self._seen = False, 0

    @property
    def offer(self) -> tuple[Card, ...]:
        return self._world.own.offer

    def on_hover(self, pixel: pygame.Vector2) -> None:
        places = self._places().items()
        self._pointed = next((index for index, place in places if place.collidepoint(pixel)), None)
        self._following = self._pointed is not None

    def on_click(self, pixel: pygame.Vector2) -> None:
        self.on_hover(pixel)
        self._clicked = self._following

    def on_wheel(self, steps: int) -> None:
        self._pointed, self._following = max(0, min(self._highlighted + steps, len(self.offer) - 1)), True

    def steer(self, input_state: InputState) -> InputState:
        """Adds the presses that the mouse stands for."""
        if not self.offer:
            return input_state
        if self._seen != self._highlighted:
            self._seen = self._highlighted
            self._app.audio.play("menu_move")
        self._following &= self._pointed != self._highlighted
        if self._following and self._pointed is not None:
            toward = "next" if self._pointed > self._highlighted else "previous"
            return input_state._replace(pressed=frozenset({toward}))
        clicked, self._clicked = self._clicked, False
        return input_state._replace(pressed=frozenset({"use"})) if clicked else input_state

    def draw(self, canvas: pygame.Surface) -> None:
        frame, delay = self._world.frame, self._world.own.offer_delay or Timer(0, 0)
        seconds = max(frame.tick - delay.start, 0) / TICK_RATE
        widgets.darken(canvas, 0.72 * min(1, seconds / DARKEN_TIME))
        text.write(canvas, f"{frame.map.title} is behind you".upper(), "dim", midtop=(WIDTH // 2, 34))
        text.write(canvas, "CHOOSE A BOON", "gold", "large", midtop=(WIDTH // 2, 48))
        ornaments.divider(canvas, (WIDTH // 2, 74), 260)
        for order, (index, place) in enumerate(self._places().items()):
            still_to_go = 1 - pygame.math.clamp((seconds - order * DEAL_GAP) / DEAL_TIME, 0, 1)
            chosen = index == self._highlighted
            place = place.move(0, round(still_to_go**3 * HEIGHT) - LIFT * chosen)
            _draw_card(canvas, place, self.offer[index], chosen, seconds)
        if frame.tick >= delay.end:
            top, sideways = CARD.bottom + 24, " ".join(map(self._app.label, ("left", "right")))
            widgets.key_hint(canvas, sideways, "look", topright=(WIDTH // 2 - 8, top))
            widgets.key_hint(canvas, self._app.label("accept"), "take it", topleft=(WIDTH // 2 + 8, top))

    @property
    def _highlighted(self) -> int:
        return self._world.own.highlighted

    def _places(self) -> dict[int, pygame.Rect]:
        """Of a longer offer, those round the highlight."""
        count = min(len(self.offer), MAX_SHOWN)
        first = max(0, min(self._highlighted - 1, len(self.offer) - count))
        left = (WIDTH - count * (CARD.width + GAP) + GAP) // 2
        return {first + order: CARD.move(left + order * (CARD.width + GAP), 0) for order in range(count)}


def _draw_card(canvas: pygame.Surface, card: pygame.Rect, boon: Card, chosen: bool, seconds: float) -> None:
    colour, middle = "gold" if chosen else "iron", pygame.Vector2(card.centerx, card.y + ICON_MIDDLE)
    ornaments.panel(canvas, card, colour)
    if chosen:
        canvas.set_clip(card.inflate(-6, 0).move_to(top=card.y + 3, height=NAME_TOP - 11))
        _draw_rays(canvas, middle, seconds)
        canvas.set_clip(None)
    icon = theme.boon_icon(boon.name, "card")
    place = icon.get_rect(center=middle)
    widgets.frame(canvas, place, colour)
    canvas.blit(icon, place)
    ornaments.divider(canvas, (card.centerx, card.y + NAME_TOP - 8), card.width - 2 * PADDING, colour)
    name = text_layout.ellipsize(
        boon.title.upper(), (card.width - 2 * PADDING) * 5 // 6
    )  # bold is a sixth wider
    text.write(canvas, name, "gold" if chosen else "bone", "bold", midtop=(card.centerx, card.y + NAME_TOP))
    words = pygame.Rect(
        card.x + PADDING, card.y + NAME_TOP + 18, card.width - 2 * PADDING, 4 * text_layout.LINE_HEIGHT
    )
    text_layout.paragraph(canvas, boon.description, words, "bone" if chosen else "dim", centred=True)


def _draw_rays(canvas: pygame.Surface, middle: pygame.Vector2, seconds: float) -> None:
    for colour, length in (
        (theme.PALETTE["red"].dark, RAY_LENGTH * 1.6),
        (theme.PALETTE["gold"].dark, RAY_LENGTH * 0.7),
    ):
        for ray in range(RAYS):
            edge = pygame.Vector2(length, 0).rotate_rad(seconds * RAY_SPIN + ray * math.tau / RAYS)
            pygame.draw.polygon(canvas, colour, [middle, middle + edge, middle + edge.rotate(180 / RAYS)])
