"""Baked pictures by name. A name may come from a stranger's replay, so only shipped ones become paths."""

from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame

from game.content.paths import ASSETS
from game.scene.frame import Map
from game.view.atlas import Atlas
from game.view.ui import theme

PLACEHOLDER, PLACEHOLDER_EFFECT = "guardian", "glint"
SECOND_LIVERY = "second"

_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="art")


@cache
def character_files() -> Mapping[str, Path]:
    """The atlases that have a folder of clips beside them."""
    return {file.stem: file for file in (ASSETS / "sprites").glob("*.json") if file.with_suffix("").is_dir()}


@cache
def effect_files() -> Mapping[str, Path]:
    return {file.stem: file for file in (ASSETS / "effects").glob("*.json")}


def character_atlas(name: str, *, second: bool = False) -> Atlas:
    """`second` asks for the colours of a second player, if it has them."""
    file = character_files().get(name) or character_files()[PLACEHOLDER]
    return _atlas(file, SECOND_LIVERY) if second and SECOND_LIVERY in _atlas(file).liveries else _atlas(file)


def effect_frame(
    name: str, progress: float, facing: tuple[float, float] = (1.0, 0.0)
) -> tuple[pygame.Surface, tuple[int, int]]:
    name = name if name in effect_files() else PLACEHOLDER_EFFECT
    return _atlas(effect_files()[name]).frame(name, progress=progress, facing=facing)


def icon(*names: str) -> pygame.Surface:
    """The first of them that exists. The last must."""
    return theme.icon(next(name for name in names if name in theme.interface_atlas("icons").animations))


@cache
def portrait(*, second: bool) -> pygame.Surface:
    name = f"hero_{SECOND_LIVERY}" if second else "hero"
    return pygame.image.load(ASSETS / "sprites" / f"{name}_portrait.png").convert_alpha()


def preload(level: Map, players: int) -> list[Future[None]]:
    """Decodes the images of the effects, and then of a level's fighters, so that no frame waits for one."""
    heroes = (character_atlas(each, second=bool(n)) for n in range(players) for each in level.hero_sprites)
    atlases = *map(_atlas, effect_files().values()), *heroes, *map(character_atlas, level.sprites)
    return [_reader.submit(atlas.load) for atlas in dict.fromkeys(atlases)]


def finish_reading() -> None:
    _reader.submit(int).result()


@cache
def _atlas(file: Path, livery: str | None = None) -> Atlas:
    return Atlas(file, livery)
