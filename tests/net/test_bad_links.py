"""The guest stays up to date over real QUIC and over the lab's link, however narrow or lossy. No sockets."""

import random

import pytest

from game.bots import make_bot
from game.net import LinkProfile, Rehearsal, SimulatedNetwork
from game.net.fragments import MAX_FRAGMENTED, Reassembly, split
from game.net.link import MAX_DATAGRAM
from game.sim.commands import Place, SetAttribute, Spawn
from game.sim.happenings import Died, Hit, Spawned
from game.sim.inputs import Input
from game.sim.physics.geometry import add_scaled, distance, from_angle
from tests.net.helpers import assert_agree, new_session, play
from tools.benchmarks.network import Ages, make_immortal
from tools.benchmarks.quic_network import QuicNetwork

both_transports = pytest.mark.parametrize("network", [QuicNetwork, SimulatedNetwork])


def fight(level, network=QuicNetwork, seed=0, crowd=0, **conditions):
    game = Rehearsal(new_session(level, make_bot("masher")), LinkProfile(**conditions), seed, network=network)
    game.guest.bot = make_bot("masher", player=1)
    make_immortal(game.host.session)
    for place in range(crowd):
        game.host.session.command(
            Spawn("weakling", add_scaled((0, 0), from_angle(place * 137), 60 + 2 * place))
        )
    return game


@pytest.mark.parametrize(
    ("level", "ticks", "conditions"),
    [("horde", 200, {"latency": 60, "loss": 0.02}), ("survival", 400, {"latency": 250, "loss": 0.1})],
)
def test_under_loss_the_guests_view_is_under_half_a_second_old(level, ticks, conditions):
    ages = Ages(fight(level, **conditions))
    ages.play(ticks)
    assert max(ages.state) < 0.5
    assert max(ages.places) < 0.5


@pytest.mark.parametrize(
    ("network", "buffer"), [(QuicNetwork, 2000), (QuicNetwork, 40), (SimulatedNetwork, 40)]
)
def test_a_narrow_link_is_not_flooded(network, buffer):
    game = fight(None, network, crowd=120, latency=80, bandwidth=20, buffer=buffer)
    play(game, 90)
    ages, route = Ages(game), game.network.to_guest
    before = route.bytes_sent
    ages.play(180)
    assert 10_000 < (route.bytes_sent - before) / 3 < 22_000
    assert max(ages.state) < 0.5


def test_a_guest_fits_its_input_to_a_narrow_link_and_loses_no_press():
    game = Rehearsal(new_session(), LinkProfile(60, bandwidth=5.5), network=QuicNetwork)
    chance = random.Random(1)
    for _ in range(400):
        game.step(Input.of(move=from_angle(chance.uniform(0, 360))))
    assert game.guest.client.round_trip < 0.5
    game.step(Input.of(pressed=["roll"]))
    play(game, 40)
    assert [each.status for each in game.guest.client.predictions] == ["accepted"]


def test_when_there_is_not_room_for_all_the_nearest_are_the_freshest():
    game = fight(None, crowd=150, latency=40, bandwidth=12)
    game.guest.bot = game.host.session.bot = None
    play(game, 100)
    near, far, run = [], [], game.host.run
    for _ in range(60):
        game.step()
        hero, reported_at = run.fighters[game.guest.hero.id].position, game.guest.reported_at
        ranked = sorted(reported_at, key=lambda number: distance(hero, run.fighters[number].position))
        near += [run.tick - reported_at[number] for number in ranked[:20]]
        far += [run.tick - reported_at[number] for number in ranked[-20:]]
    assert len(ranked) == 151
    assert sum(near) < 0.85 * sum(far)


@both_transports
def test_through_outages_the_guest_hears_every_event_and_ends_in_agreement(network):
    game = fight(None, network, seed=5, crowd=40, latency=120, jitter=30, loss=0.05, bandwidth=40)
    ages, seen, step = Ages(game), [], game.guest.step
    game.guest.step = lambda input: seen.extend(step(input)) or []
    for outage in (12, 90):
        game.network.cut = True
        play(game, outage)
        game.network.cut = False
        ages.play(70)
        assert ages.state[-1] < 0.5
    game.guest.bot = game.host.session.bot = None
    for number in game.host.run.fighters.keys() - {hero.id for hero in game.host.run.heroes}:
        game.host.session.command(SetAttribute(number, "health", 0))
    game.host.session.command(Spawn("dummy", (2000, 0), ai=False))
    play(game, 40)
    game.host.session.command(Place(max(game.host.run.fighters), (2100.25, 0)))
    play(game, 200)
    heard, happened = (
        [each.id for each in log if isinstance(each, Hit | Died | Spawned) and each.tick > 1]
        for log in (seen, game.on_host)
    )
    assert (heard, len(heard) > 40) == (happened, True)
    assert_agree(game.host.run, game.guest.run)


def test_a_route_that_becomes_longer_is_not_taken_for_a_narrow_one():
    game = fight(None, crowd=20, latency=20)
    make_immortal(game.host.session)
    play(game, 30)
    game.network.conditions = LinkProfile(300)
    play(game, 270)
    ages = Ages(game)
    ages.play(60)
    assert max(ages.state) < 0.3


def test_a_fight_waits_while_its_guest_loads_it():
    game = Rehearsal(new_session(), LinkProfile(250, bandwidth=16), network=QuicNetwork)
    assert (game.network.ticks > 60, game.host.run.tick) == (True, 1)
    play(game, 60)
    assert game.host.run.tick > 30


def test_a_long_message_survives_the_loss_of_any_one_fragment_in_any_order():
    chance = random.Random(1)
    for length in [MAX_DATAGRAM + 1, MAX_FRAGMENTED, *chance.sample(range(1200, MAX_FRAGMENTED), 50)]:
        message, reassembly = chance.randbytes(length), Reassembly()
        fragments = split(message, 70_000, parity=True)
        assert max(map(len, fragments)) <= MAX_DATAGRAM
        arrivals = chance.sample(fragments, len(fragments) - 1) * 2
        chance.shuffle(arrivals)
        assert list(filter(None, map(reassembly.add, arrivals))) == [message]
