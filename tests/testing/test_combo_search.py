"""The search finds cheap tricks where there are some, and the shipped weapons have none."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.testing import Fight
from game.testing.combos import search_combos
from game.testing.loading import load_rules

FIRST_RELEASE = Path(__file__).parents[1] / "stored" / "0.1.0" / "init"


def test_it_finds_the_block_cancel_of_the_first_release():
    taught = 'weapons.axe.combo=["light", "light", "light", "heavy"]'
    options = "--content", str(FIRST_RELEASE), "--set", taught, "--weapon", "axe", "--top", "1"
    result = CliRunner().invoke(main, ["combos", *options, "--json", "--check"])

    report = json.loads(result.stdout)
    (axe,) = report["rankings"]
    best = axe["loops"][0]
    assert [press["action"] for press in best["presses"]] == ["light", "block"]
    assert best["cancels"]
    assert (best["damage_per_second"], axe["taught"]) == (pytest.approx(69, abs=1), pytest.approx(45, abs=1))
    assert "the cancel (light, block)" in report["problems"][0]
    assert result.exit_code == 1


@pytest.mark.parametrize("weapon", ["axe", "spear"])
def test_no_loop_outdoes_a_shipped_combo(weapon):
    (ranking,) = search_combos(load_rules(None, None), weapons=[weapon], top=1)

    assert any(loop.taught for loop in ranking.loops)
    assert any(loop.cancels for loop in ranking.loops)
    assert not list(ranking.problems())


def in_a_heavy_attacks_recovery():
    fight = Fight()
    fight.tap("heavy")
    fight.run(2)
    fight.run_until(lambda: not fight.hero.has_tag("Shared.Status.Committed"))
    return fight


def ticks_until_the_next_attack(fight):
    began = fight.tick
    while not fight.activations.where(ability="axe_light"):
        fight.tap("light")
        fight.run()
    return fight.tick - began


@pytest.mark.parametrize("defence", ["block", "roll"])
def test_a_defence_cancels_recovery_at_once_and_brings_the_next_attack_no_sooner(defence):
    uncut = in_a_heavy_attacks_recovery()
    recovery = uncut.run_until(lambda: not uncut.hero.is_using("axe_heavy"))
    fight = in_a_heavy_attacks_recovery()

    fight.tap(defence)
    fight.run()

    assert fight.hero.is_using(defence)
    assert ticks_until_the_next_attack(fight) >= recovery - 1


def test_a_counter_does_not_wait_for_a_cancelled_recovery():
    fight = in_a_heavy_attacks_recovery()
    fight.tap("block")
    fight.run()
    fight.hero.apply("counter_ready")
    assert ticks_until_the_next_attack(fight) == 1
