"""The pytest file that is written of a moment."""

import ast
import runpy

import pytest

from game.content.level import Level
from game.content.loader import ContentLoader
from game.content.overrides import with_overrides
from game.sim.registry import CODE
from game.testing import Fight
from game.testing.moments import write_test
from gas.schema import dotted

DAMAGE = "weapons.axe.base_damage"
AXE = '[weapons.axe]\nextends = "axe"\nbase_damage = {}'


def run(path):
    """Returns the fight that the test is left with."""
    fights, from_replay = [], Fight.from_replay
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Fight, "from_replay", lambda *a, **k: fights.append(from_replay(*a, **k)) or fights[0])
        runpy.run_path(str(path))[path.stem]()
    return fights[0]


def strike(fight):
    hits = len(fight.hits)
    fight.tap("light")
    fight.run_until(lambda: len(fight.hits) > hits)


def test_it_passes_as_written_follows_the_files_and_hands_over_the_fight(mod_folder, tmp_path):
    folder = mod_folder(AXE.format(5))
    fight = Fight(content=folder)
    saved = fight.rules.data
    fight.spawn("guardian", at=(40, 0), ai=False)
    strike(fight)
    fight.session.use_rules(with_overrides(fight.rules, {DAMAGE: 7}))  # An edit that is not saved.
    strike(fight)
    fight.run(60)
    fight.spawn("guardian", at=(0, 250), ai=False)
    fight.move(-1, 0)
    fight.tap("fireball")
    fight.run_until(lambda: fight.projectiles)
    path = write_test(fight.session, saved, [folder], tmp_path)
    assert 'fight.projectiles[0].definition.name == "fireball"' in path.read_text()

    replayed = run(path)
    for each in fight, replayed:
        each.move(0, 1)
        each.run(20)
    assert replayed.checksum() == fight.checksum()
    mod_folder(AXE.format(7))
    run(path)
    mod_folder(AXE.format(6.5))
    with pytest.raises(AssertionError):
        run(path)


def test_it_overwrites_nothing(fight, tmp_path):
    mine = [tmp_path / "test_floor_tick_0.py", tmp_path / "test_floor_tick_0_2.axr"]
    for path in mine:
        path.write_text("mine")
    assert write_test(fight.session, fight.rules.data, [], tmp_path).name == "test_floor_tick_0_3.py"
    assert [path.read_text() for path in mine] == ["mine", "mine"]


def test_names_from_data_stay_text(mod_folder, tmp_path):
    name = '\'"""\\\n\r\u2028é{x}\'); raise SystemExit #'
    quoted = dotted(name)
    folder = mod_folder(f'[characters.{quoted}]\nextends = "guardian"\ntitle = "Saved"')
    saved = ContentLoader(CODE, folder).rules().data
    overrides = {f"characters.{quoted}.title": name}
    fight = Fight(content=folder, overrides=overrides, level=Level("x'); import os #"))
    fight.spawn(name, at=(40, 0), ai=False)
    strike(fight)
    path = write_test(fight.session, saved, [folder], tmp_path)

    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    assert {name, f"characters.{quoted}.title"} <= {n.value for n in nodes if isinstance(n, ast.Constant)}
    assert not any(isinstance(node, ast.Raise | ast.Import) for node in nodes)
    assert run(path).enemies[0].character == name
