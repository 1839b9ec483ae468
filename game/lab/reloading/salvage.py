"""Reads the data without the files that have mistakes, so that a draft does not keep the game shut."""

from collections.abc import Collection
from pathlib import Path

from game.content.catalogue import DATA, Catalogue
from gas.schema import Documents


def documents_without(catalogue: Catalogue, left_out: Collection[Path]) -> Documents:
    """Where one of a content folder's files is left out, the shipped file that it replaced comes back."""
    shipped, own = catalogue.data_files()
    first, last = catalogue.roots[0] / DATA, catalogue.roots[-1] / DATA
    replaced = [first / path.relative_to(last) for path in own if path in left_out]
    documents = Documents()
    for layer in [*shipped, *filter(Path.exists, replaced)], own:
        documents.overlay()
        for path in layer:
            if path not in left_out:
                documents.read(path)
    return documents
