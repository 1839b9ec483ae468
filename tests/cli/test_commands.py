import json

import pytest
from click.testing import CliRunner

from game.cli import main


def axefall(*arguments, status=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def as_json(*arguments, status=0):
    return json.loads(axefall(*arguments, "--json", status=status).stdout)


@pytest.fixture(scope="module")
def fought(tmp_path_factory):
    path = tmp_path_factory.mktemp("a folder") / "première.axr"
    return path, as_json("sim", "arena", "--bot", "expert", "--ticks", 400, "--record", path)


@pytest.fixture
def mod(tmp_path):
    def mod(text, python=None):
        (tmp_path / "assets" / "data").mkdir(parents=True, exist_ok=True)
        (tmp_path / "assets" / "data" / "mine.toml").write_text(text)
        if python:
            (tmp_path / "behaviours.py").write_text(python)
        return tmp_path

    return mod


def test_a_recorded_fight_verifies(fought):
    path, result = fought
    assert (result["outcome"], result["ticks"]) == ("timeout", 400)
    assert as_json("replay", path, "--headless").items() >= {**result, "verified": True}.items()


def test_a_what_if_reports_the_original_and_the_first_change(fought):
    path, result = fought
    same = as_json("replay", path, "--headless", "--current-rules")
    assert (same["original"], same["checksum"], same["first_change"]) == (result, result["checksum"], None)

    changed = as_json("replay", path, "--headless", "--set", "weapons.axe.base_damage=1.5")
    assert changed["original"] == result
    assert changed["checksum"] != result["checksum"]
    assert "axe" in changed["first_change"]["what"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["smi"], "did you mean 'sim'"),
        (["sim", "arna", "--bot", "idle"], "did you mean 'arena'"),
        (["sim", "arena", "--bot", "expret"], "did you mean 'expert'"),
        (["sim", "arena", "--bot", "idle", "--difficulty", "hrad"], "did you mean 'hard'"),
        (["sim", "arena", "--bot", "idle", "--set", "weapons.ax.base_damage=1"], "did you mean 'axe'"),
        (["sim", "arena", "--bot", "idle", "--set", "weapons.axe.base_damage=nan"], "finite"),
        (["sim", "arena", "--bot", "idle", "--set", "weapons"], "KEY=VALUE"),
        (["sim", "arena", "--bot", "idle", "--record", "no/such/folder/f.axr"], "no folder"),
        (["sim", "missing.tmx", "--bot", "idle"], "missing.tmx"),
        (["replay", __file__, "--headless"], "not an Axefall replay"),
    ],
)
def test_unusable_arguments_exit_with_2_and_say_what_to_do(arguments, advice):
    result = axefall(*arguments, "--json", status=2)
    assert advice in result.stderr
    assert result.stdout == ""


def test_init_makes_copies_that_pass_the_check_and_overwrites_nothing(tmp_path):
    axefall("init", tmp_path)
    axe = tmp_path / "assets" / "data" / "axe.toml"
    axe.write_text(edited := "# mine\n" + axe.read_text(encoding="utf-8"), encoding="utf-8")
    axefall("init", tmp_path)

    assert axe.read_text(encoding="utf-8") == edited
    assert as_json("check", "--content", tmp_path) == {"ok": True, "problems": []}


def test_check_reports_every_mistake_at_its_line(mod):
    folder = mod("[effects.a]\nduration = -1\n\n[effects.b]\nperiodd = 1\n")
    problems = as_json("check", "--content", folder, status=1)["problems"]
    assert [(each["line"], each["key"]) for each in problems] == [
        (2, "effects.a.duration"),
        (5, "effects.b.periodd"),
    ]


def test_check_finds_loose_ends_and_missing_art(mod):
    folder = mod("""
tags = ["Odd.State", "Odd.Event", "Odd.Ability", "GameplayCue.Unseen"]
[abilities.odd]
requires = ["Odd.State"]
triggers = [{ event = "Odd.Event" }]
cancels = ["Odd.Ability"]
[effects.odd]
cues = ["GameplayCue.Unseen"]
[montages.odd.sections]
first = { frames = 1 }
stranded = { frames = 1 }
[cues."GameplayCue.Odd"]
sounds = [{ name = "hit_ax" }]
sprites = [{ name = "nothing_like_it" }]
""")
    report = axefall("check", "--content", folder, status=1).stdout
    for finding in (
        "mine.toml:4: abilities.odd.requires.0: Odd.State is tested, but nothing grants it",
        "Odd.Event is awaited, but nothing sends it",
        "Odd.Ability is blocked or cancelled, but no ability has it",
        "GameplayCue.Unseen shows and plays nothing",
        "sections.stranded: nothing reaches this section",
        "did you mean 'hit_axe'",
        "unknown effect sprite 'nothing_like_it'",
        "nothing uses it",
        "8 problems",
    ):
        assert finding in report


def test_a_replay_names_the_custom_behaviours_that_it_needs_and_never_carries_them(mod):
    folder = mod(
        '[abilities.hit_pause]\nbehaviour = "shrug"\n',
        "from gas import Behaviour\nclass Shrug(Behaviour): pass\nCODE = {'shrug': Shrug}\n",
    )
    path = folder / "fight.axr"
    axefall("sim", "arena", "--bot", "idle", "--ticks", 5, "--content", folder, "--record", path)

    assert "'shrug'; pass --content" in axefall("replay", path, "--headless", status=2).stderr
    assert as_json("replay", path, "--headless", "--content", folder)["verified"]


def test_a_mistake_in_custom_python_is_reported_at_its_line(mod):
    result = axefall("sim", "arena", "--bot", "idle", "--content", mod("", "CODE = {}\n1 / 0\n"), status=2)
    assert "behaviours.py:2: ZeroDivisionError" in result.stderr
