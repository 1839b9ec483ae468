import pytest

pytestmark = [pytest.mark.pinned("combat"), pytest.mark.fight(invulnerable=True)]

RING = [(90, 0), (45, 78), (-45, 78), (-90, 0), (-45, -78), (45, -78)]


def attacking(fight):
    return [enemy for enemy in fight.enemies if enemy.has_tag("Shared.Status.Attacking")]


@pytest.mark.parametrize("tokens", [0, 1, 2])
def test_only_as_many_enemies_attack_at_once_as_there_are_tokens(new_fight, tokens):
    fight = new_fight(overrides={"combat.default.attack_tokens.melee": tokens})
    for at in RING:
        fight.spawn("guardian", at)
    most = 0
    for _ in range(400):
        fight.run()
        most = max(most, len(attacking(fight)))
    assert most == tokens


@pytest.mark.fight(overrides={"combat.default.attack_tokens.melee": 1})
def test_an_enemy_that_dies_in_its_turn_gives_its_token_back(fight):
    for at in RING[:2]:
        fight.spawn("guardian", at)
    fight.run_until(lambda: attacking(fight))
    (first,) = attacking(fight)
    first["health"] = 0
    fight.run_until(lambda: attacking(fight), within=180)
    assert attacking(fight) == fight.enemies


def test_a_guardian_uses_both_of_its_attacks(fight):
    fight.spawn("guardian", at=(90, 0))
    fight.run_until(lambda: fight.activations.where(ability="club_swipe"), within=2000)
    fight.run_until(lambda: fight.activations.where(ability="club_smash"), within=2000)
    assert fight.cues.where(tag="GameplayCue.Warning")


def test_a_guardian_walks_round_an_obstacle(fight):
    fight.wall((60, -100), (80, 100), low=True)
    guardian = fight.spawn("guardian", at=(160, 0))
    fight.run_until("Shared.Event.MeleeHit", on=guardian, within=900)
    assert guardian.position[0] < 60


def test_a_guardian_does_not_notice_a_hero_behind_a_wall(fight):
    fight.wall((60, -100), (80, 100))
    guardian = fight.spawn("guardian", at=(160, 0))
    fight.run(ticks=120)
    assert (guardian.target, guardian.position) == (None, (160, 0))
