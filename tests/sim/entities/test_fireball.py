import pytest

from game.content.level import Level, Pot

pytestmark = pytest.mark.pinned("combat")


@pytest.fixture
def guardian(fight):
    return fight.spawn("guardian", at=(200, 0), ai=False)


def cast_at(fight, guardian):
    fight.run_until(lambda: not fight.hero.cooldown("fireball"))
    fight.tap("fireball")
    fight.run_until("Shared.Event.ProjectileHit")
    return guardian.stacks("burn")


@pytest.mark.parametrize(("mana", "left", "casts"), [(100, 75, True), (25, 0, True), (24, 24, False)])
def test_a_fireball_costs_mana(fight, mana, left, casts):
    fight.hero["mana"] = mana
    fight.tap("fireball")
    fight.run()
    assert fight.hero["mana"] == left
    assert fight.hero.is_using("fireball") == casts


def test_a_cast_without_mana_is_refused_with_a_reason_and_a_cue(fight):
    fight.hero["mana"] = 0
    fight.tap("fireball")
    fight.run(ticks=30)
    (refusal,) = fight.refusals
    assert "mana" in refusal.reasons[0]
    assert fight.cues.where(tag="GameplayCue.Refused")
    assert fight.hero.cooldown("fireball") == 0


def test_a_fireball_cannot_be_cast_again_until_it_has_cooled_down(fight):
    fight.hero.use("fireball")
    fight.run(ticks=119)
    with pytest.raises(AssertionError, match="cooling down"):
        fight.hero.use("fireball")
    fight.run()
    fight.hero.use("fireball")
    assert fight.hero.cooldown("fireball") == 2


def test_a_burn_hurts_every_second_and_then_goes_out(fight, guardian):
    cast_at(fight, guardian)
    lit = fight.tick
    assert guardian.cues == ["GameplayCue.Status.Burn"]
    fight.run_until(lambda: not guardian.has_tag("Shared.Status.Burning"))
    burns = [(hit.tick - lit, hit.damage) for hit in fight.hits.where(effect="burn")]
    assert burns == [(60, 3), (120, 3), (180, 3), (240, 3), (300, 3)]
    assert not guardian.cues
    assert len(fight.activations.where(ability="flinch")) == 1


def test_burns_stack_to_three(fight, guardian):
    assert [cast_at(fight, guardian) for _ in range(4)] == [1, 2, 3, 3]
    fight.run(ticks=60)
    assert fight.hits.where(effect="burn")[-1].damage == 9


def test_attack_power_is_captured_at_the_launch_and_defence_on_impact(fight, guardian):
    fight.hero["attack_power"] = 3
    fight.tap("fireball")
    fight.run(ticks=15)
    fight.hero["attack_power"], guardian["defense_power"] = 100, 4
    fight.run_until(lambda: fight.hits.where(effect="burn"))
    assert fight.damage(effect="fireball_hit") == 20 * 3 / 4
    assert fight.damage(effect="burn") == 3 * 3


def test_a_fireball_hits_only_the_first_enemy_in_its_way(fight, guardian):
    nearer = fight.spawn("guardian", at=(100, 0), ai=False)
    fight.tap("fireball")
    fight.run(ticks=60)
    assert [hit.victim for hit in fight.hits] == [nearer]


def test_a_fireball_bursts_on_a_wall(fight, guardian):
    fight.wall((100, -50), (101, 50))
    fight.tap("fireball")
    fight.run(ticks=90)
    assert [burst.location for burst in fight.cues.where(tag="GameplayCue.Burst")] == [
        pytest.approx((100, 0))
    ]
    assert not fight.hits


def test_mana_regenerates_up_to_its_maximum(fight):
    fight.hero["mana"] = 90
    fight.run(ticks=60)
    assert fight.hero["mana"] == 94
    fight.run(ticks=300)
    assert fight.hero["mana"] == 100


def test_the_dead_regain_no_mana(fight):
    fight.hero["mana"], fight.hero["health"] = 50, 0
    fight.run(ticks=60)
    assert fight.hero["mana"] == 50


FAST = {"projectiles.fireball.speed": 30_000}


def whole_pots(fight):
    return [each.position for each in fight.entities if each.can_break()]


def among_pots(new_fight, *places, overrides=None):
    fight = new_fight(level=Level("yard", pots=tuple(map(Pot, places)), mode="training"), overrides=overrides)
    fight.aim((1, 0))
    return fight


def test_a_fireball_hits_the_nearest_of_those_that_it_passes_in_one_tick(new_fight):
    fight = new_fight(overrides=FAST)
    _, nearest, _ = (fight.spawn("guardian", at=(x, 0), ai=False) for x in (200, 100, 300))
    fight.tap("fireball")
    fight.run(ticks=20)
    assert [hit.victim for hit in fight.hits] == [nearest]


def test_a_fireball_breaks_a_pot_that_its_caster_cannot_see(new_fight):
    fight = among_pots(new_fight, (330.0, 0.0))
    fight.wall((20, 18), (60, 200))
    fight.tap("fireball")
    fight.run(ticks=12)
    fight.hero.place((0, 100))
    fight.run(ticks=80)
    assert whole_pots(fight) == []


def test_a_fireball_breaks_a_pot_after_its_caster_has_gone(new_fight):
    fight = among_pots(new_fight, (400.0, 200.0), overrides={"projectiles.fireball.speed": 100})
    caster = fight.spawn("guardian", at=(0, 200), facing=(1, 0), ai=False)
    fight.hero.place((-1000, 0))
    caster["max_mana"] = 100
    caster.grant("fireball")
    caster.use("fireball")
    fight.run(ticks=12)
    caster["health"] = 0
    fight.run_until(lambda: not caster.present)
    assert whole_pots(fight)
    fight.run_until(lambda: not whole_pots(fight))


@pytest.mark.parametrize("overrides", [{}, FAST], ids=["slow", "fast"])
@pytest.mark.parametrize("stopper", ["wall", "guardian"])
def test_a_fireball_breaks_the_pots_on_its_way_and_no_others(new_fight, overrides, stopper):
    spared = [(150.0, 40.0), (212.0, 0.0) if stopper == "wall" else (260.0, 0.0)]
    fight = among_pots(new_fight, (80.0, 0.0), (150.0, 10.0), *spared, overrides=overrides)
    if stopper == "wall":
        fight.wall((200, -50), (202, 50))
    else:
        fight.spawn("guardian", at=(200, 0), ai=False)
    fight.tap("fireball")
    fight.run(ticks=90)
    assert whole_pots(fight) == spared


ON_HIT = {"abilities.fireball.extra_costs": [{"cost": {"rage": 10}, "on_hit": True}]}
NOTIFIES = "montages.fireball.sections.cast.notifies"


@pytest.mark.parametrize("far", [50, 380], ids=["while it is cast", "after the cast"])
@pytest.mark.parametrize(
    ("volley", "hits"),
    [
        ({}, 1),
        ({f"{NOTIFIES}.release.fan": [0, 0, 0]}, 3),
        ({f"{NOTIFIES}.again": {"at": 25, "launch": "fireball"}}, 2),
    ],
    ids=["one", "a fan", "two in a row"],
)
def test_each_cast_that_hits_pays_its_on_hit_cost_once(new_fight, far, volley, hits):
    fight = new_fight(overrides=ON_HIT | volley)
    guardian = fight.spawn("guardian", at=(far, 0), ai=False)
    fight.hero["rage"] = 50
    for casts in (1, 2):
        guardian.place((far, 0))
        fight.tap("fireball")
        fight.run(ticks=15)
        fight.restore(fight.snapshot())
        fight.run(ticks=130)
        assert len(fight.hits.where(effect="fireball_hit")) == casts * hits
        assert fight.hero["rage"] == 50 - 10 * casts


@pytest.mark.parametrize("place", [(-200, 0), (200, 0)], ids=["missed", "immune"])
def test_a_fireball_that_does_nothing_pays_no_on_hit_cost(new_fight, place):
    fight = new_fight(overrides=ON_HIT)
    fight.spawn("guardian", at=place, ai=False).apply("unharmed")
    fight.hero["rage"] = 50
    fight.tap("fireball")
    fight.run(ticks=120)
    assert fight.hero["rage"] == 50
