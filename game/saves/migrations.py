"""Brings a progress.json that an earlier version wrote up to the present format."""

from typing import Any
from zlib import crc32

import msgspec


def migrated(tree: dict[str, Any]) -> dict[str, Any]:
    """`tree` is not changed; its mistakes are left to the checks."""
    return _from_format_1(tree) if tree.get("format") == 1 else tree


def _from_format_1(tree: dict[str, Any]) -> dict[str, Any]:
    """Its campaign gains a seed for loot, or else each Continue would deal other cards."""
    saved = tree.get("saved")
    if not (isinstance(saved, dict) and isinstance(progress := saved.get("progress"), dict)):
        return tree
    loot = progress.get("loot") or {"seed": crc32(msgspec.json.encode(saved, order="sorted"))}
    return tree | {"saved": saved | {"progress": progress | {"loot": loot}}}
