"""Finds the command, and turns unusable input into a message and exit status 2."""

import ast
import errno
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Any, NoReturn, cast

import click

from game.cli.errors import InputError
from game.gc_control import gc_paused
from gas import GasError
from gas.schema import unknown

COMMANDS = ("play", "sim", "replay", "host", "join", "check", "init", "balance", "soak", "preview")

# Python on Windows reports a write to a closed pipe as EINVAL, which click does not know.
_CLOSED_PIPE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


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
            if error.errno in _NO_ROOM:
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
    """The same, for all the commands of a group."""


class Commands(ReportingGroup):
    """Each command lives in the module of its name, which is imported only when it is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        with gc_paused():
            return cast(click.Command, getattr(import_module(f"game.cli.{cmd_name}"), cmd_name))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, _summary_of(name)) for name in COMMANDS])


def _exit_unflushed(status: int) -> NoReturn:
    """On its way out Python would try again to write what is buffered, and complain of it."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())
    sys.exit(status)


def _summary_of(command: str) -> str:
    """The first line of its help, read from its source: importing every command would take half a second."""
    module = ast.parse(Path(__file__).with_name(f"{command}.py").read_bytes())
    (function,) = (each for each in module.body if isinstance(each, ast.FunctionDef) and each.name == command)
    return (ast.get_docstring(function) or "").partition("\n")[0]


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="axefall")
@click.pass_context
def main(context: click.Context) -> None:
    """Axefall, a top-down action RPG. With no command, it opens the game."""
    if context.invoked_subcommand is None:
        from game.cli.play import play

        with play.make_context("play", [], context) as inner:
            play.invoke(inner)
