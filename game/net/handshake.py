"""Keeps strangers waiting outside until they show the invite's secret."""

import hmac

from game import VERSION
from game.net.link import HOST_LEFT, Listener, NetError
from game.net.wire import FROM_GUEST, Channel, Hello

MAX_STRANGERS = 8
PATIENCE = 3.0
"""The seconds that a stranger has for its one message."""


class Handshake:
    def __init__(self, listener: Listener, secret: bytes) -> None:
        self._listener, self._secret = listener, secret
        self._strangers: list[Channel] = []

    def admit(self) -> list[Channel]:
        """Those who have just proved themselves."""
        self._strangers += [Channel(link, FROM_GUEST) for link in self._listener.accept()]
        admitted = []
        for stranger in self._strangers:
            try:
                if self._proves_itself(stranger):
                    admitted.append(stranger)
            except NetError as error:
                stranger.link.close(str(error))
        waiting = [each for each in self._strangers if not each.link.closed and each not in admitted]
        for oldest in waiting[:-MAX_STRANGERS]:
            oldest.link.close("too many are trying to join")
        self._strangers = waiting[-MAX_STRANGERS:]
        return admitted

    def close(self) -> None:
        for stranger in self._strangers:
            stranger.link.close(HOST_LEFT)
        self._listener.close()

    def _proves_itself(self, stranger: Channel) -> bool:
        messages = stranger.receive()
        if not messages:
            if stranger.silence > PATIENCE:
                raise NetError("no invite was shown")
            return False
        hello = messages[0]
        if not isinstance(hello, Hello) or not hmac.compare_digest(hello.secret, self._secret):
            raise NetError("the invite is not this game's")
        if hello.version != VERSION:
            raise NetError(f"the host has Axefall {VERSION}, and the guest has {hello.version}")
        return True
