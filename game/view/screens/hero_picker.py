"""A card for each playable hero."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.view.app import App
from game.view.assets.library import character_atlas
from game.view.display.window import WIDTH
from game.view.screens.menu_screen import MenuInputScreen
from game.view.ui import ornaments, text, text_layout, widgets
from game.view.ui.base import COLUMN_STEPS, Button
from game.view.ui.figure import draw_figure
from game.view.ui.skill_card import ICON_SIZE, SkillCard
from game.view.ui.theme import OUTLINE

CARD = pygame.Rect(0, 46, 184, 282)
GAP, PADDING, CARDS_SHOWN, MAX_SKILLS = 14, 12, 3, 5
FEET, SKILLS_TOP = 142, 244  # below the card's top


class HeroCard(NamedTuple):
    """`name` is the character's."""

    name: str
    title: str
    description: str
    sprite: str
    livery: str | None
    stats: str
    skills: tuple[SkillCard, ...]


class HeroPicker(MenuInputScreen):
    """`choose` is called with a character's name."""

    def __init__(
        self, app: App, cards: Sequence[HeroCard], chosen: str, choose: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.cards, self._choose, self._ticks = cards, choose, 0
        self.buttons = [Button(partial(self._take, index)) for index in range(len(cards))]
        self._index = [card.name for card in cards].index(chosen)

    def on_action(self, action: str) -> None:
        if action in COLUMN_STEPS:
            self._index = (self._index + COLUMN_STEPS[action]) % len(self.cards)
            self._app.audio.play("menu_move")
        elif action == "accept":
            self._take(self._index)
        else:
            super().on_action(action)

    def tick(self) -> None:
        self._ticks += 1

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.fill(OUTLINE)  # The title's own menu would show between the cards.
        text.write(canvas, "CHOOSE A HERO", "bone", "large", midtop=(WIDTH // 2, 14))
        count = min(len(self.cards), CARDS_SHOWN)
        first = max(0, min(self._index - count // 2, len(self.cards) - count))
        left = (WIDTH - count * (CARD.width + GAP) + GAP) // 2
        for column, index in enumerate(range(first, first + count)):
            place = CARD.move(left + column * (CARD.width + GAP), 0)
            self._draw_card(canvas, self.cards[index], place, selected=index == self._index)
            self._app.ui.draw(canvas, self.buttons[index], place)
        if count < len(self.cards):
            text.write(canvas, f"{self._index + 1} of {len(self.cards)}", "dim", topright=(WIDTH - left, 24))
        self._draw_hints(canvas, {"left right": "look", "accept": "choose", "back": "back"})

    def _draw_card(
        self, canvas: pygame.Surface, card: HeroCard, place: pygame.Rect, *, selected: bool
    ) -> None:
        ornaments.panel(canvas, place)
        room = place.inflate(-2 * PADDING, -2 * PADDING)
        figure = room.move_to(top=place.y + 4, height=FEET + 6)
        draw_figure(canvas, character_atlas(card.sprite, card.livery), figure, self._ticks * selected)
        title = text_layout.ellipsize(card.title, room.width * 4 // 5)
        line = text.write(canvas, title, "gold", "bold", midtop=(place.centerx, place.y + FEET + 10))
        line = room.move_to(top=line.bottom + 2, height=2 * text_layout.LINE_HEIGHT)
        text_layout.paragraph(canvas, card.stats, line, "dim", centred=True)
        words = room.move_to(top=line.bottom, height=place.y + SKILLS_TOP - line.bottom - 4)
        text_layout.paragraph(canvas, card.description, words, "bone", centred=True)
        skills, pitch = card.skills[:MAX_SKILLS], ICON_SIZE + 7
        left = place.centerx - (ICON_SIZE + pitch * (len(skills) - 1)) // 2
        for index, skill in enumerate(skills):
            inside = skill.picture.get_rect(topleft=(left + index * pitch, place.y + SKILLS_TOP))
            widgets.frame(canvas, inside, "gold" if selected else "iron")
            canvas.blit(skill.picture, inside)
        if not selected:
            canvas.fill((150, 150, 170), place, pygame.BLEND_RGB_MULT)

    def _take(self, index: int) -> None:
        self._choose(self.cards[index].name)
        self._app.audio.play("menu_accept")
        self._app.pop()
