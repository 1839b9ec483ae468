"""Rebuilds the baked assets: `python -m tools.bake [TARGET...]`."""

import hashlib
import importlib
import shutil
from pathlib import Path

import click

from game.content.paths import ROOT

STAMPS = ROOT / ".bake_cache"

_RENDERER = ("tools/art/*.py", "game/view/atlas.py")
_MODELS = (*_RENDERER, "tools/characters/**/*.py")
# A target is a package in tools/ with a `bake()`. These are the files it reads besides its own.
TARGETS = {
    "characters": (*_RENDERER, "assets/data/**/*.toml"),
    "scenery": _MODELS,
    "interface": _MODELS,
    "sound": (),
}


def parts_cache(target: str) -> Path:
    """Where a target may keep finished parts between bakes."""
    return STAMPS / f"{target}_parts"


def fingerprint(target: str) -> str:
    """A digest of everything that a target is made from."""
    digest = hashlib.sha256()
    for pattern in (f"tools/{target}/**/*", *TARGETS[target]):
        for path in sorted(ROOT.glob(pattern)):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(path.read_bytes())
    return digest.hexdigest()


@click.command()
@click.argument("targets", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option("--force", is_flag=True, help="Bake even if no source has changed.")
def main(targets: tuple[str, ...], force: bool) -> None:
    """Bake each of TARGETS (by default, all) whose sources have changed since it was last baked here."""
    STAMPS.mkdir(exist_ok=True)
    for target in targets or TARGETS:
        stamp, sources = STAMPS / target, fingerprint(target)
        if not force and stamp.exists() and stamp.read_text() == sources:
            click.echo(f"{target}: up to date")
            continue
        click.echo(f"{target}: baking")
        if force:
            shutil.rmtree(parts_cache(target), ignore_errors=True)
        stamp.unlink(missing_ok=True)  # an interrupted bake must not pass for the last good one
        importlib.import_module(f"tools.{target}").bake()
        stamp.write_text(sources)


if __name__ == "__main__":
    main()
