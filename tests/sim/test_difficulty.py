import pytest

from game.driver import Session
from game.testing import Fight, LinkedFight
from gas import UnknownNameError

STATS = "max_health", "max_mana", "attack_power", "defense_power", "max_poise", "move_speed"


def stats(*fighters):
    return [[each[name] for name in STATS] for each in fighters]


def first_blow(fight):
    fight.tap("light")
    fight.run_until("Shared.Event.MeleeHit", within=60)
    fight.run(2)
    return fight.session.run.players[0].stats.damage_dealt


@pytest.mark.parametrize(("old", "new"), [("easy", "very-hard"), ("very-hard", "easy")])
def test_a_fight_goes_on_as_if_it_had_begun_on_the_new_difficulty(old, new):
    changed, fresh = Fight(difficulty=old), Fight(difficulty=new)
    enemy, model = (each.spawn("guardian", at=(40, 0), ai=False) for each in (changed, fresh))
    assert stats(changed.hero, enemy) != stats(fresh.hero, model)
    for fighter in changed.hero, enemy:
        fighter["health"] = fighter["max_health"] / 50
    changed.session.set_difficulty(new)
    assert stats(changed.hero, enemy) == stats(fresh.hero, model)
    assert [each["health"] / each["max_health"] for each in (changed.hero, enemy)] == pytest.approx(
        [0.02] * 2
    )
    enemy["health"] = enemy["max_health"]
    assert first_blow(changed) == first_blow(fresh)


def test_the_change_is_replayed_and_rewound():
    fight = Fight()
    fight.spawn("guardian", at=(60, 0))
    fight.run(5)
    fight.session.set_difficulty("hard")
    fight.run(5)
    again = Session.of(fight.session.recording)
    again.seek(10)
    assert (again.run.difficulty, again.checksum()) == ("hard", fight.checksum())
    again.seek(3)
    assert again.run.difficulty == "normal"


def test_an_unknown_difficulty_changes_nothing():
    fight = Fight()
    before = fight.checksum()
    with pytest.raises(UnknownNameError, match="hard"):
        fight.session.set_difficulty("harrd")
    assert fight.checksum() == before


def test_a_guest_follows_the_hosts_change():
    fight = LinkedFight(latency=20)
    fight.run(5)
    fight.session.set_difficulty("very-hard")
    fight.run(20)
    seen = fight.guest.run
    assert seen.difficulty == "very-hard"
    assert stats(seen.heroes[0].system) == stats(Fight(difficulty="very-hard").hero)
