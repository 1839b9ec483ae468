"""Chests, drops and shops give each thing once, whatever is retried or reloaded, and lose nothing."""

import msgspec
import pytest

from game.content.gear import Rarity
from game.content.level import Area, Chest, Encounter, Level, MerchantSpot, Pot, Spawn, Wave
from game.sim.commands import Buy, GiveReward, Join, Resume, Retry, Sell
from game.sim.entities.dropped_loot import DroppedLoot
from game.sim.level.progression import Progress, progress_of
from game.sim.rewards.shop import stock_of
from game.sim.state.inventory import Piece, Reward
from game.testing import Fight
from gas import UnknownNameError

SHOP = "shop 0.0,-30.0"
FAR_FIGHT = Encounter("far", (Wave((Spawn("guardian", (900, 0)),)),), triggers=(Area.box(800, -50, 850, 50),))
VAULT = Level("vault", chests=(Chest((0, -30), "gear"),), encounters=(FAR_FIGHT,))
MARKET = Level("market", merchants=(MerchantSpot((0, -30), "pedlar"),), encounters=(FAR_FIGHT,))


def player(fight, number=0):
    return fight.session.run.players[number]


def lying(fight):
    return [each for each in fight.entities if isinstance(each, DroppedLoot)]


def use(fight):
    fight.tap("use")
    fight.run(2)


def reloaded(fight, level):
    saved = msgspec.json.decode(msgspec.json.encode(progress_of(fight.session.run)), type=Progress)
    again = Fight(seed=99, level=level)
    again.command(Resume(saved))
    return again


def shopping(gold, **options):
    fight = Fight(level=MARKET, **options)
    fight.command(GiveReward(Reward("gold", gold=gold)))
    use(fight)
    return fight, stock_of(fight.session.run, player(fight), SHOP)


def test_a_drop_is_shown_as_what_it_is():
    fight = Fight(level=VAULT)
    use(fight)
    fight.hero.place((300, 0))
    rarities = sorted(fight.rules.all(Rarity).values(), key=lambda each: each.value)
    rewards = [each.reward for each in lying(fight)]
    (piece,) = (each.piece for each in rewards if each.piece)
    rarity = fight.rules.get(Rarity, piece.rarity)
    shown = {
        (each.name, each.amount, each.colour)
        for each in fight.session.frame.entities.values()
        if each.prop == "loot"
    }
    gold = {("gold", each.gold, None) for each in rewards if not each.piece}
    assert shown == {(f"gear_{piece.gear}", rarities.index(rarity), rarity.colour), *gold}


def test_gold_flies_to_the_hero_and_gear_waits_to_be_fetched():
    fight = Fight(level=VAULT)
    fight.command(Join())
    use(fight)
    fight.hero.place((300, 0))
    gold = sum(each.reward.gold for each in lying(fight) if each.hero == player(fight).hero)
    fight.run(80)
    [own] = (each for each in lying(fight) if each.hero == player(fight).hero)
    assert player(fight).inventory.gold == gold > 0
    fight.hero.place(own.position)
    fight.run(30)
    assert [each.piece for each in player(fight).inventory.gear.values()] == [own.reward.piece]
    assert player(fight, 1).inventory.gold > 0


@pytest.mark.parametrize("interruption", ["retry", "reload"])
def test_a_chest_opens_once_and_what_it_spilt_is_kept(interruption):
    fight = Fight(level=VAULT)
    use(fight)
    spilt = [each.reward for each in lying(fight)]
    if interruption == "reload":
        fight = reloaded(fight, VAULT)
    use(fight)
    fight.command(Retry())
    use(fight)
    inventory = player(fight).inventory
    assert not lying(fight)
    assert inventory.gold == sum(each.gold for each in spilt) > 0
    assert [each.piece for each in inventory.gear.values()] == [each.piece for each in spilt if each.piece]


def test_an_enemy_and_a_pot_pay_once_and_the_reward_waits_for_the_victory():
    pair = Wave((Spawn("guardian", (300, 0), elite=2), Spawn("guardian", (300, 60))))
    chest = Chest((0, -30), "gear", after="")
    level = Level(
        "pit",
        waves=(pair,),
        pots=tuple(Pot((x, 0)) for x in range(8)),
        chests=(chest,),
        encounters=(FAR_FIGHT,),
        reward="gold",
    )
    fight = Fight(level=level)

    def kill(count):
        fight.run_until(lambda: len(fight.enemies) == 2, within=300)
        use(fight)
        for enemy in fight.enemies[:count]:
            enemy["health"] = 0
        fight.run(2)
        fight.command(Retry())
        return player(fight).inventory.gold, len(player(fight).inventory.gear)

    pot, elite = kill(0), kill(1)
    assert 0 < pot[0] < elite[0]
    assert (pot[1], elite[1]) == (0, 1)
    assert kill(1) == elite
    assert kill(2)[0] > elite[0] + 50


def test_a_ware_is_sold_once_and_the_stock_survives_a_reload():
    fight, stock = shopping(1000)
    fight.command(Buy(SHOP, 0))
    assert player(fight).inventory.gold == 1000 - stock[0].price
    fight = reloaded(fight, MARKET)
    fight.command(Retry())
    use(fight)
    assert stock_of(fight.session.run, player(fight), SHOP) == stock
    with pytest.raises(UnknownNameError, match="sold"):
        fight.command(Buy(SHOP, 0))
    fight.command(Sell(SHOP, "1"))
    assert 1000 - stock[0].price < player(fight).inventory.gold < 1000
    assert not player(fight).inventory.gear
    assert not player(fight).applied


@pytest.mark.parametrize(
    ("gold", "at", "ware", "cause"),
    [
        (5, 0, 0, "not enough gold"),
        (999, 400, 0, "not at an open shop"),
        (999, 0, 40, "no ware"),
        (999, 0, 5, "full health"),
    ],
)
def test_a_purchase_that_is_refused_changes_nothing(gold, at, ware, cause):
    fight, _ = shopping(gold)
    fight.hero.place((at, 0))
    before = fight.checksum()
    with pytest.raises(UnknownNameError, match=cause):
        fight.command(Buy(SHOP, ware))
    assert fight.checksum() == before


def test_a_retry_keeps_the_healing_that_was_paid_for():
    fight, _ = shopping(999)
    fight.hero["health"] = fight.hero["max_health"] / 2
    fight.command(Buy(SHOP, 5))
    healed = fight.hero["health"]
    fight.command(Retry())
    assert fight.hero["health"] == pytest.approx(healed)
    assert healed > fight.hero["max_health"] * 0.8


def test_a_script_gives_gold_once_in_a_level():
    gift = {"behaviour": "script", "settings": {"do": [{"kind": "loot", "gold": "20 + 5"}]}}
    fight = Fight(level=VAULT, overrides={"abilities.gift": gift})
    fight.hero.grant("gift")
    for _ in range(2):
        fight.hero.use("gift")
        fight.run(1)
        fight.command(Retry())
    assert player(fight).inventory.gold == 25


def test_a_bot_opens_a_chest_shops_and_wears_the_better_gear():
    level = msgspec.structs.replace(MARKET, chests=(Chest((90, 0), "gear_boss"),))
    fight = Fight(level=level, bot="expert")
    for name in "whetstone_rune", "padded_coat", "iron_charm", "iron_charm":
        fight.command(GiveReward(Reward("gear", name, piece=Piece(name, "common"))))
    fight.command(GiveReward(Reward("gold", gold=300)))
    fight.run(360)
    assert any(each.worn and each.piece.rarity != "common" for each in player(fight).inventory.gear.values())
    assert any(each.sold for each in stock_of(fight.session.run, player(fight), SHOP))
    assert all(each.worn for each in player(fight).inventory.gear.values())
    checksum = fight.checksum()
    fight.session.seek(0)
    fight.session.seek(360)
    assert fight.checksum() == checksum
