"""Turns unusable input into a message and exit status 2."""

import errno
import os
import sys
from io import TextIOWrapper
from typing import Any, NoReturn

import click

from gas import GasError

# Python on Windows reports a write to a closed pipe as EINVAL, which click does not know.
_CLOSED_PIPE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class InputError(click.ClickException):
    """Input that a command cannot use. Click prints the message, and exits with status 2."""

    exit_code = 2


class ReportingCommand(click.Command):
    """Reports unusable input, a full disk and a closed pipe without a traceback."""

    def main(self, *args: Any, **options: Any) -> Any:
        # Messages have arrows and file names in them, which not every console can show.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().main(*args, **options)
        except OSError as error:
            # One that names a file is reported by `invoke`, so this one is from printing.
            if error.errno == _CLOSED_PIPE:
                _exit_unflushed(1)
            if error.errno in _DISK_FULL:
                InputError(f"cannot write the output: {error.strerror}").show()
                _exit_unflushed(InputError.exit_code)
            raise

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GasError as error:
            raise InputError("\n".join([str(error), *getattr(error, "__notes__", ())])) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise InputError(f"{error.filename}: {error.strerror}") from error


class ReportingGroup(ReportingCommand, click.Group):
    """A `ReportingCommand` that does so for all the commands of a group."""


def _exit_unflushed(status: int) -> NoReturn:
    """On its way out Python would try again to write what is buffered, and complain of it."""
    null_device = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(null_device, stream.fileno())
    sys.exit(status)
