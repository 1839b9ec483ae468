"""Making an ability, using it at once, and saving it to a file of its own."""

import pytest

from game.checking.report import warnings_for
from game.content.key_paths import changes_between
from game.driver import Session
from game.lab.inspector.panel import KEYS
from game.lab.keys import LAB
from game.lab.tuning.new_ability import create_ability, key_choices, name_from, starting_points
from game.lab.tuning.tuner import RefusedError
from game.sim.players.kit import kit_of
from game.sim.rewards.skills import put_on_key
from game.testing import Fight
from game.view.controls.defaults import OPENING_CHARACTER, READING


def create(tuner, original, typed="Storm Lash!", action=""):
    rules = tuner.live_content.rules
    start = next(each for each in starting_points(rules) if each.name == original)
    key = next(each for each in key_choices(rules, "hero") if each.action == action)
    return create_ability(tuner, start, typed, "hero", key)


def test_a_key_that_is_offered_as_free_does_nothing_else_in_a_fight(shipped):
    contexts = LAB, KEYS, OPENING_CHARACTER, READING
    used = {label for each in contexts for binding in each.bindings for label in each.labels(binding.action)}
    offered = []
    while free := [each.key for each in key_choices(shipped, "hero", offered) if each.is_new]:
        offered += free
    assert offered
    assert not used.intersection(offered)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        (" Storm  Lash! ", "storm_lash"),
        ("Éclair's 2", "eclairs_2"),
        ("3 Bolts", "ability_3_bolts"),
        ("雷", "ability"),
    ],
)
def test_a_typed_name_becomes_a_key(live_content, typed, key):
    assert name_from(typed, live_content.rules) == (key, " ".join(typed.split()))


@pytest.mark.parametrize("typed", ["", "?!", "FIRE ball", "chain lightning", "x" * 41])
def test_an_empty_taken_or_long_name_is_refused(live_content, typed):
    with pytest.raises(RefusedError, match="name"):
        name_from(typed, live_content.rules)


def test_it_is_on_its_key_in_the_running_fight_until_it_is_undone(tuner, live_content):
    session = Session(live_content.rules, live_content.level)

    def on_q():
        live_content.apply_to(session)
        session.step()
        return kit_of(session.run.heroes[0])["fireball"].ability.name

    create(tuner, "spell", action="fireball")
    assert on_q() == "storm_lash"
    tuner.undo()
    assert on_q() == "fireball"
    assert not live_content.edits

    put_on_key(session.run.players[0], session.run.heroes[0], "slam", "fireball")
    create(tuner, "spell", action="fireball")
    assert on_q() == "storm_lash"
    on_its_input = [
        e for e in session.run.heroes[0].system.abilities() if e.input == "InputTag.Skill.Fireball"
    ]
    assert len(on_its_input) == 1


def test_a_saved_copy_deals_what_the_original_does_and_changes_nothing_else(tuner, folder):
    before = tuner.live_content.rules.data
    create(tuner, "axe_heavy")
    (file,) = tuner.save()
    assert file == folder / "assets/data/storm_lash.toml"
    rules = tuner.live_content.rules
    assert all(each.old is None or each.path == ("tags",) for each in changes_between(before, rules.data))
    assert [each for each in warnings_for(rules) if each.file == str(file)] == []

    def damage(action):
        fight = Fight(seed=1, content=folder)
        guardian = fight.spawn("guardian", at=(40, 0), ai=False)
        fight.tap(action)
        fight.run(40)
        return guardian["max_health"] - guardian["health"]

    assert damage("storm_lash_key") == damage("heavy") > 0


def test_a_copy_has_its_own_parts_and_shares_the_rest(tuner):
    create(tuner, "skill_burning_ground")
    written = repr(tuner.live_content.edits)
    assert ("zones", "storm_lash_flames") in tuner.live_content.edits
    assert "skill_" not in written
    assert tuner.value(("abilities", "storm_lash", "settings", "effects")) == ["global_cooldown"]


def test_a_file_of_that_name_is_left_alone_and_undoing_removes_only_the_new_one(tuner, folder):
    (theirs := folder / "assets/data/Storm_Lash.toml").write_text("# Notes\n")
    create(tuner, "bursting_shield")
    (file,) = tuner.save()
    assert file.name == "storm_lash_2.toml"
    tuner.undo()
    tuner.save()
    assert not file.exists()
    assert theirs.read_text() == "# Notes\n"
