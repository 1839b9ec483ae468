"""The desktop's clipboard. Some desktops have none."""

import pygame


def copy(words: str) -> bool:
    try:
        pygame.scrap.put_text(words)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
