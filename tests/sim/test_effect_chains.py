"""A mod's effects may set off one another. A chain that ends runs, and one that runs away is stopped."""

import pytest

from game.testing import Fight
from gas import ChainError, EffectLimitError

SHOCK = """
tags = ["Mod.Shocked"]

[effects.shock]
duration = 1.0
requires = { ignore = ["Mod.Shocked"] }
grants = ["Mod.Shocked"]
abilities = [{ ability = "pass_shock_on" }]

[abilities.pass_shock_on]
behaviour = "react"
starts = "on_grant"
settings.blast = { radius = 80, affects = "allies", event = "Shared.Event.AreaHit" }
containers."Shared.Event.AreaHit".effects = ["shock"]
"""


@pytest.fixture
def modded(tmp_path):
    def modded(data):
        (tmp_path / "assets/data").mkdir(parents=True)
        (tmp_path / "assets/data/mod.toml").write_text(data, encoding="utf-8")
        return Fight(content=tmp_path)

    return modded


def guardians_in_a_row(fight, count):
    return [fight.spawn("guardian", at=(200 + 70 * number, 0), ai=False) for number in range(count)]


@pytest.mark.parametrize("count", [13, 300])
def test_a_shock_passes_along_a_row_of_guardians(modded, count):
    guardians = guardians_in_a_row(modded(SHOCK), count)
    guardians[0].apply("shock")
    assert all(guardian.has_tag("Mod.Shocked") for guardian in guardians)


def test_a_shock_that_passes_back_and_forth_for_ever_is_named(modded):
    fight = modded(SHOCK.replace('requires = { ignore = ["Mod.Shocked"] }', ""))
    with pytest.raises(ChainError, match="shock → pass_shock_on"):
        guardians_in_a_row(fight, 2)[0].apply("shock")


def test_effects_that_double_each_tick_stop_the_fight_at_the_limit(modded):
    fight = modded('[effects.spore]\nduration = 0.02\non_expiry = ["spore", "spore"]\n')
    fight.hero.apply("spore")
    with pytest.raises(EffectLimitError, match=r"'spore'.* at most 2,000 effects"):
        fight.run(ticks=15)
    assert len(fight.hero.system.effects()) == 2000


def test_effects_that_each_apply_the_next_twice_are_stopped_and_named(modded):
    links = [f'[effects.e{number}]\nalso = ["e{number + 1}", "e{number + 1}"]\n' for number in range(40)]
    fight = modded("".join(links) + "[effects.e40]\n")
    with pytest.raises(ChainError, match="e0 → e1 → e2"):
        fight.hero.apply("e0")
