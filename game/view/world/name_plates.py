"""What stands over an elite's health bar."""

from functools import lru_cache

import pygame

from game.scene.fighters import EliteBadge
from game.view.assets.library import has_icon, icon
from game.view.ui import text

BADGE_SIZE = 14, 14
BADGE_GAP, WORD_GAP = -1, 2  # pixels after each; a badge has a clear margin


def badge_icons(badges: tuple[EliteBadge, ...]) -> tuple[pygame.Surface | None, ...]:
    return tuple(icon(each.icon) if each.icon and has_icon(each.icon) else None for each in badges)


@lru_cache(128)
def name_plate(
    badges: tuple[EliteBadge, ...], icons: tuple[pygame.Surface | None, ...], *, brief: bool
) -> pygame.Surface:
    """Each modifier's icon and title, in a row. A `brief` one has only the icons. The surface is shared."""
    parts: list[tuple[pygame.Surface, int]] = []
    for badge, picture in zip(badges, icons, strict=True):
        if picture:
            fitted = picture.get_rect().fit((0, 0), BADGE_SIZE).size
            parts.append((pygame.transform.scale(picture, fitted), BADGE_GAP))
        if not (brief and picture):
            parts.append((text.render(badge.title, "gold"), WORD_GAP))
    width = sum(image.width + gap for image, gap in parts) - parts[-1][1]
    plate, x = pygame.Surface((width, BADGE_SIZE[1]), pygame.SRCALPHA), 0
    for image, gap in parts:
        plate.blit(image, image.get_rect(midleft=(x, plate.height // 2)))
        x += image.width + gap
    return plate
