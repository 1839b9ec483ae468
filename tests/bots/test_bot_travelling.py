import pytest

from game.bots import make_bot
from game.content.level import Area, Encounter, Exit, Hazard, Level, Pickup, Spawn, Start, Wall, Wave
from game.sim.commands import Join, SetAttribute
from game.sim.happenings import Milestone
from game.sim.players.usable import item_offers
from game.testing import Fight

EXIT = Exit(Area.box(480, -40, 560, 40))


def wall(*bounds, low=False):
    return Wall(Area.box(*bounds).corners, low)


HALL = (
    wall(-80, -200, 620, -160),
    wall(-80, 160, 620, 200),
    wall(-120, -200, -80, 200),
    wall(620, -200, 660, 200),
)


def hall(*walls, **parts):
    return Level("hall", walls=HALL + walls, **({"exits": (EXIT,)} | parts))


@pytest.mark.parametrize("bot", ["expert", "novice", "masher", "roller", "turtle"])
def test_a_bot_finds_its_way_round_walls(bot):
    level = hall(wall(100, -160, 130, 90), wall(260, -90, 290, 160), wall(380, -60, 420, 60, low=True))

    assert Fight(level=level, bot=bot).play_out(within=900) == "won"


def test_a_bot_goes_round_foul_water_and_through_it_only_if_it_must():
    dry = Fight(level=hall(hazards=(Hazard("poison", Area.box(150, -160, 350, 80)),)), bot="expert")
    wet = Fight(level=hall(hazards=(Hazard("poison", Area.box(150, -160, 350, 160)),)), bot="expert")

    assert (dry.play_out(within=900), wet.play_out(within=900)) == ("won", "won")
    assert dry.damage(victim=dry.hero) == 0 < wet.damage(victim=wet.hero)


@pytest.mark.parametrize("offset", [0, 0.6, 1.2, 1.8, 2.4])
def test_a_bot_crosses_spikes_while_they_rest(offset):
    spikes = Hazard("spikes", Area.box(150, -160, 280, 160), on=1.5, off=1.5, offset=offset)
    fight = Fight(level=hall(hazards=(spikes,)), bot="expert")

    assert fight.play_out(within=900) == "won"
    assert fight.damage(victim=fight.hero) == 0


def test_a_bot_steps_off_a_trap_that_warns():
    spikes = Hazard("spikes", Area.box(-30, -30, 30, 30), on=1, off=2, offset=1.5)
    fight = Fight(level=hall(hazards=(spikes,), exits=()), bot="expert")
    fight.run(180)

    assert fight.damage(victim=fight.hero) == 0


def test_a_bot_springs_a_trigger_whose_middle_is_a_pond_and_seeks_out_an_unseen_enemy():
    ambush = Encounter(
        "ambush", (Wave((Spawn("guardian", (590, 120)),)),), triggers=(Area.box(60, -160, 260, 160),)
    )
    level = hall(wall(120, -60, 200, 60, low=True), encounters=(ambush,))
    lazy = {
        "abilities.guardian_mind.settings.circle_range": 2000,
        "effects.guardian_stats.modifiers.3.magnitude": 0,
    }
    fight = Fight(level=level, bot="masher", overrides=lazy | {"weapons.axe.base_damage": 1000})

    assert fight.play_out(within=1500) == "won"


@pytest.mark.parametrize(("share", "left"), [(1, 1), (0.5, 0)])
def test_a_bot_takes_a_health_stone_only_when_hurt(share, left):
    fight = Fight(level=hall(pickups=(Pickup("health_stone", (120, 110)),)), bot="expert")
    fight.hero["health"] = share * fight.hero["max_health"]
    fight.play_out(within=900)

    assert len(item_offers(fight.session.run)) == left


def test_a_bot_gives_up_on_a_stone_that_it_cannot_get_to():
    level = hall(wall(60, 60, 260, 160, low=True), pickups=(Pickup("health_stone", (160, 140)),))
    fight = Fight(level=level, bot="expert")
    fight.hero["health"] = 1

    assert fight.play_out(within=900) == "won"


def test_a_bot_fetches_the_spear_and_chooses_a_boon_between_levels():
    fight = Fight(level=hall(pickups=(Pickup("spear", (300, 120)),), following=(hall(),)), bot="novice")

    assert fight.play_out(within=2000) == "won"
    assert fight.session.run.players[0].items == ["spear"]
    assert len(fight.log(Milestone).where(kind="boon_chosen")) == 1


def test_a_bot_raises_a_fallen_friend():
    session = Fight(level=hall(starts=(Start((0, 0)), Start((200, 100))), exits=())).session
    session.command(Join())
    run, friend = session.run, make_bot("expert", player=1)
    fallen = run.heroes[0]
    session.command(SetAttribute(fallen.id, "health", 0))
    assert not fallen.alive

    for _ in range(300):
        session.step(others=[friend.play(run)])
    assert fallen.alive
