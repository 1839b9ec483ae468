"""Folders of tests share only fixtures."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent
ROOT = TESTS.parent


def imported_names(file):
    """The dotted name of everything that a file imports, split into its parts."""
    package = file.parent.relative_to(ROOT).parts
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            module = node.module.split(".") if node.module else ()
            yield from ([*base, *module, alias.name] for alias in node.names)


def folder_of(parts):
    paths = (ROOT.joinpath(*parts[:length]) for length in range(len(parts), 0, -1))
    return next(filter(Path.is_dir, paths))


def test_no_test_imports_a_helper_from_another_folder():
    crossing = [
        f"{file.relative_to(ROOT)} imports {'.'.join(parts)}"
        for file in TESTS.rglob("*.py")
        for parts in imported_names(file)
        if parts[0] == TESTS.name and folder_of(parts) != file.parent
    ]
    assert not crossing, "make it a fixture of a conftest.py above both folders"
