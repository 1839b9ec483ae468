"""What each kind of step does."""

from pathlib import Path

import pytest

from game.content.overrides import with_overrides
from game.sim.forecast.moves import opening_move
from game.sim.limits import LimitError
from game.sim.montages import Montage
from game.sim.scripts.running import PendingScript
from game.testing import Fight, LinkedFight

SPELLS = Path(__file__).with_name("spells")


@pytest.fixture
def fight():
    return Fight(content=SPELLS)


def cast(caster, spell):
    caster.grant(f"t_{spell}")
    caster.use(f"t_{spell}")


def bases(fight):
    scales = (
        fight.actor(h.victim)["defense_power"] / fight.actor(h.attacker)["attack_power"] for h in fight.hits
    )
    return [round(hit.damage * scale, 6) for hit, scale in zip(fight.hits, scales, strict=True)]


@pytest.mark.parametrize(
    ("spell", "found"),
    [("circle", [0, 1, 2]), ("cone", [0, 2]), ("line", [0, 3]), ("farthest", [2]), ("where", [3])],
)
def test_a_search_finds_the_bodies_in_its_shape_and_in_sight(fight, spell, found):
    places = [(40, 0), (-60, 0), (60, 66), (180, 14), (0, -90)]
    crowd = [fight.spawn("dummy", at=at, ai=False) for at in places]
    fight.wall((-20, -60), (20, -50))
    cast(fight.hero, spell)
    assert [hit.victim for hit in fight.hits] == [crowd[index].id for index in found]


def test_the_weakest_is_whoever_has_the_least_share_of_its_health(fight):
    small, large, middling = (fight.spawn("guardian", at=(x, 0), ai=False) for x in (50, 100, 150))
    for enemy, health, most in (small, 18, 20), (large, 100, 400), (middling, 50, 100):
        enemy["max_health"] = most
        enemy["health"] = health
    cast(fight.hero, "weakest")
    assert [hit.victim for hit in fight.hits] == [large.id, middling.id, small.id]


def test_a_searchs_cue_has_its_shape(fight):
    cast(fight.hero, "line")
    (cue,) = [each for each in fight.cues if each.tag == "GameplayCue.Blast.Slam"]
    assert (cue.location, cue.end, cue.width) == ((0, 0), (200, 0), 10)


def test_allies_include_the_caster(fight):
    fight.hero["health"] = 60
    cast(fight.hero, "mend")
    assert fight.hero["health"] == 67


@pytest.mark.parametrize("enemy", ["dummy", "dummy_blocker"])
def test_dealt_is_what_got_past_the_shield(fight, enemy):
    fight.spawn(enemy, at=(60, 0))
    fight.run(40)
    cast(fight.hero, "drain")
    assert fight.hero["rage"] == fight.damage()
    assert [hit.result for hit in fight.hits] == ["damage" if enemy == "dummy" else "blocked"]


@pytest.mark.parametrize(
    ("spell", "wall", "ends_at"),
    [
        ("dash", None, 150),
        ("dash", "low", 60),
        ("blink", None, 150),
        ("blink", "low", 150),
        ("blink", "tall", 60),
    ],
)
def test_only_a_blink_crosses_a_low_wall(fight, spell, wall, ends_at):
    if wall:
        fight.wall((60 + fight.hero.fighter.radius, -99), (100, 99), low=wall == "low")
    cast(fight.hero, spell)
    fight.run(20)
    assert fight.hero.position == pytest.approx((ends_at, 0), abs=1.1)


def test_a_pull_and_a_push_ignore_mass(fight):
    boss = fight.spawn("colossus", at=(200, 0), ai=False)
    touching = boss.fighter.radius + fight.hero.fighter.radius
    cast(fight.hero, "pull")
    fight.run(20)
    assert (boss.position[0], fight.hero.position[0]) == pytest.approx((touching, 0), abs=1.1)
    cast(fight.hero, "push")
    fight.run(20)
    assert boss.position[0] == pytest.approx(touching + 50, abs=1.1)


def test_a_summoned_ally_kills_for_its_caster_until_its_time_is_up(fight):
    enemy = fight.spawn("guardian", at=(110, 0), ai=False)
    enemy["health"] = 1
    cast(fight.hero, "ally")
    fight.hero.use("t_ally")
    (ally,) = fight.hero.fighter.living_summons()
    assert (ally.position, ally.team) == ((50, 0), fight.hero.fighter.team)
    fight.restore(fight.snapshot())
    fight.run(479)
    assert [each.actor for each in fight.events if each.tag == "Shared.Event.Kill"] == [fight.hero.id]
    assert fight.actor(ally.id).alive
    fight.run(1)
    assert not fight.actor(ally.id).alive


@pytest.mark.parametrize("frames", [0, 1, 5])
def test_hit_pause_holds_a_dash_for_just_its_length(fight, frames):
    cast(fight.hero, "dash")
    fight.run(2)
    fight.hero.fighter.pause(frames)
    assert fight.run_until(lambda: fight.hero.position[0] > 149) == 10 + frames


def test_helpers_appear_evenly_round_their_caster(fight):
    cast(fight.hero, "ring")
    assert [each.position for each in fight.hero.fighter.living_summons()] == [(0, 60), (0, -60)]


def test_a_scripted_blow_during_a_step_reaches_as_far_as_the_bots_expect(fight):
    reach = opening_move(fight.rules, "t_lunge", 1).reach
    assert reach > 30  # the blow's own radius
    fight.spawn("dummy", at=(reach + fight.rule("characters.dummy.radius"), 0), ai=False)
    cast(fight.hero, "lunge")
    fight.run(20)
    assert fight.hits


def test_a_repeat_keeps_its_count_and_variables_through_a_restore_and_a_reload(fight):
    fight.spawn("dummy", at=(60, 0))
    cast(fight.hero, "volley")
    fight.run(8)
    fight.restore(fight.snapshot())
    fight.session.use_rules(with_overrides(fight.rules, {"abilities.t_volley.settings.do": []}))
    fight.run(30)
    assert bases(fight) == [5, 10, 15]
    assert [hit.tick for hit in fight.hits] == [0, 6, 12]


def test_choose_follows_the_weights(fight):
    fight.spawn("dummy", at=(60, 0))
    cast(fight.hero, "coin")
    assert 22 < len(fight.hits) < 38


def test_effects_are_applied_and_removed(fight):
    dummy = fight.spawn("dummy", at=(60, 0))
    cast(fight.hero, "cleanse")
    assert dummy.stacks("burn") == 1


def test_a_cooldown_is_shortened(fight):
    fight.tap("fireball")
    fight.run(2)
    before = fight.hero.cooldown("fireball")
    cast(fight.hero, "refund")
    assert fight.hero.cooldown("fireball") == pytest.approx(before - 1)


@pytest.mark.parametrize(("rage", "hits"), [(0, 0), (5, 1)])
def test_a_group_runs_one_branch(fight, rage, hits):
    enemy = fight.spawn("colossus", at=(80, 0), ai=False)
    enemy["health"] -= 20
    fight.hero["rage"], before = rage, enemy["health"]
    cast(fight.hero, "either")
    assert (len(fight.hits), enemy["health"] > before) == (hits, not hits)


def test_a_delayed_hit_outlives_its_caster_with_the_stats_of_the_cast(fight):
    caster = fight.spawn("guardian", at=(80, 0), ai=False)
    expected = caster["max_health"] / 10 * caster["attack_power"] / fight.hero["defense_power"]
    cast(caster, "late")
    caster["attack_power"], caster["health"] = 99, 0
    fight.run(179)
    assert not caster.present
    fight.run(1)
    assert fight.damage() == pytest.approx(expected)


def test_a_windows_hooks_run_in_time_and_end_cuts_the_move_short(fight):
    fight.spawn("dummy", at=(60, 0))
    fight.hero.grant("channel")
    fight.hero.use("channel")
    fight.run(46)
    assert bases(fight) == [50, 1, 2, 3, 101]
    assert [hit.tick for hit in fight.hits] == [10, 10, 20, 30, 45]
    assert not fight.hero.is_using("channel")
    assert fight.rules.get(Montage, "channel").sections["main"].active_frames(fight.rules.library) == (10, 60)


def test_a_weapons_on_hit_runs_at_the_point_of_impact(fight):
    dummy = fight.spawn("dummy", at=(40, 0))
    fight.hero.grant("swipe")
    fight.hero.use("swipe")
    fight.run(2)
    fight.restore(fight.snapshot())
    fight.run(20)
    assert bases(fight) == [dummy.fighter.radius]


def test_a_long_row_of_corpses_explodes_to_its_end(fight):
    row = [fight.spawn("guardian", at=(100 + 40 * number, 0), ai=False) for number in range(150)]
    for each in row:
        each.grant("t_burst")
    row[0]["health"] = 0
    assert not any(each.alive for each in row)


def test_delayed_reactions_are_set_off_once_each_even_across_a_restore(fight):
    crowd = [fight.spawn("dummy", at=(60, y), ai=False) for y in (0, 40, -40)]
    for each in crowd:
        each.grant("t_echo")
    cast(fight.hero, "drain")
    for _ in range(8):
        fight.run(4)
        fight.restore(fight.snapshot())
    echoes = [each.actor for each in fight.activations if each.ability == "t_echo"]
    assert sorted(echoes) == [each.id for each in crowd]


def test_each_hit_of_a_cast_is_a_chain_of_its_own(fight):
    for y in 0, 40, -40:
        fight.spawn("dummy", at=(60, y))
    fight.hero.grant("t_leech")
    cast(fight.hero, "circle")
    assert fight.hero["rage"] == 3


def test_events_between_scripts_do_not_loop(fight):
    for each in fight.spawn("dummy", at=(60, 0)), fight.hero:
        each.grant("t_pong")
    cast(fight.hero, "ping")
    assert [each.magnitude for each in fight.events if each.tag == "Mod.Ping"] == [2, 3, 4]


@pytest.mark.parametrize(
    ("spell", "named"), [("endless", "t_endless.*50,000"), ("fork", "t_fork.*scripts.fork")]
)
def test_a_runaway_is_named_and_the_fight_goes_on(fight, spell, named):
    fight.spawn("dummy", at=(60, 0))
    cast(fight.hero, "bomb")
    fight.hero.grant(f"t_{spell}", "fireball")
    fight.tap("fireball")
    with pytest.raises(LimitError, match=named):
        fight.run(20)
    fight.run(40)
    assert len(fight.hits) == 1


def test_a_waiting_script_says_where_and_when_it_will_strike(fight):
    cast(fight.hero, "bomb")
    fight.run(10)
    run = fight.session.run
    (threat,) = run.entities.of(PendingScript)[0].threats(run)
    assert (threat.origin, threat.extent.radius, threat.ticks_left) == ((50, 0), 30, 20)


def test_the_warning_of_a_waiting_script_counts_down_to_its_blow(fight):
    enemy = fight.spawn("guardian", at=(50, 0), ai=False)
    fight.run(7)
    cast(enemy, "bomb")
    fight.run(10)
    (warning,) = fight.session.frame.warnings
    assert fight.run_until(lambda: fight.hits) == warning.ticks_left == 20


def test_a_trace_has_each_step_with_its_formulas(fight):
    dummy = fight.spawn("dummy", at=(60, 0))
    traces = fight.session.run.scripts.traces = {}
    cast(fight.hero, "volley")
    fight.run(20)
    hits = [step for step in traces[fight.hero.id].steps if step.kind == "hit"]
    assert [(step.target, dict(step.formulas)["damage"].value) for step in hits] == [
        (dummy.id, damage) for damage in (5, 10, 15)
    ]


def test_a_guest_predicts_its_dash_and_shows_its_cue_once():
    fight = LinkedFight(content=SPELLS, latency=250)
    fight.hero.grant("t_dash", "fireball")
    fight.run(90)
    fight.tap("fireball")
    places = []
    for _ in range(70):
        fight.run(1)
        places.append(fight.guest.hero.position[0])
    assert places[0] > 0
    assert places[12:] == pytest.approx([150] * 58, abs=0.1)
    assert fight.hero.position[0] == pytest.approx(150)
    assert [cue.tag for cue in fight.cues_seen].count("GameplayCue.Blast.Slam") == 1


def test_in_co_op_only_the_host_hits_and_summons():
    fight = LinkedFight(content=SPELLS, latency=100)
    dummy = fight.spawn("colossus", at=(200, 0), ai=False)
    fight.hero.grant("t_volley", "fireball")
    fight.hero.grant("t_ally", "slam")
    fight.run(90)
    fight.tap("fireball", "slam")
    fight.run(2)
    assert fight.guest.run.fighters[dummy.id].system["health"] == dummy["max_health"]
    assert len(fight.guest.run.fighters) == 2
    fight.run(45)
    assert bases(fight)[:3] == [5, 10, 15]
    assert [each.is_enemy for each in fight.guest.run.fighters.values()] == [False, True, False]
