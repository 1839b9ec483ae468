"""Two heroes: coming, going, helping each other, and leaving a recording."""

import pytest

from game.bots import make_bot
from game.content.units import TICK_RATE
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.net import Host, LinkProfile, NetError, SimulatedNetwork
from game.net.wire import TIMEOUT
from game.sim.commands import Place, Resume, Retry, SetAttribute, Spawn
from game.sim.happenings import CueFired, Hit, Spawned
from game.sim.inputs import NO_INPUT, Input
from game.sim.level.progression import Progress
from game.sim.registry import CODE
from game.testing.loading import load_rules
from tests.net.helpers import assert_agree, new_session, play, two_heroes
from tools.benchmarks.network import measure

USE = Input.of(pressed=["use"])
BAD_LINK = {"latency": 100, "jitter": 30, "loss": 0.1, "duplication": 0.1}


@pytest.mark.parametrize("level", ["arena", "survival"])
def test_both_heroes_fight_and_the_hosts_recording_replays(level, tmp_path):
    game = two_heroes(level, make_bot("masher"), **BAD_LINK)
    game.guest.bot = make_bot("masher", player=1)
    play(game, 300)
    assert all(player.stats.damage_dealt for player in game.guest.run.players)
    game.guest.close()
    play(game, 20)
    game.join().bot = make_bot("masher", player=1)
    play(game, 30)
    game.host.session.save(tmp_path / "fight.axr")
    result, difference = verify(read_replay(tmp_path / "fight.axr", CODE))
    assert (difference, result.checksum) == (None, game.host.session.checksum())


@pytest.mark.parametrize("fallen", [0, 1])
def test_either_hero_raises_the_other(fallen):
    game = two_heroes(**BAD_LINK)
    session, hero = game.host.session, game.host.run.heroes[fallen]
    session.command(Place(hero.id, (30, 0)))
    play(game, 60)
    session.command(SetAttribute(hero.id, "health", 0))
    play(game, 60)
    assert not game.guest.run.heroes[fallen].alive
    game.step(*((NO_INPUT, USE) if fallen else (USE, NO_INPUT)))
    play(game, 150)
    assert all(each.alive for run in (game.host.run, game.guest.run) for each in run.heroes)


@pytest.mark.parametrize(("how", "reason"), [("leaves", "they left"), ("vanishes", "timed out")])
def test_a_guest_who_goes_does_not_stop_the_host_and_comes_back_as_it_was(how, reason):
    game, news = two_heroes(latency=50), []
    game.host.on_news = news.append
    hero, first = game.guest.hero.id, game.guest
    game.host.session.command(SetAttribute(hero, "health", 33))
    play(game, 60, Input.of(move=(1, 0)))
    game.network.cut = True
    if how == "leaves":
        first.close()
    play(game, 20 if how == "leaves" else 620, Input.of(move=(1, 0)))
    assert (len(game.host.run.heroes), reason in news[0]) == (1, True)
    assert first.closed
    game.network.cut = False
    assert (game.join().hero.id, game.guest.hero.system["health"]) == (hero, 33)


def test_a_hero_stands_still_while_its_guest_is_silent():
    game = two_heroes()
    play(game, 80, Input.of(move=(1, 0)))
    game.network.cut = True
    play(game, 40, Input.of(move=(1, 0)))
    assert game.guest.client.waiting
    assert game.host.run.heroes[1].velocity == (0, 0)


def test_after_a_stall_the_guest_is_told_what_happened_but_not_shown_it_all_at_once():
    game = two_heroes()
    game.host.session.command(Spawn("guardian", (0, 40)))
    for _ in range(300):
        game.host.step()
        game.network.tick()
    happenings = game.step()
    assert {Spawned, Hit} <= set(map(type, happenings))
    assert not [each for each in happenings if isinstance(each, CueFired) and each.kind == "executed"]


def test_a_third_player_is_turned_away_unless_the_second_has_crashed():
    game = two_heroes()
    with pytest.raises(NetError, match="the game is full"):
        game.join()
    for _ in range(130):
        game.host.step()
        game.network.tick()
    assert game.join().player == 1


def test_the_guest_follows_the_host_to_new_rules_and_a_new_level():
    game = two_heroes("campaign", **BAD_LINK)
    session = game.host.session
    session.use_rules(load_rules(None, {"weapons.axe.base_damage": 77}))
    play(game, 60)
    session.command(Resume(Progress("cistern", items=("spear",))))
    session.command(Spawn("dummy", game.host.run.level.starts[0].at, ai=False))
    play(game, 200)
    assert game.guest.run.rules.data["weapons"]["axe"]["base_damage"] == 77
    assert game.guest.run.level.name == "cistern"
    assert_agree(game.host.run, game.guest.run)


def test_rules_that_could_not_be_recorded_are_refused_by_name():
    session = new_session()
    session.use_rules(load_rules(None, {"abilities.roll.network": "local_only"}))
    with pytest.raises(NetError, match=r"abilities\.roll is local_only"):
        Host(session, SimulatedNetwork(LinkProfile()), b"secret")


def test_twenty_enemies_take_under_30_kilobytes_a_second():
    assert measure(LinkProfile(100), ticks=150).down < 30_000


def test_a_host_that_stands_still_keeps_its_guest():
    game = two_heroes(**BAD_LINK)
    play(game, 30)
    stopped_at, start = game.host.run.tick, game.guest.hero.position
    for _ in range(round(1.5 * TIMEOUT * TICK_RATE)):
        game.guest.step()
        game.host.poll()
        game.network.tick()
    assert (game.guest.closed, game.host.run.tick) == (None, stopped_at)
    play(game, 120, Input.of(move=(1, 0)))
    assert game.host.run.heroes[1].position[0] > start[0] + 100


def test_a_host_knows_when_its_guest_has_heard_the_outcome():
    game = two_heroes(**BAD_LINK)

    def play_until_heard():
        for _ in range(120):
            game.step()
            if not game.host.guest_awaits_outcome:
                break
        return game.host.guest_awaits_outcome, game.guest.run.outcome

    for _ in range(2):
        play(game, 30)
        assert game.guest.run.outcome is None
        for hero in game.host.run.heroes:
            game.host.session.command(SetAttribute(hero.id, "health", 0))
        assert play_until_heard() == (False, "lost")
        game.host.session.command(Retry())
