"""Each of these enemies asks a question: the right answer works, and the lazy one does not."""

import pytest

from game.content.errors import ContentError

BROKEN, CRASHED = "GameplayCue.Guard.Break", "Shared.Status.Crashed"


def mash(fight, enemy, ticks, action="light"):
    """Walks at the enemy, and presses one key as fast as a person can."""
    for _ in range(ticks // 6):
        if enemy.alive:
            fight.move(*fight.hero.fighter.direction_to(enemy.fighter))
            fight.tap(action)
            fight.run(6)
    fight.move(0, 0)


def light_attack(fight, enemy):
    """The damage of one light attack, from just in front of the enemy."""
    (x, y), (ahead_x, ahead_y) = enemy.position, enemy.facing
    before = fight.damage(victim=enemy)
    fight.hero.place((x + 48 * ahead_x, y + 48 * ahead_y), facing=(-ahead_x, -ahead_y))
    fight.tap("light")
    fight.run(26)
    return fight.damage(victim=enemy) - before


def block_at_the_last_moment(fight, enemy, section):
    montage = enemy.system.playback
    fight.run_until(
        lambda: enemy.section == section and enemy.frame >= montage.section.windows["blade"].start - 3
    )
    fight.hold("block")
    fight.run_until("Player.Event.PerfectBlock", within=20)
    fight.release("block")
    fight.run(24)


class TestShieldBearer:
    @pytest.fixture
    def bearer(self, fight):
        return fight.spawn("shield_bearer", at=(50, 0), ai=False)

    def test_mashing_light_attacks_at_its_front_only_gets_the_hero_bashed(self, fight):
        bearer = fight.spawn("shield_bearer", at=(60, 0))
        mash(fight, bearer, 240)
        assert len(fight.hits.where(victim=bearer, result="blocked")) > 4
        assert fight.damage(victim=bearer) == 0
        assert fight.damage(victim=fight.hero, ability="shield_bash") > 0

    def test_its_shield_stops_a_projectile(self, fight, bearer):
        bearer.place((160, 0))
        fight.tap("fireball")
        fight.run_until("GameplayCue.Guard.Glance", within=90)
        assert fight.damage(victim=bearer) == 0

    def test_it_turns_too_slowly_for_a_hero_who_rolls_past(self, fight):
        bearer = fight.spawn("shield_bearer", at=(45, 0))
        fight.run(4)
        fight.move(1, 0)
        fight.tap("roll")
        fight.run(24)
        mash(fight, bearer, 42)
        assert len(fight.hits.where(victim=bearer, result="damage")) >= 2

    def test_heavy_blows_crack_its_shield_for_all_to_see_and_then_break_it(self, fight, bearer):
        fight.tap("heavy")
        fight.run_until("GameplayCue.Guard.Crack", within=60)
        fight.run(1)
        assert "GameplayCue.Guard.Cracked" in bearer.cues
        mash(fight, bearer, 132, "heavy")
        assert fight.cues.where(tag=BROKEN)
        assert "GameplayCue.Guard.Cracked" not in bearer.cues
        assert fight.damage(victim=bearer) > 0

    def test_a_slam_breaks_its_guard_until_it_recovers(self, fight, bearer):
        fight.tap("slam")
        fight.run_until(BROKEN, within=40)
        fight.run(30)
        assert light_attack(fight, bearer) > 0
        fight.run_until(lambda: not bearer.is_using("tower_shield_break"))
        assert light_attack(fight, bearer) == 0

    def test_a_parry_of_its_bash_breaks_its_guard(self, fight, bearer):
        bearer.place((66, 0))
        bearer.use("shield_bash")
        block_at_the_last_moment(fight, bearer, "bash")
        assert bearer.is_using("tower_shield_break")
        assert light_attack(fight, bearer) > 0

    @pytest.mark.parametrize(("poise", "cracks"), [(10, 0), (55, 2)])
    @pytest.mark.parametrize("launched", [False, True])
    def test_a_scripted_hit_cracks_it_by_its_poise_damage(self, new_fight, tmp_path, poise, cracks, launched):
        hit = f'[{{ kind = "hit", damage = 5, poise = {poise} }}]'
        script = '[{ kind = "launch", projectile = "pebble" }]' if launched else hit
        (tmp_path / "assets/data").mkdir(parents=True)
        (tmp_path / "assets/data/poke.toml").write_text(
            f'[abilities.poke]\nbehaviour = "script"\nsettings.do = {script}\n'
            f"[projectiles.pebble]\nspeed = 600\nrange = 200\non_hit = {hit}"
        )
        fight = new_fight(content=tmp_path)
        bearer = fight.spawn("shield_bearer", at=(60, 0), ai=False)
        fight.hero.grant("poke")
        fight.hero.use("poke")
        fight.run(10)
        assert [each.magnitude for each in fight.events.where(tag="Shared.Event.GuardHit")] == [poise]
        assert bearer.stacks("tower_shield_crack") == cracks


class TestCharger:
    @pytest.fixture
    def charger(self, fight):
        return fight.spawn("charger", at=(180, 0), ai=False)

    def test_a_shield_does_not_stop_its_charge(self, fight):
        charger = fight.spawn("charger", at=(180, 0))
        fight.hold("block")
        fight.run_until(lambda: fight.hits.where(attacker=charger), within=300)
        assert fight.damage(victim=fight.hero, ability="charger_charge") > 0

    def test_a_step_aside_is_enough_once_it_has_chosen_its_lane(self, fight):
        charger = fight.spawn("charger", at=(180, 0))
        fight.run_until(lambda: charger.section == "charge" and not charger.has_tag("Shared.Status.Tracking"))
        fight.move(0, 1)
        fight.run_until(lambda: not charger.is_using("charger_charge"))
        assert charger.position[0] < -50
        assert not fight.hits
        assert not fight.events.where(tag="Shared.Event.Crash")

    @pytest.mark.parametrize("low", [False, True])
    def test_a_wall_stuns_it_and_it_takes_more_damage_until_it_recovers(self, fight, charger, low):
        fight.wall((-60, -200), (-30, 200), low=low)
        fight.hero.place((0, 100))
        charger.use("charger_charge")
        fight.run_until(CRASHED)
        fight.run(20)
        assert not charger.is_using("charger_charge")
        stunned = light_attack(fight, charger)
        fight.run_until(lambda: not charger.has_tag(CRASHED))
        assert stunned > 1.4 * light_attack(fight, charger) > 0
        assert len(fight.events.where(tag="Shared.Event.Crash")) == 1

    @pytest.mark.parametrize(("facing", "crashes"), [((-1, 0.3), 0), ((-1, 1), 1)])
    def test_it_slides_along_a_wall_that_it_only_grazes(self, fight, charger, facing, crashes):
        fight.wall((-400, 40), (400, 70))
        fight.hero.place((0, -100))
        charger.place((180, 0), facing=facing)
        charger.use("charger_charge")
        fight.run_until(lambda: not charger.is_using("charger_charge"))
        assert len(fight.events.where(tag="Shared.Event.Crash")) == crashes

    def test_it_gores_a_hero_who_stays_close_and_a_shield_stops_that(self, fight):
        charger = fight.spawn("charger", at=(64, 0))
        while not charger.is_using("charger_gore"):
            fight.hero.place((charger.position[0] - 64, charger.position[1]), facing=(1, 0))
            fight.run(2)
            assert fight.tick < 1200
        fight.hold("block")
        fight.run_until("Player.Event.SuccessfulBlock", within=60)
        assert fight.damage(ability="charger_gore") == 0


def test_a_charger_gores_whoever_strikes_it_out_of_turn(new_fight):
    fight = new_fight(overrides={"abilities.charger_mind.settings.attacks": []})
    charger = fight.spawn("charger", at=(60, 0))
    fight.run(10)
    assert light_attack(fight, charger) > 0
    fight.run(60)
    assert fight.damage(victim=fight.hero, ability="charger_gore") > 0


class TestAssassin:
    @pytest.fixture
    def assassin(self, fight):
        return fight.spawn("assassin", at=(130, 0))

    @pytest.mark.parametrize("facing", [(1, 0), (0, 1), (-1, 0)])
    def test_it_blinks_to_where_a_shield_held_still_is_no_use(self, fight, assassin, facing):
        fight.hero.place((0, 0), facing=facing)
        fight.hold("block")
        fight.run_until("GameplayCue.Assassin.Blink")
        x, y = assassin.position
        assert x * facing[0] + y * facing[1] < 0
        assert fight.run_until(lambda: fight.damage(victim=fight.hero) > 0, within=60) >= 30

    @pytest.mark.fight(invulnerable=True)
    def test_it_cuts_twice_and_is_then_open(self, fight, assassin):
        for _ in range(2):
            fight.run_until("Shared.Event.MeleeHit", on=assassin)
        fight.run(12)
        assert light_attack(fight, assassin) > 0

    def test_a_parry_leaves_it_open(self, fight, assassin):
        fight.run_until("GameplayCue.Assassin.Blink")
        fight.hero.place(fight.hero.position, facing=fight.hero.fighter.direction_to(assassin.fighter))
        block_at_the_last_moment(fight, assassin, "cut")
        assert light_attack(fight, assassin) > 0

    @pytest.mark.fight(overrides={"abilities.assassin_mind.settings.attacks": []})
    def test_it_dodges_until_its_dodge_is_spent(self, fight, assassin):
        fight.run(10)
        while not assassin.stacks("dodge_spent"):
            assert light_attack(fight, assassin) == 0
            fight.run(4)
            assert fight.tick < 300
        assert len(fight.activations.where(ability="assassin_dodge")) > 1
        assert light_attack(fight, assassin) > 0

    @pytest.mark.fight(overrides={"abilities.assassin_mind.settings.attacks": []})
    def test_it_dodges_a_projectile(self, fight, assassin):
        fight.tap("fireball")
        fight.run(70)
        assert fight.activations.where(ability="assassin_dodge")
        assert fight.damage(victim=assassin) == 0

    def test_a_hero_who_only_mashes_is_cut(self, fight, assassin):
        mash(fight, assassin, 300)
        assert fight.damage(victim=fight.hero) > 0

    def test_it_does_not_blink_into_a_wall(self, fight, assassin):
        fight.wall((-60, -300), (-16, 300))
        fight.run_until("GameplayCue.Assassin.Blink")
        assert assassin.position[0] > -16 + assassin.fighter.radius - 1

    def test_it_comes_out_farther_off_to_the_north_and_still_reaches(self, new_fight):
        gaps = []
        for facing in (1, 0), (0, 1):
            fight = new_fight(
                overrides={"abilities.assassin_ambush.settings.openings": [{"sections": ["behind"]}]}
            )
            fight.hero.place((0, 0), facing=facing)
            assassin = fight.spawn("assassin", at=(130, 0))
            fight.run_until("GameplayCue.Assassin.Blink")
            gaps.append(assassin.distance_to(fight.hero))
            fight.run_until("Shared.Event.MeleeHit", within=45)
        assert gaps[1] > gaps[0] * 1.25

    def test_only_a_move_around_a_target_can_stretch(self, new_fight):
        step = {"kind": "move", "to": "target", "stretch": 1.5}
        with pytest.raises(ContentError, match=r"stretch: has no effect"):
            new_fight(overrides={"scripts.assassin_blink.do": [step]})

    def test_a_move_around_a_target_must_say_how_far_from_it(self, new_fight):
        step = {"kind": "move", "to": "target", "around": 180}
        with pytest.raises(ContentError, match=r"around: needs .*`ahead`"):
            new_fight(overrides={"scripts.assassin_blink.do": [step]})

    def test_blows_pass_through_it_while_it_is_smoke(self, fight, assassin):
        fight.run_until("GameplayCue.Assassin.Blink")
        assert light_attack(fight, assassin) == 0
        assert assassin.is_using("assassin_ambush")


def test_a_fight_with_all_three_goes_on_the_same_after_a_restore(new_fight, assert_restores):
    fight = new_fight(bot="masher", invulnerable=True)
    fight.wall((-90, -400), (-60, 400))
    for index, name in enumerate(["shield_bearer", "assassin"]):
        fight.spawn(name, at=(70, 160 * index - 80))
    charger = fight.spawn("charger", at=(120, 0), ai=False)
    charger.use("charger_charge")
    fight.run(70)
    assert_restores(fight, ticks=60)
    assert charger.has_tag(CRASHED)
