"""The shock and poison families, and the boons that need two families."""

from itertools import combinations

import pytest

from game.content.boons import Boon, Family
from game.testing import Fight
from game.testing.loading import load_rules

RULES = load_rules(None, None)
PAIRS = {frozenset(boon.needs): boon for boon in RULES.all(Boon).values() if len(boon.needs) == 2}
STATUSES = {"burn": "burn", "chill": "frost", "shock": "shock", "poison": "poison"}


def fight_with(*boons):
    """The hero has an enemy in reach."""
    fight = Fight(seed=1)
    for name in boons:
        fight.give_boon(name)
    return fight, fight.spawn("brute", at=(46, 0), ai=False)


def stack(fight, enemy, effect, short_by=0):
    for _ in range(RULES.library.table("effects")[effect].stacking.limit - short_by):
        enemy.apply(effect, fight.hero)


def strike(fight, ticks=12):
    fight.tap("light")
    fight.run(ticks)


@pytest.mark.parametrize("stacks", [0, 1, 2])
def test_a_hit_throws_an_arc_for_each_shock(stacks):
    fight, victim = fight_with()
    others = [fight.spawn("guardian", at=(110 + 10 * place, 35 * place), ai=False) for place in range(3)]
    for _ in range(stacks):
        victim.apply("shock", fight.hero)
    strike(fight)
    assert [hit.victim for hit in fight.hits.where(ability="throw_arcs")] == others[:stacks]


def test_a_lone_enemy_takes_its_own_arcs():
    def damage(short_by):
        fight, victim = fight_with()
        stack(fight, victim, "shock", short_by)
        strike(fight)
        return fight.damage(victim=victim, ability="throw_arcs")

    assert damage(0) > damage(1) > 0


def test_the_spears_own_poison_sets_off_a_boon_once():
    fight, victim = fight_with("virulence")
    fight.hero.apply("carry_spear")
    stack(fight, victim, "poison", short_by=1)
    strike(fight, 16)
    assert len(fight.hits.where(ability="virulence")) == 1


def test_a_boons_poison_and_the_spears_are_the_same_stacks():
    fight, victim = fight_with("venom_edge", "virulence")
    fight.hero.apply("carry_spear")
    stack(fight, victim, "poison", short_by=2)
    strike(fight, 16)
    assert len(fight.hits.where(effect="poison_burst")) == len(fight.hits.where(ability="virulence")) == 1


def test_a_puffball_never_bursts_poison_by_itself():
    fight, victim = fight_with("spore_trail")
    victim.apply("poison", fight.hero)
    fight.move(-1, 0)
    fight.tap("roll")
    fight.run(40)
    assert victim.stacks("poison") == 2
    assert not fight.hits.where(effect="poison_burst")


@pytest.mark.parametrize("families", list(combinations(RULES.all(Family), 2)), ids="+".join)
def test_each_pair_of_families_has_a_boon_that_goes_off_only_with_both(families):
    boon = PAIRS[frozenset(families)]

    def damage(present):
        edges = {"chill": "rime_edge", "poison": "venom_edge"}
        fight, victim = fight_with(boon.name, *(edges[each] for each in present if each in edges))
        for family in present:
            stack(fight, victim, STATUSES[family], short_by=1)
        strike(fight, 36)
        return fight.damage(ability=boon.name)

    assert damage(families) > damage(families[:1]) == damage(families[1:]) == 0


def test_a_storm_in_a_crowd_is_rewound(assert_restores):
    build = "spark_edge", "conduction", "forked_lightning", "contagion", "acid_rain", "venom_edge"
    fight, victim = fight_with(*build)
    for place in range(5):
        fight.spawn("guardian", at=(100, 30 * place - 60), ai=False)
    stack(fight, victim, "shock")
    stack(fight, victim, "poison", short_by=1)
    strike(fight)
    assert_restores(fight, ticks=30)
    assert {hit.ability for hit in fight.hits} >= {"forked_lightning", "contagion", "acid_rain"}
