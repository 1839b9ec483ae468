from pathlib import Path

import msgspec
import pytest

from game.checking.placeholders import bad_placeholders
from game.content.boons import Boon
from game.content.descriptions import describe
from game.net import LinkProfile, Rehearsal
from game.sim.commands import ChooseBoon, GiveLoot, GiveReward, PutOnKey, Resume, TakeOff, Wear
from game.sim.level.progression import Progress, progress_of
from game.sim.rewards.skills import skills_on_keys
from game.sim.state.inventory import Reward
from game.testing import Fight, assert_replays
from game.testing.loading import load_rules
from gas import UnknownNameError

FOLDER = Path(__file__).with_name("content")


@pytest.fixture
def fight():
    return Fight(content=FOLDER)


def player(fight):
    return fight.session.run.players[0]


def offered(fight):
    fight.command(GiveLoot("colours"))
    fight.run(1)
    return [reward.name for reward in player(fight).offer]


def damage_of(fight, action):
    before = player(fight).stats.damage_dealt
    fight.spawn("dummy", at=(40, 0), ai=False)
    fight.tap(action)
    fight.run(20)
    return player(fight).stats.damage_dealt - before


def test_each_rank_of_a_boon_raises_its_abilities_level_up_to_its_last():
    def damage_at(rank):
        fight = Fight(content=FOLDER)
        for _ in range(rank):
            fight.command(GiveReward(Reward("boon", "red_light")))
        return damage_of(fight, "light")

    plain, *ranks = map(damage_at, (0, 1, 3, 4))
    assert [round((each - plain) / (ranks[0] - plain), 3) for each in ranks] == [1, 3, 3]


@pytest.mark.parametrize("seed", range(8))
def test_offers_hold_only_what_is_of_use_until_nothing_is_left(seed):
    fight = Fight(seed=seed, content=FOLDER)
    while (offer := offered(fight)) != [""]:
        held = player(fight).boons
        assert len(set(offer)) == len(offer)
        assert "red_for_giants" not in offer
        assert "purple" not in offer or {"red_light", "blue_roll"} <= set(held)
        assert not {"red_light", "blue_light"} <= {*held, *offer} or not {"red_light", "blue_light"} & {*held}
        assert all(held.count(name) < fight.rules.get(Boon, name).ranks for name in offer)
        fight.command(ChooseBoon(offer[seed % len(offer)]))
    assert player(fight).offer[0].kind == "gold"
    assert len(player(fight).boons) == (8 if "red_light" in player(fight).boons else 6)


def test_offers_favour_a_family_that_is_begun():
    def first_card(seed):
        fight = Fight(seed=seed, content=FOLDER)
        fight.give_boon("blue_roll")
        return offered(fight)[0]

    assert [first_card(seed) for seed in range(30)].count("red_light") <= 3


def test_cards_wait_for_the_last_enemy_and_stop_a_running_hero(fight):
    guardian = fight.spawn("guardian", at=(0, 200), ai=False)
    fight.move(1, 0)
    assert offered(fight) == []
    guardian["health"] = 0
    fight.run(20)
    stopped_at = fight.hero.position
    fight.run(10)
    assert player(fight).offer
    assert fight.hero.position == stopped_at


def test_a_card_shows_real_numbers_and_follows_a_tweak(fight):
    purple = fight.rules.get(Boon, "purple")
    assert describe(fight.rules, purple, 2, 1) == "10 → 25 health, 15% speed and 5% critical hits."
    tweaked = load_rules(FOLDER, {"abilities.red_light.settings.do.0.damage": "7 + level"})
    assert describe(tweaked, tweaked.get(Boon, "red_light"), 2) == "Hits deal 9 more."


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{damge}", "is not a key"), ("{magnitude}", "could be purple.modifiers.0.magnitude or")],
)
def test_a_placeholder_that_cannot_be_filled_is_reported(fight, text, cause):
    [found] = bad_placeholders(fight.rules, [fight.rules.get(Boon, "purple").replace(description=text)])
    assert found.key == "boons.purple.description"
    assert cause in found.message


def test_gear_is_worn_while_its_slot_has_room_and_can_be_swapped(fight):
    health, power = fight.hero["max_health"], fight.hero["attack_power"]
    for table in "plain_ring", "plain_ring", "fine_ring":
        fight.command(GiveLoot(table))
    assert (fight.hero["max_health"], fight.hero["attack_power"]) == (health + 100, power)
    fight.command(Wear("3", instead_of="2"))
    gear = player(fight).inventory.gear
    assert [each.worn for each in gear.values()] == [True, False, True]
    assert fight.hero["max_health"] == health + 100 + 40 * (gear["3"].piece.level - 1)


@pytest.mark.parametrize("health", [0, 0.5, 10, 70])
def test_changing_gear_neither_kills_nor_heals(fight, health):
    fight.command(GiveLoot("plain_ring"))
    hero = fight.hero
    hero["health"] = health
    share = health / hero["max_health"]
    for command in TakeOff("1"), Wear("1"):
        fight.command(command)
        assert hero["health"] == pytest.approx(share * hero["max_health"])
        assert hero.fighter.alive == (health > 0)


def test_changing_gear_gives_no_mana():
    fight = Fight()
    fight.give_gear("river_pearl", rarity="common")
    fight.command(TakeOff("1"))
    fight.hero["mana"] = 1
    fight.command(Wear("1"))
    assert fight.hero["mana"] < 2


def test_a_unique_piece_is_found_once(fight):
    for _ in range(2):
        fight.command(GiveLoot("only_ring"))
    inventory = player(fight).inventory
    assert [each.piece.gear for each in inventory.gear.values()] == ["one_ring"]
    assert 5 <= inventory.gold <= 9


def test_a_skill_must_be_found_before_it_goes_on_a_key_and_then_levels(fight):
    with pytest.raises(UnknownNameError, match="hero skill"):
        fight.command(PutOnKey("zap", "slam"))
    fight.command(GiveLoot("zap"))
    fight.command(PutOnKey("zap", "slam"))
    first = damage_of(fight, "slam")
    fight.command(GiveLoot("zap"))
    assert damage_of(fight, "slam") == pytest.approx(2 * 2 * first)  # on two dummies


def test_a_saved_game_keeps_the_build_and_the_cards_on_offer(fight, tmp_path):
    for command in GiveLoot("fine_ring"), GiveLoot("zap"), GiveLoot("coins"), PutOnKey("zap", "rage"):
        fight.command(command)
    for _ in range(3):
        fight.command(ChooseBoon(offered(fight)[0]))
    offered(fight)
    later, text = Fight(seed=99, content=FOLDER), msgspec.json.encode(progress_of(fight.session.run))
    later.command(Resume(msgspec.json.decode(text, type=Progress)))
    later.run(1)
    for part in "boons", "inventory", "offer":
        assert getattr(player(later), part) == getattr(player(fight), part)
    assert later.hero["max_health"] == fight.hero["max_health"]
    assert skills_on_keys(later.hero.fighter)["rage"] == "zap"
    later.save_replay(tmp_path / "resumed.axr")
    assert_replays(tmp_path / "resumed.axr")


def test_gear_that_a_reload_takes_away_comes_back_with_its_entry(fight):
    plain, rules = fight.hero["max_health"], fight.rules
    fight.command(GiveLoot("plain_ring"))
    fight.session.use_rules(Fight().rules)
    assert fight.hero["max_health"] == plain
    fight.session.use_rules(rules)
    assert fight.hero["max_health"] == plain + 50


def test_a_guest_changes_only_its_own_gear(fight):
    game = Rehearsal(fight.session, LinkProfile(30))
    for number in 0, 1:
        fight.session.command(GiveLoot("plain_ring", number))
    game.guest.request(TakeOff("1", player=0))
    game.guest.request(Wear("nothing"))
    for _ in range(20):
        game.step()
    for run in fight.session.run, game.guest.run:
        assert [each.inventory.gear["1"].worn for each in run.players] == [True, False]
