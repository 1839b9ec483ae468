"""`axefall preview`."""

import os
from pathlib import Path

import click

from game.cli.outputs import PNG_FILE, refuse_map_image, write_png
from game.content.errors import ContentError


@click.command()
@click.argument("tmx", metavar="MAP.tmx", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--png", required=True, type=PNG_FILE, help="The PNG file to write.")
@click.option(
    "--tiles-only", is_flag=True, help="Draw only the tile layers, unlit, as Tiled would export them."
)
def preview(tmx: Path, png: Path, tiles_only: bool) -> None:
    """Save a picture of an orthogonal Tiled map, even an unplayable one."""
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from game.content.tiled.compiler import load_level
    from game.view.scenery.preview import draw_map, draw_tiles

    refuse_map_image(png, [tmx])
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    write_png(png, draw_tiles(tmx) if tiles_only else draw_map(tmx))
    if not tiles_only:
        try:
            load_level(tmx)
        except ContentError as error:
            click.echo(f"It is drawn, but cannot be played:\n{error}", err=True)
