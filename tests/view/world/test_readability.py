"""Crowds, the player's comfort, and art that is not there."""

import pytest

from game.content.cues import Cue, Sound, Sprite
from game.view.assets.library import character_atlas
from game.view.world.fighter_views import HERO_COLOURS, MAX_DETAILED


def test_the_hero_is_traced_only_where_an_enemy_hides_it(watched):
    def traced():
        watched.run()
        return (watched.pixels_round((0, 0), 30, (60, 70)) == HERO_COLOURS[0]).all(axis=2).sum()

    in_the_open = traced()
    watched.fight.spawn("colossus", at=(0, 55), ai=False)
    watched.run(150, every=150)
    assert traced() > in_the_open + 50


def test_the_far_part_of_a_crowd_is_drawn_without_figures_until_it_is_struck(watched):
    watched.draw()
    bare = watched.pixels_round((250, 0))
    for index in range(MAX_DETAILED):
        watched.fight.spawn("weakling", at=(-60 - index % 6 * 26, index // 6 * 26), ai=False)
    extra = watched.fight.spawn("weakling", at=(250, 0), ai=False)
    watched.run(200, every=199)
    assert extra.id not in watched.world.fighter_views.in_view
    assert abs(watched.pixels_round((250, 0)) - bare).mean() > 10
    watched.cue("Hit", extra)
    assert extra.id in watched.world.fighter_views.in_view


@pytest.mark.parametrize(("comfort", "jolted"), [(0.0, False), (1.0, True)])
def test_shake_and_flashes_follow_the_settings(watched, app, monkeypatch, comfort, jolted):
    monkeypatch.setattr(app.settings, "shake", comfort)
    monkeypatch.setattr(app.settings, "flash", comfort)
    jolt = Cue("GameplayCue.Hit", shake=1, kick=6).replace(screen_flash={"duration": 5})
    watched.restyle(jolt)
    watched.draw()
    corner = watched.world.camera.corner
    watched.cue("Hit", watched.fight.hero)
    assert (watched.world.camera.corner != corner) == jolted
    assert (min(watched.canvas.get_at((0, 200))[:3]) > 120) == jolted


def test_a_cue_rumbles_the_pad_only_when_it_is_in_view(watched, app, monkeypatch):
    rumbles = []
    monkeypatch.setattr(app.gamepads, "rumble", lambda strength, seconds: rumbles.append(strength))
    watched.run()
    watched.restyle(Cue("GameplayCue.Hit", rumble=0.5))
    for x in 60, 900:
        watched.cue("Hit", watched.fight.spawn("guardian", at=(x, 0), ai=False))
    assert rumbles == [0.5]


@pytest.mark.parametrize("name", ["dragon", "fixtures", "../interface/icons", "/etc/passwd"])
def test_art_that_is_not_shipped_gets_a_stand_in(watched, name):
    assert character_atlas(name) is character_atlas("guardian")
    odd = Cue("GameplayCue.Block.Shield", sprites=[Sprite(name, height=90)], sounds=[Sound(name)], icon=name)
    watched.run()
    watched.restyle(odd)
    before = watched.pixels_round((0, 0), 90)
    watched.fight.hold("block")
    watched.run(6)
    assert watched.pixels_round((0, 0), 90).mean() > before.mean() + 20


def test_a_hero_with_an_unknown_sprite_is_shown_as_a_guardian(watch):
    watched = watch(overrides={"characters.hero.sprite": "dragon"})
    watched.world.preload()
    watched.fight.tap("light")
    watched.run(5)
    assert watched.world.fighter_views.sprite(watched.fight.hero.id).atlas is character_atlas("guardian")
