"""The spellbook's recipes. Each file begins with a comment, "Title: what it teaches", and a blank line."""

import re
from pathlib import Path
from typing import NamedTuple

from game.content.paths import ROOT

RECIPES = ROOT / "docs" / "recipes"


class Recipe(NamedTuple):
    """A data file, split into its opening comment and the rest."""

    path: Path
    title: str
    description: str
    toml: str


def read_recipe(path: Path) -> Recipe:
    comment, _, toml = path.read_text(encoding="utf-8").partition("\n\n")
    title, _, description = " ".join(re.findall(r"^# (.*)", comment, re.MULTILINE)).partition(": ")
    return Recipe(path, title, description, toml)


def recipes_to_copy() -> list[Recipe]:
    return sorted(map(read_recipe, RECIPES.glob("*.toml")), key=lambda recipe: recipe.title)
