"""Whatever a peer sends, it is the only one to suffer."""

import json
import random

import msgspec
import pytest

from game import VERSION
from game.bots import make_bot
from game.net import Host, Invite, LinkProfile, NetError, PendingConnection, SimulatedNetwork
from game.net.fragments import split
from game.net.handshake import MAX_PENDING
from game.net.motion import Motion
from game.net.wire import FROM_GUEST, FROM_HOST, Channel, Hello, pack
from game.sim.commands import Spawn
from game.sim.inputs import NO_INPUT, Input
from game.sim.registry import CODE
from gas.net import Report, Update
from gas.net.messages import Activate, Frame
from tests.net.helpers import new_session, play, two_heroes

# An update travels as a list: its tag, and then its fields.
GAME, NEWS = (1 + Update.__struct_fields__.index(field) for field in ("game", "news"))


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    """A bad peer does not keep to the link's rate."""
    monkeypatch.setattr("game.net.congestion.Congestion.room", lambda *_: 1e9)


def packed(message):
    return pack(msgspec.json.encode(message))


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (Hello(b"a guess", VERSION), "the invite is not this game's"),
        (Hello(b"a guess", "0.0.1"), "the invite is not this game's"),
        (Report(0, 1, [Frame(NO_INPUT)]), "the invite is not this game's"),
        (Hello(b"rehearsal", "0.0.1"), f"the host has Axefall {VERSION}, and the guest has 0.0.1"),
        (Hello(b"rehearsal", "\x1b[2J"), "a message was malformed"),
        (None, "no invite was shown"),
    ],
)
def test_a_stranger_is_sent_nothing_but_the_reason(message, reason):
    game = two_heroes()
    game.guest.close()
    stranger = game.network.connect()
    if message:
        stranger.send(packed(message), reliably=True)
    play(game, 3 if message else 200)
    assert (stranger.receive(), stranger.closed, game.host.remote) == ([], reason, None)


def test_a_crowd_of_strangers_is_bounded_and_keeps_no_one_out():
    game = two_heroes()
    game.guest.close()
    strangers = [game.network.connect() for _ in range(50)]
    assert game.join().player == 1
    assert sum(not (each.receive() or each.closed) for each in strangers) <= MAX_PENDING


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        ([b""], "malformed"),
        ([bytes(4) + b"\xff" * 50], "malformed"),
        ([b"\xff" * 50], "malformed"),
        ([pack(b"[" * 9000)], "malformed"),
        ([split(bytes(3000), 1, parity=False)[0][:-1]], "malformed"),
        (split(pack(random.Random(1).randbytes(17_000)), 1, parity=False), "too large"),
        ([packed(Report(0, 1, [Frame(Input(move=(9000, 0)))]))], "malformed"),
        ([pack(b" " * 10**6)], "too large"),
        ([packed(Report(0, 1, []))] * 2000, "too fast"),
        ([packed(Report(0, 1, [Frame(NO_INPUT, [Activate("fireball", None)])]))], "only its input"),
        ([packed(Hello(b"rehearsal", VERSION))], "only its input"),
        ([packed(Report(10**6, 1, []))], "has not been sent"),
        ([packed(Report(0, first, [Frame(NO_INPUT)] * 100)) for first in (1, 101)], "frames ahead"),
    ],
)
def test_a_bad_message_drops_the_guest_and_the_host_plays_on(messages, reason):
    game = two_heroes()
    for message in messages:
        game.guest.channel.link.send(message, reliably=True)
    play(game, 5)
    assert reason in game.guest.closed
    assert (game.host.run.tick, len(game.host.run.heroes)) == (6, 1)


def test_no_damage_to_a_report_gets_past_the_host(mutated):
    session, chance, dropped = new_session(), random.Random(1), 0
    network = SimulatedNetwork(LinkProfile())
    host = Host(session, network, b"secret")
    report = msgspec.to_builtins(Report(1, 1, [Frame(Input((5, 5), 1, 1), [], ["axe_light"])] * 2))
    for _ in range(80):
        link = network.connect()
        link.send(packed(Hello(b"secret", VERSION)), reliably=True)
        host.step()
        message = bytearray(packed(mutated(report, chance)))
        message[chance.randrange(len(message))] ^= chance.choice([0, 0, 0, 1, 128])
        link.send(bytes(message), reliably=True)
        host.step()
        dropped += host.remote is None
        link.close("done")
    assert 40 < dropped < 80


@pytest.fixture(scope="module")
def updates():
    """A first update, and a later one from the thick of a fight that is complete but for rules and level."""
    session = new_session()
    network = SimulatedNetwork(LinkProfile())
    host, link = Host(session, network, b"secret", guest_player=0), network.connect()
    session.bot, channel = make_bot("masher"), Channel(link, FROM_HOST)
    channel.send(Hello(b"secret", VERSION))
    session.command(Spawn("guardian", (40, 0)))
    session.command(Spawn("shaman", (150, 0)))
    got = []
    while not (
        len(got) > 1 and got[-1].game.changed.get(1, {}).get("fields", {}).get("hitboxes") and got[-1].news
    ):
        host.step()
        network.tick()
        got += channel.receive()
        if len(got) == 1:
            channel.send(Report(1, 1, []))  # With no later report, each update holds all that came after it.
    first, later = (json.loads(msgspec.json.encode(each)) for each in (got[0], got[-1]))
    later[NEWS] = later[NEWS][-8:]
    return first, later


def test_no_damage_to_an_update_does_more_than_end_the_guests_game(mutated, updates, monkeypatch):
    first, later = updates
    rules, chance, closed = new_session().run.rules, random.Random(1), []
    monkeypatch.setattr("game.net.client_world.read_rules", lambda *_: rules)  # Reading them anew is slow.
    first[GAME][0]["0"]["rules"] |= {"tables": {}, "tags": []}
    for damaged in [later, *(mutated(later, chance) for _ in range(150))]:
        link = SimulatedNetwork(LinkProfile()).connect()
        joining = PendingConnection(link, b"", CODE)
        link.peer.send(packed(first), reliably=True)
        guest = joining.poll()
        link.peer.send(packed(damaged), reliably=True)
        for _ in range(3):
            guest.step(Input.of(move=(1, 0), pressed=["light"]))
        closed.append(bool(guest.closed))
    assert not closed[0]
    assert 60 < sum(closed) < 150


def test_no_damage_to_motion_does_more_than_end_the_guests_game(mutated):
    game, chance, closed = two_heroes(), random.Random(1), 0
    motion = msgspec.to_builtins(Motion(10**6, True, [1, 1], [[100, 200]] * 7))
    for _ in range(40):
        game.host.remote.channel.link.send(
            packed(mutated(json.loads(json.dumps(motion)), chance)), reliably=False
        )
        play(game, 2)
        if game.guest.closed:
            closed += 1
            play(game, 2)
            game.join()
    assert 10 < closed < 40


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (
            lambda whole: whole["rules"]["tables"]["abilities"]["roll"].update(behaviour="os.system"),
            "os.system",
        ),
        (lambda whole: whole["level"].update(name="../../secrets"), "cannot be played"),
        (lambda whole: whole.clear(), "cannot be played"),
    ],
)
def test_a_hosts_rules_and_level_are_checked_as_a_replays_are(spoil, reason):
    game = two_heroes()
    game.guest.close()
    link = game.network.connect()
    Channel(link, FROM_GUEST).send(Hello(b"rehearsal", VERSION))
    play(game, 1)
    first = json.loads(msgspec.json.encode(Channel(link, FROM_HOST).receive()[0]))
    spoil(first[GAME][0]["0"])
    link.peer.send(packed(first), reliably=True)
    with pytest.raises(NetError, match=reason):
        PendingConnection(link, b"", CODE).poll()


@pytest.mark.parametrize("place", ["127.0.0.1:4000", "[::1]:65535"])
def test_an_invite_survives_being_pasted(place):
    text = f"axefall://{place}/{'abcd2345' * 8}"
    assert str(Invite.parse(f"  {text[:40]}\n{text[40:].upper()} ")) == text
    assert str(Invite.parse(f"Come and play: uv run main.py join <{text}>, quickly")) == text
    assert "abcd" not in repr(Invite.parse(text))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "axefall://127.0.0.1:4000/abc",
        *(f"axefall://{at}/{'a' * 64}" for at in ("127.0.0.1:0", "1.2:9", "x:9")),
    ],
)
def test_a_damaged_invite_is_refused(text):
    with pytest.raises(NetError, match="is not a"):
        Invite.parse(text)
