"""Writes the manual's generated pages and the JSON Schema: `python -m tools.reference`."""

from pathlib import Path

import click

from game.checking.json_schema import editor_files
from game.content.paths import ROOT
from tools import data_reference, frame_tables, shipped_names, spellbook


def pages() -> dict[Path, str]:
    """Each generated page, with the text that it should have."""
    return {
        ROOT / "docs/data.md": data_reference.page(),
        ROOT / "docs/names.md": shipped_names.page(),
        spellbook.PAGE: spellbook.page(),
        **frame_tables.pages(),
        **{ROOT / name: text for name, text in editor_files().items()},
    }


@click.command()
def main() -> None:
    """Write the manual's generated pages and the JSON Schema."""
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
