"""Names as people type them into a file: in any letter case, and with any spaces, hyphens or underscores."""

import re
from collections.abc import Iterable


def respelled(typed: str, names: Iterable[str]) -> str:
    """The one of `names` that is meant; if there is none, what was typed."""
    meant = [name for name in names if _letters(name) == _letters(typed)]
    return meant[0] if meant and typed not in meant else typed


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).casefold()
