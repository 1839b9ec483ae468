"""Writes unsaved edits back into the data files."""

import os
import stat
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any

from game.content.errors import ContentError
from game.content.folders import DATA
from game.content.key_paths import KeyPath, changes_between, value_at
from game.content.paths import ROOT
from game.files import write_atomically
from game.lab.reloading.live_content import TAGS, Edits, LiveContent, edited
from game.lab.tuning.destinations import TUNED_FILE, TUNED_HEADING, USE_INIT, Destinations, NewFile
from game.lab.tuning.merging import rebased
from game.lab.tuning.refusals import RefusedError
from game.lab.tuning.rewriting import LayoutError, rewritten
from gas.schema import Documents, dotted, split_key

BYTE_ORDER_MARK = "\N{BYTE ORDER MARK}"


def save(live_content: LiveContent, new_files: Mapping[KeyPath, NewFile]) -> list[Path]:
    """Returns the files written. All are checked before any is; whatever goes wrong, the edits are kept."""
    if live_content.disk.left_out:
        raise RefusedError("Some files were left out for their mistakes. Mend those, then save again.")
    on_disk = live_content.disk.documents.data
    wanted = edited(on_disk, _without_overrides(live_content))
    changed = [
        entry for entry in _entries_in(on_disk, wanted) if value_at(on_disk, entry) != value_at(wanted, entry)
    ]
    order = {entry: place for place, entry in enumerate(new_files)}
    changed.sort(key=lambda entry: order.get(entry, len(order)))
    destinations = Destinations(live_content, changed, new_files)
    edits = _by_file(live_content, destinations, wanted)
    only_headings = [
        f"# {each}".encode() for each in (TUNED_HEADING, *(new.heading for new in new_files.values()))
    ]
    try:
        contents = {
            path: _rewritten(live_content, path, each, destinations.headings.get(path, ""))
            for path, each in edits.items()
        }
        # New files come first, since the others may name what is in them.
        for path in sorted(contents, key=Path.exists):
            path.parent.mkdir(parents=True, exist_ok=True)
            _require_unchanged(path, live_content.disk.contents.get(path))
            if contents[path].strip() in only_headings:
                path.unlink(missing_ok=True)  # All that the editor put in it has been undone.
            else:
                write_atomically(path, contents[path])
    except OSError as error:
        raise RefusedError(f"{Path(error.filename or 'The file').name}: {error.strerror}.") from error
    live_content.overrides = _remaining_overrides(live_content, wanted)
    try:
        live_content.adopt(live_content.read_disk())
    except ContentError as error:
        raise RefusedError("Written, but the files have a mistake to mend before they load.") from error
    live_content.edit({})
    return list(contents)


def saved_message(files: Sequence[Path]) -> str:
    """In a checkout, one save can write both to the game's files and to the user's folder."""
    places = defaultdict[str, list[str]](list)
    for file in files:
        place = "the game's own data" if file.is_relative_to(ROOT / DATA) else str(file.parent)
        places[place].append(file.name)
    parts = (f"{', '.join(names)} in {place}" for place, names in places.items())
    return f"Saved {', and '.join(parts) or 'no file'}."


def _entries_in(*trees: dict[str, Any]) -> list[KeyPath]:
    entries = ((table, name) for tree in trees for table in tree if (table,) != TAGS for name in tree[table])
    return list(dict.fromkeys(entries))


def _by_file(
    live_content: LiveContent, destinations: Destinations, wanted: dict[str, Any]
) -> dict[Path, dict[KeyPath, Any]]:
    """What each file has to say differently."""
    disk, files = live_content.disk, defaultdict[Path, dict[KeyPath, Any]](dict)
    for entry, path in destinations.files.items():
        fields = value_at(wanted, entry)
        if fields is None and not (destinations.is_shipped(entry) or disk.documents.is_new(*entry)):
            raise RefusedError(f"To remove {dotted(*entry)}, list it under [remove] in a data file.", entry)
        if path.name == TUNED_FILE.name and fields == _in_folder(live_content).overlaid(entry[0], entry[1]):
            fields = None  # A copy that changes nothing would hide later changes to the shipped entry.
        as_it_is = fields is None or destinations.is_shipped(entry)
        files[path][entry] = (
            fields if as_it_is else _in_folder(live_content).spelling(entry[0], entry[1], fields)
        )
    added = [tag for tag in wanted["tags"] if tag not in disk.documents.data["tags"]]
    removed = set(disk.documents.data["tags"]).difference(wanted["tags"])
    for path in dict.fromkeys([*files, *map(destinations.of_tag, added)]):
        before = live_content.tags_in(path)
        after = [tag for tag in before if tag not in removed] + [
            tag for tag in added if destinations.of_tag(tag) == path
        ]
        if after != before:
            files[path][TAGS] = after or None
    return files


def _in_folder(live_content: LiveContent) -> Documents:
    """The files, with the folder to save in as their last layer even if it has none yet."""
    documents, loader = live_content.disk.documents, live_content.loader
    if loader.own_folder and not live_content.uses_own_folder:
        documents = copy(documents)
        documents.overlay()
    return documents


def _without_overrides(live_content: LiveContent) -> Edits:
    """An edited list or table holds what `--set` put in its other places. They get the files' values."""
    overridden = live_content.disk.rules.documents.resolved()
    in_files = live_content.disk.documents.resolved()
    return {
        path: rebased(value, value_at(overridden, path), value_at(in_files, path))
        for path, value in live_content.edits.items()
    }


def _remaining_overrides(live_content: LiveContent, saved: dict[str, Any]) -> dict[str, Any]:
    """Those that keep the rules as they are, once the files say `saved`."""
    entries = dict.fromkeys(path[:2] for path in live_content.edits if path != TAGS)
    rules = live_content.rules.data
    remaining = {
        key: value for key, value in live_content.overrides.items() if split_key(key)[:2] not in entries
    }
    for entry in entries:
        for change in changes_between(value_at(saved, entry), value_at(rules, entry), entry):
            path = change.path[:-1] if change.new is None else change.path  # No override takes a key out.
            remaining[dotted(*path)] = value_at(rules, path)
    return remaining


def _rewritten(live_content: LiveContent, path: Path, entries: Edits, heading: str) -> bytes:
    content = live_content.disk.contents.get(path)
    _require_unchanged(path, content)
    if content is not None and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise RefusedError(
            f"{path.name} is read-only. {'' if live_content.loader.folders else USE_INIT}".strip()
        )
    original = f"# {heading}\n" if content is None else content.decode()
    text = original.removeprefix(BYTE_ORDER_MARK)
    mark = original.removesuffix(text)
    newline = "\r\n" if text.count("\r\n") == text.count("\n") > 0 else "\n"
    text = text.replace(newline, "\n")

    try:
        text = rewritten(
            text, {key: each for key, each in edited(tomllib.loads(text), entries).items() if each}
        )
    except LayoutError:
        raise RefusedError(
            f"The layout of {path.name} would not survive this edit; make it in an editor."
        ) from None
    return (mark + text.replace("\n", newline)).encode()


def _require_unchanged(path: Path, expected: bytes | None) -> None:
    if (path.read_bytes() if path.exists() else None) != expected:
        raise RefusedError(f"{path.name} was changed outside the game. Save again once it has reloaded.")
