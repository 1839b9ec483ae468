"""Beams, areas, tethers, charges and elements, as they are drawn from frames."""

import re
from random import Random

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.checking.missing_art import missing_in_cues
from game.content.cue_table import CueTable
from game.content.cues import FIRE, Area, Cue, Element
from game.content.paths import ASSETS
from game.content.warnings import WarningLook
from game.driver.loading import read_replay
from game.scene.entities import AttackWarning, Entity, LastingCue
from game.scene.events import CuePlayed
from game.scene.fighters import Pose
from game.scene.values import MAX_COORDINATE
from game.sim.registry import CODE
from game.testing import Fight
from game.view.assets.library import effect_files
from game.view.effects.cue_player import MAX_DETAILED
from game.view.effects.visuals import HOSTILE
from game.view.render.render_queue import RenderQueue

FROST = "GameplayCue.Element.Frost"
ELEMENTS = Fight().rules.all(Element)
USES = "Projectile", "Zone", "Beam", "Blast", "Sweep", "Hit", "Status"


def show(watched, ticks=1, *, events=(), **changes):
    """The canvas, after a frame with these changes has been held from a fresh start."""
    frame = replace(watched.fight.session.frame, cut=False, events=())
    watched.world.jump(frame)
    for tick in range(ticks):
        watched.world.advance(replace(frame, events=() if tick else events, **changes))
        watched.world.draw(watched.canvas)
    return pygame.surfarray.array3d(watched.canvas)


def count(pixels, colour):
    return int((pixels == pygame.Color(colour)[:3]).all(axis=-1).sum())


def changed(watched, places, height=0, ticks=1, **changes):
    """For each place, whether the picture there differs from an empty frame's."""
    show(watched)
    before = [watched.pixels_round(place, height, (6, 6)) for place in places]
    show(watched, ticks, **changes)
    after = [watched.pixels_round(place, height, (6, 6)) for place in places]
    return [bool(np.abs(old - new).max() > 12) for old, new in zip(before, after, strict=True)]


def zone(cue=None, at=(150, 0), radius=60, **fields):
    return Entity(at, cue=cue, prop="zone", radius=radius, **fields)


def projectile(cue=None, at=(150, 0), **fields):
    return Entity(at, cue=cue, prop="projectile", **fields)


@pytest.mark.parametrize("name", ELEMENTS)
def test_an_element_alone_has_pictures_and_sounds_for_every_use(watched, app, name):
    for use in USES:
        cue = watched.cue_player.style_of(f"GameplayCue.Element.{name}", use)
        assert cue.particles
        assert cue.sounds
        assert {sound.name for sound in cue.sounds} <= set(app.audio.sound_names)
        assert {sprite.name for sprite in cue.sprites} <= set(effect_files())


def test_an_element_replaces_fires_colours_and_sounds(watched):
    pixels = show(watched, 20, entities={"a": projectile(FROST), "b": zone(FROST, (-150, 0))})
    assert count(pixels, ELEMENTS["frost"].colours[1]) > 20
    assert not any(count(pixels, colour) for colour in FIRE)
    assert [sound.name for sound in watched.cue_player.style_of(FROST, "Hit").sounds] == ["hit_frost"]


def test_a_track_keeps_the_elements(watched, tmp_path):
    watched.run(2)
    watched.fight.session.save(tmp_path / "fight.axr")
    track = read_replay(tmp_path / "fight.axr", CODE).track
    assert track[1].looks.shown(FROST, "Zone") == watched.cue_player.style_of(FROST, "Zone")


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ({"radius": 220}, [(-200, 0), (0, 200)], [(-240, 0), (170, 170)]),
        ({"radius": 220, "angle": 60}, [(200, 0), (170, 80)], [(-180, 0), (130, 130), (240, 0)]),
        ({"end": (-250, 0), "width": 200}, [(-150, 85), (-100, 85)], [(-150, 125), (100, 60)]),
    ],
)
def test_an_area_covers_its_search_and_no_more(watched, shape, inside, outside):
    cue = CuePlayed("GameplayCue.Area", None, (0, 0), (1, 0), **shape)
    looks = CueTable({cue.tag: Cue(cue.tag, area=Area())})
    found = changed(watched, inside + outside, events=(cue,), looks=looks, cut=True)
    assert found == [True] * len(inside) + [False] * len(outside)


@pytest.mark.parametrize("name", ["Frost", "Lightning", "Arcane"])
def test_a_beam_joins_its_two_places(watched, name):
    cue = CuePlayed(f"GameplayCue.Element.{name}", None, (-250, 100), end=(250, 100))
    columns = (show(watched, events=(cue,)) != show(watched))[:, 170:260].any(axis=(1, 2))
    assert columns[80:560].all()
    assert not columns[:40].any()


def test_a_tether_joins_a_projectile_or_a_fighter_to_its_owner(watched):
    hero, far = watched.fight.hero.id, watched.fight.spawn("guardian", at=(200, 0), ai=False).id
    watched.run()
    hook = projectile("GameplayCue.Skill.Hook.Projectile", (-200, 0), owner=hero)
    leash = LastingCue(far, "GameplayCue.Default.Tether", source=hero)
    places = [(-100, 0), (100, 0)]
    assert changed(watched, places, 24, 2, entities={"a": hook}) == [True, False]
    assert changed(watched, places, 24, 2, lasting_cues={"a": leash}) == [False, True]


@pytest.mark.parametrize("make", [zone, projectile])
@pytest.mark.parametrize("cue", [None, "GameplayCue.Unheard", FROST, "GameplayCue.Element.Fire"])
def test_it_is_seen_with_any_cue_or_none_and_only_an_enemys_is_red(watched, make, cue):
    friendly, hostile = (show(watched, 10, entities={"a": make(cue, hostile=side)}) for side in (False, True))
    assert (friendly != show(watched)).any(axis=-1).sum() > 100
    assert count(friendly, HOSTILE) == 0
    assert count(hostile, HOSTILE) > 30


def test_a_lob_is_in_the_air_over_its_shadow_and_marks_its_landing(watched):
    lob = projectile(height=60, landing=(-150, 0), radius=40)
    assert changed(watched, [(-150, 0), (-150, 80)], entities={"a": lob}) == [True, False]
    assert watched.pixels_round((150, 0), 84, (4, 4)).mean() > 180
    assert (
        watched.pixels_round((150, 0), 0, (4, 4)).mean() < watched.pixels_round((150, 30), 0, (4, 4)).mean()
    )


def test_zones_hide_neither_a_fighter_nor_a_warning(watched):
    zones = {str(each): zone("GameplayCue.Element.Fire", (each * 5, 0), 150) for each in range(20)}
    warnings = (AttackWarning((120, 0), 50, 0.1, 30, False),)
    bare, covered = (show(watched, 9, warnings=warnings, entities=each) for each in ({}, zones))
    assert count(covered, WarningLook().highlight) > 0.9 * count(bare, WarningLook().highlight) > 0
    sprite = watched.world.fighter_views.sprite(watched.fight.hero.id)
    body = pygame.surfarray.array_alpha(sprite.image) == 255
    (x, y), (width, height) = sprite.corner(RenderQueue(watched.world.camera.corner, 0)), body.shape
    fire = sum(count(covered[x : x + width, y : y + height][body], colour) for colour in FIRE)
    assert fire < 0.05 * body.sum()


def test_a_charge_glows_more_as_it_grows_with_or_without_a_cue(watched):
    hero = watched.fight.hero.id

    def glow(charge, colour, **changes):
        return count(show(watched, 2, poses={hero: Pose("cast", "windup", 0.5, charge)}, **changes), colour)

    assert glow(0, FIRE[1]) < glow(0.2, FIRE[1]) < glow(0.9, FIRE[1])
    own = {"a": LastingCue(hero, FROST)}
    assert glow(0.9, FIRE[1], lasting_cues=own) == glow(0, FIRE[1])
    assert glow(0.9, ELEMENTS["frost"].colours[1], lasting_cues=own) > 10


def test_only_a_few_of_many_projectiles_throw_particles(watched):
    def particles(number):
        show(watched, 12, entities={str(each): projectile(FROST, (each % 200, 0)) for each in range(number)})
        return len(watched.cue_player.particles)

    assert particles(300) < 2 * particles(MAX_DETAILED)


def test_any_shape_that_a_track_can_hold_is_drawn_and_ends(watched):
    dice, sizes = Random(1), (0, 0.125, 3, 60, MAX_COORDINATE)
    tags = [
        tag for tag in watched.fight.rules.all(Cue) if tag.split(".")[1] in ("Element", "Skill", "Default")
    ]
    for tag in tags:
        size, width, height, x = (dice.choice(sizes) for _ in range(4))
        way, hostile = dice.choice([(0, 0), (1, 0), (-x, x)]), dice.random() < 0.5
        cue = CuePlayed(
            tag, None, (0, 0), way, 0, (x, -width), size, dice.choice((0, 1, 360)), width, hostile
        )
        fields = {"height": height, "radius": size, "hostile": hostile, "owner": 1, "facing": way}
        entities = {
            "a": zone(tag, **fields),
            "b": projectile(tag, landing=(x, 0), since=0, until=0, **fields),
        }
        show(watched, 2, events=(cue,), entities=entities)
        later = RenderQueue((0, 0), watched.world.now() + 10)
        assert not any(visual.show(later, 1) for visual in watched.cue_player.passing), tag


def test_the_manuals_examples_load(tmp_path):
    page = (ASSETS.parent / "docs/cues.md").read_text(encoding="utf-8")
    (tmp_path / "assets/data").mkdir(parents=True)
    (tmp_path / "assets/data/spells.toml").write_text(
        "".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL))
    )
    assert list(missing_in_cues(Fight(content=tmp_path).rules)) == []


def test_a_zone_that_a_map_places_covers_its_outline(watched):
    strip = zone(
        "GameplayCue.Skill.Mine.Zone", radius=0, outline=((60, -90), (260, -90), (260, 90), (60, 90))
    )
    assert changed(watched, [(260, 0), (200, 90), (285, 0), (200, 120)], entities={"a": strip}) == [
        True,
        True,
        False,
        False,
    ]


def test_check_finds_an_element_that_names_a_missing_sound():
    rules = Fight(overrides={"elements.frost.sounds.hit_fire": "hit_frots"}).rules
    (found,) = missing_in_cues(rules)
    assert "did you mean 'hit_frost'" in str(found)


@pytest.mark.parametrize(("seconds", "radius", "shows"), [(2, 150, True), (0.8, 150, False), (2, 70, False)])
def test_the_meteors_mark_has_the_size_and_time_that_its_step_gives(watched, seconds, radius, shows):
    step = {"kind": "cue", "cue": "GameplayCue.Skill.Meteor.Fall", "radius": radius, "magnitude": seconds}
    fight = Fight(overrides={"abilities.spell": {"behaviour": "script", "settings": {"do": [step]}}})
    fight.hero.grant("spell")
    fight.hero.use("spell")
    (fired,) = fight.cues.where(tag=step["cue"])
    cue = CuePlayed(fired.tag, None, (0, 0), (1, 0), fired.magnitude, radius=fired.radius)
    assert changed(watched, [(148, 0)], ticks=60, events=(cue,)) == [shows]
