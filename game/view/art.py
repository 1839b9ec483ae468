"""Baked pictures by name. A name may come from a stranger's replay, so only shipped ones become paths."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame

from game.content.fighters import Character
from game.content.level import Level
from game.content.paths import ASSETS
from game.content.reach import reached_from
from game.content.rules import Rules
from game.view.atlas import Atlas
from game.view.ui import theme

STAND_IN, STAND_IN_EFFECT = "guardian", "glint"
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
    file = character_files().get(name) or character_files()[STAND_IN]
    return _atlas(file, SECOND_LIVERY) if second and SECOND_LIVERY in _atlas(file).liveries else _atlas(file)


def effect_frame(
    name: str, progress: float, facing: tuple[float, float] = (1.0, 0.0)
) -> tuple[pygame.Surface, tuple[int, int]]:
    name = name if name in effect_files() else STAND_IN_EFFECT
    return _atlas(effect_files()[name]).frame(name, progress=progress, facing=facing)


def icon(*names: str) -> pygame.Surface:
    """The first of them that exists. The last must."""
    return theme.icon(next(name for name in names if name in theme.interface_atlas("icons").animations))


@cache
def portrait(*, second: bool) -> pygame.Surface:
    name = f"hero_{SECOND_LIVERY}" if second else "hero"
    return pygame.image.load(ASSETS / "sprites" / f"{name}_portrait.png").convert_alpha()


def cast_of(rules: Rules, level: Level) -> list[Character]:
    """The enemies of every fight, and those that they summon."""
    names = {spawn.character for fight in level.fights for wave in fight.waves for spawn in wave.spawns}
    placed = [character for name, character in rules.all(Character).items() if name in names]
    reached = (entry for character in placed for entry in reached_from(rules, character))
    return [entry for entry in reached if isinstance(entry, Character)]


def read_ahead(atlases: Iterable[Atlas]) -> list[Future[None]]:
    """Decodes the effects' images and then these on another thread, so that no frame waits for one."""
    return [_reader.submit(atlas.load) for atlas in (*map(_atlas, effect_files().values()), *atlases)]


def finish_reading() -> None:
    _reader.submit(int).result()


@cache
def _atlas(file: Path, livery: str | None = None) -> Atlas:
    return Atlas(file, livery)
