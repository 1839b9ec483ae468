"""Writes unsaved edits back into the files that their entries came from."""

import os
import stat
import tomllib
from pathlib import Path
from typing import Any

from boltons.fileutils import atomic_save

from game.content.catalogue import DATA
from game.content.errors import ContentError
from game.lab.reloading.trees import changes_between, is_under, value_at
from game.lab.reloading.workbench import Workbench, edited
from game.lab.tuning.rewriting import LayoutError, rewritten
from gas.schema import split_key

OWN_FILE = DATA / "tuned.toml"
OWN_FILE_HEADING = (
    "# Shipped entries as the tuning panel changed them. Delete one to get the shipped one back.\n"
)
BYTE_ORDER_MARK = "\N{BYTE ORDER MARK}"
USE_INIT = "Run `axefall init DIR`, then play with --content DIR."


class NotSavedError(Exception):
    """Says why, in words for the person at the keyboard."""


def save(bench: Workbench) -> list[Path]:
    """Returns the files written. All are checked before any is; whatever goes wrong, the edits are kept."""
    if bench.disk.left_out:
        raise NotSavedError("Some files were left out for their mistakes. Mend those, then save again.")
    on_disk = bench.disk.documents.data
    wanted = edited(on_disk, bench.edits)
    entries: dict[Path, dict[tuple[str, ...], Any]] = {}
    for entry in dict.fromkeys(change.path[:2] for change in changes_between(on_disk, wanted)):
        entries.setdefault(_home_of(bench, *entry), {})[entry] = value_at(wanted, entry)
    try:
        contents = {path: _rewritten(bench, path, each) for path, each in entries.items()}
        for path, content in contents.items():
            _write_atomically(path, content, bench.disk.contents.get(path))
    except OSError as error:
        raise NotSavedError(f"{Path(error.filename or 'The file').name}: {error.strerror}.") from error
    bench.overrides = {
        key: value
        for key, value in bench.overrides.items()
        if not any(is_under(split_key(key), path) for path in bench.edits)
    }
    try:
        bench.adopt(bench.read_disk())
    except ContentError as error:
        raise NotSavedError("Written, but the files have a mistake to mend before they load.") from error
    bench.edit({})
    return list(contents)


def _home_of(bench: Workbench, table: str, name: str) -> Path:
    catalogue, path = bench.catalogue, Path(bench.disk.documents.file_of(table, name) or "")
    if catalogue.folder:
        return path if path.is_relative_to(catalogue.folder / DATA) else catalogue.folder / OWN_FILE
    if catalogue.roots[0].name == "bundled":
        raise NotSavedError(f"An installed game's files are not for editing. {USE_INIT}")
    return path


def _rewritten(bench: Workbench, path: Path, entries: dict[tuple[str, ...], Any]) -> bytes:
    content = bench.disk.contents.get(path)
    _require_unchanged(path, content)
    if content is not None and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise NotSavedError(f"{path.name} is read-only. {'' if bench.catalogue.folder else USE_INIT}".strip())
    original = OWN_FILE_HEADING if content is None else content.decode()
    text = original.removeprefix(BYTE_ORDER_MARK)
    mark = original.removesuffix(text)
    newline = "\r\n" if text.count("\r\n") == text.count("\n") > 0 else "\n"
    text = text.replace(newline, "\n")

    try:
        text = rewritten(text, edited(tomllib.loads(text), entries))
    except LayoutError:
        raise NotSavedError(
            f"The layout of {path.name} would not survive this edit; make it in an editor."
        ) from None
    return (mark + text.replace("\n", newline)).encode()


def _require_unchanged(path: Path, expected: bytes | None) -> None:
    if (path.read_bytes() if path.exists() else None) != expected:
        raise NotSavedError(f"{path.name} was changed outside the game. Save again once it has reloaded.")


def _write_atomically(path: Path, content: bytes, expected: bytes | None) -> None:
    path = path.resolve()  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_save(str(path), overwrite_part=True) as draft:
        draft.write(content)
        _require_unchanged(path, expected)
