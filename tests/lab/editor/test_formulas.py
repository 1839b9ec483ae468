from copy import copy

import pytest

from game.lab.editor.formulas.completion import completions
from game.lab.editor.formulas.context import FormulaContext
from game.lab.tuning.tuner import Tuner
from game.testing.moves import Stage, move_of

DO = ("abilities", "trial", "settings", "do")
OUTER, INNER = (*DO, "1", "jumps"), (*DO, "1", "do", "0", "damage")
SCRIPT = [
    {"kind": "set", "name": "bonus", "value": "2 + 3"},
    {"kind": "chain", "jumps": 1, "radius": 9, "do": [{"kind": "hit"}]},
    {"kind": "set", "name": "too_late", "value": 1},
]


@pytest.fixture(scope="module")
def staged(first_content):
    live_content = copy(first_content)
    live_content.listeners = []
    tuner = Tuner(live_content)
    tuner.apply({DO[:2]: {"behaviour": "script", "settings": {"do": SCRIPT}}})
    rules = live_content.rules
    return tuner, Stage(rules, move_of(rules, "ogre", "trial"), frames=False)


@pytest.fixture
def context_at(staged):
    tuner, stage = staged
    return lambda path: FormulaContext(stage, tuner.present.find(path))


def test_only_the_variables_in_scope_are_offered(context_at):
    assert {"bonus", "index", "level"} <= context_at(INNER).variables.keys()
    assert not {"index", "too_late", "dealt", "cut"} & context_at(OUTER).variables.keys()


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("4 * ind|", "4 * index"),
        ("tar|", "target."),
        ("caster.attack_p|ow + 1", "caster.attack_power + 1"),
        ("cla|", "clamp("),
        ("target.has('sore|", "target.has('Shared.Status.Sore')"),
        ("target.stacks('sore|x') * 2", "target.stacks('sore') * 2"),
    ],
)
def test_completion(context_at, typed, completed):
    text = typed.replace("|", "")
    assert completions(text, typed.index("|"), context_at(INNER))[0].applied_to(text)[0] == completed


def test_the_value_is_that_for_the_staged_fighters(context_at):
    result = context_at(INNER).result("caster.max_health + bonus - 4 * index")
    assert result == ("205, 201, 197, 193", "index = 0, 1, 2, 3; caster.max_health = 200; bonus = 5")
    assert context_at(("effects", "sore", "duration")).result("source.max_health / 100").value == "2"


def test_a_mistake_has_its_place(context_at):
    message, index = context_at(INNER).mistake("1 + target.helth")
    assert ("did you mean 'health'" in message, index) == (True, 11)
    assert context_at(("effects", "sore", "duration")).mistake("caster.health")
    assert context_at(INNER).mistake("too_late") is None  # It loads, and reads as 0.
