"""Writes the lines of a replay to its file."""

import errno
import zlib
from pathlib import Path

import msgspec

from game.replay.decoding import LineDecoder
from game.replay.records import GZIP, Line, ReplayError


class LineWriter:
    """Raises OSError when the disk is full, or the replay is. The file then plays as far as it goes."""

    def __init__(self, path: Path) -> None:
        self._path, self._packer, self._decoder = path, zlib.compressobj(wbits=GZIP), LineDecoder()
        self._file = path.open("wb", buffering=0)

    def write(self, line: Line) -> None:
        text = msgspec.json.encode(line) + b"\n"
        try:
            self._decoder.decode(text)
        except ReplayError as error:
            self.close()
            cause = f"the recording stops here, since with more the file {error}"
            raise OSError(errno.EFBIG, cause, str(self._path)) from None
        self._put(self._packer.compress(text))

    def flush(self) -> None:
        """All that was written so far can be read, even if the game is killed."""
        self._put(self._packer.flush(zlib.Z_SYNC_FLUSH))

    def close(self) -> None:
        with self._file:
            self._put(self._packer.flush())

    def _put(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            self._file.close()
            error.filename = str(self._path)  # A full disk names no file.
            raise
