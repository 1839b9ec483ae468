"""Prints this machine's figures. Each section is a command."""

import click
import rich


@click.group()
def main() -> None:
    """Times are CPU times, from the quietest of several rounds."""


@main.command()
@click.option("--peers/--no-peers", default=True, help="Also race datarpg and Evennia.")
def gas(peers: bool) -> None:
    """The ability system. Install the peers with `uv run --with evennia --with datarpg`."""
    from tools.benchmarks import ability_system

    if peers:
        rich.print(ability_system.against_peers())
    rich.print(ability_system.alone())


@main.command()
def ticks() -> None:
    """A whole tick with 10, 100 and 500 Guardians."""
    from tools.benchmarks import crowds

    rich.print(crowds.ticks())


@main.command()
def network() -> None:
    """Co-op with twenty enemies, over simulated links."""
    from tools.benchmarks import network

    rich.print(network.by_link())


@main.command()
def balance() -> None:
    """A sweep on one worker and on more, by the wall clock. Run it on an idle machine."""
    from tools.benchmarks import scaling

    rich.print(scaling.by_workers())


if __name__ == "__main__":
    main()
