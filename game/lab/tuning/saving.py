"""Writes unsaved edits back into the files that their entries came from."""

import os
import stat
import tomllib
from pathlib import Path
from typing import Any

from game.content.errors import ContentError
from game.content.folders import DATA
from game.content.key_paths import changes_between, value_at
from game.files import write_atomically
from game.lab.reloading.live_content import Edits, LiveContent, edited
from game.lab.tuning.merging import rebased
from game.lab.tuning.rewriting import LayoutError, rewritten
from gas.schema import dotted, split_key

OWN_FILE = DATA / "tuned.toml"
OWN_FILE_HEADING = (
    "# Shipped entries as the tuning panel changed them. Delete one to get the shipped one back.\n"
)
BYTE_ORDER_MARK = "\N{BYTE ORDER MARK}"
USE_INIT = "Run `axefall init DIR`, then play with --content DIR."


class NotSavedError(Exception):
    """Says why, in words for the person at the keyboard."""


def save(live_content: LiveContent) -> list[Path]:
    """Returns the files written. All are checked before any is; whatever goes wrong, the edits are kept."""
    if live_content.disk.left_out:
        raise NotSavedError("Some files were left out for their mistakes. Mend those, then save again.")
    on_disk = live_content.disk.documents.data
    wanted = edited(on_disk, _without_overrides(live_content))
    entries: dict[Path, dict[tuple[str, ...], Any]] = {}
    for entry in dict.fromkeys(change.path[:2] for change in changes_between(on_disk, wanted)):
        spelling = live_content.disk.documents.spelling(entry[0], entry[1], value_at(wanted, entry))
        entries.setdefault(_home_of(live_content, *entry), {})[entry] = spelling
    try:
        contents = {path: _rewritten(live_content, path, each) for path, each in entries.items()}
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            _require_unchanged(path, live_content.disk.contents.get(path))
            write_atomically(path, content)
    except OSError as error:
        raise NotSavedError(f"{Path(error.filename or 'The file').name}: {error.strerror}.") from error
    live_content.overrides = _remaining_overrides(live_content, wanted)
    try:
        live_content.adopt(live_content.read_disk())
    except ContentError as error:
        raise NotSavedError("Written, but the files have a mistake to mend before they load.") from error
    live_content.edit({})
    return list(contents)


def _without_overrides(live_content: LiveContent) -> Edits:
    """An edited list or table holds what `--set` put in its other places. They get the files' values."""
    overridden, in_files = (
        live_content.disk.rules.documents.resolved(),
        live_content.disk.documents.resolved(),
    )
    return {
        path: rebased(value, value_at(overridden, path), value_at(in_files, path))
        for path, value in live_content.edits.items()
    }


def _remaining_overrides(live_content: LiveContent, saved: dict[str, Any]) -> dict[str, Any]:
    """Those that keep the rules as they are, once the files say `saved`."""
    entries, rules = dict.fromkeys(path[:2] for path in live_content.edits), live_content.rules.data
    remaining = {
        key: value for key, value in live_content.overrides.items() if split_key(key)[:2] not in entries
    }
    for entry in entries:
        for change in changes_between(value_at(saved, entry), value_at(rules, entry), entry):
            path = change.path[:-1] if change.new is None else change.path  # No override takes a key out.
            remaining[dotted(*path)] = value_at(rules, path)
    return remaining


def _home_of(live_content: LiveContent, table: str, name: str) -> Path:
    loader, path = live_content.loader, Path(live_content.disk.documents.file_of(table, name) or "")
    if loader.folders:
        last = loader.folders[-1]
        return path if path.is_relative_to(last / DATA) else last / OWN_FILE
    if loader.roots[0].name == "bundled":
        raise NotSavedError(f"An installed game's files are not for editing. {USE_INIT}")
    return path


def _rewritten(live_content: LiveContent, path: Path, entries: dict[tuple[str, ...], Any]) -> bytes:
    content = live_content.disk.contents.get(path)
    _require_unchanged(path, content)
    if content is not None and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise NotSavedError(
            f"{path.name} is read-only. {'' if live_content.loader.folders else USE_INIT}".strip()
        )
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
