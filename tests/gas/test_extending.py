"""What a game builds its own kinds of data on: families, walks of a library, and the trigger guard."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

import pytest

from gas import Ability, Definition, DefinitionError, Entry, Library, Trigger, load
from gas.schema import formula
from tests.gas.helpers import Vitals

Formula = Annotated[str, formula()]


class Step(Definition, frozen=True, tag_field="kind"):
    family: ClassVar[bool] = True


class Heal(Step, frozen=True, tag="heal"):
    amount: Formula


class Twice(Step, frozen=True, tag="twice"):
    do: Sequence[Step]


class Spell(Entry, frozen=True):
    table = "spells"

    power: Formula
    do: Sequence[Step]


@pytest.fixture
def read(tmp_path):
    def read(*kinds):
        file = tmp_path / "spells.toml"
        steps = '[{ kind = "twice", do = [{ kind = "heal", amount = "2 * 3" }] }]'
        file.write_text(f'[spells.mend]\npower = "1 + 1"\ndo = {steps}\n', encoding="utf-8")
        return load(file, code=[Vitals, *kinds], kinds=[Spell])

    return read


def test_a_family_takes_the_kinds_in_the_librarys_code_and_no_others(read):
    assert read(Heal, Twice).get(Spell, "mend").do == (Twice([Heal("2 * 3")]),)
    with pytest.raises(DefinitionError, match=r"spells\.toml:3.*'heal'"):
        read(Twice)


def test_a_library_yields_nested_definitions(read):
    library = read(Heal, Twice)
    assert [type(each) for each in library.definitions()] == [Spell, Twice, Heal]
    (twice,) = library.get(Spell, "mend").do
    assert list(library.definitions(twice)) == [twice, *twice.do]
    assert not list(Library().definitions())


def test_a_definitions_formulas_leave_out_those_of_inner_kinds(read):
    library = read(Heal, Twice)
    formulas = [list(library.formulas(each)) for each in library.definitions()]
    assert formulas == [[("power", "1 + 1")], [], [("amount", "2 * 3")]]


@pytest.mark.parametrize("allowed", [False, True])
def test_the_trigger_guard_decides_whether_an_event_starts_an_ability(world, hero, allowed):
    asked = []

    def guard(owner, ability, event, start):
        asked.append((owner, ability.name, event))
        return allowed and start()

    world.trigger_guard = guard
    granted = hero.grant(Ability("answer", cost={"mana": 10}, triggers=[Trigger(event="Event.Hit")]))
    assert hero.send("Event.Hit.Hard") == allowed
    assert hero["mana"] == 100 - 10 * allowed
    assert granted.activate()
    assert asked == [(hero.id, "answer", "Event.Hit.Hard")]
