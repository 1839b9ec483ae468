import pytest

pytestmark = pytest.mark.pinned("combat")


def chain(fight, *actions):
    """Presses each action as soon as the one before has landed. Returns the sections that were played."""
    sections = []
    for action in actions:
        fight.tap(action)
        fight.run_until("Shared.Event.MeleeHit", within=60)
        sections.append(fight.hero.section)
        fight.run_until(lambda: not fight.hero.swinging)
    return sections


def damage_of_each_hit(fight):
    return [hit.damage for hit in fight.hits]


@pytest.mark.parametrize(
    ("actions", "expected"),
    [(["light"] * 4, [10, 10.5, 11, 11.5]), (["heavy"] * 2, [11.5, 13])],
)
def test_damage_is_base_times_combo_times_attack_over_defence(fight, guardian, actions, expected):
    fight.hero["attack_power"], guardian["defense_power"] = 2, 4
    chain(fight, *actions)
    assert damage_of_each_hit(fight) == pytest.approx(expected)
    assert guardian["health"] == pytest.approx(500 - sum(expected))


@pytest.mark.fight(overrides={"weapons.axe.base_damage": 10})
@pytest.mark.parametrize("defence", [0, -2])
def test_a_defence_of_zero_or_less_counts_as_one(fight, guardian, defence):
    fight.hero["attack_power"], guardian["defense_power"] = 3, defence
    chain(fight, "light")
    assert fight.damage() == 30


def test_a_critical_hit_doubles_the_damage(fight, guardian):
    fight.hero["crit_chance"] = 1
    chain(fight, "light")
    assert fight.damage(critical=True) == 40


def test_three_lights_and_a_heavy_make_the_finisher(fight, guardian):
    assert chain(fight, "light", "light", "light", "heavy") == ["light_1", "light_2", "light_3", "finisher"]


def test_a_heavy_after_fewer_lights_starts_the_heavy_chain(fight, guardian):
    assert chain(fight, "light", "heavy", "heavy") == ["light_1", "heavy_1", "heavy_2"]


def test_a_chain_that_is_not_continued_starts_again_from_its_first_attack(fight, guardian):
    chain(fight, "light", "light")
    fight.run_until(lambda: fight.hero.section is None)
    assert chain(fight, "light") == ["light_1"]
    assert damage_of_each_hit(fight) == [20, 21, 20]


def test_an_attack_bends_toward_an_enemy_ahead_but_not_one_beside(fight):
    fight.spawn("guardian", at=(0, -40), ai=False)
    fight.spawn("guardian", at=(72, 21), ai=False)
    fight.tap("light")
    fight.run()
    assert fight.hero.facing == pytest.approx((0.96, 0.28))


@pytest.mark.parametrize(("frames_early", "continues"), [(0, True), (8, True), (9, False)])
def test_a_press_waits_eight_frames_for_the_jump_window(fight, frames_early, continues):
    fight.tap("light")
    fight.run(ticks=13 - frames_early)
    fight.tap("light")
    fight.run(ticks=frames_early + 2)
    assert fight.hero.section == ("light_2" if continues else "light_1")


@pytest.mark.fight(
    overrides={'abilities.axe_light.containers."Shared.Event.MeleeHit".values."SetByCaller.HitPause"': 40}
)
def test_a_buffered_press_does_not_age_during_hit_pause(fight, guardian):
    fight.tap("light")
    fight.run_until("Shared.Event.HitPause")
    fight.tap("light")
    assert fight.run_until(lambda: fight.hero.section == "light_2", within=60) > 40


@pytest.mark.parametrize(("action", "frames"), [("light", 3), ("heavy", 6)])
def test_hit_pause_stops_attacker_and_victim_and_no_one_else(fight, guardian, action, frames):
    bystander = fight.spawn("guardian", at=(300, 0), ai=False)
    bystander.use("club_smash")
    fight.tap(action)
    fight.run_until("Shared.Event.HitPause")
    frozen, others_frame = (fight.hero.frame, guardian.frame, guardian.position), bystander.frame
    fight.run(ticks=frames)
    assert (fight.hero.frame, guardian.frame, guardian.position) == frozen
    assert bystander.frame == others_frame + frames
    fight.run()
    assert fight.hero.frame == frozen[0] + 1


def ticks_of_a_swing(fight, victims, blocking=False):
    """Its arc meets each victim on a later tick."""
    for at in [(30, 35), (45, 0), (30, -35)][:victims]:
        guardian = fight.spawn("guardian", at=at, ai=False)
        if blocking:
            guardian.grant("block")
            guardian.use("block")
    fight.run(ticks=20)
    fight.tap("light")
    ticks = fight.run_until(lambda: not fight.hero.is_using("axe_light"))
    assert len({hit.tick for hit in fight.hits}) == victims
    return ticks


@pytest.mark.parametrize("victims", [1, 2, 3])
@pytest.mark.parametrize("blocking", [False, True])
def test_a_swing_pauses_once_however_many_it_meets(new_fight, victims, blocking):
    assert ticks_of_a_swing(new_fight(), victims, blocking) == ticks_of_a_swing(new_fight(), 0) + 3


@pytest.mark.parametrize(("share", "paused"), [(0.34, 3 + 1 + 1), (1, 3 + 3 + 3)])
def test_further_victims_add_their_share_of_the_pause(new_fight, share, paused):
    fight = new_fight(overrides={"combat.default.further_hit_pause": share})
    assert ticks_of_a_swing(fight, 3) == ticks_of_a_swing(new_fight(), 0) + paused


def test_every_victim_of_a_swing_pauses_in_full_and_the_next_swing_pauses_again(fight):
    ticks_of_a_swing(fight, 3)
    fight.tap("light")
    fight.run(ticks=30)
    pauses = fight.events.where(tag="Shared.Event.HitPause")
    assert {pause.magnitude for pause in pauses if pause.actor != fight.hero} == {3}
    assert [pause.magnitude for pause in pauses if pause.actor == fight.hero][:4] == [3, 0, 0, 3]


@pytest.mark.parametrize(("attack_speed", "frames"), [(4, 800), (6, 1000), (7.3, 1000)])
def test_an_attack_rate_past_the_limit_is_held_at_the_limit(new_fight, attack_speed, frames):
    fight = new_fight(overrides={"montages.axe.rate": 200, "montages.axe.sections.light_1.frames": 3000})
    fight.hero["attack_speed"] = attack_speed
    fight.hero.use("axe_light")
    fight.run()
    assert fight.hero.frame == frames


@pytest.mark.parametrize("escape", ["roll", "block"])
def test_a_heavy_wind_up_commits_but_its_recovery_can_be_cancelled(fight, escape):
    fight.tap("heavy")
    fight.run(ticks=2)
    fight.tap(escape)
    fight.run(ticks=22)
    assert fight.hero.section == "heavy_1"
    assert fight.refusals.where(ability=escape)
    fight.tap(escape)
    fight.run()
    assert fight.hero.is_using(escape)
    assert not fight.hero.is_using("axe_heavy")


@pytest.mark.fight(
    overrides={
        'montages.axe.sections.light_1.windows.combo.to."InputTag.Attack.Light"': ["light_2", "light_3"]
    }
)
def test_a_jump_window_that_lists_several_sections_picks_among_them(fight):
    seen = set()
    for _ in range(10):
        fight.tap("light")
        fight.run(ticks=14)
        fight.tap("light")
        fight.run(ticks=2)
        seen.add(fight.hero.section)
        fight.run(ticks=40)
    assert seen == {"light_2", "light_3"}
