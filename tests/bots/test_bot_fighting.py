"""Each test writes the enemy's attack itself, so the bots cannot know it by heart."""

from copy import deepcopy

import pytest

from game.bots import Adventurer, Temper, make_bot
from game.bots.reactive import Expert, Novice
from game.sim.inputs import NO_INPUT, actions_in
from game.testing import Fight

ARMOURED, UNBLOCKABLE = "Shared.Status.Armoured", "Shared.Status.Unblockable"
HARMLESS = {"weapons.axe.base_damage": 0}


class Steady(Expert):
    """The expert on a day with no slips, so that one fight shows what it means to do."""

    temper = Temper(jitter=0, lapses=0, flair=0)


class SteadyNovice(Novice):
    temper = Temper(reaction=Novice.temper.reaction, jitter=0, lapses=0, flair=0)


def swipe(wind_up=40, reach=50, grants=(ARMOURED,), rate=1):
    windows = {
        "stance": {"kind": "state", "start": 0, "end": wind_up + 8, "grants": list(grants)},
        "blade": {"kind": "weapon", "start": wind_up, "end": wind_up + 6, "swing": "club_swipe"},
    }
    return HARMLESS | {
        "montages.trial": {"rate": rate, "sections": {"swipe": {"frames": wind_up + 30, "windows": windows}}},
        "abilities.club_swipe.settings.montage": "trial",
        "swings.club_swipe.path": [[80, 10, reach], [0, 10, reach], [-80, 10, reach]],
        "characters.guardian.mass": 1000,
    }


def attacked(bot, overrides, seed=0, at=(44, 0), ticks=110):
    fight = Fight(seed, overrides=overrides, bot=bot)
    fight.spawn("guardian", at=at, ai=False).use("club_swipe")
    fight.run(ticks)
    return fight


def blows_on_the_hero(fight):
    return [hit.result for hit in fight.hits.where(victim=fight.hero)]


def first_defence(fight):
    return next(each.tick for each in fight.activations if each.ability in ("block", "roll"))


@pytest.mark.parametrize(("bot", "milliseconds"), [(Steady, 250), (SteadyNovice, 400)])
def test_a_bot_cannot_answer_sooner_than_a_person(bot, milliseconds):
    reaction = milliseconds * 60 // 1000

    assert blows_on_the_hero(attacked(bot, swipe(wind_up=reaction - 5))) == ["damage"]
    in_time = attacked(bot, swipe(wind_up=reaction + 2))
    assert blows_on_the_hero(in_time) == ["perfect"]
    assert reaction <= first_defence(in_time) <= reaction + 2


@pytest.mark.parametrize(
    "tweak",
    [
        swipe(wind_up=30),
        swipe(wind_up=90),
        swipe(rate=0.6),
        swipe() | {"montages.block.sections.raise.windows.perfect.end": 6},
    ],
    ids=["quick", "slow", "slowed", "narrow window"],
)
def test_the_expert_still_parries_after_a_tweak(tweak):
    assert blows_on_the_hero(attacked(Steady, tweak)) == ["perfect"]


def test_the_expert_respects_a_longer_club():
    rooted = {"effects.hero_stats.modifiers.5": {"attribute": "move_speed", "op": "add", "magnitude": 0}}

    assert blows_on_the_hero(attacked(Steady, swipe(reach=200) | rooted, at=(180, 0))) == ["perfect"]
    assert not attacked(Steady, swipe(reach=50) | rooted, at=(180, 0)).activations.where(ability="block")


@pytest.mark.parametrize("reach", [24, 150])
def test_a_bot_swings_from_as_far_as_its_weapon_reaches(reach):
    fight = Fight(overrides={"swings.axe_forehand.path": [[60, 5, reach], [-60, 5, reach]]}, bot=Steady)
    guardian = fight.spawn("guardian", at=(230, 0), ai=False)
    fight.run_until("Shared.Event.MeleeHit")

    assert len(fight.activations.where(ability="axe_light")) == 1
    assert fight.hero.distance_to(guardian) == pytest.approx(reach + guardian.fighter.radius, abs=20)


def test_the_expert_rolls_from_what_no_shield_stops_and_the_turtle_is_hit():
    unblockable = swipe(grants=(ARMOURED, UNBLOCKABLE))
    fight = attacked(Steady, unblockable)

    assert fight.activations.where(ability="roll")
    assert blows_on_the_hero(fight) == []
    assert blows_on_the_hero(attacked("turtle", unblockable)) == ["damage"]


def test_the_expert_sends_a_bolt_back_across_water():
    fight = Fight(bot=Steady)
    fight.wall((20, -3000), (120, 3000), low=True)
    fight.spawn("shaman", at=(200, 0), ai=False).use("bolt")
    fight.run(150)

    assert blows_on_the_hero(fight) == ["perfect"]


def test_timing_varies_and_the_novices_more():
    def presses(bot):
        fights = (attacked(bot, swipe(wind_up=50), seed, ticks=70) for seed in range(12))
        return [first_defence(fight) for fight in fights if fight.activations.where(ability="block")]

    expert, novice = presses("expert"), presses("novice")
    assert 0 < max(expert) - min(expert) < max(novice) - min(novice)


def test_an_enemy_off_screen_is_unknown():
    fight = Fight(overrides={"combat.default.screen": [400, 400]}, bot="expert")
    guardian = fight.spawn("guardian", at=(210, 0), ai=False)
    fight.run(60)
    assert fight.hero.position == (0, 0)

    guardian.place((190, 0))
    fight.run(60)
    assert fight.hero.position[0] > 0


def test_the_expert_slams_a_crowd_and_throws_fire_at_a_distance():
    crowded, distant = Fight(bot="expert", overrides=HARMLESS), Fight(bot="expert")
    for at in [(40, 0), (-40, 0), (0, 40)]:
        crowded.spawn("guardian", at=at, ai=False)
    distant.spawn("guardian", at=(260, 0), ai=False)

    crowded.run_until(lambda: crowded.hits.where(ability="slam"))
    distant.run_until(lambda: distant.hits.where(ability="fireball"))


def brawl(bot):
    fight = Fight(1, bot=bot, invulnerable=True)
    for at in [(90, 20), (-70, 60)]:
        fight.spawn("guardian", at=at)
    return fight


@pytest.mark.parametrize("name", ["expert", "novice", "masher", "roller", "turtle"])
def test_a_bot_wins_a_brawl_with_eight_way_keys_and_only_watches_the_run(name):
    fight = brawl(name)
    fight.run(50)
    before = fight.checksum()
    deepcopy(fight.session.bot).play(fight.session.run)
    assert fight.checksum() == before

    fight.run_until(lambda: not fight.enemies, within=3000)
    inputs = [frame.inputs[0] for frame in fight.session.recording.records]
    assert {abs(axis) for input in inputs for axis in input.move} <= {0, 90, 127}
    assert {input.aim for input in inputs} == {NO_INPUT.aim}
    pressed = {action for input in inputs for action in actions_in(input.pressed)}
    tricks = {"masher": {"light"}, "roller": {"light", "roll"}, "turtle": {"light", "block"}}
    assert pressed - {"use"} == tricks.get(name, pressed - {"use"} | {"light"})


def test_a_copy_of_a_bot_plays_on_as_the_bot_does(assert_restores):
    fight = brawl("novice")
    fight.run(100)
    assert_restores(fight, ticks=150)


def test_a_bot_plays_on_after_a_rewind_and_when_handed_a_fight():
    fight = brawl("expert")
    fight.run_until(lambda: not fight.enemies, within=3000)
    session, veteran = fight.session, fight.session.bot
    for bot in (veteran, make_bot("expert")):
        session.seek(90)
        session.take_over(bot)
        assert fight.enemies
        fight.run_until(lambda: not fight.enemies, within=3000)


def test_a_bot_of_ones_own_is_one_small_class():
    class Firebrand(Adventurer):
        def fight(self, scene):
            for foe in scene.foes[:1]:
                self.steer(foe.toward)
                self.press("fireball")

    fight = brawl(Firebrand)
    fight.run_until(lambda: fight.hits.where(ability="fireball"))
