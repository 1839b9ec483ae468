"""Fills in the manual's tables of frame data by playing each move, for `python -m tools.reference`.

A page marks a table's place with `<!-- frame data: NAME ... -->` and `<!-- end of frame data -->`.
"""

import re
from collections.abc import Container, Iterable, Sequence
from pathlib import Path

from game.content.fighters import Character, Weapon
from game.content.paths import ROOT
from game.content.rules import Rules
from game.sim.rewards.skills import hero_skills
from game.testing.loading import load_rules
from game.testing.moves import MoveFigures, formatting, measure
from game.testing.moves.figures import Span
from game.testing.moves.listing import candidate_moves, repeated_moves
from game.testing.moves.move import abilities_of

DOCS = ROOT / "docs"

_TABLE = re.compile(r"(<!-- frame data: (\w+)\b.*?-->\n).*?(<!-- end of frame data -->)", re.DOTALL)


def pages() -> dict[Path, str]:
    """Each page that has such tables, with the text that it should have."""
    rules = load_rules(None, None)
    weapons = {name for weapon in rules.all(Weapon).values() for name in abilities_of(rules, weapon)}
    skills = hero_skills(rules)
    enemies = [name for name, each in rules.all(Character).items() if each.mind and each.team != "heroes"]
    tables = {
        "weapons": _attacks(rules, ["hero"], only=weapons),
        "skills": _attacks(rules, ["hero"], only=skills),
        "seer": _attacks(rules, ["seer"], without=[*skills, "flask"]),
        "enemies": _attacks(rules, enemies),
        "defence": _windows(measure(rules, "hero", name) for name in ("roll", "block", "flask")),
    }
    paths = [DOCS / name for name in ("combat.md", "enemies.md", "kit.md")]
    return {
        path: _TABLE.sub(lambda found: found[1] + tables[found[2]] + found[3], path.read_text("utf-8"))
        for path in paths
    }


def _attacks(
    rules: Rules, characters: Sequence[str], only: Container[str] | None = None, without: Container[str] = ()
) -> str:
    rows = []
    for character in characters:
        keys = candidate_moves(rules, character)
        repeats = repeated_moves(rules, keys)
        for ability, section in keys:
            if (ability, section) in repeats or ability in without or (only and ability not in only):
                continue
            figures = measure(rules, character, ability, section)
            if figures.startup is not None:
                names = [f"`{character}`"] * (len(characters) > 1) + [f"`{formatting.name(figures)}`"]
                rows.append([*names, *formatting.cells(figures).values()])
    names = ["Character"] * (len(characters) > 1) + ["Move"]
    return _table(names, [heading.capitalize() for heading in formatting.HEADINGS], rows)


def _windows(moves: Iterable[MoveFigures]) -> str:
    rows = [
        [f"`{formatting.name(move)}`", ", ".join(map(_span, move.windows)), str(move.total)] for move in moves
    ]
    return _table(["Move", "Windows"], ["Length"], rows)


def _span(window: Span) -> str:
    return f"`{window.name}` {window.start} to {window.end}"


def _table(names: list[str], figures: list[str], rows: list[list[str]]) -> str:
    heading, *lines = (f"| {' | '.join(row)} |\n" for row in ([*names, *figures], *rows))
    return "".join([heading, "|---" * len(names), "|--:" * len(figures), "|\n", *lines])
