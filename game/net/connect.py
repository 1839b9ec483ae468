"""Hosting and joining over a real network. QUIC is slow to import, so it loads only when it is used."""

import secrets
from ipaddress import IPv4Address

import ifaddr

from game.content.rules import Code
from game.driver import Session
from game.net.adapters import best_address
from game.net.guest import PendingConnection
from game.net.host import Host
from game.net.invite import LOOPBACK, SECRET_BYTES, Address, Invite
from game.net.link import NetError


def open_game(session: Session, address: Address = LOOPBACK, port: int = 0) -> tuple[Host, Invite]:
    from game.net.quic import QuicServer

    reachable = lan_address() if address.is_unspecified else address
    listener, secret = QuicServer(address, port), secrets.token_bytes(SECRET_BYTES)
    try:
        return Host(session, listener, secret), Invite(reachable, listener.port, listener.fingerprint, secret)
    except NetError:
        listener.close()
        raise


def join_game(invite: Invite, code: Code, hero: str | None = None) -> PendingConnection:
    from game.net.quic import QuicClient

    try:
        return PendingConnection(QuicClient(invite), invite.secret, code, hero)
    except OSError as error:
        raise NetError(f"cannot reach {invite.endpoint}: {error.strerror}") from None


def lan_address() -> IPv4Address:
    """Read from the machine's list of its adapters; nothing is sent."""
    return best_address(ifaddr.get_adapters())
