"""The manual's card battle plays by the rules that it states."""

import ast
import runpy
import sys
from pathlib import Path

import pytest

from gas import World

SOURCE = Path(__file__).resolve().parents[2] / "docs" / "gas" / "examples" / "cards.py"


@pytest.fixture(scope="module")
def cards():
    return runpy.run_path(str(SOURCE))


def test_it_is_short_and_needs_only_gas():
    text = SOURCE.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(text)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"gas"}
    assert len(text.splitlines()) < 200


def test_it_runs_as_a_program_and_a_seed_decides_the_battle(cards, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["cards.py", "7"])
    runpy.run_path(str(SOURCE), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == list(cards["battle"](World(7, library=cards["RULES"])))


def test_either_side_can_win_and_every_card_is_played(cards):
    stories = [list(cards["battle"](World(seed, library=cards["RULES"]))) for seed in range(20)]
    assert {story[-1] for story in stories} == {"The knight wins.", "The rogue wins."}
    played = {line.split()[-1] for story in stories for line in story if " plays " in line}
    assert played == {card.name for card in cards["CARDS"]}


def test_block_stops_attacks_but_not_poison_and_goes_as_the_next_turn_starts(cards):
    world = World(library=cards["RULES"])
    knight, rogue = (cards["enter"](world, name) for name in ("knight", "rogue"))
    world.advance_clock(cards["START"])
    assert all([rogue.activate("venom", target=knight), knight.activate("guard"), knight.activate("guard")])
    knight.advance_clock(cards["END"])
    assert rogue.activate("strike", target=knight)
    assert cards["status"](knight) == "knight: 47 health, 4 block, 2 poison"
    knight.advance_clock(cards["START"])
    assert (knight["block"], knight["energy"]) == (0, 3)
