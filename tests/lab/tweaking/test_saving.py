import random
import shutil
import tomllib
from pathlib import Path

import pytest

from game.content import catalogue
from game.content.paths import ROOT
from game.lab.reloading.trees import value_at, with_value
from game.lab.reloading.workbench import Workbench
from game.lab.tuning.rewriting import rewritten
from game.lab.tuning.tuner import RefusedError, Tuner
from game.sim.behaviours import CODE

RADIUS = ("characters", "ogre", "radius")


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\N{BYTE ORDER MARK}", "\r\n")])
def test_saving_changes_the_edited_values_and_no_other_byte(open_bench, ogre_file, start, newline):
    text = ogre_file.read_text()
    ogre_file.write_bytes((start + text.replace("\n", newline)).encode())
    bench = open_bench({"characters.ogre.radius": 30, "abilities.slap.cooldown": 1})
    modifiers = bench.rules.data["effects"]["ogre_stats"]["modifiers"]
    bench.edit(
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
    assert Tuner(bench).save() == [ogre_file]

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
    assert (bench.edits, bench.overrides) == ({}, {"abilities.slap.cooldown": 1})


def test_an_edit_made_outside_is_never_written_over(bench, tuner, ogre_file, rewrite):
    bench.edit({RADIUS: 14})
    rewrite(ogre_file, "# An ogre", "# My ogre")
    outside = ogre_file.read_text()
    with pytest.raises(RefusedError, match="changed outside"):
        tuner.save()
    assert ogre_file.read_text() == outside

    bench.adopt(bench.read_disk())
    tuner.save()
    assert ogre_file.read_text() == outside.replace("radius = 12", "radius = 14")


def test_a_shipped_entry_is_saved_into_the_content_folder(bench, tuner, folder):
    shipped = {path: path.read_bytes() for path in bench.catalogue.data_files()[0]}
    bench.edit({("weapons", "axe", "base_damage"): 777, ("montages", "axe", "rate"): 2})
    edited = bench.rules.data
    assert tuner.save() == [folder / "assets/data/tuned.toml"]
    assert bench.disk.documents.data == edited
    assert all(path.read_bytes() == content for path, content in shipped.items())


@pytest.mark.parametrize(("root", "mode"), [("site-packages/game/bundled", 0o644), ("checkout", 0o444)])
def test_an_installed_or_read_only_game_points_to_init(folder, monkeypatch, root, mode):
    data = shutil.copytree(ROOT / catalogue.DATA, folder / root / catalogue.DATA)
    monkeypatch.setattr(catalogue, "ROOT", folder / root)
    (data / "axe.toml").chmod(mode)
    bench = Workbench(catalogue.Catalogue(CODE), {}, str(folder / "levels/yard.tmx"))
    bench.edit({("weapons", "axe", "base_damage"): 777})
    with pytest.raises(RefusedError, match="axefall init"):
        Tuner(bench).save()
    assert "777" not in (data / "axe.toml").read_text()
    assert bench.edits


def test_any_number_in_the_shipped_files_is_rewritten_on_one_line(tuner):
    documents = tuner.bench.disk.documents
    numbers = [each.path for each in tuner.present.descendants() if type(each.value) in (int, float)]
    written = [path for path in numbers if value_at(documents.data, path) is not None]
    for path in random.Random(1).sample(written, 15):
        text = Path(documents.file_of(*path[:2])).read_text(encoding="utf-8")
        result = rewritten(text, with_value(tomllib.loads(text), path, 777))
        pairs = zip(text.split("\n"), result.split("\n"), strict=True)
        assert ["777" in new for old, new in pairs if old != new] == [True], path
