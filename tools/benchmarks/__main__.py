"""Prints this machine's figures. Each section is a command."""

from importlib.util import find_spec

import click
import rich


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Measure the game. With no command, run every section.

    Run it on an idle machine, since some times are taken from the wall clock.
    """
    if context.invoked_subcommand is None:
        for section in main.commands.values():
            context.invoke(section)


@main.command()
def gas() -> None:
    """Time the ability system, beside evennia and datarpg if they are installed."""
    from tools.benchmarks import ability_system

    if find_spec("datarpg") and find_spec("evennia"):
        rich.print(ability_system.against_peers())
    rich.print(ability_system.alone())


@main.command()
def ticks() -> None:
    """Time a whole tick with 10, 100 and 500 Guardians."""
    from tools.benchmarks import crowds

    rich.print(crowds.ticks())


@main.command()
def plays() -> None:
    """Time a bot's play without a window: the arena, descents, a late build and the bosses."""
    from tools.benchmarks import plays

    rich.print(plays.plays())


@main.command()
def frames() -> None:
    """Time a drawn frame of the boss fight, the horde, and a late build in a descent's room."""
    from tools.benchmarks import window

    rich.print(window.frames())


@main.command()
def waits() -> None:
    """Time the launch, a change of level, a new Fight, and play without a window."""
    from tools.benchmarks import window

    rich.print(window.waits())


@main.command()
def memory() -> None:
    """Measure the campaign's peak memory, and growth over an hour. It takes a few minutes."""
    from tools.benchmarks import window

    rich.print(window.memory())


@main.command()
def viewer() -> None:
    """Measure memory and the time to seek, with a long replay open."""
    from tools.benchmarks import window

    rich.print(window.viewer())


@main.command()
def growth() -> None:
    """Time reloads, checks, snapshots, seeks, what-ifs and sweeps at ten times the size."""
    from tools.benchmarks import growth

    rich.print(growth.growth())


@main.command()
def network() -> None:
    """Measure co-op's costs, and how far the guest's view lags, over real QUIC."""
    from tools.benchmarks import network

    rich.print(network.by_link())


@main.command()
def balance() -> None:
    """Time a sweep on one worker and on several, by the wall clock. Run it on an idle machine."""
    from tools.benchmarks import scaling

    rich.print(scaling.by_workers())


@main.command()
@click.option("--first-seed", default=1, show_default=True, help="The seed of the first fight.")
@click.option("--seeds", default=4, show_default=True, help="The number of seeds for each level and bot.")
@click.argument("levels", nargs=-1)
def coverage(first_seed: int, seeds: int, levels: tuple[str, ...]) -> None:
    """Count how often an enemy is hidden while it winds up, as bots play LEVELS or every level."""
    from tools.benchmarks import readability

    rich.print(readability.coverage(levels or readability.LEVELS, range(first_seed, first_seed + seeds)))


@main.command()
def contrast() -> None:
    """Measure how clearly each enemy stands out from the floors of each theme."""
    from tools.benchmarks import readability

    rich.print(readability.contrast())


@main.command()
@click.option("--seeds", default=2, show_default=True, help="The number of seeds for each level and bot.")
@click.argument("levels", nargs=-1)
def framing(seeds: int, levels: tuple[str, ...]) -> None:
    """Count how often an attacker or a boss is under the HUD or off screen, in LEVELS or the campaign."""
    from tools.benchmarks import framing

    rich.print(framing.framing(levels or framing.LEVELS, range(1, seeds + 1)))


if __name__ == "__main__":
    main()
