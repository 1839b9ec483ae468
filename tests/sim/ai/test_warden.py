"""The Warden asks for parries, and the cistern that it ends still takes an older saved game."""

from itertools import count

import pytest

from game.content.paths import LEVELS
from game.content.tiled import load_level
from game.driver.scenes.builder import SceneBuilder
from game.sim.commands import Resume
from game.sim.level.progression import Progress

ONLY_RESPONDS = pytest.mark.fight(overrides={"abilities.warden_mind.settings.attacks": []})
OLD_FIGHTS = ("sluice", "reliquary", "rot", "deep")
OLD_CHECKPOINTS = [
    (720.0, 412.44399999999996),
    (1568.0, 412.44399999999996),
    (2400.0, 412.44399999999996),
    (2399.5, 1340.444),
]


@pytest.fixture
def warden(fight):
    fight.hero["max_health"] = fight.hero["health"] = 5000
    return fight.spawn("warden", at=(70, 0), ai=False)


def meet(fight, warden, ability, *, parry):
    """Raises the shield just before each blow, or holds it up throughout. Returns how each blow ended."""
    began = fight.tick
    if not parry:
        fight.hold("block")
        fight.run(ticks=20)
    warden.use(ability)
    while warden.is_using(ability):
        blade = warden.system.playback and warden.system.playback.section.windows.get("blade")
        if parry and blade and round(warden.frame) == blade.start - 3:
            fight.tap("block")
        fight.run(ticks=1)
    return [hit.result for hit in fight.hits.after(began).where(victim=fight.hero)]


def test_parries_wear_down_posture_and_do_not_stop_the_string(fight, warden):
    assert meet(fight, warden, "warden_long_string", parry=True) == ["perfect"] * 3
    assert 0 < warden["posture"] < 0.7 * warden["max_posture"]


def test_plain_blocks_leave_its_posture_whole_and_break_the_guard(fight, warden):
    assert meet(fight, warden, "warden_long_string", parry=False) == ["blocked"] * 3
    assert warden["posture"] == warden["max_posture"]
    assert fight.activations.where(ability="guard_break")


def test_the_second_phase_changes_both_strings(fight, warden):
    warden["health"] = warden["max_health"] / 3
    warden.use("warden_unbind")
    fight.run_until(lambda: not warden.is_using("warden_unbind"))
    assert meet(fight, warden, "warden_long_string", parry=True) == ["perfect"] * 4
    warden["posture"] = warden["max_posture"]
    assert meet(fight, warden, "warden_short_string", parry=True) == ["perfect", "perfect", "damage"]


def test_a_broken_posture_ends_the_string_and_is_the_big_opening(fight, warden):
    usual_defence, warden["posture"] = warden["defense_power"], 1
    assert meet(fight, warden, "warden_long_string", parry=True) == ["perfect"]
    assert warden["defense_power"] <= usual_defence / 2
    assert fight.run_until(lambda: not warden.is_using("warden_broken")) > 120
    assert (warden["defense_power"], warden["posture"]) == (usual_defence, warden["max_posture"])


def test_a_wave_that_is_sent_back_costs_it_posture(fight, warden):
    warden.place((220, 0))
    warden.use("warden_wave")
    fight.run_until(lambda: any(each.position[0] < 55 for each in fight.projectiles))
    fight.tap("block")
    fight.run_until(lambda: fight.damage(victim=warden))
    assert warden["posture"] < 0.9 * warden["max_posture"]


@ONLY_RESPONDS
@pytest.mark.parametrize(("away", "answer"), [(150, "warden_lunge"), (260, "warden_wave")])
def test_it_answers_a_drink_at_once(fight, away, answer):
    warden = fight.spawn("warden", at=(away, 0))
    fight.run_until(lambda: not warden.has_tag("Shared.Status.Rooted"))
    warden.place((away, 0))
    fight.hero["health"] /= 2
    fight.tap("flask")
    fight.run_until(lambda: warden.is_using(answer), within=5)
    fight.run_until(lambda: fight.damage(victim=fight.hero), within=75)


@ONLY_RESPONDS
def test_it_guards_against_mashing_and_then_strikes_back(fight):
    warden, ticks = fight.spawn("warden", at=(56, 0)), count()
    fight.run_until(lambda: not warden.has_tag("Shared.Status.Rooted"))
    while not fight.activations.where(ability="warden_riposte"):
        assert next(ticks) < 100
        fight.move(*warden.position)
        fight.tap("light")
        fight.run(ticks=6)
    assert len(fight.hits.where(victim=warden, result="blocked")) >= 2


def test_its_posture_is_on_the_boss_bar(fight, warden):
    warden["posture"] = warden["max_posture"] / 4
    (bar,) = SceneBuilder(fight.session.run).frame().boss.resources
    assert (bar.name, bar.gauge.share) == ("posture", 0.25)


def test_the_cistern_keeps_the_checkpoints_and_fights_that_saved_games_name():
    cistern = load_level(LEVELS / "cistern.tmx")
    assert set(OLD_CHECKPOINTS) <= {area.centre for area in cistern.checkpoints}
    assert {fight.name for fight in cistern.encounters} >= {*OLD_FIGHTS, "warden"}


def test_a_game_saved_after_the_last_older_fight_goes_on_to_the_warden(new_fight):
    fight = new_fight(level="cistern", bot="expert")
    fight.command(Resume(Progress("cistern", OLD_CHECKPOINTS[-1], OLD_FIGHTS, items=("spear",))))
    fight.run(ticks=1)
    assert fight.hero.position == pytest.approx(OLD_CHECKPOINTS[-1], abs=40)
    fight.run_until(lambda: fight.enemies, within=1500)
    assert [enemy.character for enemy in fight.enemies] == ["warden"]
