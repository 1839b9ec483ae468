"""Finds and loads the rules and levels of the game and its content folders."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.campaigns import Campaign
from game.content.custom_code import with_custom_code
from game.content.descents import Descent
from game.content.errors import ContentError, Problem
from game.content.folders import DATA, LEVELS, MEDIA, ROOMS, Folders, folders_of
from game.content.level import MAX_ROOMS, Level
from game.content.overrides import overridden
from game.content.parse_cache import parse_toml, shipped_cache
from game.content.paths import ROOT
from game.content.rules import Code, Rules
from game.gc_control import gc_paused
from gas.schema import Documents, unknown


class ContentLoader:
    """The shipped content, under a user's folders if there are any.

    Every shipped data file is read. Each folder's entries replace, patch or remove earlier ones of that name.
    Of `own_folder`, which need not exist, only the data files are read: never Python, since no one named it.
    """

    def __init__(self, code: Code, content: Folders = None, own_folder: Path | None = None) -> None:
        self.own_folder = own_folder
        self.folders = folders_of(content)
        self.roots = [ROOT, *self.folders]
        for folder in self.folders:
            if not any((folder / part).is_dir() for part in (DATA, LEVELS, *MEDIA)):
                message = f"has neither {DATA.as_posix()} nor {LEVELS} in it; `axefall init` makes them"
                raise ContentError([Problem(str(folder), None, "", message)])
        self.code = with_custom_code(code, self.folders)

    @property
    def is_installed(self) -> bool:
        """If so, the shipped files are not for editing."""
        return self.roots[0].name == "bundled"

    @property
    def folder_for_saving(self) -> Path | None:
        return self.own_folder or (self.folders[-1] if self.folders else None)

    def own_files(self) -> list[Path]:
        return Documents.files_under(self.own_folder / DATA) if self.own_folder else []

    def data_files(self) -> list[list[Path]]:
        """The shipped files, then each folder's."""
        layers = [Documents.files_under(root / DATA) for root in self.roots]
        return [*layers, own] if (own := self.own_files()) else layers

    @gc_paused()
    def documents(self, left_out: Collection[Path] = ()) -> Documents:
        documents = Documents(parse=parse_toml)
        for layer in self.data_files():
            documents.overlay()
            for path in layer:
                if path not in left_out:
                    documents.read(path)
            shipped_cache().save()  # The first layer is the shipped one.
        return documents

    @gc_paused()
    def rules(self, overrides: Mapping[str, Any] | None = None) -> Rules:
        return overridden(self.documents(), self.code, overrides or {})

    def level_paths(self) -> dict[str, Path]:
        """Of every map, by name. A room never hides a level."""
        return self._maps_in(ROOMS) | self._maps_in(LEVELS)

    def room_paths(self) -> dict[str, Path]:
        return dict(sorted(self._maps_in(ROOMS).items()))

    def _maps_in(self, folder: Path) -> dict[str, Path]:
        files = (path for root in self.roots for path in sorted((root / folder).glob("[!.]*")))
        return {path.stem: path for path in files if path.suffix.lower() == ".tmx"}

    def level_names(self) -> list[str]:
        """Without the rooms."""
        return sorted(self._maps_in(LEVELS))

    def level_path(self, level: str, campaigns: Iterable[str] = ()) -> Path:
        """`level` is a name, or the path of a map. `campaigns` are further names to suggest."""
        paths = self.level_paths()
        if level not in paths and not Path(level).suffix:
            raise ContentError(
                [Problem("", None, "", unknown("level", level, [*self.level_names(), *campaigns]))]
            )
        return paths.get(level, Path(level))

    def is_descent(self, level: str, rules: Rules) -> bool:
        """A map or a campaign of the same name comes first."""
        return level in rules.all(Descent) and level not in (*rules.all(Campaign), *self.level_names())

    def map_files(self, level: str, rules: Rules) -> list[Path]:
        """The level's map, a campaign's maps, or a descent's rooms."""
        if self.is_descent(level, rules):
            return list(self.room_paths().values())
        campaign = rules.all(Campaign).get(level)
        names = campaign.maps if campaign else [level]
        return [
            self.level_path(name, () if campaign else [*rules.all(Campaign), *rules.all(Descent)])
            for name in names
        ]

    def level(self, level: str, rules: Rules, ready: Callable[[Path], Level | None] | None = None) -> Level:
        """`level` may also name a campaign: that is its first level, with the others `following`.

        `ready` gives the maps that have been read already.
        """
        return self.joined(level, rules, self.maps(self.map_files(level, rules), rules, ready))

    @gc_paused()
    def maps(
        self, files: Iterable[Path], rules: Rules, ready: Callable[[Path], Level | None] | None = None
    ) -> list[Level]:
        # pytmx imports pygame, which a fight on an open floor never needs.
        from game.content.tiled import load_level, sharing_tilesets

        try:
            with sharing_tilesets():
                return [(ready and ready(path)) or load_level(path, rules) for path in files]
        except ContentError as error:
            raise ContentError(rules.documents.place_all(error.problems)) from None

    def joined(self, level: str, rules: Rules, maps: Sequence[Level]) -> Level:
        """One level, from what its `map_files` hold."""
        if not self.is_descent(level, rules):
            if campaign := rules.all(Campaign).get(level):
                maps = [_in_campaign(each, campaign) for each in maps]
            return replace(maps[0], following=tuple(maps[1:]))
        if not 0 < len(maps) <= MAX_ROOMS:
            message = f"a descent needs 1 to {MAX_ROOMS} rooms, and there are {len(maps)}"
            raise ContentError([Problem(str(self.roots[-1] / ROOMS), None, "", message)])
        return Level(level, descent=level, rooms=tuple(maps))


def _in_campaign(level: Level, campaign: Campaign) -> Level:
    effects = tuple(map(str, campaign.enemy_effects.get(level.name, ())))
    return replace(level, enemy_effects=effects, is_epilogue=level.name == campaign.epilogue)


def maps_in(level: Level) -> tuple[Level, ...]:
    """What `ContentLoader.joined` made it from."""
    return level.rooms or (replace(level, following=()), *level.following)
