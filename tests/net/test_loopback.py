"""The real transport. Every socket here is this test's own, on 127.0.0.1."""

import json
import random
import re
import socket
import subprocess
import sys
import time
from ipaddress import ip_address
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from game.cli.main import main
from game.content.overrides import with_overrides
from game.net import LinkProfile, NetError, Rehearsal, quic
from game.net.connect import join_game, open_game
from game.net.invite import LOOPBACK
from game.sim.registry import CODE
from tests.net.helpers import new_session, play
from tools.benchmarks.quic_network import MemorySocket, QuicNetwork

AXEFALL = [sys.executable, str(Path(__file__).resolve().parents[2] / "main.py")]


@pytest.fixture
def hosted():
    host, invite = open_game(new_session())
    with host:
        yield host, invite


def until(host, done):
    for _ in range(2000):
        host.step()
        if result := done():
            return result
        time.sleep(0.002)
    pytest.fail("it never happened")


def test_two_processes_play_and_the_recording_verifies(tmp_path):
    shared = ["--headless", "--json", "--bot"]
    record = str(tmp_path / "fight.axr")
    command = [*AXEFALL, "host", "training", *shared, "idle", "--ticks", "90", "--record", record]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as host:
        try:
            invite = json.loads(host.stdout.readline())["invite"]
            guest = subprocess.run(
                [*AXEFALL, "join", invite, *shared, "random"], capture_output=True, timeout=60, check=True
            )
            output, news = host.communicate(timeout=60)
        finally:
            host.kill()
    played = json.loads(guest.stdout)
    assert invite.startswith("axefall://127.0.0.1:")
    assert (host.returncode, json.loads(output)["ticks"], news) == (0, 90, "Your partner has joined\n")
    assert played["predicted"] > played["rejected"]
    assert played["disconnected"] == "the host has left"
    replayed = json.loads(CliRunner().invoke(main, ["replay", record, "--headless", "--json"]).stdout)
    assert (replayed["verified"], replayed["checksum"]) == (True, json.loads(output)["checksum"])


def test_a_wrong_secret_is_refused(hosted):
    host, invite = hosted
    with pytest.raises(NetError, match="the invite is not this game's"):
        until(host, join_game(replace(invite, secret=bytes(16)), CODE).poll)
    assert not host.has_had_guest


def test_a_call_that_nobody_answers_names_the_address(hosted, monkeypatch):
    monkeypatch.setattr(quic, "HANDSHAKE_SECONDS", 0)
    with pytest.raises(NetError, match=f"no answer from {hosted[1].endpoint}; .* the host's own computer"):
        join_game(hosted[1], CODE).poll()


def test_the_secret_is_never_sent_to_a_host_with_another_certificate(hosted):
    port, heard = quic.QuicServer(LOOPBACK, 0), []
    listener = SimpleNamespace(step=lambda: heard.extend(port.accept()))
    with pytest.raises(NetError, match="is not the one that made this invite"):
        until(listener, join_game(replace(hosted[1], port=port.port), CODE).poll)
    until(listener, lambda: not port.links)
    assert [message for link in heard for message in link.receive()] == []
    port.close()


def test_junk_and_half_open_connections_keep_no_guest_out(hosted):
    host, invite = hosted
    chance, port = random.Random(1), host.listener
    with socket.socket(type=socket.SOCK_DGRAM) as junk:
        junk.bind((str(LOOPBACK), 0))
        for size in [0, 1, 20, 1200, 1200, 1200, 5000] * 5:
            start = chance.choice([b"", b"\xc0\0\0\0\1\x08"])
            junk.sendto(start + chance.randbytes(size), (str(LOOPBACK), invite.port))
            host.step()
    callers = [quic.QuicClient(invite) for _ in range(quic.MAX_CONNECTIONS + 8)]
    host.step()
    assert 0 < len(port.links) <= quic.MAX_CONNECTIONS
    with until(host, join_game(invite, CODE).poll) as guest:
        assert guest.player == 1
    for caller in callers:
        caller.close("done")


def test_a_message_that_claims_to_be_huge_ends_the_connection(hosted):
    host, invite = hosted
    guest = until(host, join_game(invite, CODE).poll)
    guest.channel.link.send(bytes(100_000), reliably=True)
    until(host, lambda: not guest.step() and guest.closed and not host.remote)
    assert (guest.closed, len(host.run.heroes)) == ("a message was too large", 1)


def test_a_fault_in_one_connection_is_that_peers_alone(hosted):
    host, invite = hosted
    guest, stranger = until(host, join_game(invite, CODE).poll), quic.QuicClient(invite)
    host.step()
    faulty = list(host.listener.links.values())[-1]
    faulty._quic.receive_datagram = lambda *_: [][0]
    until(host, lambda: [stranger.receive(), guest.step()] and faulty.closed)
    assert (faulty.closed, guest.closed, len(host.run.heroes)) == ("a packet was malformed", None, 2)
    stranger.close("done")
    guest.close()


def test_hosting_needs_no_arguments_and_prints_a_command_that_a_checkout_has(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["main.py"])
    monkeypatch.setattr("game.cli.host.real_time", tuple)
    assert (
        "uv run main.py join axefall://127.0.0.1:" in CliRunner().invoke(main, ["host", "--headless"]).stdout
    )


def test_a_port_that_is_taken_is_named(hosted):
    result = CliRunner().invoke(main, ["host", "arena", "--headless", "--port", str(hosted[1].port)])
    assert result.exit_code == 2
    assert f"cannot listen on 127.0.0.1, port {hosted[1].port}" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["join", "nonsense"], "not a whole invite"),
        (["host", "arena", "--address", "home"], "not an IP address"),
    ],
)
def test_unusable_arguments_are_explained(arguments, words):
    result = CliRunner().invoke(main, [*arguments, "--headless"])
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_printed_invite_with_brackets_is_quoted_for_the_shell(hosted, monkeypatch):
    invite = replace(hosted[1], address=ip_address("::1"))
    monkeypatch.setattr("game.cli.host.open_game", lambda *_: (hosted[0], invite))
    monkeypatch.setattr("game.cli.host.real_time", tuple)
    assert re.search(
        r"""join ['"]axefall://\[::1]""", CliRunner().invoke(main, ["host", "--headless"]).stdout
    )


def test_an_error_that_windows_reports_for_an_earlier_packet_loses_no_later_one(monkeypatch):
    receive, turns = MemorySocket.recvfrom, count()

    def recvfrom(self, size):
        if next(turns) % 2:
            raise ConnectionResetError(10054, "An existing connection was forcibly closed by the remote host")
        return receive(self, size)

    monkeypatch.setattr(MemorySocket, "recvfrom", recvfrom)
    game = Rehearsal(new_session(), LinkProfile(), network=QuicNetwork)
    play(game, 30)
    assert (game.guest.closed, game.guest.updated_at > 25) == (None, True)


def test_playing_alone_loads_no_network_code():
    script = "import sys, game.cli.sim; print([m for m in sys.modules if '.net' in m or 'aioquic' in m])"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_a_guest_chooses_its_own_hero_among_the_hosts():
    session = new_session()
    session.use_rules(
        with_overrides(session.run.rules, {"characters.twin": {"extends": "hero", "playable": True}})
    )
    host, invite = open_game(session)
    with host:
        with pytest.raises(NetError, match="the host's heroes are hero"):
            until(host, join_game(invite, CODE, "nobody").poll)
        with until(host, join_game(invite, CODE, "twin").poll) as guest:
            assert [hero.character.name for hero in guest.run.heroes] == ["hero", "twin"]
