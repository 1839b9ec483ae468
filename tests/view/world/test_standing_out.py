"""Whoever is hidden shows through, enemies stand out from the floor, and a horde is varied."""

import pygame
import pytest
from msgspec.structs import replace

from game.content.cues import Cue, Sprite
from game.scene.entities import LastingCue
from game.view.effects.cue_player import BUSY
from game.view.render.fighter_sprite import ENEMY_RIM
from game.view.render.render_queue import RenderQueue
from game.view.scenery import SortedSprite
from game.view.world.fighter_views import HERO_COLOURS, MAX_DETAILED, PILE_TICKS
from tools.benchmarks.readability import clear_edge, covered_share


def traced(watched, place, colour):
    """A rim is never quite opaque, so only a silhouette has the exact colour."""
    return (watched.pixels_round(place, 25, (70, 70)) == colour).all(axis=2).sum()


def covered(watched, actor):
    queue = watched.world.gather()
    return covered_share(watched.world.fighter_views.in_view[actor.id], queue, queue.enemies + queue.heroes)


@pytest.mark.parametrize(("at", "hidden"), [((0, -28), True), ((150, -35), True), ((-100, 0), False)])
def test_an_enemy_is_traced_where_the_hero_or_a_larger_enemy_hides_it(watched, at, hidden):
    watched.fight.spawn("colossus", at=(150, 15), ai=False)
    weakling = watched.fight.spawn("weakling", at=at, ai=False)
    watched.run(2)
    assert (covered(watched, weakling) > 0.5) == hidden
    assert (traced(watched, at, ENEMY_RIM) > 30) == hidden


def test_the_hero_is_traced_behind_a_prop(watched, monkeypatch):
    def wall(canvas, *_):
        yield SortedSprite(20, pygame.Surface(canvas.size), (0, 0))

    monkeypatch.setattr(watched.world.scenery, "standing", wall)
    watched.run()
    assert traced(watched, (0, 0), HERO_COLOURS[0]) > 100


def test_a_giant_is_darkened_round_the_hero_behind_it(watched):
    watched.fight.spawn("colossus", at=(0, 45), ai=False)
    watched.run(2)
    queue, scenery = watched.world.gather(), watched.world.scenery
    queue.draw(watched.canvas, scenery, watched.cue_player.particles)
    shown = watched.pixels_round((0, 0), 25, (70, 70)).sum(axis=2)
    queue.silhouettes.clear()
    queue.draw(watched.canvas, scenery, watched.cue_player.particles)
    hidden = watched.pixels_round((0, 0), 25, (70, 70)).sum(axis=2)
    hero = pygame.mask.from_surface(watched.world.fighter_views.in_view[watched.world.hero].image)
    assert (shown < hidden * 0.7).sum() > hero.count() * 0.8


@pytest.mark.parametrize(("gap", "by_hero", "flames"), [(150, True, 12), (40, True, 3), (40, False, 12)])
def test_in_a_pile_a_status_from_a_hero_is_one_sprite(watched, gap, by_hero, flames):
    pile = [watched.fight.spawn("guardian", at=(gap * index, 90), ai=False) for index in (-1, 0, 1)]
    watched.run(PILE_TICKS + 1, every=PILE_TICKS // 2)
    watched.restyle(Cue("GameplayCue.Hot", sprites=[Sprite("flame", layer="standing")] * 4))
    source = watched.world.hero if by_hero else pile[0].id
    burns = {str(each.id): LastingCue(each.id, "GameplayCue.Hot", 1, source) for each in pile}
    watched.world.advance(replace(watched.world.frame, lasting_cues=burns, events=(), cut=False))
    assert len(watched.world.gather().standing) == flames


@pytest.mark.parametrize(("hostile", "shown"), [(False, BUSY + 1), (True, 20)])
def test_only_a_friends_repeated_effects_are_thinned(watched, hostile, shown):
    watched.run()
    watched.restyle(Cue("GameplayCue.Spark", sprites=[Sprite("impact", layer="air")]))
    for _ in range(20):
        spot = watched.world.fighter_views.spot((50, 0))
        spot.hostile = hostile
        watched.cue_player.play("GameplayCue.Spark", spot, spot)
    assert len(watched.world.gather().air) == shown


def test_in_a_crowd_an_enemy_that_only_waits_is_not_traced(watched):
    for index in range(MAX_DETAILED):
        watched.fight.spawn("weakling", at=(100 + index % 4 * 40, index // 4 * 40), ai=False)
    watched.fight.spawn("weakling", at=(0, -28), ai=False)
    watched.run(2)
    assert traced(watched, (0, -28), ENEMY_RIM) == 0


@pytest.mark.parametrize("floor", ["#101018", "#3a703e", "#6aa040", "#d0b090"])
def test_a_guardian_has_a_clear_edge_on_any_floor_even_of_its_own_green(watched, floor):
    guardian = watched.fight.spawn("guardian", at=(100, 0), ai=False)
    watched.run()
    sprite, queue = watched.world.fighter_views.in_view[guardian.id], RenderQueue((0, -100), 0)
    sprite.add_to(queue, (255, 255, 255))
    picture, body = pygame.Surface((200, 150)), pygame.Surface((200, 150), pygame.SRCALPHA)
    picture.fill(floor)
    bare = pygame.surfarray.array3d(picture)
    picture.fblits([each[1:] for each in queue.enemies])
    body.blit(sprite.image, sprite.corner(queue))
    assert clear_edge(pygame.surfarray.array3d(picture), bare, pygame.surfarray.array_alpha(body) > 0) > 0.7


def test_weaklings_wear_every_livery_and_each_looks_different(watched):
    count = 1 + len(watched.fight.spawn("weakling", at=(-200, 0), ai=False).fighter.character.other_liveries)
    crowd = [watched.fight.spawn("weakling", at=(60 + 40 * index, 0), ai=False) for index in range(count)]
    watched.run()
    atlases = (watched.world.fighter_views.in_view[each.id].atlas for each in crowd)
    assert len({pygame.image.tobytes(each.frame("idle")[0], "RGBA") for each in atlases}) == count > 2
