"""Bakes one character: `python -m tools.characters NAME [CLIP...]`."""

import click

from tools.characters import CHARACTERS, bake_character


@click.command()
@click.argument("name", type=click.Choice(list(CHARACTERS)))
@click.argument("clips", nargs=-1)
def main(name: str, clips: tuple[str, ...]) -> None:
    """Bakes the atlas NAME: all of it, or its new clips and those that match one of the patterns CLIPS."""
    for pattern in clips or ("*",):
        bake_character(name, pattern)


if __name__ == "__main__":
    main()
