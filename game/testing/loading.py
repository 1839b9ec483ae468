"""Rules and levels for tests. They are immutable, so fights that ask for the same ones share them."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from game.content.errors import ContentError, Problem
from game.content.folders import AnyPath, Folders, folders_of
from game.content.level import Level
from game.content.loader import ContentLoader
from game.content.rules import Rules
from game.sim.registry import CODE
from gas import GasError

Stamp = tuple[tuple[Path, int, int], ...]

OPEN_FLOOR = Level("floor")
_SOURCES = (".toml", ".py", ".tmx", ".tsx", ".tx", ".png")


def load_rules(content: Folders, overrides: Mapping[str, Any] | None) -> Rules:
    __tracebackhide__ = True
    if not isinstance(overrides, Mapping | None):
        raise GasError(f'overrides are a dict, such as {{"weapons.axe.base_damage": 30}}; not {overrides!r}')
    try:
        return _rules(*_folders(content), msgspec.msgpack.encode(overrides or {}))
    except ContentError as error:
        # It names the file and line. The loader's own frames would only bury that.
        raise error.with_traceback(None) from error.__cause__


def load_level(level: AnyPath | Level | None, content: Folders, rules: Rules) -> Level:
    if level is None or isinstance(level, Level):
        return level or OPEN_FLOOR
    path = Path(level)
    if path.suffix:
        return _level(str(path.resolve()), _stamp([path] if path.exists() else []), *_folders(content), rules)
    return _level(str(level), (), *_folders(content), rules)


def _folders(content: Folders) -> tuple[tuple[Path, ...], Stamp]:
    folders = tuple(folder.resolve() for folder in folders_of(content))
    for folder in folders:
        if not folder.is_dir():
            raise ContentError([Problem(str(folder), None, "", "is not a folder; `axefall init` makes one")])
    files = (file for folder in folders for file in folder.rglob("*"))
    return folders, _stamp([file for file in files if file.suffix.lower() in _SOURCES])


def _stamp(files: list[Path]) -> Stamp:
    """Part of a cache key, so that a test which rewrites a file gets the new one."""
    return tuple((file, (status := file.stat()).st_mtime_ns, status.st_size) for file in sorted(files))


@lru_cache(maxsize=64)
def _rules(folders: tuple[Path, ...], _: Stamp, overrides: bytes) -> Rules:
    return ContentLoader(CODE, folders).rules(msgspec.msgpack.decode(overrides))


@lru_cache(maxsize=64)
def _level(level: str, _: Stamp, folders: tuple[Path, ...], __: Stamp, rules: Rules) -> Level:
    return ContentLoader(CODE, folders).level(level, rules)
