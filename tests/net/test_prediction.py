"""What a guest sees, over links that delay, lose, repeat and reorder."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from game.driver.scenes import SceneBuilder
from game.sim.commands import Place
from game.sim.entities.projectile import Projectile
from game.sim.happenings import Hit
from game.sim.physics.geometry import distance
from tests.net.helpers import assert_agree

FAR = 300


def statuses(fight):
    return [(each.key.ability, each.status) for each in fight.guest.client.predictions]


@pytest.mark.parametrize(
    ("action", "ability"),
    [("light", "axe_light"), ("roll", "roll"), ("block", "block"), ("fireball", "fireball")],
)
def test_a_move_starts_on_the_tick_of_the_press(new_linked, action, ability):
    fight = new_linked(latency=250)
    fight.tap(action)
    fight.run(1)
    assert fight.guest.hero.system.abilities(ability)[0].active
    assert not fight.hero.is_using(ability)
    fight.run(30)
    assert statuses(fight) == [(ability, "accepted")]


def test_a_guest_charges_lunges_and_drinks_as_the_host_does(new_linked):
    fight = new_linked(latency=100)
    fight.hero["health"] = 30
    fight.aim_assist("strong")
    fight.run(15)
    fight.tap("roll")
    fight.run(14)
    fight.tap("light")
    fight.run_until(lambda: fight.hero.section == "roll_attack", within=20)
    fight.run(30)
    fight.hold("heavy")
    fight.run(60)
    fight.release("heavy")
    fight.run_until(lambda: fight.hero.section == "charged", within=20)
    fight.run(45)
    fight.tap("flask")
    fight.run(90)
    assert {status for _, status in statuses(fight)} == {"accepted"}
    assert fight.guest.hero.system["health"] == fight.hero["health"] > 30
    assert fight.guest.hero.system["flask"] == fight.hero["max_flask"] - 1
    assert fight.guest.hero.position == pytest.approx(fight.hero.position, abs=0.01)


def test_walking_starts_at_once_and_a_steady_link_needs_no_correction(new_linked):
    fight, places = new_linked(latency=250), []
    fight.move(1, 0)
    for _ in range(40):
        fight.run(1)
        places.append(fight.guest.hero.position[0])
    assert places[0] > 0
    assert places[5:] == pytest.approx([places[5] + 2 * tick for tick in range(35)])


@pytest.mark.parametrize("trouble", ["mana", "stun"])
def test_a_cast_that_the_host_refuses_is_undone(linked, trouble):
    hero = linked.guest.hero.system
    linked.hero.remove("mana_regeneration")
    linked.hero.grant("stunned")
    linked.run(30)
    linked.tap("fireball")
    if trouble == "mana":
        linked.hero["mana"] = 3
    else:
        linked.hero.apply("stun")
    linked.run(1)
    assert hero["mana"] < 100
    assert hero.has_tag("State.Cooldown")
    linked.run(45)
    assert statuses(linked) == [("fireball", "rejected")]
    assert hero["mana"] == (3 if trouble == "mana" else 100)
    assert not hero.has_tag("State.Cooldown")
    assert not linked.guest.run.entities.of(Projectile)


def test_a_speed_that_the_guest_did_not_know_of_wins(linked):
    linked.move(1, 0)
    linked.hero["move_speed"] = 240
    linked.run(30)
    linked.move(0, 0)
    linked.run(70)
    assert linked.hero.position[0] > 100
    assert linked.guest.hero.position == linked.hero.position


def test_a_wall_that_the_guest_did_not_know_of_stops_it_without_a_jump(linked):
    linked.move(1, 0)
    linked.wall((16, -99), (60, 99))
    places = [0]
    for _ in range(90):
        linked.run(1)
        places.append(linked.guest.hero.position[0])
    assert places[-1] == pytest.approx(4, abs=0.01)
    assert max(before - after for before, after in pairwise(places)) <= (max(places) - 4) / 4 + 0.1


def test_no_cue_blow_or_projectile_is_doubled_or_lost(linked):
    linked.spawn("guardian", at=(40, 0), ai=False)
    linked.spawn("guardian", at=(FAR, 0), ai=False)
    linked.run(15)
    most_in_flight = 0
    for action in ("light", "light", "heavy", "roll", "fireball", "block"):
        linked.tap(action)
        for _ in range(60 if action in ("heavy", "fireball") else 35):
            linked.run(1)
            most_in_flight = max(most_in_flight, len(linked.guest.run.entities.of(Projectile)))
    linked.enemies[1].remove("burn")
    linked.run(40)
    shown, fired = (Counter((cue.tag, cue.kind) for cue in log) for log in (linked.cues_seen, linked.cues))
    assert {cue: count for cue, count in shown.items() if cue[1] == "executed"} == {
        cue: count for cue, count in fired.items() if cue[1] == "executed"
    }
    assert all(shown[cue] <= count for cue, count in fired.items())
    assert [hit.damage for hit in linked.seen if isinstance(hit, Hit)] == [hit.damage for hit in linked.hits]
    assert len(linked.hits) >= 4
    assert most_in_flight == 1


def test_once_it_is_quiet_the_guest_agrees_on_everything(linked):
    enemies = [
        linked.spawn(name, at=(60, 30 * place)) for place, name in enumerate(["guardian", "shaman", "brute"])
    ]
    linked.hero.apply("unharmed")
    linked.hand_to("random")
    linked.run(150)
    linked.hand_to(None)
    for enemy in enemies:
        enemy["health"] = 0
    linked.spawn("guardian", at=(FAR, FAR), ai=False)
    linked.hero["mana"] = 100
    linked.run(220)
    assert_agree(linked.session.run, linked.guest.run)
    assert linked.guest.client.predicted > 3
    assert "pending" not in dict(statuses(linked)).values()


def test_a_spell_is_cast_as_often_at_150_ms_as_at_0(new_linked, fight_options):
    free = fight_options["overrides"] | {
        "abilities.fireball.cost.mana": 0,
        "abilities.fireball.cooldown": 0.7,
    }

    def seconds_for_six(**link):
        fight = new_linked(overrides=free, **link)
        for _ in range(320):
            fight.tap("fireball")
            fight.run(1)
        casts = [cast.tick for cast in fight.activations.where(ability="fireball")]
        return (casts[6] - casts[0]) / 60

    assert seconds_for_six(latency=150, jitter=30, loss=0.1) <= 1.03 * seconds_for_six(latency=0)


def test_others_glide_between_updates_and_a_teleport_does_not(new_linked):
    fight = new_linked(latency=100, invulnerable=True)
    enemy, places = fight.spawn("guardian", at=(FAR, 0)), []
    fight.run_until(lambda: enemy.position[0] < FAR - 30)
    for _ in range(30):
        fight.run(1)
        places.append(fight.guest.run.fighters[enemy.id].position)
    assert [distance(*pair) for pair in pairwise(places)] == pytest.approx([1.5] * 29, abs=0.1)
    fight.command(Place(enemy.id, (-FAR, 0)))
    fight.run_until(lambda: fight.guest.run.fighters[enemy.id].position[0] < 150)
    assert fight.guest.run.fighters[enemy.id].position[0] < 10 - FAR


def test_a_guest_sees_an_enemys_warning_on_the_ground(new_linked):
    fight = new_linked(invulnerable=True)
    brute = fight.spawn("brute", at=(60, 0), ai=False)
    fight.run_until(lambda: not brute.section)
    brute.use("brute_smash")
    fight.run_until(lambda: fight.guest.frame.warnings)
    (seen,), (true,) = fight.guest.frame.warnings, SceneBuilder(fight.session.run).frame().warnings
    assert seen.radius == true.radius
    assert seen.ticks_left == true.ticks_left - (fight.guest.run.tick - fight.session.run.tick)


@pytest.mark.parametrize("latency", [0, 250])
def test_a_parry_timed_by_eye_lands(new_linked, latency):
    fight = new_linked(latency=latency)
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    fight.run_until(lambda: not guardian.section)
    fight.run(30)
    guardian.use("club_smash")
    seen = fight.guest.run.fighters[guardian.id].system
    fight.run_until(lambda: seen.playback)
    fight.run_until(lambda: seen.playback.position >= seen.playback.section.windows["blade"].start - 2)
    fight.hold("block")
    fight.run(60)
    assert [hit.result for hit in fight.hits] == ["perfect"]


def test_a_blow_lands_over_a_narrow_link(new_linked):
    wide, narrow = (new_linked(**link) for link in ({}, {"bandwidth": 12}))
    assert narrow.rehearsal.network.ticks > wide.rehearsal.network.ticks + 60
    narrow.spawn("guardian", at=(40, 0), ai=False)
    narrow.run(30)
    narrow.tap("light")
    narrow.run(60)
    assert [hit.id for hit in narrow.seen if isinstance(hit, Hit)] == [hit.id for hit in narrow.hits] != []


def test_the_manuals_example_runs():
    page = Path(__file__).resolve().parents[2] / "docs" / "co-op.md"
    (example,) = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    exec(compile(example, str(page), "exec"), {})
