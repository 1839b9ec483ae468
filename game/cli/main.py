"""The `axefall` command group, which imports each command only when it is used."""

import ast
import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import cast

import click

from game.cli.errors import ReportingGroup
from game.gc_control import gc_frozen
from gas.schema import unknown

COMMANDS = (
    *("play", "sim", "replay", "host", "join"),
    *("check", "moves", "combos", "init", "balance", "soak", "preview"),
)


class Commands(ReportingGroup):
    """Each command lives in the module of its name, which is imported only when it is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        return _import_command(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, _summary_of(name)) for name in COMMANDS])


@cache
@gc_frozen("command")
def _import_command(name: str) -> click.Command:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy starts them, and they spin while idle.
    module = import_module(f"game.cli.{name}")
    return cast(click.Command, getattr(module, name))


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
        play = _import_command("play")
        with play.make_context("play", [], context) as inner:
            play.invoke(inner)
