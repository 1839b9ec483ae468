"""What a fight can tell a test, beyond hits and events."""

import warnings

import pygame
import pytest

from game.testing import Fight, LinkedFight

FIREBALL = "GameplayCue.Projectile.Fireball"


@pytest.fixture
def guardian(fight):
    return fight.spawn("guardian", at=(40, 0), ai=False)


def test_a_projectile_is_seen_from_its_launch_to_its_end(fight, guardian):
    guardian.place((150, 0))
    fight.tap("fireball")
    fight.run_until(FIREBALL, on=fight.hero)
    assert fight.projectiles.where(name="fireball", owner=fight.hero) == fight.projectiles != []
    assert not fight.projectiles.where(owner=guardian)
    assert [each.tick for each in fight.launches.where(name="fireball")] == [fight.tick]
    story = fight.timeline()
    assert (
        story.index("runs step")
        < story.index("launches fireball")
        < story.index("projectile fireball of hero")
    )
    fight.run_until(lambda: fight.hits)
    assert [cue.kind for cue in fight.cues.where(tag=FIREBALL)] == ["on_active", "while_active", "removed"]


def test_a_swing_shows_one_warning_one_glint_and_one_trail(fight, guardian):
    guardian.use("club_swipe")
    fight.run_until(lambda: not guardian.is_using("club_swipe"))
    tags = "Warning.Ground", "Warning.Glint", "Trail"
    (ground,), (glint,), (trail,) = (
        fight.cues.where(tag=f"GameplayCue.{tag}", actor=guardian) for tag in tags
    )
    assert ground.tick < glint.tick < trail.tick <= fight.hits[0].tick


def test_the_cues_are_the_same_whenever_they_are_first_asked_for():
    early, late = Fight(), Fight()
    assert not early.cues.where(tag=FIREBALL)
    for fight in early, late:
        fight.tap("fireball", "lock")
        fight.run(20)
        fight.spawn("guardian", at=(-40, 0), ai=False).use("club_swipe")
        saved = fight.snapshot()
        fight.run(40)
    cues = list(early.cues)
    early.restore(saved)
    assert len(early.cues) < len(cues)
    early.run(40)
    assert early.cues == late.cues == cues
    assert late.cues.where(tag=FIREBALL)


def test_a_guest_sees_a_projectiles_cue():
    fight = LinkedFight()
    fight.run(10)
    fight.tap("fireball")
    fight.run_until(lambda: fight.cues_seen.where(tag=FIREBALL), within=60)


@pytest.mark.parametrize(("ability", "distance"), [("club_swipe", 40), ("fireball", 100), ("zap", 100)])
def test_an_attack_through_an_invulnerable_fighter_is_one_dodge(new_fight, ability, distance):
    zap = [
        {
            "kind": "search",
            "radius": 200,
            "do": [{"kind": "hit", "damage": 1, "when": False}, {"kind": "hit", "damage": 1}],
        }
    ]
    fight = new_fight(
        overrides={
            "effects.ghostly": {"duration": "infinite", "grants": ["Shared.Status.Invulnerable"]},
            "abilities.zap": {"behaviour": "script", "settings": {"do": zap}},
        }
    )
    guardian = fight.spawn("guardian", at=(distance, 0), ai=False)
    attacker, victim = (guardian, fight.hero) if ability == "club_swipe" else (fight.hero, guardian)
    victim.apply("ghostly")
    attacker.grant(ability)
    attacker.use(ability)
    fight.run(60)
    assert (
        len(fight.dodges) == len(fight.dodges.where(victim=victim, attacker=attacker, ability=ability)) == 1
    )
    assert f"dodges {ability}" in fight.timeline()
    assert len(fight.log("step_skipped").where(kind="hit")) == (ability == "zap")
    assert not fight.hits


def test_text_is_not_looked_for_in_a_log(fight):
    with pytest.raises(TypeError, match=r"where\(tag="):
        assert FIREBALL not in fight.cues


def test_after_says_when_it_leaves_out_what_the_test_did(fight, guardian):
    with warnings.catch_warnings(action="error"):
        assert not fight.activations.after(0)
    guardian.use("club_swipe")
    fight.run()
    with pytest.warns(UserWarning, match=r"starts club_swipe.*since\(0\)"):
        assert not fight.activations.after(0)
    assert fight.activations.since(0).where(ability="club_swipe")
    assert not fight.activations.since(1)


def test_a_wait_in_vain_says_why(fight, guardian):
    guardian.use("club_swipe")
    with pytest.raises(AssertionError, match="already held by guardian 2"):
        fight.run_until("Shared.Status.Attacking", within=2)
    with pytest.raises(AssertionError, match="already happened at tick 1,"):
        fight.run_until("GameplayCue.Warning.Ground", within=2)
    with pytest.raises(
        AssertionError, match=r"neither won nor lost within 3 ticks.*\n1 enemy is alive.*No bot"
    ):
        fight.play_out(within=3)


def test_a_rule_is_read_with_its_overrides_inheritance_and_defaults(new_fight):
    overrides = {"projectiles.fireball.speed": 123, "projectiles.copy": {"extends": "fireball"}}
    fight = new_fight(overrides=overrides)
    assert fight.rule("projectiles.copy.speed") == fight.rule("projectiles.copy")["speed"] == 123
    assert "bounces" not in fight.rules.data["projectiles"]["fireball"]
    assert fight.rule("projectiles.copy.bounces") == 0
    assert fight.rule("abilities.fireball.settings.hasted") is False


def test_what_is_given_is_in_use(fight):
    fight.give_boon("flame_wave", ranks=2)
    for level in 1, 2:
        fight.give_gear("ring_mail", level=level)
    player = fight.session.run.players[0]
    assert player.boons == ["flame_wave"] * 2
    assert [each.piece.level for each in player.inventory.gear.values() if each.worn] == [2]
    fight.tap(fight.give_skill("skill_mine"))
    fight.run()
    assert fight.hero.is_using("skill_mine")
    fight.run_until(lambda: fight.zones.where(name="skill_mine", ability="skill_mine"))
    assert "hero 1 places skill_mine at" in fight.timeline()


def test_a_screenshot_shows_what_was_set_up_since_the_last_tick(fight, tmp_path):
    def picture():
        fight.screenshot(tmp_path / "new" / "fight.png")
        return pygame.image.load(tmp_path / "new" / "fight.png")

    fight.run()
    alone = picture()
    fight.spawn("guardian", at=(100, 0), ai=False)
    assert pygame.image.tobytes(alone, "RGB") != pygame.image.tobytes(picture(), "RGB")
