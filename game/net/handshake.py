"""Authenticates new connections by the invite's secret."""

import hmac

from game import VERSION
from game.net.link import HOST_LEFT, Listener, NetError
from game.net.wire import FROM_GUEST, Channel, Hello

MAX_PENDING = 8
HELLO_TIMEOUT = 3.0
"""The seconds that a new connection has to send its `Hello`."""


class Handshake:
    """Holds each new connection until it sends the right secret and version, and closes it otherwise."""

    def __init__(self, listener: Listener, secret: bytes) -> None:
        self._listener, self._secret = listener, secret
        self._pending: list[Channel] = []

    def poll(self) -> dict[Channel, Hello]:
        """Returns the connections that have authenticated since the last call."""
        self._pending += [Channel(link, FROM_GUEST) for link in self._listener.accept()]
        authenticated = {}
        for channel in self._pending:
            try:
                if hello := self._authenticate(channel):
                    authenticated[channel] = hello
            except NetError as error:
                channel.link.close(str(error))
        waiting = [each for each in self._pending if not each.link.closed and each not in authenticated]
        for oldest in waiting[:-MAX_PENDING]:
            oldest.link.close("too many are trying to join")
        self._pending = waiting[-MAX_PENDING:]
        return authenticated

    def close(self) -> None:
        for channel in self._pending:
            channel.link.close(HOST_LEFT)
        self._listener.close()

    def _authenticate(self, channel: Channel) -> Hello | None:
        messages = channel.receive()
        if not messages:
            if channel.silence > HELLO_TIMEOUT:
                raise NetError("no invite was shown")
            return None
        hello = messages[0]
        if not isinstance(hello, Hello) or not hmac.compare_digest(hello.secret, self._secret):
            raise NetError("the invite is not this game's")
        if hello.version != VERSION:
            raise NetError(f"the host has Axefall {VERSION}, and the guest has {hello.version}")
        return hello
