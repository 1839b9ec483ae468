"""`python -m tools.fuzz [TARGET]...`"""

import os
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from game.replay.watchdog import CpuTimeoutError, cpu_limit
from gas import GasError
from tools.fuzz.brawl import draw
from tools.fuzz.targets import TARGETS

_MAX_CASE = 20


def run_case(target: str, seed: int, folder: Path, drawn: bool) -> None:
    session = TARGETS[target](seed, folder)
    if drawn:
        draw(session, folder if target == "level" else None)


@click.command()
@click.argument("targets", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option(
    "--cases",
    type=click.IntRange(1),
    default=200,
    show_default=True,
    help="The number of cases for each target.",
)
@click.option("--seed", "first", type=click.IntRange(0), default=0, help="The seed of the first case.")
@click.option(
    "--draw-every",
    type=click.IntRange(1),
    default=5,
    show_default=True,
    metavar="N",
    help="Also draw every Nth case.",
)
@click.option("--refusals", is_flag=True, help="Print each refusal's message.")
def main(targets: tuple[str, ...], cases: int, first: int, draw_every: int, refusals: bool) -> None:
    """Damage what the game reads, then load and play it. A traceback or a hang is a fault."""
    outcomes: dict[str, Counter[str]] = {target: Counter() for target in targets or TARGETS}
    for seed in range(first, first + cases):
        for target, counts in outcomes.items():
            with TemporaryDirectory() as scratch:
                os.environ["AXEFALL_HOME"] = scratch
                try:
                    with cpu_limit("the case", _MAX_CASE):
                        run_case(target, seed, Path(scratch), drawn=seed % draw_every == 0)
                    counts["played"] += 1
                except Exception as error:
                    refused = isinstance(error, GasError) and not isinstance(error, CpuTimeoutError)
                    counts["refused" if refused else "faults"] += 1
                    if not refused:
                        click.echo(f"{target} --seed {seed}\n{traceback.format_exc(-4)}")
                    elif refusals:
                        click.echo(f"{target} --seed {seed}: {type(error).__name__}: {str(error)!r:.200}")
    for target, counts in outcomes.items():
        click.echo(
            f"{target}: {counts['played']} played, {counts['refused']} refused, {counts['faults']} faults"
        )
    if any(counts["faults"] for counts in outcomes.values()):
        raise click.exceptions.Exit(1)


if __name__ == "__main__":
    main()
