"""Lays out baked animations for review: `python -m tools.contact_sheet hero light_1`."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import click
import pygame

from game.cli.errors import ReportingCommand
from game.cli.outputs import PNG_FILE, write_png
from game.content.paths import ASSETS
from game.view.atlas import Atlas
from tools.art.packing import write_atlas
from tools.art.render import GROUND_SQUASH
from tools.characters import CHARACTERS
from tools.characters.swings import load_blade_paths

Option = TypeVar("Option")

BACKGROUND, SHADOW, INK = "#4a4860", "#383650", "#e8e4f0"
SHADOW_RADIUS = 13
LABEL_HEIGHT, GAP = 12, 2


def contact_sheet(atlas: Atlas, animation: str, facings: range) -> pygame.Surface:
    """A row for each facing and a column for each frame, each standing on a shadow that marks its origin."""
    columns = [
        (f"{phase} {index}" if index == 0 else str(index), phase, (index + 0.5) / len(cells[0]))
        for phase, cells in atlas.animations[animation].phases.items()
        for index in range(len(cells[0]))
    ]
    directions = [pygame.Vector2(1, 0).rotate(360 * facing / atlas.facings) for facing in facings]
    rows = [
        [atlas.frame(animation, phase, progress, (x, y)) for _, phase, progress in columns]
        for x, y in directions
    ]
    shadow = pygame.Rect(0, 0, 2 * SHADOW_RADIUS, 2 * SHADOW_RADIUS * GROUND_SQUASH)
    shadow.center = 0, 0
    boxes = [[picture.get_rect(topleft=(-x, -y)) for picture, (x, y) in row] for row in rows]
    cells = [shadow.unionall(row).inflate(GAP, GAP) for row in boxes]
    width = max(cell.width for cell in cells)

    sheet = pygame.Surface((width * len(columns), LABEL_HEIGHT + sum(cell.height for cell in cells)))
    sheet.fill(BACKGROUND)
    font = pygame.Font(size=LABEL_HEIGHT + 4)
    for column, (label, _, _) in enumerate(columns):
        sheet.blit(font.render(label, False, INK), (column * width + GAP, 0))
    top = LABEL_HEIGHT
    for row, row_boxes, cell in zip(rows, boxes, cells, strict=True):
        for column, ((picture, _), box) in enumerate(zip(row, row_boxes, strict=True)):
            origin = column * width - cell.left, top - cell.top
            pygame.draw.ellipse(sheet, SHADOW, shadow.move(origin))
            sheet.blit(picture, box.move(origin))
        top += cell.height
    return sheet


def _choose(options: Mapping[str, Option], name: str) -> Option:
    return options[click.Choice(list(options))(name)]


def _draw_afresh(character_name: str, animation: str) -> Atlas:
    character = _choose(CHARACTERS, character_name)
    motion = _choose(character.motions(load_blade_paths()), animation)
    with TemporaryDirectory() as folder:
        manifest = Path(folder, "fresh.json")
        write_atlas(manifest, {animation: character.draw(motion)}, character.facings)
        atlas = Atlas(manifest)
        atlas.frame(animation, next(iter(motion.phases)))  # reads the image while it is still there
        return atlas


@click.command(cls=ReportingCommand)
@click.argument("atlas_name", metavar="ATLAS")
@click.argument("animation")
@click.option("--out", type=PNG_FILE, default="sheet.png", show_default=True, help="The file to write.")
@click.option("--every", type=click.IntRange(1), default=1, help="Show only every Nth facing.")
@click.option(
    "--zoom", type=click.IntRange(1, 8), default=2, show_default=True, help="How many times to enlarge it."
)
@click.option(
    "--fresh", is_flag=True, help="Draw a character from its keyframes, without waiting for a bake."
)
def main(atlas_name: str, animation: str, out: Path, every: int, zoom: int, fresh: bool) -> None:
    """Draw every frame of ANIMATION in assets/sprites/ATLAS.json."""
    manifests = {path.stem: path for path in sorted((ASSETS / "sprites").glob("*.json"))}
    atlas = _draw_afresh(atlas_name, animation) if fresh else Atlas(_choose(manifests, atlas_name))
    _choose(atlas.animations, animation)
    pygame.font.init()
    sheet = contact_sheet(atlas, animation, range(0, atlas.facings, every))
    write_png(out, pygame.transform.scale_by(sheet, zoom))
    click.echo(out)


if __name__ == "__main__":
    main()
