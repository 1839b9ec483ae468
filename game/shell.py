"""Commands that are printed for the user to paste into a shell."""

import re
import shlex
import sys
from pathlib import Path

_PLAIN_IN_CMD = re.compile(r"[\w.:=+@/\\-]+")
_BACKSLASHES_BEFORE_QUOTE = re.compile(r'\\+(?="|\Z)')


def command_line(*words: str | Path) -> str:
    """The words, quoted for a POSIX shell, or for cmd.exe on Windows."""
    quote = _quote_for_cmd if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def _quote_for_cmd(word: str) -> str:
    """`subprocess.list2cmdline` will not do: it leaves `&`, `^` and `%` for cmd.exe to act on."""
    if _PLAIN_IN_CMD.fullmatch(word):
        return word
    # Quotes do not stop %NAME% being expanded, but %"NAME"% names no variable.
    parts = (_BACKSLASHES_BEFORE_QUOTE.sub(r"\g<0>\g<0>", part) for part in word.split("%"))
    return "%".join('"' + part.replace('"', '""') + '"' for part in parts)
