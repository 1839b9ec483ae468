"""What the stage and the HUD show of a fight."""

import string

import pygame
import pytest

from game.checking.missing_art import missing_in_cues
from game.content.cues import Cue
from game.testing import Fight
from game.view.assets.library import character_atlas
from game.view.render.render_queue import RenderQueue
from game.view.ui import text


def test_every_shipped_cue_has_its_pictures_and_sounds_and_ends(watched):
    assert list(missing_in_cues(watched.fight.rules)) == []
    guardian = watched.fight.spawn("guardian", at=(60, 0), ai=False)
    for tag, cue in watched.fight.rules.all(Cue).items():
        watched.world.jump(watched.world.frame)
        watched.cue(tag.removeprefix("GameplayCue."), guardian, magnitude=cue.timed_for or 40)
        later = RenderQueue((0, 0), watched.world.now() + 10)
        assert not any(visual.show(later, 1) for visual in watched.cue_player.passing), tag


def test_a_cue_with_no_entry_uses_its_parent(watched):
    parent = Cue("GameplayCue.Hit", shake=0.5)
    watched.restyle(parent)
    assert watched.cue_player.style_of("GameplayCue.Hit.Whip.Long") is parent


def test_a_flash_lights_one_fighter_and_not_its_twin(watched):
    struck, twin = (watched.fight.spawn("guardian", at=(x, 0), facing=(0, 1), ai=False) for x in (-150, 150))
    watched.run()
    watched.restyle(Cue("GameplayCue.Hit").replace(flash={}))
    before = watched.brightness_of(twin)
    watched.cue("Hit", struck)
    assert watched.brightness_of(struck) > 230
    assert watched.brightness_of(twin) == pytest.approx(before, abs=10)


def test_a_dissolve_and_its_specks_outlive_the_guardian(watched):
    guardian = watched.fight.spawn("guardian", at=(45, 0), ai=False)
    guardian["health"] = 1
    watched.fight.tap("light")
    for _ in range(200):
        if guardian.id in watched.fight.session.run.fighters:
            watched.run()
    watched.run(20)
    assert guardian.id not in watched.world.fighter_views.in_view
    assert len(watched.cue_player.particles) > 20


def test_a_restore_drops_passing_effects_and_rebuilds_lasting_ones(watched):
    fight = watched.fight
    guardian = fight.spawn("guardian", at=(45, 0), ai=False)
    guardian.apply("burn")
    guardian.apply("burn")
    watched.run(2)
    saved, mana = fight.snapshot(), fight.hero["mana"]
    fight.tap("fireball")
    watched.run(14)
    assert watched.cue_player.passing
    assert watched.lasting() == [("GameplayCue.Status.Burn", 3)]
    assert watched.hud.vitals[0].resources["mana"].gauge.value < mana

    fight.restore(saved)
    watched.world.advance(fight.session.frame)
    watched.draw()
    assert watched.cue_player.passing == []
    assert watched.lasting() == [("GameplayCue.Status.Burn", 2)]
    assert watched.hud.vitals[0].resources["mana"].gauge.value == mana


def test_a_burn_beat_leaves_no_second_flame(watched):
    guardian = watched.fight.spawn("guardian", at=(90, 0), ai=False)
    guardian.apply("burn")
    watched.run()
    watched.cue("Status.Burn", guardian)
    assert watched.cue_player.passing == []


def test_the_barrier_and_the_reticle_last_as_long_as_their_abilities(watched):
    watched.fight.spawn("guardian", at=(90, 0), ai=False)
    watched.fight.tap("lock")
    watched.fight.hold("block")
    watched.run(3)
    assert [tag for tag, _ in watched.lasting()] == [
        f"GameplayCue.{t}" for t in ("Block.Shield", "Lock", "Targeted")
    ]
    watched.fight.tap("lock")
    watched.fight.release("block")
    watched.run(20, every=19)
    assert watched.lasting() == []


def test_the_health_bar_hears_a_loss_and_trails_it(watched):
    watched.run()
    watched.fight.hero["health"] = watched.fight.hero["max_health"] / 2
    watched.run()
    bar = watched.hud.vitals[0].health.bar
    assert (bar.fraction, bar.trailing(watched.world.now())) == (0.5, 1)
    assert bar.trailing(watched.world.now() + 2) == 0.5


def test_an_elite_has_a_named_bar_from_its_arrival_until_it_falls(watched):
    elite = watched.fight.spawn("guardian", at=(90, 0), ai=False, elite=["swift", "vampiric"])
    watched.run()
    assert [each.title for each in watched.world.bars.elites[elite.id][1]] == ["Swift", "Vampiric"]
    elite["health"] /= 2
    watched.run(300, every=299)
    assert watched.world.bars.elites[elite.id][0].fraction == 0.5
    elite["health"] = 0
    watched.run()
    assert not watched.world.bars.elites


def test_an_enemy_bar_appears_on_damage_and_fades(watched):
    guardian = watched.fight.spawn("guardian", at=(90, 0), ai=False)
    watched.run()
    assert not watched.world.bars.shown
    guardian["health"] -= 5
    watched.run()
    assert list(watched.world.bars.shown) == [guardian.id]
    watched.run(300, every=299)
    assert not watched.world.bars.shown


def test_a_frame_between_ticks_shows_the_hero_between_them(watched):
    watched.fight.move(1, 0)
    watched.run(10)
    before = watched.fight.hero.position[0]
    watched.fight.spawn("guardian", at=(-200, 0), ai=False)
    watched.fight.run()
    watched.world.advance(watched.fight.session.frame)
    watched.draw(0.25)
    drawn = watched.world.fighter_views.sprite(watched.fight.hero.id).position.x
    assert drawn == pytest.approx(0.75 * before + 0.25 * watched.fight.hero.position[0], abs=0.1)
    assert drawn > before


def test_an_enemy_out_of_view_is_not_posed_but_marked_at_the_edge(watched):
    def red_at_right_edge():
        edge = pygame.surfarray.array3d(watched.canvas)[615:, 160:200].astype(int)
        return (edge[..., 0] - edge[..., 1] > 120).any()

    watched.run()
    assert not red_at_right_edge()
    guardian = watched.fight.spawn("guardian", at=(900, 0), ai=False)
    watched.run()
    assert guardian.id not in watched.world.fighter_views.in_view
    assert red_at_right_edge()


@pytest.mark.parametrize(
    ("named", "shown"), [("cartwheel", ("idle", "main")), ("heavy_1", ("heavy_1", "windup"))]
)
def test_a_montage_may_name_an_animation_or_phase_that_was_never_baked(watch, named, shown):
    watched = watch(overrides={"montages.roll.sections.roll.animation": named})
    watched.fight.tap("roll")
    watched.run(3)
    frames = [character_atlas("hero").frame(*shown, step / 50)[0] for step in range(50)]
    assert watched.world.fighter_views.sprite(watched.fight.hero.id).image in frames


@pytest.mark.parametrize("seed", [1, 2])
def test_watching_random_play_changes_nothing(watch, seed):
    watched, unwatched = watch(seed=seed, bot="random"), Fight(seed, bot="random")
    for fight in watched.fight, unwatched:
        for x in -60, 60:
            fight.spawn("guardian", at=(x, 0))
    watched.run(300, every=3)
    unwatched.run(300)
    assert watched.fight.checksum() == unwatched.checksum()


@pytest.mark.parametrize("size", ["small", "bold"])
def test_every_character_has_a_glyph_of_its_own(app, size):
    characters = string.ascii_letters + string.digits + string.punctuation + "×÷−→°·"
    pictures = {pygame.image.tobytes(text.render(each, size=size), "RGBA") for each in characters}
    assert len(pictures) == len(characters)
