import math
import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pygame
import pytest
from click.testing import CliRunner

from game.content.paths import ASSETS
from game.view.atlas import Atlas
from tools import bake, contact_sheet
from tools.art.geometry import polar, vec
from tools.art.model import Model
from tools.art.packing import Clip, Frame, write_atlas
from tools.art.palette import MATERIALS, PALETTE
from tools.art.render import HEIGHT_SQUASH, TO_VIEWER, facing_yaw, project, render
from tools.characters import BRUTE, CHARACTERS, COLOSSUS, DUMMY, GUARDIAN, HERO, HERO_SPEAR, WEAKLING
from tools.characters.character import Character
from tools.characters.motion import Motion, load_motions
from tools.characters.sheets import write_character
from tools.characters.skeleton import LEFT, RIGHT, Pose, Skeleton
from tools.characters.swings import load_blade_paths

LEVEL_SWINGS = [(HERO, name) for name in ("light_1", "light_2", "light_4", "heavy_2", "finisher")]
LEVEL_SWINGS += [(GUARDIAN, "swipe")]
ATTACKS = [*LEVEL_SWINGS, (HERO, "light_3"), (HERO, "heavy_1"), (HERO, "counter"), (GUARDIAN, "smash")]
ATTACKS += [(HERO_SPEAR, name) for name in ("thrust_1", "thrust_2", "thrust_3", "counter")]
ATTACKS += [(character, name) for character in (BRUTE, WEAKLING, DUMMY) for name in ("swipe", "smash")]
FIGHTERS = {name: each for name, each in CHARACTERS.items() if name != "pedlar"}
COMMON_CLIPS = {"idle", "run", "strafe_left", "strafe_right", "backpedal", "stagger", "spawn"}
COMMON_CLIPS |= {"hit_front", "hit_back", "hit_left", "hit_right"}
HEADINGS = {"run": (0, 1), "backpedal": (0, -1), "strafe_left": (-1, 0), "strafe_right": (1, 0)}


def label(value):
    return getattr(value, "name", value)


def random_path(seed):
    draw = random.Random(seed)
    return [[draw.uniform(-130, 130), 10, draw.uniform(42, 66)] for _ in range(3)]


@cache
def motions(character, seed=0):
    """Every swing follows one made-up path, so that retuning the real ones breaks nothing here."""
    return character.motions(dict.fromkeys(load_blade_paths(), random_path(seed)))


def held_weapon(character, motion, frames, facing):
    """For each frame, the points of the weapon head as it is drawn, in world units."""
    for _, grip in character.stage(motion, facing_yaw(facing, character.facings))[frames]:
        model = Model(character.body.scale)
        character.build_weapon(model, grip, TO_VIEWER)
        cloud = model.cloud()
        yield cloud.positions[np.isin(cloud.materials, [MATERIALS["steel"], MATERIALS["bone"]])]


def with_plum_weapon(character):
    def plum_ball(model, grip, to_viewer):
        model.blob(grip(0, character.body.weapon_head, 0), character.body.weapon_radius, "plum")

    return replace(character, build_weapon=plum_ball)


def plum_share(character, frame):
    """How much of that weapon shows."""
    whole = math.pi * (character.body.weapon_radius * character.body.scale) ** 2
    return (frame.rgba[..., None, :3] == PALETTE[MATERIALS["plum"]]).all(axis=-1).sum() / whole


def active_frames(motion):
    start = len(motion.phases["windup"])
    return slice(start, start + len(motion.phases["active"]))


@pytest.mark.parametrize(("character", "attack"), ATTACKS, ids=label)
def test_the_weapon_head_lies_on_the_blade_path(character, attack):
    seed = ATTACKS.index((character, attack)) % 2
    motion, path = motions(character, seed)[attack], np.array(random_path(seed))
    heads = list(held_weapon(character, motion, active_frames(motion), facing=seed * 5))
    for progress, head in zip(np.linspace(0, 1, len(heads)), heads, strict=True):
        degrees, _, far = (np.interp(progress, [0, 0.5, 1], column) for column in path.T)
        far_end = far * vec(math.sin(math.radians(degrees)), math.cos(math.radians(degrees)))
        assert np.linalg.norm(head[:, :2] - far_end, axis=1).min() < 4
        assert np.linalg.norm(head[:, :2].mean(axis=0) - far_end) < 8


@pytest.mark.parametrize(
    ("attack", "sides"), [("sweep_right", [RIGHT]), ("sweep_left", [LEFT]), ("slam", [LEFT, RIGHT])]
)
def test_the_fists_of_the_colossus_end_on_the_blade_path(attack, sides):
    degrees, far = 30 * sum(sides), 75
    motion = COLOSSUS.motions(dict.fromkeys(load_blade_paths(), [[degrees, 0, far]] * 2))[attack]
    skeleton = Skeleton(COLOSSUS.body, motion.phases["active"][-1])
    fist = np.mean([skeleton.arms[side].end for side in sides], axis=0) * COLOSSUS.body.scale
    assert np.linalg.norm((fist - polar(-degrees, 0, far))[:2]) < 11


@pytest.mark.parametrize(("character", "attack"), [(GUARDIAN, "smash"), (BRUTE, "smash"), (HERO, "heavy_1")])
def test_a_blow_struck_away_from_the_camera_still_shows(character, attack):
    straight_ahead = dict.fromkeys(load_blade_paths(), [[0, 0, 42 * character.body.scale + 4]] * 2)
    motion = character.motions(straight_ahead)[attack]
    blow = Motion({"active": motion.phases["active"][-1:], "recovery": [Pose()]}, False, None, facings=4)
    *_, (north,) = with_plum_weapon(character).draw(blow).phases["active"]
    assert plum_share(character, north) > 0.3


@pytest.mark.parametrize(("character", "attack"), [(HERO, "counter"), (GUARDIAN, "swipe"), (BRUTE, "smash")])
def test_no_foot_is_on_the_ground_in_the_middle_of_a_lunge(character, attack):
    for pose in motions(character)[attack].phases["active"][:-1]:
        assert min(pose.left[2], pose.right[2]) > 1


@pytest.mark.parametrize(("character", "attack"), LEVEL_SWINGS, ids=label)
def test_level_swings_are_held_low(character, attack):
    motion = motions(character)[attack]
    for head in held_weapon(character, motion, active_frames(motion), facing=0):
        assert 19.5 <= np.median(head[:, 2]) * HEIGHT_SQUASH <= 24


@pytest.mark.parametrize(("character", "attack"), ATTACKS, ids=label)
def test_the_body_follows_a_far_blade_so_the_arm_never_stretches(character, attack):
    for pose in motions(character)[attack].phases["active"]:
        shoulder, _, hand = Skeleton(character.body, pose).arms[RIGHT]
        assert np.linalg.norm(hand - shoulder) <= 2.3 * character.body.arm_bone


@pytest.mark.parametrize("gait", HEADINGS)
@pytest.mark.parametrize("character", FIGHTERS.values(), ids=label)
def test_a_planted_foot_moves_back_at_the_rate_of_the_stride(character, gait):
    motion, body = motions(character)[gait], character.body
    poses = motion.phases["main"]
    for side in LEFT, RIGHT:
        ankles = [Skeleton(body, pose).legs[side].end - vec(0, 0, body.ankle_height) for pose in poses]
        steps = [(b - a)[:2] * body.scale for a, b in pairwise(ankles) if max(a[2], b[2]) < 1e-6]
        assert len(steps) >= 3
        assert np.allclose(steps, -vec(*HEADINGS[gait]) * motion.stride / len(poses))


@pytest.mark.parametrize("animation", ["idle", "run", "block", "backpedal"])
def test_a_carried_axe_shows_in_every_facing(animation):
    pose = motions(HERO)[animation].phases["main"][0]
    clip = with_plum_weapon(HERO).draw(Motion({"main": [pose]}, True, None, facings=8))
    assert min(plum_share(HERO, frame) for (frame,) in clip.phases["main"]) > 0.5


@pytest.mark.parametrize(
    ("character", "name"), [(HERO, "death"), (GUARDIAN, "death_1"), (GUARDIAN, "death_2")]
)
def test_a_death_ends_lying_down(character, name):
    last = Skeleton(character.body, motions(character)[name].phases["main"][-1])
    assert all(0 < point[2] < 13 for point in (last.head.at, last.pelvis.at, last.legs[LEFT].end))


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=label)
def test_the_baked_atlas_has_every_frame_of_every_clip(character):
    atlas = Atlas(ASSETS / "sprites" / f"{character.name}.json")
    baked = {
        name: (animation.stride, {phase: list(map(len, rows)) for phase, rows in animation.phases.items()})
        for name, animation in atlas.animations.items()
    }
    assert baked == {
        name: (
            motion.stride,
            {
                phase: [len(poses)] * (motion.facings or character.facings)
                for phase, poses in motion.phases.items()
            },
        )
        for name, motion in motions(character).items()
    }


@pytest.mark.parametrize("name", FIGHTERS)
def test_every_character_has_the_common_clips_and_their_sheets(name):
    animations = Atlas(ASSETS / "sprites" / f"{name}.json").animations
    assert set(animations) >= COMMON_CLIPS
    assert all((ASSETS / "sprites" / animation.sheet).is_file() for animation in animations.values())


@pytest.mark.parametrize("character", CHARACTERS.values(), ids=label)
def test_the_baked_attacks_follow_the_present_swings(character):
    atlas = Atlas(ASSETS / "sprites" / f"{character.name}.json")
    for name, motion in character.motions(load_blade_paths()).items():
        assert atlas.animations[name].blade_path == motion.blade_path, "run `python -m tools.bake characters`"


def test_only_a_changed_clip_is_drawn_again(tmp_path):
    drawn = []

    def pebble(model, skeleton):
        drawn.append(skeleton.pose.jaw)
        model.blob(vec(0, 0, 0), 2 + skeleton.pose.jaw, "stone")

    character = Character("pebble", 1, (), HERO.body, pebble)
    for jaws in {"shut": 0, "open": 1, "gone": 2}, {"shut": 0, "open": 3}:
        clips = {name: Motion({"main": [Pose(jaw=jaw)]}, False, None) for name, jaw in jaws.items()}
        write_character(character, clips, tmp_path / "sprites", tmp_path / "cache")
    assert drawn == [0, 1, 2, 3]
    assert sorted(path.stem for path in (tmp_path / "sprites/pebble").iterdir()) == ["open", "shut"]
    atlas = Atlas(tmp_path / "sprites/pebble.json")
    assert atlas.frame("open")[0].width == atlas.frame("shut")[0].width + 6


@pytest.mark.parametrize("name", ["hero", "hero_spear"])
def test_the_second_livery_changes_the_whole_cape_and_leaves_the_boots(name):
    def colours(livery):
        surface, _ = Atlas(ASSETS / "sprites" / f"{name}.json", livery).frame("idle", facing=(0, -1))
        return pygame.surfarray.array3d(surface).astype(int)

    first, second = colours(None), colours("second")
    crimson = first[..., 0] > 3 * first[..., 1]
    boots = (first[..., None, :] == PALETTE[MATERIALS["hide"]]).all(axis=-1).any(axis=-1)
    assert crimson.sum() > 100
    assert (second[crimson] != first[crimson]).any(axis=-1).all()
    assert boots.any()
    assert (second[boots] == first[boots]).all()


def test_an_unknown_livery_is_reported_with_its_file():
    with pytest.raises(ValueError, match=r"hero\.json: no livery is called 'third'"):
        Atlas(ASSETS / "sprites" / "hero.json", "third")


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ('{ at = 0, pose = "redy" }', "no pose is called 'redy'"),
        ("{ at = 0, hips = [0, 0, 0] }", "unknown field `hips`"),
        ("{ at = 2 }, { at = 1 }", "the key at 1 is out of order"),
    ],
)
def test_a_bad_key_is_reported_with_its_file_and_clip(tmp_path, keys, complaint):
    (tmp_path / "poses.toml").write_text("[ready]")
    (tmp_path / "moves.toml").write_text(f"[wave]\nframes = {{ main = 2 }}\nkeys = [{keys}]")
    with pytest.raises(ValueError, match=f"moves.toml: wave: .*{complaint}"):
        load_motions([tmp_path], HERO.body, {})


def test_facings_turn_clockwise_from_the_right_on_a_squashed_ground():
    ahead = [project(polar(0, 0, 32), facing_yaw(facing, 4)) for facing in range(4)]
    assert np.allclose(ahead, [(32, 0), (0, 18), (-32, 0), (0, -18)])


def test_a_sprite_keeps_to_the_palette_and_marks_what_glows():
    model = Model()
    model.blob(vec(0, 0, 8), 8, "stone", paint=[("ember", lambda x, y, z: x > 0)])
    sprite = render(model, rim=None)
    colours = {tuple(rgb) for rgb in sprite.rgba[sprite.rgba[..., 3] > 0, :3]}
    assert colours <= {tuple(rgb) for name in ("stone", "ember") for rgb in PALETTE[MATERIALS[name]]}
    assert np.nonzero(sprite.glow)[1].min() == sprite.origin[0]


def test_packed_frames_come_back_by_facing_and_progress(tmp_path):
    draw = np.random.default_rng(1)
    colours = np.array([[200, 30, 30, 255], [30, 200, 30, 128], [0, 0, 0, 255]], np.uint8)
    pictures = [[colours[draw.integers(3, size=draw.integers(2, 9, 2))] for _ in range(3)] for _ in range(4)]
    rows = [[Frame(np.pad(rgba, ((2, 1), (3, 1), (0, 0))), (4, 7)) for rgba in row] for row in pictures]
    write_atlas(tmp_path / "thing.json", {"spin": Clip({"main": rows})}, facings=4)

    atlas = Atlas(tmp_path / "thing.json")
    for facing, direction in enumerate([(1, -0.4), (0.4, 1), (-1, 0), (0, -1)]):
        for index, progress in (0, -0.1), (0, 0.33), (1, 0.34), (2, 1.0):
            surface, origin = atlas.frame("spin", "main", progress, direction)
            assert pygame.image.tobytes(surface, "RGBA") == pictures[facing][index].tobytes()
            assert origin == (1, 5)


def test_a_target_is_baked_again_only_when_a_source_changes(tmp_path, monkeypatch):
    baked = []
    monkeypatch.setattr("tools.characters.bake", lambda: baked.append(swings.read_text()))
    monkeypatch.setattr(bake, "ROOT", tmp_path)
    monkeypatch.setattr(bake, "STAMPS", tmp_path / "stamps")
    swings = tmp_path / "assets/data/swings.toml"
    swings.parent.mkdir(parents=True)
    for text, options in ("old", []), ("old", []), ("new", []), ("new", ["--force"]):
        swings.write_text(text)
        assert CliRunner().invoke(bake.main, ["characters", *options]).exit_code == 0
    assert baked == ["old", "new", "new"]


def test_a_contact_sheet_has_a_row_for_each_facing_asked_for(tmp_path):
    heights = []
    for every in "1", "8":
        arguments = ["guardian", "idle", "--every", every, "--out", str(tmp_path / "sheet.png")]
        assert CliRunner().invoke(contact_sheet.main, arguments).exit_code == 0
        heights.append(pygame.image.load(tmp_path / "sheet.png").height)
    assert 6 < heights[0] / heights[1] < 9


def test_a_fresh_contact_sheet_matches_the_baked_one(tmp_path):
    for name, options in ("baked", []), ("fresh", ["--fresh"]):
        arguments = ["dummy", "idle", *options, "--out", str(tmp_path / f"{name}.png")]
        assert CliRunner().invoke(contact_sheet.main, arguments).exit_code == 0
    baked, fresh = (pygame.image.load(tmp_path / f"{name}.png") for name in ("baked", "fresh"))
    assert np.mean(pygame.surfarray.array3d(baked) == pygame.surfarray.array3d(fresh)) > 0.99
