"""`axefall soak`."""

from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from game.cli.options import (
    Content,
    content_options,
    difficulty_option,
    hero_option,
    json_option,
    print_json,
    seed_option,
)
from game.cli.outputs import keeping_earlier
from game.content.campaigns import Campaign
from game.content.descents import Descent
from game.replay.records import SUFFIX
from game.testing import soak as soaking
from game.testing.failures import replay_command


@click.command()
@click.argument("levels", nargs=-1, metavar="[LEVEL]...")
@click.option(
    "--ticks",
    type=click.IntRange(1),
    default=20_000,
    show_default=True,
    help="The number of ticks to play in each level.",
)
@click.option(
    "--replays",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The folder in which to save the replay of a fault.",
)
@click.option(
    "--random-scripts", is_flag=True, help="Give every fighter randomly generated abilities in each fight."
)
@click.option(
    "--random-builds", is_flag=True, help="Play each hero in turn, with random boons, skills and gear."
)
@seed_option()
@difficulty_option
@hero_option
@json_option
@content_options
def soak(
    levels: tuple[str, ...],
    ticks: int,
    replays: Path,
    random_scripts: bool,
    random_builds: bool,
    seed: int,
    difficulty: str,
    hero: str | None,
    as_json: bool,
    content: Content,
) -> None:
    """Look for bugs by playing each LEVEL with random input.

    With no LEVEL, this plays them all. If the simulation crashes or reaches an invalid state, it saves a
    short replay of the fault.
    """
    names = levels or (
        *content.loader.level_names(),
        *content.rules.all(Campaign),
        *content.rules.all(Descent),
    )
    loaded = {name: content.loader.level(name, content.rules) for name in names}
    console = Console(stderr=True)
    rows = []
    for name, level in loaded.items():
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            advance = partial(progress.advance, progress.add_task(name, total=ticks))
            report = soaking.soak(
                content.rules,
                level,
                ticks,
                seed,
                difficulty,
                hero=hero,
                random_scripts=random_scripts,
                random_builds=random_builds,
                on_progress=advance,
            )
        rows.append(_row(name, report, replays))
        if not as_json:
            click.echo(_describe(rows[-1], content))
    if as_json:
        print_json({"levels": rows})
    if any(row["fault"] for row in rows):
        raise click.exceptions.Exit(1)


def _row(name: str, report: soaking.Report, replays: Path) -> dict[str, Any]:
    row = {"level": name, "ticks": report.ticks, "fights": dict(report.outcomes), "fault": None}
    if finding := report.finding:
        replays.mkdir(parents=True, exist_ok=True)
        path = replays / f"soak-{Path(name).stem}-{finding.seed}{SUFFIX}"
        with keeping_earlier(path):
            finding.session.save(path)
        row["fault"] = {
            "kind": finding.fault.kind,
            "detail": finding.fault.detail,
            "seed": finding.seed,
            "found_at": finding.found_at,
            "shrunk_to": finding.session.recording.ticks,
            "replay": str(path),
        }
    return row


def _describe(row: dict[str, Any], content: Content) -> str:
    if fault := row["fault"]:
        template = "{kind}: {detail}\n  Found at tick {found_at:,} of seed {seed}; shrunk to {shrunk_to:,}."
        command = replay_command(Path(fault["replay"]), content.folders)
        return f"{row['level']}: {template.format(**fault)}\n  Watch it: {command}"
    fights = ", ".join(f"{count} {outcome}" for outcome, count in row["fights"].items())
    return f"{row['level']}: no fault in {row['ticks']:,} ticks ({fights})"
