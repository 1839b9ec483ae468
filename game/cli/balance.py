"""`axefall balance`."""

import sys
from contextlib import ExitStack
from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.cli.options import (
    BUILD_HELP,
    Content,
    challenge_option,
    content_options,
    json_option,
    print_json,
    seed_option,
)
from game.cli.outputs import HTML_FILE, write_output
from game.testing.balance import Report, Sweep, cluster, local_pool, run_sweep
from game.testing.balance.formatting import faults
from game.testing.balance.sweep import parse_vary
from game.testing.balance.terminal import print_report

_RATE = click.FloatRange(0, 1)
_INTERRUPTED = 130


@click.command()
@click.argument("level")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    required=True,
    metavar="NAME",
    help="The bot that plays, such as novice or expert. Repeatable.",
)
@click.option(
    "--runs",
    type=click.IntRange(1),
    default=Sweep.runs,
    show_default=True,
    help="The number of fights for each row, each with its own seed.",
)
@click.option(
    "--vary",
    multiple=True,
    metavar="KEY=A,B,C",
    help="Try each of these values for a key in the data. Repeat it to try every combination.",
)
@click.option(
    "--ticks",
    type=click.IntRange(1),
    default=Sweep.ticks,
    help="Stop a fight after this many ticks. There are 60 in a second.",
)
@click.option(
    "--html", type=HTML_FILE, metavar="F", help="Also write an HTML report with charts to this file."
)
@click.option(
    "--min-win-rate",
    type=_RATE,
    default=0.0,
    help="Exit with status 1 if any win rate is below this (0 to 1).",
)
@click.option(
    "--max-win-rate",
    type=_RATE,
    default=1.0,
    help="Exit with status 1 if any win rate is above this (0 to 1).",
)
@click.option(
    "--workers", type=click.IntRange(1), help="The number of processes. The default is one for each core."
)
@click.option(
    "--cluster",
    "address",
    metavar="ADDRESS",
    help="Run the fights on the Dask cluster that has this scheduler.",
)
@click.option(
    "--difficulty",
    "difficulties",
    multiple=True,
    default=[Sweep.difficulty],
    metavar="NAME",
    help="One of easy, normal (the default), hard or very-hard. Repeatable.",
)
@click.option(
    "--hero", "heroes", multiple=True, metavar="NAME", help="The hero to play as, such as seer. Repeatable."
)
@click.option(
    "--build", "builds", multiple=True, default=Sweep.builds, metavar="LIST", help=f"{BUILD_HELP} Repeatable."
)
@click.option(
    "--worth",
    multiple=True,
    metavar="BOON[:RANK]",
    help="Compare fights with and without this boon, or with each boon if you write `all`. Repeatable.",
)
@seed_option()
@json_option
@content_options
@challenge_option
def balance(
    level: str,
    bots: tuple[str, ...],
    runs: int,
    vary: tuple[str, ...],
    ticks: int,
    html: Path | None,
    min_win_rate: float,
    max_win_rate: float,
    workers: int | None,
    address: str | None,
    difficulties: tuple[str, ...],
    heroes: tuple[str, ...],
    builds: tuple[str, ...],
    worth: tuple[str, ...],
    seed: int,
    as_json: bool,
    content: Content,
) -> None:
    """Have bots play LEVEL many times, and report their win rates.

    The report has a row for each combination of bot, varied values, difficulty, hero and build.
    """
    if not min_win_rate <= max_win_rate:
        raise click.UsageError("--min-win-rate must not be above --max-win-rate")
    if workers and address:
        raise click.UsageError("a cluster has its own workers; leave out --workers")
    sweep = Sweep(
        level,
        bots,
        runs,
        parse_vary(vary),
        content.overrides,
        content.folders,
        difficulties,
        seed,
        ticks,
        heroes,
        builds,
        worth,
    )
    report = _play(sweep, workers, address)
    # The page first: printing ends the process if its reader, such as `head`, has gone.
    try:
        if html:
            from game.testing.balance.page import render_page

            write_output(html, render_page(report).encode())
    finally:  # A page that cannot be written must not cost the results too.
        if as_json:
            print_json(msgspec.to_builtins(report))
        else:
            print_report(report)
    if failures := _failures(report, min_win_rate, max_win_rate):
        click.echo("\n".join(failures), err=True)
        sys.exit(_INTERRUPTED if report.stopped == "interrupted" else 1)


def _play(sweep: Sweep, workers: int | None, address: str | None) -> Report:
    console = Console(stderr=True)
    # With no refreshing thread, which a forked worker could inherit in mid-write.
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    fights = progress.add_task("Fighting")
    with cluster(address) if address else local_pool(workers) as executor, ExitStack() as shown:

        def start(total: int) -> None:
            progress.update(fights, total=total)
            shown.enter_context(progress)

        return run_sweep(sweep, executor, lambda: progress.update(fights, advance=1, refresh=True), start)


def _failures(report: Report, min_rate: float, max_rate: float) -> list[str]:
    failures = [f"{summary}\n  {command}" for row in report.variants for summary, command, _ in faults(row)]
    if report.stopped:
        return [*failures, f"Not every fight was played: {report.stopped}."]
    return failures + [
        f"{row.label}: the win rate, {row.win_rate:.1%}, is not within {min_rate:.1%} to {max_rate:.1%}."
        for row in report.outside(min_rate, max_rate)
    ]
