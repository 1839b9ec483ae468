from collections.abc import Mapping, Sequence
from typing import Literal

import pytest

from gas import Definition, Entry
from gas.schema import EffectRef, Fraction, Scalable, Seconds
from gas.schema_docs import field_docs
from tools import reference
from tools.data_reference import Reference


class Edge(Definition, frozen=True):
    """The part that cuts."""

    keenness: Fraction = 0.5
    """How often
    it bites."""
    metal: Literal["iron", "steel"] = "iron"
    """What it is made of."""


class Weapon(Entry, frozen=True):
    """Something to swing."""

    table = "weapons"

    damage: Scalable
    """Before armour."""
    delay: Seconds | None = None
    """Between swings."""
    edges: Mapping[str, Edge] = {}
    """By side."""
    on_hit: Sequence[EffectRef] = ()
    """For the victim."""


class Bow(Weapon, frozen=True):
    delay: Seconds | None = 1.0
    on_hit: Sequence[EffectRef] = ()
    """For whoever the arrow finds."""
    arrows: int = 20


def test_generated_pages_are_up_to_date():
    for path, text in reference.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m tools.reference`"


def test_field_docs_are_inherited_unless_rewritten():
    assert field_docs(Bow) == {
        "damage": "Before armour.",
        "delay": "Between swings.",
        "edges": "By side.",
        "on_hit": "For whoever the arrow finds.",
    }


def test_a_games_own_kind_gets_tables_for_itself_and_its_parts():
    lines = Reference([Weapon]).text().splitlines()
    assert {"## `[weapons.NAME]`", "### `[weapons.NAME.edges.NAME]`"} <= set(lines)
    assert "| `damage` | scalable | required | Before armour. |" in lines
    assert "| `delay` | number ≥ 0 (seconds) |  | Between swings. |" in lines
    assert "| `edges` | table of text → [edge](#weaponsnameedgesname) |  | By side. |" in lines
    assert "| `on_hit` | list of name in `effects` |  | For the victim. |" in lines
    assert "| `keenness` | number ≥ 0, ≤ 1 | `0.5` | How often it bites. |" in lines
    assert '| `metal` | `"iron"`, `"steel"` | `"iron"` | What it is made of. |' in lines


def test_an_undocumented_field_is_refused():
    with pytest.raises(ValueError, match=r"Bow\.arrows is undocumented"):
        Reference([Bow]).text()
