"""What must hold for the package as a whole, as it grows."""

import ast
import re
import tomllib
from pathlib import Path

import pytest
from msgspec import Struct

import game
import gas
from gas import Behaviour, World

PACKAGE = Path(gas.__file__).parent
PUBLIC = [getattr(gas, name) for name in gas.__all__]


def nodes():
    for file in PACKAGE.rglob("*.py"):
        yield from ((file, node) for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))


def test_every_public_class_has_a_docstring():
    classes = (node for _, node in nodes() if isinstance(node, ast.ClassDef))
    assert [each.name for each in classes if each.name[0] != "_" and not ast.get_docstring(each)] == []


def test_held_errors_are_raised_only_at_the_end_of_a_reaction_or_an_operation():
    callers = {
        function.name
        for file, function in nodes()
        if isinstance(function, ast.FunctionDef) and file.name != "reactions.py"
        if any(isinstance(node, ast.Attribute) and node.attr == "settle" for node in ast.walk(function))
    }
    assert callers == {"advance", "apply", "remove"}


@pytest.mark.parametrize(
    "kind", [each for each in PUBLIC if isinstance(each, type) and issubclass(each, Struct | Behaviour)]
)
def test_any_world_can_restore_a_public_type(kind):
    assert World().decode(World().encode(kind)) is kind


def test_the_readme_example_prints_what_its_comment_says(capsys):
    example = re.search(r"```python\n(.*?)```", (PACKAGE / "README.md").read_text(encoding="utf-8"), re.S)[1]
    exec(example, {"__name__": "readme"})
    assert capsys.readouterr().out == example.rpartition("# ")[2]


def test_it_has_the_games_version():
    project = tomllib.loads((PACKAGE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["version"] == game.VERSION
