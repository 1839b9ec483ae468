"""`axefall init`."""

from pathlib import Path

import click

from game.checking.json_schema import editor_files
from game.content.folders import DATA, LEVELS
from game.content.paths import ROOT
from game.files import write_atomically
from game.shell import command_line


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Copy the game's data and levels into DIR, to start a mod.

    Edit the copies, and load them with `--content DIR`. No existing file is overwritten.
    """
    shipped = [path for part in (DATA, LEVELS) for path in sorted((ROOT / part).rglob("*")) if path.is_file()]
    files: dict[Path, Path | str] = {path.relative_to(ROOT): path for path in shipped}
    files |= editor_files()
    made = 0
    for name, source in files.items():
        target = folder / name
        if not (target.exists() or target.is_symlink()):
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, source.read_bytes() if isinstance(source, Path) else source.encode())
            made += 1
    kept = f", and left {len(files) - made} that were there" if made < len(files) else ""
    click.echo(f"Made {made} files in {folder}{kept}.")
    click.echo(f"Play them with: {command_line('axefall', 'play', '--content', folder)}")
