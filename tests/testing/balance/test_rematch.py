"""Bots play one encounter of a recording again, under the old rules and the new."""

import os
import random
import sys
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from game.bots import make_bot
from game.content.level import Area, Encounter, Level, Spawn, Wave
from game.content.loader import ContentLoader
from game.content.overrides import with_overrides
from game.driver import Session
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.new_ability import create_ability, key_choices, starting_points
from game.lab.tuning.tuner import Tuner
from game.sim.commands import Place, PutOnKey, Reseed, SetAttribute
from game.sim.registry import CODE
from game.testing.balance import local_pool
from game.testing.balance.match import MatchResult
from game.testing.balance.rematch import Rematch, play_rematch
from game.testing.balance.verdict import mean_interval, rows_of, use_rows, verdict

WAVE = Wave((Spawn("guardian", (380, 0), elite=1),))
AMBUSH = Area.box(250, -50, 350, 50)
HALL = Level(
    "hall",
    encounters=(
        Encounter("ambush", (WAVE,), triggers=(AMBUSH,)),
        Encounter("later", (WAVE,), after="ambush"),
    ),
)

MOD = """
from game.sim.combat.damage import damage

CODE = {"modded_damage": damage}
"""


@pytest.fixture(scope="module")
def strong(shipped):
    return with_overrides(shipped, {"weapons.axe.base_damage": 900})


def ambushed(rules):
    """A wounded hero, ten ticks into the hall's first fight."""
    session = Session(rules, HALL, 7, "hard")
    session.play_out(20)
    hero = session.run.players[0].hero
    session.command(SetAttribute(hero, "health", 61))
    session.command(Place(hero, AMBUSH.centre))
    session.play_out(30)
    return session


def test_it_is_the_players_encounter_and_the_fight_that_is_watched_is_the_one_that_was_played(
    shipped, strong
):
    session = ambushed(shipped)
    assert Rematch.at(session, 10, lambda _: strong) is None
    rematch = Rematch.at(session, 30, lambda _: strong)
    result = play_rematch(rematch.setup, "expert", "new", 1)
    watched = rematch.session_of(result)
    run = watched.run
    assert (run.tick, run.difficulty, run.heroes[0].system["health"], run.rules) == (21, "hard", 61, strong)

    watched.seek(watched.recording.ticks)
    assert (result.match.outcome, run.level_state.beaten) == ("won", ["ambush"])
    assert (run.tick - 21, run.heroes[0].system["health"]) == (result.match.ticks, result.match.health)


def test_another_seed_changes_the_luck_and_not_the_elites(shipped):
    def met(*commands):
        session = ambushed(shipped)
        for command in commands:
            session.command(command)
        while not session.run.encounter.enemies:
            session.step()
        return session.run.fighter(session.run.encounter.enemies[0]).elite, session.run.world.seed

    elites, seeds = zip(met(), *(met(Reseed(1), Reseed(seed)) for seed in (2, 3, 4)), strict=True)
    assert (len(set(elites)), seeds) == (1, (7, 2, 3, 4))


def test_in_survival_it_is_the_wave_on_screen(strong):
    session = Session(strong, Level("pit", waves=(Wave((Spawn("guardian", (80, 0)),)),), mode="survival"))
    run, session.bot = session.run, make_bot("expert")
    while run.encounter.wave < 2 and run.tick < 3000:
        session.step()
    rematch = Rematch.at(session, run.tick, lambda rules: rules)
    match = play_rematch(rematch.setup, "expert", "old", 1).match
    assert (rematch.title, rematch.tick, match.outcome) == ("pit, wave 2", run.tick, "won")
    assert match.dealt


def test_in_training_the_bot_keeps_the_weapon_and_has_the_skills_from_the_rack(shipped):
    session = Session(shipped, ContentLoader(CODE).level("training", shipped))
    session.play_out(5)
    session.command(PutOnKey("skill_chain_lightning", "slam"))
    setup = replace(Rematch.at(session, 5, lambda rules: rules).setup, ticks=300)
    result = play_rematch(setup, "expert", "old", 1)
    assert result.uses["skill_chain_lightning"]
    assert result.uses["axe_light"]


def test_a_spawned_worker_of_low_priority_has_the_edits_and_the_folders_python(mod_folder):
    folder = mod_folder("")
    (folder / "behaviours.py").write_text(MOD)
    edits = {"weapons.axe.base_damage": 900, "effects.damage.executions.0.calculation": "modded_damage"}
    rules = ContentLoader(CODE, folder).rules(edits)
    setup = Rematch.at(ambushed(rules), 30, lambda same: same, [folder]).setup
    with local_pool(1, "spawn", low_priority=True) as pool:
        assert pool.submit(play_rematch, setup, "novice", "new", 1).result() == play_rematch(
            setup, "novice", "new", 1
        )
        assert sys.platform == "win32" or pool.submit(os.nice, 0).result() >= 10


def fights(dice, win_rate=0.7, seconds=60, taken=50):
    return [
        MatchResult(
            seed,
            "won" if dice.random() < win_rate else "lost",
            round(dice.gauss(seconds, 9) * 60),
            "",
            {},
            {"": dice.gauss(taken, 15)},
            None,
            0,
        )
        for seed in range(30)
    ]


def judged(old, new):
    pairs = list(zip(old, new, strict=True))
    return verdict(rows_of(pairs), pairs, "novice")


def test_chance_alone_seldom_gets_a_verdict():
    dice = random.Random(1)
    headings = [judged(fights(dice), fights(dice))[0] for _ in range(100)]
    assert headings.count("No clear difference") >= 95


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"seconds": 40, "taken": 20}, ("Easier", "The novice bot wins sooner and takes less damage.")),
        ({"win_rate": 0}, ("Harder", "The novice bot wins less often.")),
        ({"seconds": 40, "taken": 90}, ("Mixed", "The novice bot wins sooner and takes more damage.")),
        ({}, ("No difference", "Each of the novice bot's fights went the same under both sets of rules.")),
    ],
)
def test_the_verdict_names_only_what_changed(change, expected):
    assert judged(fights(random.Random(1)), fights(random.Random(1), **change)) == expected


@pytest.mark.parametrize(("count", "from_a_table"), [(5, 4.604), (30, 2.756)])
def test_a_margin_is_students(count, from_a_table):
    values = range(count)
    margin = mean_interval(values).high - fmean(values)
    assert margin == pytest.approx(from_a_table * stdev(values) / count**0.5, rel=0.02)


def test_a_new_ability_on_a_new_key_is_used_and_counted(shipped):
    tuner = Tuner(LiveContent(ContentLoader(CODE), {}, "training"))
    create_ability(tuner, starting_points(shipped)[0], "Zap", "hero", key_choices(shipped, "hero")[0])
    new = tuner.live_content.rules
    rematch = Rematch.at(ambushed(shipped), 30, lambda _: new)
    setup = replace(rematch.setup, ticks=300)
    results = [tuple(play_rematch(setup, "novice", side, 1) for side in ("old", "new"))]
    row = use_rows(results, rematch)[0]
    assert (row.measure.name, row.old.value, row.new.value > 0) == ("Uses of Zap", 0, True)
