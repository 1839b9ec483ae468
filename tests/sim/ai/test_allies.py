"""Fighters on the heroes' team that have minds of their own."""

import pytest

from game.content.level import Level, Spawn, Wave
from game.sim.players.usable import item_offers

pytestmark = pytest.mark.pinned("campaign")

WOLF = """
[characters.wolf]
extends = "guardian"
team = "heroes"

[characters.bandit]
extends = "guardian"
team = "bandits"

[abilities.call_wolf]
behaviour = "perform"
settings.montage = "call_wolf"

[montages.call_wolf.sections.call]
frames = 10
animation = "cast"
notifies.call = { at = 2, summon = { characters = ["wolf"], distance = 60, limit = 1 } }
"""


@pytest.fixture
def fight(new_fight, mod_folder):
    return new_fight(content=mod_folder(WOLF), invulnerable=True)


@pytest.mark.parametrize("comes", ["summoned", "with the wave"])
def test_a_living_ally_does_not_hold_up_victory(new_fight, mod_folder, comes):
    spawns = (Spawn("guardian", (400.0, 0.0)), Spawn("wolf", (60.0, 0.0)))
    level = Level("yard", waves=(Wave(spawns[: 1 if comes == "summoned" else 2]),))
    fight = new_fight(content=mod_folder(WOLF), level=level, invulnerable=True)
    fight.run_until(lambda: fight.enemies)
    if comes == "summoned":
        fight.hero.grant("call_wolf")
        fight.hero.use("call_wolf")
    fight.run(ticks=15)
    assert [ally.character.name for ally in fight.hero.fighter.allies_within(200)] == ["wolf"]
    fight.enemies[0]["health"] = 0
    assert fight.play_out(within=10) == "won"


@pytest.mark.parametrize("other", ["wolf", "bandit"])
def test_fighters_of_two_teams_go_for_each_other(fight, other):
    pair = fight.spawn(other, at=(500, 0)), fight.spawn("guardian", at=(560, 0))
    for attacker, victim in (pair, pair[::-1]):
        fight.run_until(lambda a=attacker, v=victim: fight.damage(attacker=a, victim=v), within=1200)


def test_an_enemy_turns_to_the_hero_when_the_nearer_ally_falls(fight):
    wolf, guardian = fight.spawn("wolf", at=(100, 0), ai=False), fight.spawn("guardian", at=(160, 0))
    fight.run_until(lambda: guardian.target == wolf)
    wolf["health"] = 0
    fight.run_until(lambda: guardian.target == fight.hero, within=30)


def test_an_ally_leaves_its_own_team_alone(fight):
    wolf = fight.spawn("wolf", at=(50, 0))
    fight.run(ticks=120)
    assert (wolf.target, list(fight.hits)) == (None, [])


def test_a_fallen_ally_is_worth_no_score_and_drops_nothing(new_fight, mod_folder):
    fight = new_fight(content=mod_folder(WOLF), overrides={"drops.common.chances": {"health_stone": 1}})
    run, gains = fight.session.run, []
    for character in ("wolf", "guardian"):
        fight.spawn(character, at=(200, 0), ai=False)["health"] = 0
        gains.append((run.level_state.score > 0, len(item_offers(run))))
    assert gains == [(False, 0), (True, 1)]


def test_a_fight_with_allies_goes_on_the_same_after_a_restore(fight, assert_restores):
    for place, character in enumerate(["wolf", "guardian", "bandit", "wolf"]):
        fight.spawn(character, at=(60 * place, 90))
    fight.run(ticks=100)
    assert_restores(fight, ticks=200)
