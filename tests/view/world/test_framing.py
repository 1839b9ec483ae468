"""The camera and the HUD leave the fight in sight."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.content.cues import Cue, Focus
from game.scene.fighters import Pose
from game.scene.hud import Boss, Gauge
from game.view.atlas import extent
from game.view.render.camera import Camera, Shot, Subject
from game.view.render.fade import FADED


def hold(watched, ticks, **changes):
    """The fight stands still, and the view goes on. Returns the camera's corners."""
    frame, corners = replace(watched.world.frame, events=(), cut=False, **changes), []
    for _ in range(ticks):
        watched.world.advance(frame)
        watched.world.gather()
        corners.append(Vector2(watched.world.camera.corner))
    return corners


def is_clear(watched, fighter):
    world = watched.world
    body = world.fighter_views.sprite(fighter.id).bounds()
    return world.camera.clear_area().inflate(4, 4).move(world.camera.corner).contains(body)


def spawn(watched, name, at):
    fighter = watched.fight.spawn(name, at=at, ai=False)
    watched.run()
    return fighter


@pytest.mark.parametrize("at", [(0, 270), (0, -250), (330, 0)])
def test_an_enemy_is_taken_in_smoothly_as_it_winds_up(watched, at):
    enemy = spawn(watched, "guardian", at)
    hold(watched, 5)
    assert not is_clear(watched, enemy)
    corners = hold(watched, 40, poses={enemy.id: Pose("idle", "windup", 0.5)})
    assert is_clear(watched, enemy)
    assert is_clear(watched, watched.fight.hero)
    assert abs(np.diff(corners, n=2, axis=0)).max() <= 2


def test_a_fight_in_the_clear_area_does_not_move_the_camera(watched):
    enemy = spawn(watched, "guardian", (90, 60))
    first, *rest = hold(watched, 20, poses={enemy.id: Pose("idle", "windup", 0.5)})
    assert all(corner == first for corner in rest)


def test_there_is_room_for_every_move_of_the_boss(watched):
    boss = spawn(watched, "colossus", (0, -70))
    corner = hold(watched, 60, boss=Boss(boss.id, "", Gauge(1, 1), ()))[-1]
    sprite = watched.world.fighter_views.sprite(boss.id)
    top = sprite.bounds().top + sprite.origin[1] + extent(sprite.atlas, None).top
    assert top - corner.y >= watched.world.camera.clear_area().top - 2


def test_the_hero_is_kept_before_a_subject_that_does_not_fit():
    camera, far = Camera(None, Vector2()), Subject(FRect(0, 300, 10, 10), urgent=True)
    camera.jump_to(Shot(Vector2(), 50, [far]))
    assert camera.clear_area().move(camera.corner).contains(FRect(0, -50, 1, 50))


def test_it_looks_past_a_maps_edge_only_to_clear_the_hud():
    bounds = pygame.Rect(0, 0, 900, 900)
    assert Camera(bounds, Vector2(450, 800)).corner[1] + 360 <= bounds.bottom
    camera = Camera(bounds, Vector2(450, 880))
    assert camera.clear_area().move(camera.corner).collidepoint(450, 880)


@pytest.mark.parametrize("keeps_hero", [False, True])
def test_a_cue_draws_the_camera_to_its_fighter_and_back(watched, keeps_hero):
    far = spawn(watched, "guardian", (450, 0))
    watched.restyle(Cue("GameplayCue.Hit", focus=Focus(duration=1, keeps_hero=keeps_hero)))
    home = watched.world.camera.corner
    watched.cue("Hit", far)
    hold(watched, 58)
    assert (is_clear(watched, far), is_clear(watched, watched.fight.hero)) == (True, keeps_hero)
    assert hold(watched, 90)[-1].distance_to(home) <= 1


def test_the_cameras_numbers_come_from_the_rules(watch):
    watched = watch(overrides={"cameras.default.hero_drop": 60})
    watched.run()
    assert watched.world.camera.corner[1] == -180 - 60


def test_only_the_part_of_the_hud_that_is_over_someone_fades(watched, app, monkeypatch):
    def brightness():
        hold(watched, 30)
        watched.world.bodies = bodies
        pixels = watched.hud_alone()
        return pixels[:190, :48].sum(), pixels[200:440, 320:].sum()

    bodies = []
    bars, icons = brightness()
    bodies = [pygame.Rect(310, 300, 30, 50)]
    assert brightness() == pytest.approx((bars, icons * FADED), rel=0.06)
    bodies = []
    monkeypatch.setattr(app.settings, "hud_opacity", 0.5)
    assert brightness() == pytest.approx((bars / 2, icons / 2), rel=0.06)
