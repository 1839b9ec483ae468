"""The README's examples work as they are written."""

from game.content.paths import ROOT
from game.testing import Fight
from tests.docs.pages import FENCE, text_of

EXAMPLES = dict(FENCE.findall(text_of(ROOT / "README.md")))


def test_the_spell_can_be_given_as_loot_and_jumps_three_times(mod_folder):
    fight = Fight(content=mod_folder(EXAMPLES["toml"]))
    row = [fight.spawn("guardian", at=(x, 0), ai=False) for x in range(80, 480, 80)]
    fight.give_skill("storm", "fireball")
    fight.tap("fireball")
    fight.run(ticks=40)
    assert [(hit.ability, hit.victim) for hit in fight.hits] == [("storm", each) for each in row[:4]]


def test_the_test_passes(fight):
    names = {}
    exec(EXAMPLES["python"], names)
    names["test_the_axe_hurts"](fight)
