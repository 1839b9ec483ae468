"""Colours, and recoloured copies of a sprite. The copies are shared: copy one to change it."""

from functools import cache, lru_cache

import pygame

Rgb = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
RGB_BITS = 0xFFFFFF
RIM_OPACITIES = 215, 215, 200, 185, 170, 150, 100  # from the top down


def scaled(colour: Rgb, factor: float) -> Rgb:
    return round(colour[0] * factor), round(colour[1] * factor), round(colour[2] * factor)


def with_alpha(colour: str, opacity: float) -> pygame.Color:
    """`opacity` is from 0 to 255."""
    red, green, blue, _ = pygame.Color(colour)
    return pygame.Color(red, green, blue, round(opacity))


def run_length_encoded(image: pygame.Surface) -> pygame.Surface:
    """The same surface, which then blits twice as fast, but is slow to change or to read."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


@lru_cache(256)
def coloured(image: pygame.Surface, multiply: Rgb, add: Rgb) -> pygame.Surface:
    copy = image.copy()
    copy.fill(multiply, special_flags=pygame.BLEND_RGB_MULT)
    if add != BLACK:
        copy.fill(add, special_flags=pygame.BLEND_RGB_ADD)
    return copy


@lru_cache(64)
def outline_of(image: pygame.Surface, colour: Rgb) -> pygame.Surface:
    """The pixels that touch it, so a pixel larger on each side."""
    outline = pygame.Surface((image.width + 2, image.height + 2), pygame.SRCALPHA)
    outline.fblits([(image, shift) for shift in ((0, 1), (2, 1), (1, 0), (1, 2))], pygame.BLEND_RGBA_MAX)
    outline.blit(image, (1, 1), special_flags=pygame.BLEND_RGBA_SUB)
    outline.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    outline.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return outline


@lru_cache(32)
def silhouette_of(image: pygame.Surface, colour: Rgb, opacity: int) -> pygame.Surface:
    """Half there, within its outline."""
    ghost = pygame.Surface((image.width + 2, image.height + 2), pygame.SRCALPHA)
    ghost.blit(image, (1, 1))
    ghost.fill((*WHITE, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    ghost.blit(outline_of(image, colour))
    return ghost


@lru_cache(64)
def backlit(image: pygame.Surface, colour: Rgb) -> pygame.Surface:
    """With a rim of light outside its own dark outline, so a pixel larger on each side.

    One of the two lines stands out from any floor. The rim fades toward the feet, which stay in their shadow.
    """
    copy = outline_of(image, colour).copy()
    copy.blit(pygame.transform.scale(_fading(), copy.size), special_flags=pygame.BLEND_RGBA_MULT)
    copy.blit(image, (1, 1))
    return copy


@cache
def _fading() -> pygame.Surface:
    column = pygame.Surface((1, len(RIM_OPACITIES)), pygame.SRCALPHA)
    for row, opacity in enumerate(RIM_OPACITIES):
        column.set_at((0, row), (*WHITE, opacity))
    return column


@lru_cache(256)
def swapped(image: pygame.Surface, old: tuple[str, ...], new: tuple[str, ...]) -> pygame.Surface:
    """With each of the `old` colours turned to the `new` one in its place."""
    copy = image.copy()
    pixels = pygame.surfarray.pixels2d(copy)
    before = pixels & RGB_BITS
    for source, target in zip(old, new, strict=True):
        was, becomes = (copy.map_rgb(pygame.Color(each)) & RGB_BITS for each in (source, target))
        pixels[before == was] ^= was ^ becomes
    return copy


@lru_cache(512)
def rimmed(image: pygame.Surface, colour: Rgb) -> pygame.Surface:
    """Within its outline, so a pixel larger on each side."""
    copy = outline_of(image, colour).copy()
    copy.blit(image, (1, 1))
    return copy
