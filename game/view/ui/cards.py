"""Any reward as a tall card, as a heading with its description, or as a tile."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.scene.hud import Card
from game.view.assets import library
from game.view.ui import card_text, ornaments, text, text_layout, theme, widgets
from game.view.ui.ramps import ramp
from game.view.ui.skill_card import skill_icon
from game.view.ui.text_layout import LINE_HEIGHT, ellipsize, width_of
from game.view.ui.theme import OUTLINE, PALETTE

SMALL, MEDIUM, LARGE, HUGE = 14, 26, 40, 68  # the sides of icons
PADDING, BAND_HEIGHT, TITLE_HEIGHT, FOOT_HEIGHT = 8, 16, 26, 18
RAYS, RAY_LENGTH, RAY_SPIN = 10, 90, 0.35
MAX_STAGE_GROWTH = 22  # pixels that the icon's stage takes from a short description
SKILL_COLOUR = "#58d8b0"
UNSELECTED_SHADE = 175, 170, 195
PIP_PITCH, MAX_PIPS = 9, 10


def colours_of(card: Card) -> tuple[str, str]:
    """For its left and its right half. They differ for a boon of two families."""
    colours = card.colours or ({"skill": SKILL_COLOUR, "gold": "gold"}.get(card.kind, "bone"),)
    return colours[0], colours[-1]


def card_icon(card: Card, side: int) -> Surface:
    """The picture that suits that size best, fitted to a square."""
    if card.kind == "boon":
        picture = theme.boon_icon(
            card.name, "small" if side <= SMALL else "boon" if side <= LARGE else "card"
        )
    else:
        sized = {SMALL: "small_", LARGE: "large_", HUGE: "card_"}.get(side, "") + card.icon
        name = next(filter(library.has_icon, (sized, card.icon)), None)
        picture = library.icon(name) if name else skill_icon((), card.title)
    return library.fitted(picture, (side, side))


def draw_tile(canvas: Surface, card: Card, inside: Rect, *, ranked: bool = True) -> None:
    """Its icon in a frame of its colours, with a pip for each rank."""
    two_tone_frame(canvas, inside, colours_of(card))
    canvas.fill(ornaments.PANEL_TONES[-1], inside)
    canvas.blit(card_icon(card, inside.width), inside)
    if ranked and card.ranks > 1:
        draw_small_pips(canvas, inside, card.rank, card.ranks)


def two_tone_frame(canvas: Surface, inside: Rect, colours: tuple[str, str]) -> None:
    clip = canvas.get_clip()
    widgets.frame(canvas, inside, colours[0])
    if colours[0] != colours[1]:
        canvas.set_clip(clip.clip(inside.inflate(8, 8).move_to(left=inside.centerx)))
        widgets.frame(canvas, inside, colours[1])
        canvas.set_clip(clip)


def draw_small_pips(
    canvas: Surface, inside: Rect, rank: int, ranks: int, ink: str = "gold", *, at_top: bool = False
) -> None:
    """On the edge of an icon. More ranks than would fit are written as a number."""
    pitch, middle = 4 if inside.width <= SMALL else 5, inside.top - 1 if at_top else inside.bottom + 1
    if ranks * pitch > inside.width + 2:
        text.write(canvas, str(rank), ink, center=(inside.right - 2, middle))
        return
    strip = Rect(0, 0, ranks * pitch + 1, pitch + 1).move_to(center=(inside.centerx, middle))
    canvas.fill(OUTLINE, strip)
    for index in range(ranks):
        tone = PALETTE[ink].bright if index < rank else PALETTE["iron"].mid
        canvas.fill(tone, (strip.x + 1 + index * pitch, strip.y + 1, pitch - 1, pitch - 1))


def rank_in_words(card: Card) -> str:
    word = "Level" if card.kind == "skill" else "Rank"
    return f"{word} {card.rank} of {card.ranks}" if card.ranks > 1 else ""


def tooltip_of(card: Card) -> str:
    facts = " · ".join(filter(None, (card.caption, rank_in_words(card))))
    return "\n".join(filter(None, (card.title, facts, card.description)))


def draw_details(canvas: Surface, card: Card, area: Rect) -> int:
    """Its icon beside its title, over its description. Returns where it ends."""
    icon = Rect(area.x + 3, area.y + 3, LARGE, LARGE)
    draw_tile(canvas, card, icon, ranked=False)
    left = icon.right + PADDING
    room = area.right - left
    _write_title(canvas, card.title, colours_of(card)[0], room, topleft=(left, icon.y))
    text.write(canvas, ellipsize(card.caption, room), "dim", topleft=(left, icon.y + 14))
    if card.ranks > 1:
        words = text.write(canvas, rank_in_words(card), "dim", topleft=(left, icon.y + 27))
        _draw_pips(canvas, card, (words.right + PADDING, words.centery - 1), area.right)
    top = icon.bottom + PADDING
    return card_text.draw_description(
        canvas, card.description, Rect(area.x, top, area.width, area.bottom - top)
    )


def draw_card(
    canvas: Surface,
    card: Card,
    area: Rect,
    *,
    selected: bool = True,
    seconds: float = 0.0,
    note: str | None = None,
) -> None:
    """A reward that is on offer. `note`, such as a price, stands in for "new" or "upgrade" at its foot.

    The icon shrinks to make room for a long description.
    """
    colours, room = colours_of(card), area.inflate(-2 * PADDING, 0)
    _draw_panel(canvas, area, colours, lit=selected)
    words = len(card_text.lines_of(card.description, room.width)) * LINE_HEIGHT
    spare = area.height - BAND_HEIGHT - TITLE_HEIGHT - FOOT_HEIGHT - words - 2 * PADDING
    side = next((each for each in (HUGE, LARGE) if each <= spare), MEDIUM)
    stage = Rect(area.x + 3, area.y + BAND_HEIGHT, area.width - 6, side + 2 * PADDING)
    stage.height += max(min((spare - side) // 2, MAX_STAGE_GROWTH), 0)
    if selected:
        _draw_rays(canvas, stage, colours, seconds)
    draw_tile(canvas, card, Rect(0, 0, side, side).move_to(center=stage.center), ranked=False)
    if not selected:  # Its words stay bright, to be compared with the others'.
        canvas.fill(UNSELECTED_SHADE, stage, pygame.BLEND_RGB_MULT)
    caption = ellipsize((card.caption or card.kind).upper(), room.width)
    text.write(canvas, caption, midtop=(area.centerx, area.y + 3))
    ornaments.divider(canvas, (area.centerx, stage.bottom + 1), room.width, colours[0])
    _write_title(canvas, card.title.upper(), colours[-1], room.width, midtop=(area.centerx, stage.bottom + 8))
    top, foot = stage.bottom + TITLE_HEIGHT - 2, room.move_to(height=FOOT_HEIGHT, bottom=area.bottom)
    card_text.draw_description(
        canvas, card.description, room.move_to(top=top, height=foot.y - top), centred=True
    )
    _draw_foot(canvas, card, foot, note)


def _draw_panel(canvas: Surface, area: Rect, colours: tuple[str, str], *, lit: bool) -> None:
    clip = canvas.get_clip()
    for half, colour in enumerate(colours):
        if half:
            canvas.set_clip(clip.clip(area.inflate(16, 16).move_to(left=area.centerx)))
        ornaments.panel(canvas, area, colour if lit else "iron")
        band = area.inflate(-6, 0).move_to(top=area.y + 2, height=BAND_HEIGHT - 3)
        canvas.fill(ramp(colour).dark, band)
    canvas.set_clip(clip)


def _draw_foot(canvas: Surface, card: Card, foot: Rect, note: str | None) -> None:
    is_upgrade = card.rank > 1
    if note is None:
        note = "UPGRADE" if is_upgrade else "NEW" if card.kind in ("boon", "skill") else ""
    note, ink = ellipsize(note, foot.width), "green" if is_upgrade else "gold"
    pips = min(card.ranks, MAX_PIPS) * PIP_PITCH + PADDING if card.ranks > 1 else 0
    left = max(foot.centerx - (width_of(note) + pips) // 2, foot.x)
    place = text.write(canvas, note, ink, topleft=(left, foot.y + 2))
    if pips:
        _draw_pips(canvas, card, (place.right + PADDING, place.centery - 1), foot.right, ink)


def _draw_pips(canvas: Surface, card: Card, first: tuple[int, int], right: int, latest: str = "gold") -> None:
    """A rank that is held is a full diamond, and one that is not a small one."""
    for index, x in enumerate(range(first[0], right, PIP_PITCH)[: min(card.ranks, MAX_PIPS)]):
        if index < card.rank:
            ornaments.diamond(canvas, (x, first[1]), 3, latest if index == card.rank - 1 else "gold")
        else:
            ornaments.diamond(canvas, (x, first[1]), 2, "iron")


def _write_title(canvas: Surface, title: str, ink: str, width: int, **anchor: tuple[int, int]) -> None:
    """In bold if that fits."""
    if text.render(title, ink, "bold").width <= width:
        text.write(canvas, title, ink, "bold", **anchor)
    else:
        text.write(canvas, text_layout.ellipsize(title, width), ink, "small", **anchor)


def _draw_rays(canvas: Surface, stage: Rect, colours: tuple[str, str], seconds: float) -> None:
    clip, middle = canvas.get_clip(), pygame.Vector2(stage.center)
    canvas.set_clip(clip.clip(stage))
    for strength, length in (0.45, RAY_LENGTH * 1.5), (1, RAY_LENGTH * 0.65):
        for ray in range(RAYS):
            edge = pygame.Vector2(length, 0).rotate_rad(seconds * RAY_SPIN + ray * math.tau / RAYS)
            corners = [middle, middle + edge, middle + edge.rotate(180 / RAYS)]
            pygame.draw.polygon(canvas, _ray_colour(colours[ray % 2], strength), corners)
    canvas.set_clip(clip)


@lru_cache(32)
def _ray_colour(colour: str, strength: float) -> pygame.Color:
    return pygame.Color(ornaments.PANEL_TONES[0]).lerp(ramp(colour).dark, strength)
