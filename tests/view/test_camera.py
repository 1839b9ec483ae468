from itertools import pairwise

import pygame
import pytest
from pygame import Vector2

from game.view.render.camera import Camera, Shot, Subject

FRAME = 1 / 60
VIEW = pygame.Rect(0, 0, 640, 360)


@pytest.mark.parametrize("speed", [37, 99.5, 141])
@pytest.mark.parametrize("rate", [60, 144])
def test_neither_ground_nor_hero_trembles_on_a_steady_run(speed, rate):
    camera, corners, hero_on_screen = Camera(None, Vector2()), [], []
    for frame in range(4 * rate):
        hero = Vector2(speed * frame / rate, 0)
        camera.follow(1 / rate, Shot(hero))
        corners.append(camera.corner[0])
        hero_on_screen.append(round(hero.x) - camera.corner[0])
    assert all(before <= after for before, after in pairwise(corners))
    assert len(set(hero_on_screen[-rate:])) == 1


def test_a_subject_is_framed_with_the_hero():
    hero, target = Vector2(), Vector2(380, 0)
    camera = Camera(None, hero)
    assert not VIEW.move(camera.corner).collidepoint(target)
    for _ in range(60):
        camera.follow(FRAME, Shot(hero, subjects=[Subject(pygame.FRect(target, (1, 1)))]))
    assert VIEW.move(camera.corner).collidepoint(target)
    assert VIEW.move(camera.corner).collidepoint(hero)


def widest_shake(camera, hero, trauma):
    rest, widest = camera.corner, 0
    for _ in range(120):
        camera.follow(FRAME, Shot(hero))
    camera.shake(trauma, Vector2())
    for _ in range(60):
        camera.follow(FRAME, Shot(hero))
        widest = max(widest, Vector2(camera.corner).distance_to(rest))
    assert camera.corner == rest
    return widest


def test_shake_grows_faster_than_trauma_and_dies_away():
    half, full = (widest_shake(Camera(None, Vector2()), Vector2(), trauma) for trauma in (0.5, 1))
    assert full > 3 * half > 0


def test_the_view_never_leaves_the_map_even_when_shaken():
    bounds = pygame.Rect(0, 0, 832, 450)
    camera = Camera(bounds, Vector2(0, 200))
    for _ in range(60):
        camera.shake(1, Vector2())
        camera.follow(FRAME, Shot(Vector2(0, 200)), look=-1)
        assert bounds.contains(VIEW.move(camera.corner))
