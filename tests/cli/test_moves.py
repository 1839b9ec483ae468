import json

import pytest
from click.testing import CliRunner

from game.cli import main

MOD = """
[characters.guardian]
extends = "guardian"
ability_sets = ["enemy", "armed"]

[ability_sets.armed]
effects = ["guardian_stats", "lucky"]
abilities = [{ ability = "club_swipe" }, { ability = "[red]<i>jab" }, { ability = "runaway" }]

[effects.lucky]
duration = "infinite"
modifiers = [{ attribute = "crit_chance", op = "add", magnitude = 1 }]

[abilities."[red]<i>jab"]
behaviour = "jab"

[abilities.runaway]
behaviour = "script"
settings.do = ["a"]

[scripts]
a.do = [{ kind = "repeat", times = 200, do = ["b"] }]
b.do = [{ kind = "repeat", times = 200, do = [{ kind = "set", name = "x", value = 1 }] }]
"""
PYTHON = """
from game.modding import FighterBehaviour

class Jab(FighterBehaviour):
    def activate(self):
        self.wait(ticks=7, then=self.strike)

    def strike(self):
        for other in self.fighter.hostiles_within(34):
            other.system.apply(self.spec("damage", values={"SetByCaller.BaseDamage": 5}))
        self.wait(ticks=9, then=self.end)

CODE = {"jab": Jab}
"""
SLOWER = "--set", "montages.club_swipe.sections.swipe.frames=100"


def moves(*arguments, status=0):
    result = CliRunner().invoke(main, ["moves", *map(str, arguments)], env={"COLUMNS": "80"})
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def folder(mod_folder):
    path = mod_folder(MOD)
    (path / "behaviours.py").write_text(PYTHON)
    return path


def test_a_reaction_that_harms_no_one_is_not_a_move():
    result = json.loads(moves("shield_bearer", "--against", "seer", "--difficulty", "hard", "--json"))
    assert {move["ability"] for move in result["moves"]} == {"shield_bash", "pike_thrust"}
    assert (result["against"], result["difficulty"], "removed" in result) == ("seer", "hard", False)


def test_json_says_what_a_mod_changes_and_measures_its_python(folder):
    result = json.loads(moves("guardian", "--content", folder, *SLOWER, "--json"))
    found = {move["ability"]: move for move in result["moves"]}
    swipe, jab = found["club_swipe"], found["[red]<i>jab"]
    assert (swipe["change"], swipe["total"]) == ("changed", 100)
    assert swipe["on_hit"] + swipe["recovery"] == swipe["was"]["on_hit"] + swipe["was"]["recovery"]
    assert "damage" not in swipe["was"], "a critical hit must not count"
    assert [jab[key] for key in ("change", "startup", "active", "recovery")] == ["added", 7, 0, 9]
    assert "exceeded a limit" in found["runaway"]["trouble"]
    assert [move["ability"] for move in result["removed"]] == ["club_smash"]


def test_the_table_and_the_page_show_changes_and_names_stay_text(folder, tmp_path):
    table = moves("guardian", "--content", folder, *SLOWER, "--html", tmp_path / "moves.html")
    page = (tmp_path / "moves.html").read_text(encoding="utf-8")
    assert all(text in table for text in ("[red]<i>jab (added)", "club_smash smash (removed)", " was "))
    assert all(
        text in page for text in ("[red]&lt;i&gt;jab", 'class="removed"', 'class="lane phases before"')
    )
    assert "<i>" not in page
    assert "1 changed, 2 added, 1 removed" in table


def test_an_unknown_opponent_is_refused_with_advice():
    assert "did you mean 'brute'" in moves("hero", "--against", "brut", status=2)
