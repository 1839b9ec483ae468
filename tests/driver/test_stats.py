"""Stats as the character screen explains and compares them."""

import operator
import random

import pytest

from game.content.boons import Boon
from game.content.errors import ContentError
from game.content.gear import Gear
from game.driver.build import build_cards
from game.driver.comparison import compare_taking_off, compare_wearing
from game.driver.stats import stat_lines
from game.sim.commands import GiveLoot, GiveReward, TakeOff, Wear
from game.sim.state.inventory import Piece, Reward
from game.testing import Fight

OPS = "add", "multiply", "divide", "multiply_additive", "divide_additive", "add_final", "override"
SIGNS = {"×": operator.mul, "÷": operator.truediv, "→": lambda _, value: value}


def bonus(title, *modifiers, **more):
    keys = "attribute", "op", "magnitude", "channel"
    listed = [dict(zip(keys, each, strict=False)) for each in modifiers]
    return {"title": title, "description": "Made for a test.", "modifiers": listed, **more}


DATA = {
    "gear.nail": bonus("Nail", ("attack_power", "add", [0.2, 0.4]), slot="charm"),
    "gear.lead": bonus("Lead", ("move_speed", "multiply", 0.5), ("max_poise", "add", 7), slot="charm"),
    "boons.rash": bonus("Rash", ("attack_power", "multiply", [1.35, 2]), ranks=2),
    **{
        f"boons.{op}_{channel}": bonus(
            op,
            ("attack_power", op, [1.25, 0.6, 1.7], channel),
            ("crit_chance", op, [0.4, 1.5, 0.7], channel),
            ranks=3,
        )
        for op in OPS
        for channel in (0, 1)
    },
}


@pytest.fixture
def fight():
    return Fight(overrides=DATA)


def give_gear(fight, *pieces):
    for name, level in pieces:
        fight.command(GiveReward(Reward("gear", name, piece=Piece(name, "common", level))))


def lines(fight):
    run = fight.session.run
    return {each.title: each for each in stat_lines(run, run.players[0])}


def number(text):
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def test_a_stat_names_each_source_by_its_title(fight):
    give_gear(fight, ("nail", 1))
    fight.give_boon("rash")
    assert str(lines(fight)["Attack"]) == "Attack 1.62 = 1.0, +0.2 Nail, × 1.35 Rash"


def test_the_shown_arithmetic_gives_the_value_for_random_builds(fight):
    dice, bare, signs = random.Random(1), fight.snapshot(), set()
    tested = [name.removeprefix("boons.") for name in DATA if name.startswith("boons.")]
    for _ in range(20):
        fight.restore(bare)
        for name in dice.choices(sorted(fight.rules.all(Boon)), k=10) + dice.choices(tested, k=5):
            fight.command(GiveReward(Reward("boon", name)))
        give_gear(
            fight, *((name, dice.uniform(1, 3)) for name in dice.choices(sorted(fight.rules.all(Gear)), k=3))
        )
        fight.command(GiveLoot("gear_elite"))
        assert number(lines(fight)["Attack"].value) == pytest.approx(fight.hero["attack_power"], abs=0.0051)
        for line in lines(fight).values():
            total = number(line.terms[0].amount)
            for amount, source in line.terms[1:]:
                assert source
                signs.add(sign := amount[0])
                total = SIGNS[sign](total, number(amount[2:])) if sign in SIGNS else total + number(amount)
            assert total == pytest.approx(number(line.value), rel=1e-3, abs=0.006), str(line)
    assert signs >= {*SIGNS, "+"}


def test_a_comparison_foretells_the_change_and_leaves_the_run_alone(fight):
    give_gear(fight, ("nail", 1), ("nail", 2), ("lead", 1))
    fight.give_boon("rash")
    run = fight.session.run
    for comparing, command in (
        (lambda: compare_wearing(run, 0, "3", "2"), Wear("3", "2")),
        (lambda: compare_taking_off(run, 0, "1"), TakeOff("1")),
    ):
        checksum, before, comparison = fight.checksum(), lines(fight), comparing()
        assert fight.checksum() == checksum
        fight.command(command)
        changed = {
            title: e.value
            for title, e in lines(fight).items()
            if title not in before or before[title].value != e.value
        }
        assert {each.title: each.after for each in comparison.changes} == changed != {}


def test_a_piece_that_is_not_owned_is_compared_with_the_one_that_it_would_replace(fight):
    give_gear(fight, ("lead", 1), ("nail", 1))
    comparison = compare_wearing(fight.session.run, 0, Piece("nail", "common", 2))
    assert comparison.replaces.title == "Lead"
    verdicts = {each.title: each.verdict for each in comparison.changes}
    assert verdicts == {"Attack": "better", "Speed": "better", "Max poise": "worse"}


def test_a_build_has_each_boon_once_and_only_what_is_worn(fight):
    give_gear(fight, ("nail", 1), ("nail", 1), ("lead", 1))
    for _ in range(2):
        fight.give_boon("rash")
    run = fight.session.run
    assert [(e.title, e.rank) for e in build_cards(run, run.players[0])] == [
        ("Rash", 2),
        ("Nail", 1),
        ("Nail", 1),
    ]


def test_a_stat_must_be_named_after_an_attribute():
    with pytest.raises(ContentError, match="attack_power"):
        Fight(overrides={"stats.atack_power": {"title": "Attack"}})
