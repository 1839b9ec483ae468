import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from game.bots import Bot
from game.content.fighters import Weapon
from game.content.level import Level, Start
from game.sim.attributes import FighterAttributes
from game.sim.commands import Retry
from game.sim.happenings import Spawned
from game.testing import Fight, assert_replays
from gas import GasError

POOLS = {"health", "mana", "rage", "poise", "damage_taken", "healing"}
TONIC = """
[effects.test_tonic]
modifiers = [{{ attribute = "max_health", op = "add", magnitude = {} }}]
"""


@pytest.fixture
def guardian(fight):
    guardian = fight.spawn("guardian", at=(36, 0), ai=False)
    guardian["max_health"] = 10_000
    return guardian


def write_tonic(folder, strength):
    data = folder / "assets" / "data"
    data.mkdir(parents=True, exist_ok=True)
    (data / "tonic.toml").write_text(TONIC.format(strength))


def strength_of_tonic(fight):
    before = fight.hero["max_health"]
    fight.hero.apply("test_tonic")
    return fight.hero["max_health"] - before


def test_overrides_leak_into_no_other_fight():
    def axe(fight):
        return fight.rules.get(Weapon, "axe").base_damage

    shipped = axe(Fight())
    assert axe(Fight(overrides={"weapons.axe.base_damage": 777})) == 777
    assert axe(Fight()) == shipped != 777


def test_a_content_folder_applies_to_its_own_fight_as_it_is_now(tmp_path):
    write_tonic(tmp_path, 7)
    assert strength_of_tonic(Fight(content=tmp_path)) == 7
    write_tonic(tmp_path, 70)
    assert strength_of_tonic(Fight(content=str(tmp_path))) == 70
    with pytest.raises(GasError, match="unknown effect 'test_tonic'"):
        strength_of_tonic(Fight())


def test_fights_share_their_rules_and_level_but_no_walls():
    first, second = Fight(level="arena"), Fight(seed=2, level="arena")
    assert first.rules is second.rules
    level = second.session.run.level
    first.wall((0, 0), (10, 10))
    assert Fight(level="arena").session.run.level is level
    assert len(first.session.run.level.walls) == len(level.walls) + 1


def test_a_level_can_be_made_in_the_test():
    assert Fight(level=Level("mine", starts=(Start((5.0, 6.0)),))).hero.position == (5, 6)


def test_a_fight_opens_no_window_and_no_audio_device():
    script = """
import sys
from game.testing import Fight
Fight().run(5)
assert "pygame" not in sys.modules
Fight(level="arena", bot="expert").run(100)
import pygame
assert not pygame.display.get_init() and not pygame.mixer.get_init()
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda fight: Fight(level="arna"), "did you mean 'arena'"),
        (lambda fight: Fight(level=Path("lost.tmx")), "lost.tmx"),
        (lambda fight: Fight(bot="exprt"), "did you mean 'expert'"),
        (lambda fight: Fight(difficulty="hrd"), "did you mean 'hard'"),
        (lambda fight: Fight(content="no such folder"), "is not a folder"),
        (lambda fight: Fight(overrides={"weapons.axe.base_damge": 1}), "did you mean 'base_damage'"),
        (lambda fight: fight.tap("attack"), "choose from light, heavy, roll"),
        (lambda fight: fight.hold("blok"), "did you mean 'block'"),
        (lambda fight: fight.spawn("gaurdian", (0, 0)), "did you mean 'guardian'"),
        (lambda fight: fight.spawn("guardian", (0, float("nan"))), r"\$\.at\[1\]"),
        (lambda fight: fight.run_until("Shared.Event.MeleHit"), "did you mean 'Shared.Event.MeleeHit'"),
        (lambda fight: fight.run_until("MeleeHit"), "did you mean 'Shared.Event.MeleeHit'"),
        (lambda fight: fight.hero.has_tag("Shared.Status.Ded"), "did you mean 'Shared.Status.Dead'"),
        (lambda fight: fight.hero["helth"], "did you mean 'health'"),
        (lambda fight: fight.hero.use("firebal"), "did you mean 'fireball'"),
        (lambda fight: fight.hero.stacks("bern"), "did you mean 'burn'"),
        (lambda fight: fight.hero.remove("bern"), "did you mean 'burn'"),
        (lambda fight: fight.hero.grant("fireball", "slm"), "did you mean 'slam'"),
        (lambda fight: fight.hits.where(vctim=fight.hero), "did you mean 'victim'"),
        (lambda fight: fight.hits.where(result="block"), "did you mean 'blocked'"),
        (lambda fight: fight.damage(ability="axe_lihgt"), "did you mean 'axe_light'"),
        (lambda fight: fight.cues.where(tag="GameplayCue.Rol"), "did you mean 'GameplayCue.Roll'"),
        (lambda fight: fight.hits.where(victim="gaurdian"), "did you mean 'guardian'"),
        (lambda fight: fight.hero.use("club_smash"), "grant it first"),
        (lambda fight: fight.run(1.5), "whole number of ticks"),
        (lambda fight: fight.run(-3), "whole number of ticks"),
        (lambda fight: fight.aim(90), "a direction is"),
        (lambda fight: fight.aim(fight.hero), "a direction is"),
        (lambda fight: Fight(overrides=["weapons.axe.base_damage=3"]), "overrides are a dict"),
        (lambda fight: Fight(hero="ser"), "did you mean 'seer'"),
        (lambda fight: fight.give_boon("flame_wav"), "did you mean 'flame_wave'"),
        (lambda fight: fight.give_boon("flame_wave", 99), "cannot reach rank 99"),
        (lambda fight: fight.give_skill("skill_min"), "did you mean 'skill_mine'"),
        (lambda fight: fight.give_skill("skill_mine", "slm"), "did you mean 'slam'"),
        (lambda fight: fight.give_gear("ring_male"), "did you mean 'ring_mail'"),
        (lambda fight: fight.give_gear("ring_mail", affixes=["briming"]), "did you mean 'brimming'"),
        (lambda fight: fight.rule("weapons.axe.base_damge"), "did you mean 'base_damage'"),
        (lambda fight: fight.rule("weapons.axe.base_damage.x"), "a single value"),
        (lambda fight: fight.log("Dide"), "did you mean 'Died'"),
        (lambda fight: fight.log(int), "choose from"),
        (lambda fight: fight.projectiles.where(name="firebal"), "did you mean 'fireball'"),
        (lambda fight: fight.steps.where(kind="lanch"), "did you mean 'launch'"),
        (lambda fight: fight.cues.where(kind="remove"), "did you mean 'removed'"),
        (lambda fight: fight.cues.where(tag="Shared.Event.MeleeHit"), "is not a cue"),
        (lambda fight: fight.cues.where(tag="GameplayCue.Footstep"), "a sprite's animation"),
        (lambda fight: fight.events.where(tag="GameplayCue.Roll"), "look in fight.cues"),
        (lambda fight: fight.hero.has_tag("GameplayCue.Roll"), "is a cue"),
        (lambda fight: "GameplayCue.Rol" in fight.hero.cues, "did you mean 'GameplayCue.Roll'"),
        (lambda fight: "Shared.Status.Ded" in fight.hero.tags, "did you mean 'Shared.Status.Dead'"),
        (lambda fight: fight.hero.stacks("damage"), "is instant"),
        (lambda fight: fight.refusals.where(reasons="cooldown"), "give a function"),
        (lambda fight: fight.hits.where(victim=[fight.hero]), "takes an actor"),
        (lambda fight: fight.hits.where(victim="seer"), "give fight.hero"),
        (lambda fight: fight.actor(99), "no fighter 99"),
        (lambda fight: Fight(bot="idle").tap("light"), "a bot is playing"),
    ],
)
def test_a_mistake_is_explained_before_any_tick_is_played(fight, mistake, advice):
    with pytest.raises(GasError, match=advice):
        mistake(fight)
    assert fight.tick == 0


def test_a_forgotten_lambda_is_pointed_out(fight):
    with pytest.raises(TypeError, match="lambda"):
        fight.run_until(fight.hero.alive)


def test_a_wait_that_runs_out_tells_what_did_happen(fight, guardian):
    fight.tap("light")
    with pytest.raises(AssertionError) as failure:
        fight.run_until("Shared.Status.Dead", within=50, on=guardian)
    story = str(failure.value)
    assert story.startswith("Shared.Status.Dead on <guardian 2> did not happen within 50 ticks.")
    assert story.index("1  hero 1 presses light") < story.index("hero 1 hits guardian 2 for ")
    assert "guardian 2 at (" in story
    assert "GameplayCue" not in story
    assert fight.tick == 50


def test_the_timeline_of_a_long_fight_stays_short():
    fight = Fight(level="arena", bot="random")
    fight.run(ticks=600)
    lines = fight.timeline().splitlines()
    assert "earlier lines" in lines[1]
    assert len(lines) < 25


def test_a_wait_ends_on_the_tick_that_the_right_fighter_gains_the_tag(fight, guardian):
    guardian.use("club_smash")
    fight.run(ticks=3)
    assert fight.run_until(lambda: fight.tick == 7) == 4
    with pytest.raises(AssertionError):
        fight.run_until("Shared.Status.Attacking", within=2)
    fight.tap("light")
    assert fight.run_until("Shared.Status.Attacking", on=fight.hero) == 1


def test_queries_narrow_the_log_by_field_tag_and_tick(fight, guardian):
    fight.tap("light")
    fight.run(ticks=90)
    guardian.place(at=(40, 0))
    guardian.use("club_swipe")
    fight.run(ticks=90)
    dealt, taken = fight.hits
    assert fight.hits.where(attacker=fight.hero, victim=guardian) == [dealt]
    assert fight.hits.after(90) == fight.hits.where(ability="club_swipe") == [taken]
    assert fight.damage(victim=guardian) == pytest.approx(10_000 - guardian["health"])
    assert [cue.actor for cue in fight.cues.where(tag="GameplayCue.Hit")] == [guardian, fight.hero]
    assert [each.character for each in fight.log(Spawned)] == ["hero", "guardian"]
    assert "guardian 2 hits hero 1" in repr(fight.hits)


def test_queries_take_a_characters_name_or_a_function(fight, guardian):
    for victim, amount in ((guardian, 5), (fight.hero, 50)):
        victim.apply("damage", values={"SetByCaller.BaseDamage": amount})
    small, large = fight.hits
    assert fight.hits.where(victim="guardian") == [small]
    assert fight.hits.where(damage=lambda damage: damage > small.damage) == [large]


@pytest.mark.parametrize("stat", sorted(set(FighterAttributes.attributes) - POOLS))
def test_a_stat_can_be_set_below_and_above_what_its_effects_give(fight, guardian, stat):
    for actor, value in product((fight.hero, guardian), (0.25, 0.75, 0.125)):
        actor[stat] = value
        assert actor[stat] == pytest.approx(value)
        assert actor.alive


def test_lowering_max_health_does_not_deepen_a_wound(guardian):
    guardian["health"] = 30
    guardian["max_health"] = 50
    assert guardian["health"] == 30


def test_a_lowered_stat_lasts_through_a_restore_and_a_replay(fight, guardian, tmp_path):
    guardian["max_health"] = 5
    fight.restore(fight.snapshot())
    assert guardian["health"] == 5
    fight.tap("light")
    fight.run_until("Shared.Status.Dead", on=guardian)
    fight.save_replay(tmp_path / "frail.axr")
    assert_replays(tmp_path / "frail.axr")


def test_what_a_command_sets_off_is_logged_at_once_and_only_once(fight, guardian):
    guardian.apply("damage", source=fight.hero, values={"SetByCaller.BaseDamage": 5})
    saved = fight.snapshot()
    assert len(fight.hits) == 1
    fight.run()
    assert len(fight.hits) == 1
    fight.restore(saved)
    fight.run()
    assert len(fight.hits) == 1


def test_the_heros_handle_follows_it_through_a_retry(fight):
    fight.hero["health"] = 0
    assert fight.play_out() == "lost"
    fight.command(Retry())
    assert (fight.hero.alive, fight.outcome) == (True, None)
    assert "the level: retried" in fight.timeline()


def test_a_granted_ability_answers_its_action(fight):
    fight.hero.grant("club_smash", "use")
    fight.tap("use")
    fight.run()
    assert fight.hero.is_using("club_smash")


def test_a_granted_ability_takes_the_place_of_the_one_on_its_action(fight):
    fight.hero.grant("slam", "fireball")
    fight.tap("fireball")
    fight.run()
    assert [each.ability for each in fight.activations.after(0)] == ["slam"]


def test_aiming_turns_an_attack(fight):
    fight.aim((0, -3))
    fight.tap("light")
    fight.run()
    assert fight.hero.facing == (0, -1)


def test_a_restore_brings_back_what_was_held_and_what_had_happened(fight, guardian):
    fight.hold("block")
    fight.run(ticks=30)
    blocking, story = fight.snapshot(), fight.timeline()
    fight.release("block")
    fight.tap("light")
    fight.run(ticks=60)
    later = fight.snapshot()
    fight.restore(blocking)
    assert fight.timeline() == story
    fight.run(ticks=60)
    assert fight.hero.is_using("block")
    assert not fight.hits
    fight.restore(later)
    assert len(fight.hits) == 1


def test_a_restore_brings_back_the_bots_mind_as_often_as_asked():
    fight = Fight(level="arena", bot="random")
    fight.run(ticks=50)
    saved, endings = fight.snapshot(), set()
    for _ in range(3):
        fight.run(ticks=100)
        endings.add(fight.checksum())
        fight.restore(saved)
    assert len(endings) == 1


def test_a_bot_of_ones_own_can_play_and_hand_back(fight):
    class Southbound(Bot):
        def act(self, run, hero):
            self.pad.stick = 0, 1

    fight.hand_to(Southbound)
    fight.run(ticks=20)
    assert fight.hero.position[1] > 0
    fight.hand_to(None)
    fight.tap("roll")
    assert fight.run_until("Player.Status.Rolling") == 1


def test_a_handle_outlives_its_fighter(fight, guardian):
    guardian["health"] = 0
    fight.run_until(lambda: not guardian.present)
    assert (guardian["health"], guardian.alive, repr(guardian)) == (0, False, "<guardian 2, gone>")
    assert "guardian 2 is gone" in fight.timeline()
