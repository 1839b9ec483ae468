"""Pictures by name, a content folder's before the shipped ones.

A name may come from a stranger's replay, so it is looked up among the files that were found, and never
made into a path.
"""

from collections.abc import Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.content.paths import ASSETS
from game.scene.frame import Map
from game.view.assets.folder_art import FolderArt
from game.view.atlas import Atlas

PLACEHOLDER, PLACEHOLDER_EFFECT = "guardian", "glint"
SECOND_LIVERY = "second"
ICON_SIZE = 26, 26
PORTRAIT_SIZE, HEADROOM = (34, 34), 2

_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="art")
_folder_art = FolderArt()
_atlases: dict[tuple[Path, str | None], Atlas] = {}


def folder_art() -> FolderArt:
    return _folder_art


def use(art: FolderArt) -> None:
    """From the next picture on, these come before the shipped ones."""
    global _folder_art
    _folder_art = art


@cache
def character_files() -> Mapping[str, Path]:
    """The atlases that have a folder of clips beside them."""
    return {file.stem: file for file in (ASSETS / "sprites").glob("*.json") if file.with_suffix("").is_dir()}


@cache
def effect_files() -> Mapping[str, Path]:
    return {file.stem: file for file in (ASSETS / "effects").glob("*.json")}


def character_atlas(name: str, livery: str | None = None, *, second: bool = False) -> Atlas:
    """In the livery, or with `second` in the colours of a second player, if it has them."""
    if own := _folder_art.sprites.get(name):
        return own
    file = character_files().get(name) or character_files()[PLACEHOLDER]
    worn = _worn(_atlas(file), livery, second)
    return _atlas(file, worn) if worn else _atlas(file)


def _worn(atlas: Atlas, livery: str | None, second: bool) -> str | None:
    wanted = (f"{livery}_{SECOND_LIVERY}", SECOND_LIVERY, livery) if second else (livery,)
    return next((each for each in wanted if each in atlas.liveries), None)


def effect_frame(
    name: str, progress: float, facing: tuple[float, float] = (1.0, 0.0)
) -> tuple[pygame.Surface, tuple[int, int]]:
    if own := _folder_art.effects.get(name):
        return own.frame(name, progress=progress, facing=facing)
    name = name if name in effect_files() else PLACEHOLDER_EFFECT
    return _atlas(effect_files()[name]).frame(name, progress=progress, facing=facing)


def icon(*names: str) -> pygame.Surface:
    """The first of them that exists. The last must. A folder's icon is fitted to the size of the last."""
    name, shipped = next(filter(has_icon, names)), shipped_icons()
    if own := _folder_art.icons.get(name):
        size = shipped.frame(names[-1])[0].size if names[-1] in shipped.animations else ICON_SIZE
        return fitted(own.frame(name)[0], size)
    return shipped.frame(name)[0]


def has_icon(name: str) -> bool:
    return name in _folder_art.icons or name in shipped_icons().animations


@cache
def shipped_icons() -> Atlas:
    return Atlas(ASSETS / "interface" / "icons.json")


def portrait(character: str, sprite: str, livery: str | None = None, *, second: bool) -> pygame.Surface:
    """A folder's picture for the character or its sprite, a shipped one, or else the sprite's head."""
    player = f"_{SECOND_LIVERY}" if second else ""
    worn = _worn(character_atlas(sprite), livery, second)
    shipped = f"{sprite}_{worn}_portrait" if worn else f"{sprite}{player}_portrait"
    names = [f"{character}{player}_portrait", shipped]
    if character != sprite:
        names.insert(1, f"{character}_portrait")
    for name in names:
        if own := _folder_art.icons.get(name):
            return fitted(own.frame(name)[0], PORTRAIT_SIZE)
    if sprite not in _folder_art.sprites and (picture := _shipped_portrait(shipped)):
        return picture
    return _head(character_atlas(sprite, livery, second=second))


def preload(level: Map, players: int) -> list[Future[None]]:
    """Decodes the images of the effects, and then of a level's fighters, so that no frame waits for one."""
    return [_reader.submit(atlas.load) for atlas in _atlases_for(level, players)]


def keep_only(level: Map, players: int) -> None:
    """Unloads the characters that a level has no use for. One that appears after all is read again."""
    wanted = _atlases_for(level, players)
    for key in [key for key, atlas in _atlases.items() if atlas not in wanted]:
        del _atlases[key]


def _atlases_for(level: Map, players: int) -> Collection[Atlas]:
    liveries = dict(enumerate(level.hero_liveries))
    heroes = (
        character_atlas(each, liveries.get(number), second=number > 0)
        for number in range(players)
        for each in level.hero_sprites
    )
    enemies = (
        character_atlas(each, livery)
        for each in level.sprites
        for livery in (None, *character_atlas(each).liveries)
    )
    return dict.fromkeys((*map(_atlas, effect_files().values()), *heroes, *enemies))


def finish_reading() -> None:
    _reader.submit(int).result()


@cache
def _shipped_portrait(name: str) -> pygame.Surface | None:
    files = {file.stem: file for file in (ASSETS / "sprites").glob("*_portrait.png")}
    return pygame.image.load(files[name]).convert_alpha() if name in files else None


@lru_cache(16)
def _head(atlas: Atlas) -> pygame.Surface:
    """The top of its figure as it stands facing the viewer."""
    pose = "idle" if "idle" in atlas.animations else next(iter(atlas.animations))
    image, (middle, _) = atlas.frame(pose, facing=(0.0, 1.0))
    head = pygame.Surface(PORTRAIT_SIZE, pygame.SRCALPHA)
    head.blit(image, (head.width // 2 - middle, HEADROOM - image.get_bounding_rect().top))
    return head


@lru_cache(256)
def fitted(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Centred, in proportion. It is enlarged only by whole numbers, which keeps pixel art sharp."""
    result = pygame.Surface(size, pygame.SRCALPHA)
    if times := min(size[0] // image.width, size[1] // image.height):
        scaled = pygame.transform.scale_by(image, times)
    else:
        scaled = pygame.transform.smoothscale(image, image.get_rect().fit(result.get_rect()).size)
    result.blit(scaled, scaled.get_rect(center=result.get_rect().center))
    return result


def _atlas(file: Path, livery: str | None = None) -> Atlas:
    if (atlas := _atlases.get((file, livery))) is None:
        atlas = _atlases[file, livery] = Atlas(file, livery)
    return atlas
