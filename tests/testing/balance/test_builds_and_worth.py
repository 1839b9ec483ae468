import json

import pytest
from click.testing import CliRunner
from scipy.stats import sem

from game.cli import main
from game.content.boons import Boon
from game.driver.starting_build import parse_build
from game.testing import Fight
from game.testing.balance.match import MatchResult
from game.testing.balance.trials import trials_of
from game.testing.balance.worth import Fights, worth_of

BOONS = """
[boons.twice]
title = "Twice"
description = "Stronger."
ranks = 2
modifiers = [{ attribute = "light_damage_scale", op = "multiply", magnitude = [1.5, 2] }]

[boons.dud]
title = "Dud"
description = "Faster on foot."
modifiers = [{ attribute = "move_speed", op = "multiply", magnitude = 2 }]
"""


def test_rows_vary_difficulty_hero_and_build_and_their_commands_play_them(yard, words_of):
    choices = "--difficulty=easy --difficulty=hard --hero=hero --hero=seer --build=none --build=ox_heart:2"
    rows = yard.variants(*choices.split(), "--runs=1", "--ticks=1", "--workers=1")

    assert [(row["difficulty"], row["hero"], row["build"]) for row in rows] == [
        (difficulty, hero, build)
        for difficulty in ("easy", "hard")
        for hero in ("hero", "seer")
        for build in ("none", "ox_heart:2")
    ]
    health = [row["fights"][0]["health"] for row in rows]
    assert all(bare < built for bare, built in zip(health[::2], health[1::2], strict=True))
    assert health[0] not in (health[2], health[4])
    assert {"seer", "hard", "ox_heart:2"} <= set(words_of(rows[-1]["command"]))


def test_worth_finds_a_known_gain_and_no_gain_and_is_on_the_page(yard, words_of, tmp_path):
    (data := yard.folder / "assets" / "data").mkdir(parents=True)
    (data / "boons.toml").write_text(BOONS)
    gentle = "--set=weapons.axe.base_damage=200", "--set=weapons.club.base_damage=0"
    page = tmp_path / "report.html"
    (row,) = yard.variants(*gentle, "--worth=twice:2", "--worth=dud", "--workers=1", f"--html={page}")
    twice, dud = row["worth"]

    assert twice["damage_rate"]["mean"] == pytest.approx(1, abs=0.1)
    assert dud["damage_rate"] == dud["time"] == {"mean": 0, "error": 0}
    assert "<td>twice:2</td>" in page.read_text(encoding="utf-8")
    _, *words = words_of(twice["with_it"]["command"])
    again = json.loads(CliRunner().invoke(main, [*words, "0", "--json"]).stdout.splitlines()[-1])
    assert again["ticks"] == twice["with_it"]["fights"][0]["ticks"]


def test_worth_pairs_fights_by_seed_and_times_only_those_won_both_ways():
    def fights(*results):
        played = [MatchResult(*each, "yard", {"axe": 60}, {"club": each[2]}, None, 1) for each in results]
        return Fights("none", "", played, [])

    without = fights((0, "won", 100), (1, "won", 300), (2, "lost", 10), (3, "won", 999))
    worth = worth_of("boon", 1, fights((0, "won", 90), (1, "won", 210), (2, "won", 500)), without)

    assert (worth.pairs, worth.wins) == (3, 1)
    assert (worth.time.mean, worth.time.error) == pytest.approx((-0.25, sem([-10, -90]) / 200))
    assert (worth.damage_taken.mean, worth.damage_taken.error) == pytest.approx((130, sem([-10, -90, 490])))


@pytest.mark.parametrize("hero", ["hero", "seer"])
def test_every_boon_is_tried_in_a_build_that_could_be_offered_it(hero):
    run = Fight(hero=hero).session.run
    boons = run.rules.all(Boon)
    trials = trials_of(run, parse_build(run.rules, "ember_edge:2"), ["all"])

    assert ("blood_frenzy" in [each.boon for each in trials]) == (hero == "hero")
    for boon, _, with_it, without_it in trials:
        held = [boons[name] for name in {each.name for each in without_it}]
        moves = [each.move for each in (*held, boons[boon]) if each.move]
        assert [each.name for each in with_it if each not in without_it] == [boon]
        assert {family for each in held for family in each.families} >= set(boons[boon].needs)
        assert len(moves) == len(set(moves))
