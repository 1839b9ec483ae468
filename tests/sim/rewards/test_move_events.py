"""The events that tell boons and gear what the hero has hit."""

import pytest

from game.content.units import TICK_RATE

SKILL_HIT = "Player.Event.Hit.Skill"
BURST = [{"kind": "search", "radius": 80, "affects": "all", "do": [{"kind": "hit", "damage": 1}]}]
SKILL = {"behaviour": "script", "tags": ["Ability.Action.Skill"], "settings": {"do": BURST}}

pytestmark = pytest.mark.fight(overrides={"abilities.burst": SKILL})


def burst(fight, caster):
    """Whom the hero is told that it has hit."""
    before = len(fight.events)
    caster.grant("burst")
    caster.use("burst")
    return [each.target for each in list(fight.events)[before:] if each.tag == SKILL_HIT]


def test_a_hit_on_an_ally_sets_off_no_boon(fight):
    enemy, ally = (fight.spawn("dummy", at=(40, y), ai=False) for y in (-30, 30))
    ally.fighter.joined_team = fight.hero.fighter.team
    assert burst(fight, fight.hero) == [enemy.id]
    assert fight.damage(victim=ally) > 0


def test_a_skill_tells_of_each_victim_once_in_an_interval(fight):
    first = fight.spawn("dummy", at=(40, -30), ai=False)
    assert burst(fight, fight.hero) == [first.id]
    second = fight.spawn("dummy", at=(40, 30), ai=False)
    assert burst(fight, fight.hero) == [second.id]
    fight.run(round(fight.rule("combat.default.skill_hit_interval") * TICK_RATE) + 1)
    assert sorted(burst(fight, fight.hero)) == [first.id, second.id]
