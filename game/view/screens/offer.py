"""The cards to choose a reward from. The simulation holds the offer and the highlight; this shows them."""

import pygame

from game.content.units import TICK_RATE
from game.scene.hud import Card
from game.scene.values import Timer
from game.view.app import App
from game.view.controls import InputState
from game.view.display.window import HEIGHT, WIDTH
from game.view.ui import cards, ornaments, text, text_layout, widgets
from game.view.ui.base import Widget
from game.view.ui.hints import HINT_HEIGHT, Hint, draw_hints, hint_width
from game.view.world.world_view import WorldView

CARD = pygame.Rect(0, 72, 172, 226)
GAP, LIFT, MARGIN, HINT_GAP = 24, 8, 20, 16
MAX_SHOWN = 3
ATTACK, ATTACK_GAP = "light", 24  # It also takes a card, but only after a pause of this many ticks.
DEFAULT_TITLE = "Choose a boon"
DARKEN_TIME, DEAL_TIME, DEAL_GAP = 0.25, 0.3, 0.08  # seconds


class OfferCards(Widget):
    """It turns the mouse into the fight's own inputs, so that a recording holds the choice."""

    def __init__(self, app: App, world: WorldView) -> None:
        super().__init__()
        self._app, self._world = app, world
        self._pointed: int | None = None
        self._following = False
        """Whether the highlight is on its way to the card that is pointed at."""
        self._clicked, self._seen = False, 0
        self._attacking = 0
        """Ticks for which a press still counts as one of the attacks that ended the fight."""
        self.opens_character = False
        """Set it if the screen has the character screen's key."""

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
        self._attacking = self._attacking and ATTACK_GAP

    def on_wheel(self, steps: int) -> None:
        self._pointed, self._following = max(0, min(self._highlighted + steps, len(self.offer) - 1)), True

    def steer(self, input_state: InputState) -> InputState:
        """Adds the presses that the mouse stands for, and drops those of a player who is still attacking."""
        attacks = ATTACK in input_state.pressed or self._clicked
        is_left_over = attacks and (self._attacking > 0 or not self.offer)
        self._attacking = ATTACK_GAP if is_left_over else max(self._attacking - 1, 0)
        if not self.offer:
            self._clicked = False
            return input_state
        if is_left_over:
            self._clicked, input_state = False, input_state._replace(pressed=input_state.pressed - {ATTACK})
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
        frame, own = self._world.frame, self._world.own
        delay = own.offer_delay or Timer(0, 0)
        seconds = max(frame.tick - delay.start, 0) / TICK_RATE
        widgets.darken(canvas, 0.72 * min(1, seconds / DARKEN_TIME))
        title = text_layout.ellipsize((own.offer_title or DEFAULT_TITLE).upper(), WIDTH // 2 - MARGIN)
        text.write(canvas, title, "gold", "large", midtop=(WIDTH // 2, 22))
        ornaments.divider(canvas, (WIDTH // 2, 48), 260)
        for order, (index, place) in enumerate(self._places().items()):
            still_to_go = 1 - pygame.math.clamp((seconds - order * DEAL_GAP) / DEAL_TIME, 0, 1)
            chosen = index == self._highlighted
            place = place.move(0, round(still_to_go**3 * HEIGHT) - LIFT * chosen)
            cards.draw_card(canvas, self.offer[index], place, selected=chosen, seconds=seconds)
            if chosen:
                ornaments.diamond(canvas, place.move(0, 4).midbottom, 4)
        if len(self.offer) > MAX_SHOWN:
            text.write(
                canvas, f"{self._highlighted + 1} of {len(self.offer)}", "dim", topright=(WIDTH - MARGIN, 30)
            )
        if frame.tick >= delay.end:
            self._draw_hints(canvas)

    def _draw_hints(self, canvas: pygame.Surface) -> None:
        app = self._app
        hints = [
            Hint(" ".join(map(app.label, ("left", "right"))), "look"),
            Hint(app.label("accept"), "take it"),
        ]
        if self.opens_character and app.label("character"):
            hints.append(Hint(app.label("character"), "your build", ("character",)))
        row = pygame.Rect(0, 0, sum(hint_width(each) + HINT_GAP for each in hints), HINT_HEIGHT)
        draw_hints(canvas, app.ui, row.move_to(midtop=(WIDTH // 2, CARD.bottom + 24)), hints, HINT_GAP)

    @property
    def _highlighted(self) -> int:
        return self._world.own.highlighted

    def _places(self) -> dict[int, pygame.Rect]:
        """Of a longer offer, those round the highlight."""
        count = min(len(self.offer), MAX_SHOWN)
        first = max(0, min(self._highlighted - 1, len(self.offer) - count))
        left = (WIDTH - count * (CARD.width + GAP) + GAP) // 2
        return {first + order: CARD.move(left + order * (CARD.width + GAP), 0) for order in range(count)}
