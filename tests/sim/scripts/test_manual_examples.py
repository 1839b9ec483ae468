"""The examples of docs/scripts.md load and play as they are written."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from game.content.errors import ContentError
from game.testing import Fight

DOCS = Path(__file__).parents[3] / "docs"


def examples(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [dedent(block) for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    (folder / "assets/data").mkdir(parents=True)
    data = "\n".join(examples("scripts.md", "toml"))
    (folder / "assets/data/examples.toml").write_text(data, encoding="utf-8")
    (folder / "behaviours.py").write_text(examples("how-to/step.md", "python")[0], encoding="utf-8")
    swap = '[abilities.swap]\nbehaviour = "script"\nsettings.do = [{ kind = "swap" }]'
    (folder / "assets/data/swap.toml").write_text(swap, encoding="utf-8")
    return folder


@pytest.fixture
def fight(folder):
    return Fight(content=folder)


def dummies(fight, *places):
    return [fight.spawn("dummy", at=at, ai=False) for at in places]


def base_damage(fight, hit):
    return hit.damage * fight.actor(hit.victim)["defense_power"] / fight.actor(hit.attacker)["attack_power"]


def test_chain_lightning_jumps_four_times_and_weakens(fight):
    row = dummies(fight, *[(100 + 80 * number, 0) for number in range(6)])
    fight.hero.grant("chain_lightning", "fireball")
    fight.tap("fireball")
    fight.run(40)
    assert [hit.victim for hit in fight.hits] == [each.id for each in row[:5]]
    assert [base_damage(fight, hit) for hit in fight.hits] == pytest.approx([26, 22, 18, 14, 10])
    assert [hit.tick - fight.hits[0].tick for hit in fight.hits] == [0, 5, 10, 15, 20]


def test_a_meteor_falls_at_the_cursor_and_throws_back_those_beside_it(fight):
    under, *_ = dummies(fight, (0, 200), (40, 200), (100, 0))
    beside = fight.spawn("guardian", at=(-40, 200), ai=False)
    fight.hero.grant("meteor", "fireball")
    fight.aim((0, 200))
    fight.tap("fireball")
    fight.run(48)
    assert not fight.hits
    fight.run(20)
    assert fight.hits[0].victim == under.id
    assert [base_damage(fight, hit) for hit in fight.hits] == pytest.approx([60, 40, 40])
    assert beside.position[0] < -50


@pytest.mark.parametrize(("held", "full"), [(20, False), (70, True)])
def test_a_charged_shot_pierces_and_leaves_embers_only_when_full(fight, held, full):
    row = dummies(fight, (100, 0), (160, 0), (220, 0), (280, 0))
    fight.hero.grant("charged_shot", "fireball")
    fight.hold("fireball")
    fight.run(held)
    fight.release("fireball")
    fight.run(70)
    shots = [hit for hit in fight.hits if hit.effect == "damage"]
    assert [hit.victim for hit in shots] == [each.id for each in row[:3]]
    assert base_damage(fight, shots[0]) == pytest.approx(48 if full else 24, abs=1)
    assert bool(row[0].stacks("burn")) == full


def test_two_fighters_with_thorns_answer_once_each(fight):
    (dummy,) = dummies(fight, (40, 0))
    for each in fight.hero, dummy:
        each.grant("thorns")
    fight.tap("light")
    fight.run(40)
    assert [hit.victim for hit in fight.hits] == [dummy.id, fight.hero.id, dummy.id]
    assert base_damage(fight, fight.hits[1]) == pytest.approx(fight.hits[0].damage / 2)


@pytest.mark.parametrize(("share", "survives"), [(1.0, True), (0.21, False)])
def test_reap_finishes_only_the_weak(fight, share, survives):
    enemy = fight.spawn("brute", at=(50, 0), ai=False)
    enemy["health"] = share * enemy["max_health"]
    fight.hero.grant("reap")
    fight.tap("light")
    fight.run(30)
    assert fight.hits
    assert enemy.alive == survives


def test_a_folders_own_kind_of_step_runs_only_with_that_folder(fight):
    (dummy,) = dummies(fight, (100, 0))
    fight.hero.grant("swap")
    fight.hero.use("swap")
    assert (fight.hero.position, dummy.position) == ((100, 0), (0, 0))
    with pytest.raises(ContentError, match="unknown kind 'swap'"):
        Fight(overrides={"scripts.stray": {"do": [{"kind": "swap"}]}})
