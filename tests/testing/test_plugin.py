import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main

# pytester forgets the modules that a run inside it imports, and numpy cannot be imported twice.
from game.testing import failures, screenshots  # noqa: F401

FAILING = """
def test_fails(fight):
    guardian = fight.spawn("guardian", at=(36, 0), ai=False)
    fight.tap("light")
    fight.run(ticks=40)
    assert not fight.hits
"""


@pytest.fixture
def run(pytester, monkeypatch):
    """Runs tests as another project would, with this plugin alone, found by its entry point."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    def run(tests, *options):
        pytester.makepyfile(tests)
        return pytester.runpytest("-p", "axefall", "--strict-markers", "--fight-replays=kept", *options)

    return run


@pytest.fixture
def watch_commands(words_of):
    return lambda result: [words_of(line)[2:] for line in result.outlines if line.startswith("Watch it: ")]


def test_installing_registers_the_fixture_and_loads_none_of_the_game(pytester):
    pytester.makepyfile("""
        import sys

        def test_unrelated(request):
            assert request.config.pluginmanager.has_plugin("axefall")
            assert not {"numpy", "pygame", "pymunk", "msgspec", "gas", "game.sim"} & set(sys.modules)

        def test_fight(fight):
            assert fight.hero.position == (0, 0)
    """)
    pytester.runpytest_subprocess("-p", "no:hypothesispytest").assert_outcomes(passed=2)


def test_a_failure_shows_a_timeline_and_a_command_that_replays_it(watch_commands, run):
    result = run(FAILING)
    result.stdout.fnmatch_lines(
        ["*- Fight on floor, seed 0, tick 40 -*", "*hero 1 presses light", "*hero 1 hits guardian 2 for *"]
    )
    ((program, *arguments),) = watch_commands(result)
    replayed = CliRunner().invoke(main, [*arguments, "--headless"])
    assert (program, replayed.exit_code) == ("axefall", 0)
    assert "after 40 ticks" in replayed.output
    assert Path(arguments[1]).with_suffix(".png").read_bytes().startswith(b"\x89PNG")


def test_fights_made_by_hand_are_reported_each_with_its_own_test_though_none_can_be_drawn(
    watch_commands, run, pytester, monkeypatch
):
    monkeypatch.setattr(screenshots, "save_screenshot", lambda *_: 1 / 0)
    result = run(
        """
        import pytest
        from game.testing import Fight

        def test_passes():
            Fight(seed=1)

        def test_fails_without_a_fight():
            assert False

        @pytest.mark.parametrize("name", ["a/b", "a b"])
        def test_waits_in_vain(name):
            Fight(seed=2).run_until("Shared.Status.Dead", within=3)
        """,
        "-rN",
    )
    result.assert_outcomes(passed=1, failed=3)
    assert result.stdout.str().count("hero 1 appears") == len(watch_commands(result)) == 2
    assert len(list((pytester.path / "kept").glob("*.axr"))) == 2
    assert result.stdout.str().count("The picture could not be drawn: ZeroDivisionError") == 2


def test_a_replay_that_cannot_be_saved_does_not_hide_the_failure(run, pytester):
    (pytester.path / "kept").write_text("a file in the folder's place")
    result = run(FAILING)
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["The replay could not be saved: *"])


def test_options_come_from_the_folder_then_markers_then_the_call(run, pytester):
    pytester.makeconftest("""
        import pytest

        @pytest.fixture
        def fight_options():
            return {"seed": 1, "overrides": {"weapons.axe.base_damage": 1, "weapons.club.base_damage": 2}}
    """)
    result = run("""
        import pytest

        pytestmark = pytest.mark.fight(seed=2)

        def numbers(fight):
            weapons = fight.rules.data["weapons"]
            return fight.seed, weapons["axe"]["base_damage"], weapons["club"]["base_damage"]

        @pytest.mark.fight(seed=3, overrides={"weapons.axe.base_damage": 9})
        def test_marked(fight, new_fight):
            assert numbers(fight) == (3, 9, 2)
            assert numbers(new_fight(seed=4)) == (4, 9, 2)

        def test_after_it(fight):
            assert numbers(fight) == (2, 1, 2)
    """)
    result.assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("option", "advice"),
    [("overides={}", "'overrides'"), ("overrides={'weapons.axe.base_damge': 1}", "'base_damage'")],
)
def test_a_mistake_in_an_option_is_named_without_the_loaders_frames(run, option, advice):
    result = run(f"import pytest\n@pytest.mark.fight({option})\ndef test_it(fight): pass")
    result.stdout.fnmatch_lines([f"E *did you mean {advice}*"])
    assert not re.search(r"(loading|catalogue|overrides|fight)\.py", result.stdout.str())
