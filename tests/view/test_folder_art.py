"""The sprites, effects, icons, sounds and music of content folders."""

import json
import random
import shutil
import struct
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame
import pytest
import soundfile
from PIL import Image

from game.checking.report import find_problems
from game.cli.options import Content
from game.cli.window import open_window
from game.content.loader import ContentLoader
from game.content.paths import ASSETS
from game.lab.reloading.media import MediaReloader
from game.sim.registry import CODE
from game.view.app import App
from game.view.assets import library
from game.view.assets.folder_art import FolderArt
from game.view.sound.sound_files import SoundFiles
from game.view.ui import theme

RIGHT, DOWN, LEFT, UP = (1, 0), (0, 1), (-1, 0), (0, -1)
MAGENTA, LIME = (255, 0, 255, 255), (0, 255, 0, 255)


class Mod:
    def __init__(self, root):
        self.root = root

    def path(self, name):
        path = self.root / "assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def grid(self, name, columns, rows=1, side=8):
        """Frame n is filled with a red of 10 × n, but for its top left pixel, which is clear."""
        image = Image.new("RGBA", (columns * side, rows * side))
        for index in range(columns * rows):
            x, y = index % columns * side, index // columns * side
            image.paste((10 * index, 0, 0, 255), (x, y, x + side, y + side))
            image.putpixel((x, y), (0, 0, 0, 0))
        image.save(self.path(name))

    def filled(self, name, colour, size=(24, 24)):
        Image.new("RGBA", size, colour).save(self.path(name))

    def tone(self, name, rate=8000, seconds=0.1, channels=1, **options):
        wave = np.sin(np.arange(int(rate * seconds)) * 440 * 2 * np.pi / rate) / 4
        soundfile.write(self.path(name), np.tile(wave[:, None], channels), rate, **options)

    def export(self, name, durations, tags=(), *, as_hash=False):
        """Frames of 12 × 16, trimmed to the 8 × 8 at (3, 6)."""
        self.grid(f"{name}-sheet.png", len(durations))
        frames = [
            {
                "frame": {"x": 8 * index, "y": 0, "w": 8, "h": 8},
                "trimmed": True,
                "spriteSourceSize": {"x": 3, "y": 6, "w": 8, "h": 8},
                "sourceSize": {"w": 12, "h": 16},
                "duration": duration,
            }
            for index, duration in enumerate(durations)
        ]
        meta = {
            "image": f"C:\\art\\{self.path(name).name}-sheet.png",
            "frameTags": [dict(zip(("name", "from", "to", "direction"), tag, strict=False)) for tag in tags],
        }
        written = {f"imp {9 - index}.aseprite": each for index, each in enumerate(frames)}
        self.path(f"{name}.json").write_text(
            json.dumps({"frames": written if as_hash else frames, "meta": meta})
        )

    def art(self):
        art = FolderArt([self.root])
        assert art.problems == []
        return art


@pytest.fixture
def mine(tmp_path):
    return Mod(tmp_path / "mine")


def shown(atlas, clip, steps=1, facing=RIGHT):
    """The numbers of the frames, at even steps through a clip."""
    images = (atlas.frame(clip, "main", (step + 0.5) / steps, facing)[0] for step in range(steps))
    return [image.get_at(image.get_rect().center).r // 10 for image in images]


def test_a_strip_with_one_facing_is_mirrored_and_its_missing_clips_have_stand_ins(mine):
    mine.grid("sprites/imp.png", 6)
    mine.path("sprites/imp.toml").write_text(
        "clips = { idle = [0, 1], walk = [2, 3], attack = [4, 4], death = [5, 5] }"
    )
    imp = mine.art().sprites["imp"]
    assert (shown(imp, "idle", 2), shown(imp, "run", 2), shown(imp, "backpedal", 2)) == (
        [0, 1],
        [2, 3],
        [2, 3],
    )
    (right, origin), (left, _) = imp.frame("idle", facing=RIGHT), imp.frame("idle", facing=LEFT)
    assert (right.get_at((0, 0)).a, left.get_at((0, 0)).a, left.get_at((7, 0)).a, origin) == (
        0,
        255,
        0,
        (4, 8),
    )
    poses = ("swipe", "windup"), ("death_2", "main"), ("spawn", "main")
    assert [imp.clip_for(*pose) for pose in poses] == ["attack", "death", None]


def test_rows_are_facings_and_a_clip_may_have_its_own_image(mine):
    mine.grid("sprites/imp_walk.png", 2, 4)
    mine.path("sprites/imp.toml").write_text(
        'rows = ["down", "left", "right", "up"]\nscale = 2\nclips.walk = "imp_walk.png"'
    )
    ((name, imp),) = mine.art().sprites.items()
    assert [shown(imp, "run", 2, way) for way in (DOWN, LEFT, RIGHT, UP)] == [[0, 1], [2, 3], [4, 5], [6, 7]]
    assert (name, imp.frame("idle")[0].size) == ("imp", (16, 16))


def test_an_effect_needs_only_its_strip_and_can_turn_along_its_course(mine):
    mine.grid("effects/pop.png", 3)
    mine.filled("effects/dart.png", LIME, (20, 6))
    mine.path("effects/dart.toml").write_text("rotate = true\norigin = [18, 3]")
    effects = mine.art().effects
    assert (shown(effects["pop"], "pop", 3), effects["pop"].frame("pop")[1]) == ([0, 1, 2], (4, 4))
    image, origin = effects["dart"].frame("dart", facing=DOWN)
    assert (image.size, origin) == ((6, 20), (3, 18))


@pytest.mark.parametrize("as_hash", [False, True])
def test_aseprites_export_keeps_its_tags_durations_and_trimming(mine, as_hash):
    tags = ("Idle", 0, 1), ("Walk Down", 2, 4, "pingpong"), ("walk_left", 2, 4, "reverse"), ("hit_left", 1, 1)
    mine.export("sprites/imp", [300, 100, 50, 50, 50], tags, as_hash=as_hash)
    imp = mine.art().sprites["imp"]
    assert (shown(imp, "idle", 4), imp.animations["idle"].seconds) == ([0, 0, 0, 1], 0.4)
    assert (shown(imp, "run", 4, DOWN), shown(imp, "run", 3, RIGHT)) == ([2, 3, 4, 3], [4, 3, 2])
    image, origin = imp.frame("hit_left")
    assert (image.get_bounding_rect(), origin) == ((3, 6, 8, 8), (6, 14))


@pytest.mark.parametrize(
    ("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0}), ("L", {"transparency": 0})]
)
def test_every_kind_of_png_keeps_its_colours_and_transparency(mine, mode, options):
    image = Image.new("RGBA", (2, 2), (102, 102, 102, 255))
    image.putpixel((0, 0), (0, 0, 0, 0))
    image.convert("RGB" if options else "RGBA").convert(mode).save(
        mine.path("effects/dot.PNG"), "PNG", **options
    )
    frame, _ = mine.art().effects["dot"].frame("dot")
    assert (frame.get_at((0, 0)).a, frame.get_at((1, 1))) == (0, (102, 102, 102, 255))


def test_a_copy_of_a_shipped_atlas_works(mine):
    for name in "glint.json", "glint.png":
        shutil.copy(ASSETS / "effects" / name, mine.path(f"effects/my_{name}"))
    copy, shipped = mine.art().effects["my_glint"].frame("my_glint"), library.effect_frame("glint", 0)
    assert pygame.image.tobytes(copy[0], "RGBA") == pygame.image.tobytes(shipped[0], "RGBA")


HUGE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60_000, 60_000)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("imp.png", b"GIF89a", "imp.png: is not a PNG"),
        ("imp.png", HUGE, "imp.png: is 60000 × 60000 pixels"),
        ("imp.png", HUGE[:16] + struct.pack(">II", 8, 8), "imp.png: is damaged"),
        ("imp.toml", b"\nsise = [8, 8]", "imp.toml:2: sise: unknown key .*size"),
        ("imp.toml", b"scale = 0", "imp.toml:1: scale: Expected `int` >= 1"),
        ("imp.toml", b"size = [", "imp.toml: is not valid TOML"),
        ("imp.toml", b"size = [5, 8]", "imp.png: is 32 × 8 pixels, which is not whole rows of 5 × 8"),
        ("imp.toml", b"clips.run = [2, 4]", "imp.toml: clips.run: .* 0 to 3"),
        ("imp.toml", b"origin = [9, 0]", "imp.toml: origin: is outside a frame"),
        ("imp.toml", b'clips.run = "../../x.png"', "imp.toml: names .* not a file under sprites"),
        ("imp.toml", b'clips.run = "gone.png"', "gone.png: cannot be read"),
        ("imp.json", b'{"frames": 3}', "imp.json: is not a sprite sheet's JSON"),
    ],
)
def test_a_bad_picture_is_left_out_with_its_file_and_cause(mine, name, content, cause):
    mine.grid("sprites/imp.png", 4)
    mine.path(f"sprites/{name}").write_bytes(content)
    (problem,) = FolderArt([mine.root]).problems
    with pytest.raises(ValueError, match=cause):
        raise ValueError(problem)


def test_a_damaged_export_is_drawn_or_reported(mine):
    mine.export("sprites/imp", [100, 50], [("idle_up", 0, 1, "pingpong")])
    file, dice, outcomes = mine.path("sprites/imp.json"), random.Random(1), set()
    text = file.read_text()
    digits = [at for at, letter in enumerate(text) if letter.isdigit()]
    for _ in range(150):
        at = dice.choice(digits)
        file.write_text(text[:at] + dice.choice(["0", "-1", "7", "900", "99999999", "null"]) + text[at + 1 :])
        art = FolderArt([mine.root])
        outcomes.add(bool(art.problems))
        assert art.problems or art.sprites["imp"].frame("run", facing=UP)[0].width
    assert outcomes == {False, True}


def test_sounds_of_any_rate_play_for_as_long_as_they_last(mine, no_devices, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mine.tone("sounds/low.wav", 8000, subtype="PCM_U8")
    mine.tone("sounds/high.WAV", 96_000, channels=6, subtype="FLOAT")
    mine.tone("sounds/block.ogg", 22_050, channels=2)
    mine.tone("music/march.wav")
    with App(content=[mine.root]) as app:
        for name in "low", "high", "block":
            voice = app.audio.play(name)
            assert voice.file.is_relative_to(mine.root)
            assert voice.sound.get_length() == pytest.approx(0.1, abs=0.002)
        app.audio.music("march")


def test_a_bad_sound_gives_way_to_the_shipped_one(mine):
    mine.path("sounds/block.wav").write_text("not a sound")
    mine.tone("sounds/long.wav", seconds=31)
    mine.tone("music/boss.wav", seconds=0)
    files = SoundFiles([mine.root])
    assert [each.message[:16] for each in files.problems] == [
        "cannot be played",
        "lasts over 30 se",
        "is empty",
    ]
    assert (files.variants, files.tracks) == (SoundFiles().variants, SoundFiles().tracks)


def test_the_last_folder_comes_first_and_a_name_is_never_a_path(mine, tmp_path, no_devices):
    later = Mod(tmp_path / "later")
    for mod, colour in (mine, MAGENTA), (later, LIME):
        mod.filled("icons/fireball.png", colour, (64, 64))
    mine.filled("icons/boon_ox_heart.png", MAGENTA, (17, 17))
    mine.filled("secret.png", LIME)
    with App(content=[mine.root, later.root]):
        icon = library.icon("fireball")
        assert (icon.size, icon.get_at((13, 13)).r) == ((26, 26), 0)
        card = theme.boon_icon("ox_heart", "card")
        assert (card.size, card.get_at((0, 0))) == ((68, 68), MAGENTA)
        for name in "../secret", str(mine.path("secret")):
            assert library.character_atlas(name) is library.character_atlas(library.PLACEHOLDER)
            assert library.effect_frame(name, 0) == library.effect_frame(library.PLACEHOLDER_EFFECT, 0)
            assert not library.has_icon(name)


DATA = """
[characters.imp]
extends = "guardian"
sprite = "imp"
[cues."GameplayCue.Roll"]
extends = "GameplayCue.Roll"
sprites = [{ name = "pop" }]
sounds = [{ name = "zap" }]
"""


def test_check_knows_the_folders_files(mine, monkeypatch):
    mine.path("data/mine.toml").write_text(DATA)
    loader = ContentLoader(CODE, mine.root)
    monkeypatch.setattr(loader, "level_paths", dict)
    monkeypatch.setattr(loader, "room_paths", dict)
    monkeypatch.setattr(loader, "level_path", str)
    assert len(find_problems(loader, {})) == 3
    mine.grid("sprites/imp.png", 1)
    mine.grid("effects/pop.png", 1)
    mine.tone("sounds/zap_1.wav")
    mine.path("icons/bad.png").write_text("")
    assert [each.file for each in find_problems(loader, {})] == [str(mine.path("icons/bad.png"))]


def test_a_changed_file_shows_in_the_running_fight_and_a_broken_one_changes_nothing(mine, tmx, no_devices):
    mine.filled("sprites/hero.png", MAGENTA)
    mine.filled("sprites/dummy.png", MAGENTA)
    properties = '<properties><property name="character" value="dummy"/></properties>'
    spawner = f'<object type="spawner" x="200" y="60">{properties}<point/></object>'
    (mine.root / "yard.tmx").write_text(tmx(f"<objectgroup>{spawner}</objectgroup>"))
    content = Content(mine.root, {"combat.default.first_wave_delay": 0})
    with (
        open_window(content, str(mine.root / "yard.tmx"), seed=1, uncapped=True) as lab,
        ThreadPoolExecutor(1) as worker,
    ):
        reloader = MediaReloader([mine.root], lab.app.audio, worker)
        lab.game.start(str(mine.root / "yard.tmx"))

        def green_pixels():
            for _ in range(6):  # a reading may be under way, and a change must be seen twice
                reloader.poll()
                worker.submit(int).result()
            lab.game.fight.world.draw(lab.app.window.canvas, 1)
            red, green, _ = pygame.surfarray.array3d(lab.app.window.canvas).T
            return ((green > 190) & (red < 40)).sum()

        for _ in range(90):
            lab.game.fight.step()
        assert green_pixels() < 100
        mine.filled("sprites/dummy.png", LIME, (30, 30))
        mine.tone("sounds/zap.wav")
        assert green_pixels() > 400
        assert "zap" in lab.app.audio.sound_names
        mine.path("sprites/dummy.png").write_text("half saved")
        assert green_pixels() > 400
        assert ["not a PNG" in each.message for each in reloader.problems] == [True]
        mine.path("sprites/dummy.png").unlink()
        assert (green_pixels() < 100, reloader.problems) == (True, [])


@pytest.mark.parametrize("colour", [(0, 0, 0, 0), LIME])
def test_a_sprite_of_one_pixel_or_none_fights_and_falls(mine, tmx, no_devices, colour):
    mine.filled("sprites/weakling.png", colour, (1, 1))
    mine.filled("sprites/hero.png", colour, (1, 1))
    properties = '<properties><property name="character" value="weakling"/></properties>'
    level = mine.root / "yard.tmx"
    level.write_text(
        tmx(f'<objectgroup><object type="spawner" x="90" y="40">{properties}<point/></object></objectgroup>')
    )
    content = Content(mine.root, {"combat.default.first_wave_delay": 0, "weapons.axe.base_damage": 999})
    with open_window(content, str(level), seed=1, bot="masher", uncapped=True) as lab:
        lab.game.start(str(level))
        fight = lab.game.fight
        for tick in range(300):
            fight.step()
            if tick % 10 == 0:
                fight.world.draw(lab.app.window.canvas)
        assert fight.run.outcome == "won"
