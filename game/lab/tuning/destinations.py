"""Which file each changed entry, and each new tag, is saved in."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from game.content.cues import Cue
from game.content.folders import DATA
from game.content.key_paths import KeyPath, value_at
from game.content.naming import unused_name
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.refusals import RefusedError
from gas import Entry

TUNED_FILE = DATA / "tuned.toml"
TUNED_HEADING = "Shipped entries as you changed them in the game. Delete one to get the shipped one back."
USE_INIT = "Run `axefall init DIR`, then play with --content DIR."

_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in range(10))}


class NewFile(NamedTuple):
    """A file that some new entries are to have to themselves."""

    name: str
    heading: str


class Destinations:
    """An entry stays in its file if that may be written. A new one joins an entry that names it."""

    def __init__(
        self, live_content: LiveContent, changed: Collection[KeyPath], new_files: Mapping[KeyPath, NewFile]
    ) -> None:
        self._content, self._loader = live_content, live_content.loader
        self.files: dict[KeyPath, Path] = {}
        self.headings: dict[Path, str] = {}
        """For files that do not exist yet."""
        new = [entry for entry in changed if value_at(live_content.disk.documents.data, entry) is None]
        paths = {each: self._unused_path(each) for each in {new_files[e] for e in new if e in new_files}}
        self.files |= {entry: paths[new_files[entry]] for entry in new if entry in new_files}
        self.files |= {entry: self._present_file(entry) for entry in changed if entry not in new}
        for entry in (placed := list(self.files)):
            for named in self._named_by(entry):
                if named in new and named not in self.files:
                    self.files[named] = self.files[entry]
                    placed.append(named)
        self.files |= {entry: self._tuned_file() for entry in new if entry not in self.files}
        # A checkout's files must load without the user's folder.
        while dependent := [
            entry for entry in self.files if self.is_shipped(entry) and self._needs_folder(entry)
        ]:
            self.files |= dict.fromkeys(dependent, self._tuned_file())

    def is_shipped(self, entry: KeyPath) -> bool:
        return self.files[entry].is_relative_to(self._loader.roots[0] / DATA)

    def of_tag(self, tag: str) -> Path:
        users = [entry for entry in self.files if ("tags", tag) in self._named_by(entry)]
        users = sorted(users, key=self.is_shipped, reverse=True) or list(self.files)
        return self.files[users[0]] if users else self._tuned_file()

    def _folder(self) -> Path:
        if folder := self._loader.folder_for_saving:
            return folder
        raise RefusedError(
            "There is no folder to save in. Turn on Your changes on the title screen, or use `axefall init`."
        )

    def _tuned_file(self) -> Path:
        self.headings[path := self._folder() / TUNED_FILE] = TUNED_HEADING
        return path

    def _unused_path(self, file: NewFile) -> Path:
        folder = self._folder() / DATA
        stems = (path.stem.lower() for path in (*folder.glob("*"), *self.headings))
        name = unused_name(file.name, {TUNED_FILE.stem, *_DEVICES, *stems})
        self.headings[path := folder / f"{name}.toml"] = file.heading
        return path

    def _present_file(self, entry: KeyPath) -> Path:
        path, folder = self._file_on_disk(entry), self._loader.folder_for_saving
        if folder and path.is_relative_to(folder / DATA):
            return path
        return self._tuned_file() if self._loader.folders or self._loader.is_installed else path

    def _file_on_disk(self, entry: KeyPath) -> Path:
        return Path(self._content.disk.documents.file_of(*entry) or "")

    def _needs_folder(self, entry: KeyPath) -> bool:
        documents = self._content.disk.documents
        parent = value_at(self._content.rules.data, (*entry, "extends"))
        for named in (*self._named_by(entry), *([(entry[0], parent)] if parent else [])):
            if named[0] == "tags":
                if named[1] in self._content.own_tags():
                    return True
            elif value_at(documents.data, named) is not None:
                if documents.is_new(*named):
                    return True
            elif named in self.files and not self.is_shipped(named):
                return True
        return False

    def _named_by(self, entry: KeyPath) -> Iterator[KeyPath]:
        library = self._content.rules.library
        if isinstance(definition := library.table(entry[0]).get(entry[1]), Entry):
            for found in library.references(definition):
                yield found.table, found.name
                if found.table == "tags":
                    yield Cue.table, found.name
