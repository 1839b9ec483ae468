"""Prints this machine's figures. Each section is a command."""

from importlib.util import find_spec

import click
import rich


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """With no command, every section. Run it on an idle machine: some times are by the wall clock."""
    if context.invoked_subcommand is None:
        for section in main.commands.values():
            context.invoke(section)


@main.command()
def gas() -> None:
    """The ability system. To compare it with its peers, use `uv run --with evennia --with datarpg`."""
    from tools.benchmarks import ability_system

    if find_spec("datarpg") and find_spec("evennia"):
        rich.print(ability_system.against_peers())
    rich.print(ability_system.alone())


@main.command()
def ticks() -> None:
    """A whole tick with 10, 100 and 500 Guardians."""
    from tools.benchmarks import crowds

    rich.print(crowds.ticks())


@main.command()
def plays() -> None:
    """A bot's headless play of the arena, a descent with each hero, a late build and the bosses."""
    from tools.benchmarks import plays

    rich.print(plays.plays())


@main.command()
def frames() -> None:
    """A whole drawn frame of the boss fight, of the horde, and of a late build in a descent's room."""
    from tools.benchmarks import window

    rich.print(window.frames())


@main.command()
def waits() -> None:
    """Launching, changing level, a new Fight, and playing headless."""
    from tools.benchmarks import window

    rich.print(window.waits())


@main.command()
def memory() -> None:
    """The campaign's peak, and growth over an hour. It takes a few minutes."""
    from tools.benchmarks import window

    rich.print(window.memory())


@main.command()
def viewer() -> None:
    """Memory and seeks with a long recording open."""
    from tools.benchmarks import window

    rich.print(window.viewer())


@main.command()
def growth() -> None:
    """Reload, check, snapshot, seek, what-if and balance, at ten times the size."""
    from tools.benchmarks import growth

    rich.print(growth.growth())


@main.command()
def network() -> None:
    """Co-op's costs, and the age of the guest's view, over real QUIC."""
    from tools.benchmarks import network

    rich.print(network.by_link())


@main.command()
def balance() -> None:
    """A sweep on one worker and on more, by the wall clock. Run it on an idle machine."""
    from tools.benchmarks import scaling

    rich.print(scaling.by_workers())


@main.command()
@click.option("--first-seed", default=1, show_default=True)
@click.option("--seeds", default=4, show_default=True, help="How many for each level and bot.")
@click.argument("levels", nargs=-1)
def coverage(first_seed: int, seeds: int, levels: tuple[str, ...]) -> None:
    """How often an enemy is hidden while it winds up, in bots' play of LEVELS or of all."""
    from tools.benchmarks import readability

    rich.print(readability.coverage(levels or readability.LEVELS, range(first_seed, first_seed + seeds)))


@main.command()
def contrast() -> None:
    """How clearly each enemy stands out from the floors of each theme."""
    from tools.benchmarks import readability

    rich.print(readability.contrast())


@main.command()
@click.option("--seeds", default=2, show_default=True, help="How many for each level and bot.")
@click.argument("levels", nargs=-1)
def framing(seeds: int, levels: tuple[str, ...]) -> None:
    """How often an attacker or the boss is under the HUD or off screen, in LEVELS or in the campaign's."""
    from tools.benchmarks import framing

    rich.print(framing.framing(levels or framing.LEVELS, range(1, seeds + 1)))


if __name__ == "__main__":
    main()
