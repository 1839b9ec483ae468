"""From level to level: boons, saved progress, and players who come and go."""

import pytest
from msgspec.structs import replace

from game.content.boons import Boon
from game.sim.commands import ChooseBoon, Join, Leave, Resume, Retry
from game.sim.level.objective import objective_of
from game.sim.level.progression import Progress, progress_of
from gas import UnknownNameError

pytestmark = pytest.mark.pinned("campaign")


def offered(run):
    return [reward.name for reward in run.players[0].offer]


@pytest.fixture
def campaign(halls):
    return replace(halls, following=(replace(halls, name="second"),))


@pytest.fixture
def choosing(new_fight, campaign, win_fight):
    """A hero who has taken the spear, gone back to the axe, and reached the first level's exit."""
    fight = new_fight(level=campaign)
    fight.hero.place((250, 0))
    win_fight(fight)
    for place, action in [((620, 0), "use"), ((620, 0), "slot_1"), ((760, 0), "light")]:
        fight.hero.place(place)
        fight.tap(action)
        fight.run()
    return fight


def test_a_boon_is_chosen_with_plain_inputs_but_not_by_a_stray_press(choosing):
    run = choosing.session.run
    offer = offered(run)
    assert len(set(offer)) == 3
    choosing.tap("light")
    choosing.move(1, 0)
    choosing.run(ticks=120)
    choosing.tap("next", "use")
    choosing.run()
    assert (run.players[0].boons, run.level.name, run.level_state.number) == ([offer[2]], "second", 2)


def test_the_hero_takes_boons_and_weapons_into_the_next_level(choosing, win_fight):
    run, hero, system = choosing.session.run, choosing.hero, choosing.hero.system
    boon = offered(run)[0]
    with pytest.raises(UnknownNameError, match="boon on offer"):
        choosing.command(ChooseBoon("nothing"))
    hero["health"] = 5
    choosing.command(ChooseBoon(boon))
    choosing.run()
    assert hero.system is system
    assert (hero.position, hero["health"], hero.fighter.weapon) == ((0, 0), hero["max_health"], "axe")
    assert hero.stacks(choosing.rules.get(Boon, boon).lasting_effect) == 1
    choosing.tap("slot_2")
    choosing.run()
    choosing.command(Retry())
    assert hero.fighter.weapon == "spear"
    hero.place((250, 0))
    win_fight(choosing)
    hero.place((760, 0))
    assert choosing.play_out() == "won"


def test_a_saved_game_goes_on_from_its_checkpoint(choosing, new_fight, campaign, win_fight):
    run = choosing.session.run
    choosing.command(ChooseBoon(offered(run)[0]))
    choosing.run()
    choosing.hero.place((250, 0))
    win_fight(choosing)
    choosing.hero.place((60, 0))
    choosing.run()
    later = new_fight(level=campaign)
    later.command(Resume(progress_of(run)))
    assert progress_of(later.session.run) == progress_of(run)
    assert (later.hero.position, later.session.run.shut_doors) == ((64, 0), ())
    assert objective_of(later.session.run).kind == "exit"


def test_a_fallen_hero_is_raised_by_the_other(fight):
    friend = fight.actor(fight.session.run.players[fight.command(Join())].hero)
    friend.place((40, 0))
    friend["health"] = 0
    fight.run(ticks=70)
    assert fight.outcome is None
    fight.tap("use")
    assert fight.run_until(lambda: friend.alive) > 30
    assert 0 < friend["health"] < 100
    assert not friend.is_using("hero_death")


def test_a_player_who_leaves_comes_back_as_they_were(fight):
    run = fight.session.run
    friend = fight.actor(run.players[fight.command(Join())].hero)
    guardian = fight.spawn("guardian", at=(200, 0))
    friend.place((150, 0))
    friend["health"] = 40
    fight.run_until(lambda: guardian.target == friend)
    fight.command(Leave(1))
    gone = fight.snapshot()
    fight.run_until(lambda: guardian.target == fight.hero)
    fight.restore(gone)
    assert not friend.present
    fight.command(Join(1))
    assert (friend["health"], friend.fighter.weapon, len(run.players)) == (40, "axe", 2)


def come_back(way, fight, new_fight, level):
    """The hero, after a retry or from a saved game."""
    if way == "retry":
        fight.command(Retry())
        return fight.hero
    later = new_fight(level=level)
    later.command(Resume(progress_of(fight.session.run)))
    return later.hero


@pytest.mark.parametrize("way", ["retry", "saved game"])
@pytest.mark.parametrize(("left", "after"), [(70, 70), (10, 50), (100, 100)])
def test_coming_back_after_a_victory_heals_only_up_to_the_floor(
    new_fight, halls, win_fight, way, left, after
):
    fight = new_fight(level=halls)
    fight.hero.place((60, 0))
    fight.run()
    fight.hero["health"] = left
    fight.hero.place((250, 0))
    win_fight(fight)
    assert come_back(way, fight, new_fight, halls)["health"] == pytest.approx(after)


@pytest.mark.parametrize("way", ["retry", "saved game"])
def test_a_fallen_hero_comes_back_with_the_health_of_the_checkpoint(new_fight, halls, way):
    fight = new_fight(level=halls)
    fight.hero["health"] = 80
    fight.hero.place((60, 0))
    fight.run()
    fight.hero["health"] = 0
    assert fight.play_out() == "lost"
    hero = come_back(way, fight, new_fight, halls)
    assert (hero.alive, hero["health"]) == (True, pytest.approx(80))


def test_saved_health_is_a_share_of_the_maximum_with_boons(new_fight, campaign):
    fight = new_fight(level=campaign)
    fight.command(Resume(Progress("second", boons=("ox_heart",), health=0.75)))
    assert fight.hero["health"] == 0.75 * fight.hero["max_health"] > 75


def test_a_new_level_forgets_the_health_of_the_last(new_fight, campaign):
    fight = new_fight(level=campaign)
    fight.command(Resume(Progress("halls", beaten=("hall",), health=0.6, offer=("reckless",))))
    fight.command(ChooseBoon("reckless"))
    fight.run()
    fight.command(Retry())
    assert (fight.session.run.level.name, fight.hero["health"]) == ("second", 100)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_saved_at_the_boon_cards_goes_on_with_the_same_offer(choosing, new_fight, campaign, seed):
    later, offer = new_fight(seed=seed, level=campaign), offered(choosing.session.run)
    later.command(Resume(progress_of(choosing.session.run)))
    later.run(ticks=5)
    assert offered(later.session.run) == offer


def test_a_saved_offer_makes_up_for_a_boon_that_the_rules_have_lost(new_fight, campaign):
    fight = new_fight(level=campaign)
    fight.command(Resume(Progress("halls", beaten=("hall",), offer=("reckless", "lost", "momentum"))))
    offer = offered(fight.session.run)
    assert offer[:2] == ["reckless", "momentum"]
    assert len(set(offer) & set(fight.rules.all(Boon))) == 3


def test_a_boon_that_the_hero_has_is_not_offered_again(new_fight, campaign):
    fight = new_fight(level=campaign)
    boons = fight.rules.all(Boon)
    first, second = "keen_edge", "ox_heart"
    owned = [name for name in boons if name not in (first, second) for _ in range(boons[name].ranks)]
    fight.command(Resume(Progress("halls", beaten=("hall",), boons=tuple(owned))))
    fight.hero.place((760, 0))
    fight.run()
    assert sorted(offered(fight.session.run)) == sorted([first, second])
