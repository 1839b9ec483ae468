"""Finds the command, and turns unusable input into a message and exit status 2."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any, cast

import click

from game.garbage import uncollected
from gas import GasError
from gas.schema import unknown

COMMANDS = ("play", "sim", "replay", "host", "join", "check", "init", "balance", "soak", "preview")


class UnusableError(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    """Each command lives in the module of its name, which is imported only when it is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        with uncollected():
            return cast(click.Command, getattr(import_module(f"game.cli.{cmd_name}"), cmd_name))

    def main(self, *args: Any, **options: Any) -> Any:
        # Messages have arrows and file names in them, which not every console can show.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GasError as error:
            raise UnusableError("\n".join([str(error), *getattr(error, "__notes__", ())])) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise UnusableError(f"{error.filename}: {error.strerror}") from error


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
