"""Cuts plain PNG strips and grids into clips."""

from pathlib import Path

from game.view.assets.images import SourceFiles, error_in
from game.view.assets.sheet_settings import MAX_FRAMES, Clips, Facing, SheetSettings, SourceFrame


def cut_strips(image: Path, described_in: Path, settings: SheetSettings, files: SourceFiles) -> Clips:
    """With no clips in the settings, the whole image is one."""
    clips: Clips = {}
    for name, source in (settings.clips or {"idle": image.name}).items():
        if isinstance(source, str):
            clips[name] = _rows(files.linked(described_in, source), settings, files)
            continue
        (first, last), rows = source, _rows(image, settings, files)
        count = min(map(len, rows.values()))
        if not first <= last < count:
            message = f"must be a first and a last frame of {image.name}, which has 0 to {count - 1}"
            raise error_in(described_in, message, f"clips.{name}")
        clips[name] = {facing: frames[first : last + 1] for facing, frames in rows.items()}
    return clips


def _rows(file: Path, settings: SheetSettings, files: SourceFiles) -> dict[Facing, list[SourceFrame]]:
    image, facings = files.image(file), settings.rows
    side = image.height // max(len(facings), 1) or 1
    width, height = size = settings.size or (image.width if image.width % side else side, side)
    columns, rows = image.width // width, image.height // height
    if (columns * width, rows * height) != image.size or (facings and rows != len(facings)):
        wanted = f"{len(facings) or 'whole'} rows of {width} × {height} frames"
        raise error_in(file, f"is {image.width} × {image.height} pixels, which is not {wanted}; check `size`")
    if columns * rows > MAX_FRAMES:
        raise error_in(
            file, f"has {columns * rows:,} frames of {width} × {height}; the most is {MAX_FRAMES:,}"
        )
    grid = [
        [SourceFrame(image, (x * width, y * height, width, height), (0, 0), size) for x in range(columns)]
        for y in range(rows)
    ]
    if facings:
        return dict(zip(facings, grid, strict=True))
    frames = [frame for row in grid for frame in row]
    # The last row of a grid is seldom full.
    while len(frames) > columns * (rows - 1) + 1 and rows > 1 and _is_blank(frames[-1]):
        frames.pop()
    return {"right": frames}


def _is_blank(frame: SourceFrame) -> bool:
    return not frame.image.subsurface(frame.box).get_bounding_rect()
