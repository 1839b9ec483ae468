"""Rules that are rebuilt after an edit are those of a full load, and so are their mistakes."""

import random
from copy import deepcopy

import pytest

from game.content.errors import ContentError
from game.content.key_paths import value_at, with_value
from game.content.rules import Rules
from game.testing import Fight
from gas.schema import BuildCache, Documents

ARC = "scripts", "skill_arc", "do", "0"
SET = {"kind": "set", "name": "zaps", "value": 2}
# Three are good. The others break an entry that they leave alone, or differ from a good one only in type.
FAR_REACHING = [
    {("montages", "axe", "sections", "roll_attack"): None},
    {("scripts", "skill_meteor", "do"): [SET], (*ARC, "jumps"): "zaps"},
    {("scripts", "skill_meteor", "do"): []},
    {("scripts", "skill_meteor", "do"): [SET, "skill_arc"]},
    {ARC: "skill_meteor"},
    {("curves", "lightning_damage"): None},
    {("tags", "0"): None},
    {("abilities", "fireball", "settings", "hasted"): True},
    {("abilities", "fireball", "settings", "hasted"): 1},
]


def outcome(documents, code):
    try:
        rules = Rules(documents, code)
    except ContentError as error:
        return error.problems
    library = rules.library
    tables = {table: list(library.table(table).items()) for table in rules.data}
    return {"tables": tables, "tags": list(library.tags), "code": list(library.known_code)}


def random_edit(chance, data):
    path = (table := chance.choice(["abilities", "effects", "montages", "projectiles", "scripts", "zones"]),)
    while (value := value_at(data, path)) and isinstance(value, dict | list):
        if len(path) > 1 and chance.random() < 0.1:
            return {path: None}
        keys = list(value) if isinstance(value, dict) else map(str, range(len(value)))
        path += (chance.choice(list(keys)),)
    if isinstance(value, int | float):
        return {path: chance.choice([value + 1, value + 1, value * 3, -1, True])}
    return {path: chance.choice([None, "nonsense", chance.choice(list(data[table]))])}


def check_edits(edits):
    """Returns how many were refused. Those that are accepted add up."""
    rules, cache, refused = Fight().rules, BuildCache(), 0
    data = rules.data
    Rules(rules.documents.with_data(data, cache), rules.code)
    for edit in edits:
        edited = data
        for path, value in edit(data).items():
            edited = with_value(edited, path, value)
        rebuilt = outcome(Documents().with_data(edited, cache), rules.code)
        assert rebuilt == outcome(Documents().with_data(edited, BuildCache()), rules.code)
        assert rebuilt == outcome(Documents(deepcopy(edited)), rules.code)
        refused += isinstance(rebuilt, tuple)
        data = data if isinstance(rebuilt, tuple) else edited
    return refused


def test_an_edit_that_breaks_another_entry_is_found():
    assert check_edits([lambda _, edit=edit: edit for edit in FAR_REACHING]) == len(FAR_REACHING) - 3


def test_random_edits():
    chance, count = random.Random(1), 5
    assert 0 < check_edits([lambda data: random_edit(chance, data)] * count) < count


def test_data_that_is_changed_in_place_is_built_again(shipped):
    data = deepcopy(shipped.data)
    axe = data["weapons"]["axe"]
    axe["base_damage"] += 0.125
    Rules(Documents(data), shipped.code)
    axe["base_damage"] = "much"
    with pytest.raises(ContentError, match="base_damage"):
        Rules(Documents(data), shipped.code)
