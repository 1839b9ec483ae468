"""The manual's duel plays to its end, and shows what it says that it shows."""

import ast
import runpy
import sys
from pathlib import Path

from tests.docs.pages import text_of

DUEL = Path(__file__).resolve().parents[2] / "docs" / "gas" / "examples" / "duel.py"


def test_the_duel_is_decided_and_the_client_agrees_despite_refused_targets(capsys):
    duel = runpy.run_path(str(DUEL))["Duel"]()
    blinks = []
    duel.world.observe(
        lambda _: blinks.extend(each.stacks for each in duel.hero.effects("blink.cooldown")), "applied"
    )
    duel.play(fast=True)
    health = [actor["health"] for actor in duel.world.actors]
    assert health.count(0) == 1
    assert [actor["health"] for actor in duel.client.world.actors] == health
    assert (duel.client.actor["x"], max(blinks)) == (duel.hero["x"], 2)
    assert "it is out of range" in [
        str(reason) for each in duel.client.predictions for reason in each.reasons
    ]
    printed = capsys.readouterr().out
    assert printed.count("hero casts") - printed.count("hero fizzles") == printed.count("rival is hit")
    assert "hero fizzles" in printed


def test_the_duel_is_short_and_needs_only_gas():
    text = text_of(DUEL)
    nodes = list(ast.walk(ast.parse(text)))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {module.partition(".")[0] for module in modules} - sys.stdlib_module_names == {"gas"}
    assert len(text.splitlines()) < 200
