"""Hosting and joining over a real network. Only this needs the `net` extra, and only when it is used."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address

from game.content.rules import Code
from game.driver import Session
from game.net.guest import Joining
from game.net.host import Host
from game.net.invite import LOOPBACK, SECRET_BYTES, Address, Invite
from game.net.link import NetError


def open_game(session: Session, address: Address = LOOPBACK, port: int = 0) -> tuple[Host, Invite]:
    with _needing_the_extra():
        from game.net.quic import Port
    reachable = lan_address() if address.is_unspecified else address
    listener, secret = Port(address, port), secrets.token_bytes(SECRET_BYTES)
    try:
        return Host(session, listener, secret), Invite(
            reachable, listener.number, listener.fingerprint, secret
        )
    except NetError:
        listener.close()
        raise


def join_game(invite: Invite, code: Code) -> Joining:
    with _needing_the_extra():
        from game.net.quic import Call
    try:
        return Joining(Call(invite), invite.secret, code)
    except OSError as error:
        raise NetError(f"cannot reach {invite.place}: {error.strerror}") from None


def lan_address() -> IPv4Address:
    """Read from the machine's list of its adapters; nothing is sent."""
    with _needing_the_extra():
        import ifaddr
    own = [IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    local = [each for each in own if each.is_private and not each.is_loopback and not each.is_link_local]
    if not local:
        raise NetError("this computer is on no local network; give its address with `axefall host --address`")
    # Home networks are nearly all in 192.168; the other private ranges are as often a container's or a VPN's.
    return max(local, key=lambda address: str(address).startswith("192.168."))


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = "in Axefall's source folder, run: pip install '.[net]'"
        raise NetError(f"co-op needs {error.name}, of the extra axefall[net]; {advice}") from None
