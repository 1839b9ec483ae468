"""The folder that the editor saves in when none is named: what reads it, and what must not."""

import shutil
import tomllib
from pathlib import Path

import pytest

from game.app.title_menu import title_choices
from game.cli.options import Content
from game.cli.window import open_window
from game.content import loader
from game.content.paths import ASSETS, own_content_folder
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning import saving
from game.lab.tuning.new_ability import create_ability, key_choices, starting_points
from game.lab.tuning.tuner import Tuner
from game.sim.registry import CODE
from game.testing import Fight


@pytest.fixture(autouse=True)
def _spare_the_checkout(monkeypatch):
    def write(path, content):
        assert not path.is_relative_to(ASSETS)
        path.write_bytes(content)

    monkeypatch.setattr(saving, "write_atomically", write)


def is_ranked(lab):
    lab.prepare(session := lab.game.new_session("training", "normal", None))
    return not session.unranked


def test_a_restart_finds_what_was_saved_and_keeps_the_saved_games(no_devices, private_home):
    with open_window(Content(None, {}), "training") as lab:
        tuner, rules = Tuner(lab.live_content), lab.live_content.rules
        create_ability(tuner, starting_points(rules)[0], "Zap", "hero", key_choices(rules, "hero")[0])
        # A shipped entry that needs the new one must not be written to the shipped files.
        tuner.apply({("abilities", "fireball", "settings", "montage"): "zap"})
        assert tuner.save() == [
            own_content_folder() / f"assets/data/{name}.toml" for name in ("zap", "tuned")
        ]
    shutil.copy(Path(__file__).parents[1] / "stored/0.3.0/progress.json", private_home)
    (own_content_folder() / "behaviours.py").write_text("raise RuntimeError('it was run')")

    with open_window(Content(None, {}), "training") as lab:
        assert "zap" in lab.live_content.rules.hero(None).ability_sets
        assert title_choices(lab.game)[0].label == "Continue"
        assert not is_ranked(lab)
        lab.game.hooks.title_choices[-1].stepper.turn(1)
        assert lab.live_content.rules.revision == rules.revision
        assert is_ranked(lab)
    with open_window(Content(None, {}), "training", plain=True) as lab:
        assert lab.live_content.rules.revision == Fight().rules.revision == rules.revision


def test_a_checkout_saves_a_shipped_move_and_a_new_one_apart_and_says_so(tmp_path, monkeypatch):
    written = {}
    monkeypatch.setattr(saving, "write_atomically", written.__setitem__)
    monkeypatch.setattr(loader.ContentLoader, "is_installed", False)
    tuner = Tuner(LiveContent(loader.ContentLoader(CODE, own_folder=tmp_path), {}, "training"))
    rules, mine = tuner.live_content.rules, tmp_path / "assets/data"
    create_ability(tuner, starting_points(rules)[0], "Zap", "hero", key_choices(rules, "hero")[0])
    tuner.apply({("weapons", "axe", "base_damage"): 777})
    message = saving.saved_message(tuner.save())
    assert message == f"Saved zap.toml in {mine}, and axe.toml in the game's own data."
    assert b"777" in written[ASSETS / "data/axe.toml"]
    assert b"zap" not in written[ASSETS / "data/axe.toml"]


@pytest.mark.parametrize("mistake", ["[abilities", '[remove]\ncharacters = ["dummy"]'])
def test_a_mistake_in_it_never_stops_the_game_from_starting(tmp_path, mistake):
    (tmp_path / "assets/data").mkdir(parents=True)
    (tmp_path / "assets/data/bad.toml").write_text(mistake)
    live_content = LiveContent(loader.ContentLoader(CODE, own_folder=tmp_path), {}, "training")
    assert live_content.disk.left_out
    assert not live_content.uses_own_folder


def test_an_installed_game_saves_a_patch_there(tmp_path, monkeypatch):
    monkeypatch.setattr(loader.ContentLoader, "is_installed", True)
    tuner = Tuner(LiveContent(loader.ContentLoader(CODE, own_folder=tmp_path / "new"), {}, "training"))
    tuner.apply({("weapons", "axe", "base_damage"): 777})
    assert tuner.save() == [file := tmp_path / "new/assets/data/tuned.toml"]
    assert tomllib.loads(file.read_text()) == {"weapons": {"axe": {"extends": "axe", "base_damage": 777}}}
