"""The frame data of all of a character's moves, and how it differs from that of other rules."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.combat import Difficulty
from game.content.fighters import Character
from game.content.rules import Rules
from game.testing.moves.figures import MoveFigures
from game.testing.moves.listing import MoveKey, candidate_moves, repeated_moves
from game.testing.moves.measuring import measure
from game.testing.moves.stage import default_opponent

COMPARED = (
    *("startup", "active", "recovery", "charge", "then", "on_hit", "on_block", "blockable"),
    *("damage", "damage_per_second", "hits_to_kill", "trouble"),
)


class Row(Struct, frozen=True):
    """One move."""

    figures: MoveFigures
    """Of a move that was removed, those that it had."""
    change: Literal["added", "removed", "changed"] | None = None
    before: MoveFigures | None = None
    """Of a move that has changed."""
    is_repeat: bool = False
    """Whether another ability's row has the same section, with the same figures."""

    @property
    def key(self) -> MoveKey:
        return self.figures.ability, self.figures.section


class Sheet(Struct, frozen=True):
    """A character's moves, each measured against the same opponent."""

    character: str
    against: str
    difficulty: str
    rows: list[Row]
    compared_with: "Sheet | None" = None

    @property
    def distinct_rows(self) -> list[Row]:
        return [row for row in self.rows if not row.is_repeat]

    def as_json(self) -> dict[str, Any]:
        result: dict[str, Any] = {key: getattr(self, key) for key in ("character", "against", "difficulty")}
        result["moves"] = [self._row_as_json(row) for row in self.rows if row.change != "removed"]
        if self.compared_with:
            result["removed"] = [self._row_as_json(row) for row in self.rows if row.change == "removed"]
        return result

    def _row_as_json(self, row: Row) -> dict[str, Any]:
        figures = asdict(row.figures)
        del figures["against"]
        for key in ("hits", "windows"):
            figures[key] = [each._asdict() for each in figures[key]]
        if self.compared_with:
            figures |= {
                "change": row.change,
                "was": differences(row.before, row.figures) if row.before else {},
            }
        return figures


def measure_sheet(
    rules: Rules, character: str, difficulty: str = "normal", against: str | None = None
) -> Sheet:
    against = rules.get(Character, against or default_opponent(rules, character)).name
    rules.get(Difficulty, difficulty)
    keys = candidate_moves(rules, character)
    originals = repeated_moves(rules, keys)
    measured = {key: measure(rules, character, *key, difficulty, against) for key in keys}
    rows = [
        Row(figures, is_repeat=key in originals and not differences(measured[originals[key]], figures))
        for key, figures in measured.items()
        if figures.startup is not None or figures.trouble
    ]
    return Sheet(character, against, difficulty, rows)


def compared(sheet: Sheet, rules: Rules) -> Sheet:
    """The sheet, with what has changed since these rules.

    If they lack its opponent or its difficulty, they are measured with their default.
    """
    characters = rules.all(Character)
    difficulty = sheet.difficulty if sheet.difficulty in rules.all(Difficulty) else "normal"
    against = sheet.against if sheet.against in characters else None
    if sheet.character in characters:
        earlier = measure_sheet(rules, sheet.character, difficulty, against)
    else:
        earlier = replace(sheet, rows=[])
    old, rows = {row.key: row for row in earlier.rows}, []
    for row in sheet.rows:
        if (before := old.pop(row.key, None)) is None:
            rows.append(replace(row, change="added"))
        elif differences(before.figures, row.figures):
            is_repeat = row.is_repeat and before.is_repeat
            rows.append(Row(row.figures, "changed", before.figures, is_repeat))
        else:
            rows.append(row)
    rows += [replace(row, change="removed") for row in old.values()]
    abilities = list(dict.fromkeys(row.figures.ability for row in rows))
    rows.sort(key=lambda row: abilities.index(row.figures.ability))
    return replace(sheet, rows=rows, compared_with=earlier)


def differences(before: MoveFigures, after: MoveFigures) -> dict[str, Any]:
    """The earlier value of each figure that differs."""
    return {key: getattr(before, key) for key in COMPARED if getattr(before, key) != getattr(after, key)}
