import pytest

pytestmark = pytest.mark.pinned("combat")

WHOOSH = "GameplayCue.Swing"


def test_a_weapon_hits_only_while_its_window_is_open(new_fight):
    def hits_one_who_is_in_reach_only_during(frame):
        fight = new_fight(overrides={"swings.axe_forehand.path": [[0, 10, 56], [0, 10, 56]]})
        guardian = fight.spawn("guardian", at=(500, 0), ai=False)
        fight.tap("light")
        fight.run(ticks=frame)
        guardian.place(at=(45, 0))
        fight.run()
        guardian.place(at=(500, 0))
        fight.run(ticks=30)
        return bool(fight.hits)

    assert [frame for frame in range(24) if hits_one_who_is_in_reach_only_during(frame)] == [4, 5, 6, 7, 8]


def test_a_swing_hits_each_enemy_in_its_arc_once(fight):
    in_arc = [fight.spawn("guardian", at=at, ai=False) for at in [(30, 35), (45, 0), (30, -35)]]
    fight.spawn("guardian", at=(-45, 0), ai=False)
    fight.spawn("guardian", at=(120, 0), ai=False)
    fight.tap("light")
    fight.run(ticks=60)
    assert [hit.victim for hit in fight.hits] == in_arc


def test_a_blade_that_comes_round_again_does_not_hit_twice(new_fight):
    fight = new_fight(overrides={"swings.axe_forehand.path": [[60, 10, 80], [-660, 10, 80]]})
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    fight.tap("light")
    fight.run(ticks=60)
    assert [hit.victim for hit in fight.hits] == [guardian]


def test_leaving_a_target_is_an_event_of_its_own_and_no_hit(fight, guardian):
    fight.tap("light")
    fight.run(ticks=60)
    (entered,) = fight.events.where(tag="Shared.Event.MeleeHit", target=guardian)
    (left,) = fight.events.where(tag="Shared.Event.WeaponLeft", target=guardian)
    assert entered.tick < left.tick
    assert len(fight.hits) == 1


def test_a_weapon_never_hits_a_friend(fight, guardian):
    fight.spawn("guardian", at=(20, 25), ai=False)
    guardian.use("club_swipe")
    fight.run(ticks=80)
    assert [hit.victim for hit in fight.hits] == [fight.hero]


@pytest.mark.parametrize(("low", "hits"), [(False, 0), (True, 1)])
def test_a_blade_passes_over_a_low_wall_but_never_through_a_tall_one(fight, guardian, low, hits):
    fight.wall((18, -100), (22, 100), low=low)
    fight.tap("light")
    fight.run(ticks=30)
    assert len(fight.hits) == hits


@pytest.mark.parametrize("rate", [0.1, 0.37, 1, 2.5, 6, 30, 100])
def test_a_swing_hits_the_same_enemies_at_any_play_rate(new_fight, rate):
    fight = new_fight(overrides={"montages.axe.rate": 10 if rate > 10 else 1})
    fight.hero["attack_speed"] = rate / 10 if rate > 10 else rate
    enemies = [fight.spawn("guardian", at=at, ai=False) for at in [(30, 35), (45, 0), (30, -35)]]
    fight.tap("light")
    fight.run_until(lambda: not fight.hero.is_using("axe_light"))
    assert sorted(hit.victim for hit in fight.hits) == enemies
    assert not fight.hero.swinging


def test_a_swing_cancelled_in_its_wind_up_fires_no_later_notify(fight, guardian):
    guardian.use("club_swipe")
    fight.tap("light")
    fight.run(ticks=90)
    assert not fight.cues.where(tag=WHOOSH, actor=guardian)
    assert fight.cues.where(tag=WHOOSH, actor=fight.hero)
    assert not fight.hits.where(attacker=guardian)


def test_a_cancelled_swing_closes_its_window_at_once(fight, guardian):
    guardian.use("club_swipe")
    fight.run_until(lambda: guardian.swinging)
    guardian["health"] = 0
    assert not guardian.swinging
    fight.run(ticks=30)
    assert not fight.hits
