"""Finds and loads the rules and levels of one content folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.errors import ContentError, Problem
from game.content.fighters import Character
from game.content.level import Level
from game.content.overrides import ORIGIN, apply_overrides
from game.content.paths import ROOT
from game.content.rules import Code, Rules
from gas.schema import Documents, split_key, unknown


class Catalogue:
    """`root` holds `assets/data` and `levels`."""

    def __init__(self, code: Code, root: Path = ROOT) -> None:
        self.code, self.root = code, root

    def rules(self, overrides: Mapping[str, Any] | None = None) -> Rules:
        documents = Documents()
        documents.read(self.root / "assets" / "data")
        apply_overrides(documents, overrides or {})
        try:
            return Rules(documents, self.code)
        except ContentError as error:
            raise ContentError(_blame(found, overrides or {}) for found in error.problems) from None

    def level_names(self) -> list[str]:
        return sorted(path.stem for path in (self.root / "levels").glob("*.tmx"))

    def level_path(self, level: str) -> Path:
        """`level` is a name, or the path of a map."""
        if Path(level).suffix:
            return Path(level)
        if level not in self.level_names():
            raise ContentError([Problem("", None, "", unknown("level", level, self.level_names()))])
        return self.root / "levels" / f"{level}.tmx"

    def level(self, level: str, rules: Rules) -> Level:
        # pytmx imports pygame, which a fight on an open floor never needs.
        from game.content.tiled import load_level

        path = self.level_path(level)
        loaded = load_level(path)
        characters = rules.all(Character)
        spawned = dict.fromkeys(spawn.character for wave in loaded.waves for spawn in wave.spawns)
        if strangers := [name for name in spawned if name not in characters]:
            raise ContentError(
                Problem(str(path), None, "spawner", unknown("character", name, characters))
                for name in strangers
            )
        return loaded


def _blame(found: Problem, overrides: Mapping[str, Any]) -> Problem:
    """A mistake in an override is not in the file that it overrides."""
    path = split_key(found.key) if found.key else ()
    for changed in map(split_key, overrides):
        if len(path) > 2 and path[: len(changed)] == changed[: len(path)]:
            return replace(found, file=ORIGIN, line=None)
    return found
