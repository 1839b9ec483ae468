import random
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from game.content import loader
from game.content.key_paths import value_at, with_value
from game.content.paths import ROOT
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.rewriting import rewritten
from game.lab.tuning.tuner import RefusedError, Tuner
from game.sim.registry import CODE

RADIUS = ("characters", "ogre", "radius")


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\N{BYTE ORDER MARK}", "\r\n")])
def test_saving_changes_the_edited_values_and_no_other_byte(open_content, ogre_file, start, newline):
    text = ogre_file.read_text()
    ogre_file.write_bytes((start + text.replace("\n", newline)).encode())
    live_content = open_content({"characters.ogre.radius": 30, "abilities.slap.cooldown": 1})
    modifiers = live_content.rules.data["effects"]["ogre_stats"]["modifiers"]
    live_content.edit(
        {
            RADIUS: 14,
            ("characters", "big_ogre", "mass"): 2.5,
            ("effects", "ogre_stats", "modifiers"): [
                modifiers[0] | {"magnitude": [200, 250]},
                *modifiers[1:],
            ],
            ("effects", "sore", "grants"): None,
            ("montages", "slap", "sections", "second", "windows", "blade", "power"): 2,
        }
    )
    assert Tuner(live_content).save() == [ogre_file]

    for old, new in {
        "radius = 12": "radius = 14",
        'extends = "ogre"\n': 'extends = "ogre"\nmass = 2.5\n',
        "[200, 200]": "[200, 250]",
        'end = 5, swing = "slap" }': 'end = 5, swing = "slap", power = 2 }',
        'grants = ["Shared.Status.Sore"]\n': "",
    }.items():
        text = text.replace(old, new)
    assert ogre_file.read_bytes() == (start + text.replace("\n", newline)).encode()
    assert list(ogre_file.parent.iterdir()) == [ogre_file]
    assert (live_content.edits, live_content.overrides) == ({}, {"abilities.slap.cooldown": 1})


def test_an_edit_made_outside_is_never_written_over(live_content, tuner, ogre_file, rewrite):
    live_content.edit({RADIUS: 14})
    rewrite(ogre_file, "# An ogre", "# My ogre")
    outside = ogre_file.read_text()
    with pytest.raises(RefusedError, match="changed outside"):
        tuner.save()
    assert ogre_file.read_text() == outside

    live_content.adopt(live_content.read_disk())
    tuner.save()
    assert ogre_file.read_text() == outside.replace("radius = 12", "radius = 14")


def test_a_shipped_entry_is_saved_into_the_content_folder(live_content, tuner, folder):
    shipped = {path: path.read_bytes() for path in live_content.loader.data_files()[0]}
    live_content.edit({("weapons", "axe", "base_damage"): 777, ("montages", "axe", "rate"): 2})
    edited = live_content.rules.data
    assert tuner.save() == [folder / "assets/data/tuned.toml"]
    assert live_content.disk.documents.data == edited
    saved = tomllib.loads((folder / "assets/data/tuned.toml").read_text(encoding="utf-8"))
    assert saved["weapons"] == {"axe": {"extends": "axe", "base_damage": 777}}
    assert all(path.read_bytes() == content for path, content in shipped.items())


@pytest.mark.parametrize(("root", "mode"), [("site-packages/game/bundled", 0o644), ("checkout", 0o444)])
def test_an_installed_or_read_only_game_points_to_init(folder, monkeypatch, root, mode):
    data = shutil.copytree(ROOT / loader.DATA, folder / root / loader.DATA)
    shutil.copytree(ROOT / "assets/sprites", data.parent / "sprites", ignore=shutil.ignore_patterns("*.png"))
    monkeypatch.setattr(loader, "ROOT", folder / root)
    (data / "axe.toml").chmod(mode)
    live_content = LiveContent(loader.ContentLoader(CODE), {}, str(folder / "levels/yard.tmx"))
    live_content.edit({("weapons", "axe", "base_damage"): 777})
    with pytest.raises(RefusedError, match="axefall init"):
        Tuner(live_content).save()
    assert "777" not in (data / "axe.toml").read_text()
    assert live_content.edits


def test_any_number_in_the_shipped_files_is_rewritten_on_one_line(tuner):
    documents = tuner.live_content.disk.documents
    numbers = [each.path for each in tuner.present.descendants() if type(each.value) in (int, float)]
    written = [path for path in numbers if value_at(documents.data, path) is not None]
    for path in random.Random(1).sample(written, 15):
        text = Path(documents.file_of(*path[:2])).read_text(encoding="utf-8")
        result = rewritten(text, with_value(tomllib.loads(text), path, 777))
        pairs = zip(text.split("\n"), result.split("\n"), strict=True)
        assert ["777" in new for old, new in pairs if old != new] == [True], path


MODIFIERS = ("effects", "ogre_stats", "modifiers")
HEALTH = '    { attribute = "max_health", op = "add", magnitude = [200, 200] },  # by level\n'
SPEED = '    { attribute = "move_speed", op = "add", magnitude = 50 },\n'


@pytest.mark.parametrize(
    ("override", "edit", "old", "new"),
    [
        ({"1.magnitude": 9}, lambda items: with_value(items, ("2", "magnitude"), 55), "= 50", "= 55"),
        ({"1.magnitude": 9}, lambda items: with_value(items, ("1", "magnitude"), 10), "= 2 }", "= 10 }"),
        ({"1.magnitude": 9}, lambda items: items[:2], SPEED, ""),
        ({"1.magnitude": 9}, lambda items: items[1:], HEALTH, "    # by level\n"),
        ({"0.magnitude.0": 9}, lambda items: with_value(items, ("0", "magnitude", "1"), 9), "200]", "9]"),
        ({"0.magnitude": [1, 2]}, lambda items: with_value(items, ("0", "magnitude", "1"), 3), "200]", "3]"),
    ],
    ids=["another item", "the same item", "shorter", "shifted", "the same number", "part of a list"],
)
def test_a_set_value_beside_an_edit_is_not_saved_and_still_applies(
    open_content, ogre_file, override, edit, old, new
):
    text = ogre_file.read_text()
    live_content = open_content(
        {f"effects.ogre_stats.modifiers.{key}": value for key, value in override.items()}
    )
    live_content.edit({MODIFIERS: edit(value_at(live_content.rules.data, MODIFIERS))})
    playing = live_content.rules.data
    Tuner(live_content).save()
    assert ogre_file.read_text() == text.replace(old, new)
    assert live_content.rules.data == playing


def test_an_edit_inside_a_set_table_is_saved_alone_and_still_applies(open_content, ogre_file):
    text = ogre_file.read_text()
    live_content = open_content({"effects.sore.stacking": {"limit": 5, "by": "source"}})
    live_content.edit({("effects", "sore", "stacking", "limit"): 6})
    Tuner(live_content).save()
    assert ogre_file.read_text() == text.replace("limit = 3", "limit = 6")
    assert live_content.rules.data["effects"]["sore"]["stacking"] == {"limit": 6, "by": "source"}


COMMENTED = """\
[effects.a]
grants = [  # on the bracket
    # above one
    "one#1",  # beside one
    "two",  # beside two
    # at the end
]  # after the bracket
cues = ["x"]  # beside cues

# above first
[[effects.a.modifiers]]
attribute = "first"  # beside first

# above second
[[effects.a.modifiers]]
attribute = "second"

# above b
[effects.b]
duration = 1
"""


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("grants", each) for each in ([], ["two"], ["one#1"], ["new", "one#1", "two"], "text", None)),
        *(("cues", each) for each in (["x", "y"], None)),
        *(
            ("modifiers", [{"attribute": name} for name in names])
            for names in ([], ["first"], ["second"], ["first", "new", "second"], ["first", "second", "new"])
        ),
    ],
)
def test_comments_stay_when_a_list_is_retyped(key, value):
    result = rewritten(COMMENTED, with_value(tomllib.loads(COMMENTED), ("effects", "a", key), value))
    assert sorted(re.findall("# .*", result)) == sorted(re.findall("# .*", COMMENTED))
    assert "# above b\n[effects.b]" in result
    if isinstance(value, list) and "two" in value:
        assert '    "two",  # beside two\n' in result


def test_any_list_in_the_shipped_files_can_lose_or_gain_an_item(tuner):
    documents, rng = tuner.live_content.disk.documents, random.Random(1)
    lists = [each.path for each in tuner.present.descendants() if isinstance(each.value, list)]
    for path in rng.sample([path for path in lists if value_at(documents.data, path)], 10):
        text, items = Path(documents.file_of(*path[:2])).read_text("utf-8"), value_at(documents.data, path)
        retyped = rng.choices(items, k=len(items) + rng.choice([-1, 1]))
        result = rewritten(text, with_value(tomllib.loads(text), path, retyped))
        assert sorted(re.findall("# .*", result)) == sorted(re.findall("# .*", text)), path


def test_a_patch_stays_a_patch_until_a_shipped_key_is_taken_out(live_content, tuner, folder):
    file, fireball = folder / "assets/data/mine.toml", ("abilities", "fireball")
    text = '[abilities.fireball]\nextends = "fireball"  # as shipped\ncooldown = 0.5  # quick\n'
    file.write_text(text)
    live_content.adopt(live_content.read_disk())
    origins = [tuner.origin(tuner.present.find((*fireball, key))) for key in ("cooldown", "owns")]
    assert origins == ["mine.toml", "fireball.toml"]

    live_content.edit({(*fireball, "cooldown"): 1.5, (*fireball, "cost", "mana"): 5})
    assert tuner.save() == [file]
    assert file.read_text() == text.replace("0.5", "1.5") + "cost = { mana = 5 }\n"

    live_content.edit({(*fireball, "cancels"): None})
    edited = live_content.rules.data
    tuner.save()
    assert live_content.disk.documents.data == edited


SPIN = """\
[montages.spin]
extends = "slap"
sections.first.windows.blade.end = 9  # later
sections.first.frames = 30
sections.second.frames = 15

# The next entry.
[abilities.spin]
extends = "slap"
settings.montage = "spin"
cooldown = 1.0
"""


@pytest.mark.parametrize(
    "key",
    [
        "abilities.spin.settings.montage",
        "montages.spin.sections.first.windows.blade.end",
        "montages.spin.sections.first.windows",
        "montages.spin.sections.first",
        "montages.spin.sections",
    ],
)
def test_any_dotted_key_can_be_taken_out_even_the_last_of_its_table(key):
    wanted = with_value(tomllib.loads(SPIN), tuple(key.split(".")), None)
    text = rewritten(SPIN, wanted)
    assert tomllib.loads(text) == wanted
    assert "# later" in text
    assert "\n\n# The next entry.\n[abilities.spin]\n" in text


def test_a_saved_change_that_is_undone_leaves_nothing_in_the_folder(tuner, folder):
    tuner.apply({("montages", "fireball", "sections", "cast", "notifies", "gather"): None})
    (file,) = tuner.save()
    tuner.undo()
    tuner.save()
    assert not file.exists()
