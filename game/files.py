"""Writes files whole, or not at all."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds `data`, or is as it was. Its folder must exist.

    Any failure is an OSError whose `filename` is `path` and whose `strerror` is the cause.
    """
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe is written to, never replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)  # A link stays a link.
    except OSError as error:
        # A full disk names no file, and other failures name the temporary one.
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # The file may be new, or on a disk that has no permissions.
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
