"""Bakes one character: `python -m tools.characters NAME [CLIP...]`."""

import click

from tools.characters import CHARACTERS, bake_character


@click.command()
@click.argument("name", type=click.Choice(list(CHARACTERS)))
@click.argument("clips", nargs=-1)
def main(name: str, clips: tuple[str, ...]) -> None:
    """Bake the atlas NAME. With CLIPS, bake only its new clips and those that match one of these patterns."""
    for pattern in clips or ("*",):
        bake_character(name, pattern)


if __name__ == "__main__":
    main()
