"""`axefall check`."""

import click
from msgspec.structs import asdict

from game.checking.report import find_problems
from game.cli.options import Content, content_options, json_option, print_json
from game.content.errors import ContentError
from game.gc_control import gc_frozen


@click.command()
@json_option
@content_options
def check(as_json: bool, content: Content) -> None:
    """Check all data and levels, and report every problem."""
    try:
        with gc_frozen("content"):
            problems = find_problems(content.loader, content.overrides)
    except ContentError as error:
        problems = list(error.problems)
    if as_json:
        print_json({"ok": not problems, "problems": [asdict(problem) for problem in problems]})
    else:
        for problem in problems:
            click.echo(problem)
        click.echo(f"{len(problems)} problem{'s' * (len(problems) != 1)}." if problems else "No problems.")
    if problems:
        raise click.exceptions.Exit(1)
