"""The real transport, aioquic and all, over a simulated network in virtual time. It opens no socket."""

import socket
from heapq import heappop, heappush
from itertools import count
from typing import cast

from game.net import Invite, LinkProfile
from game.net.conditions import Network
from game.net.congestion import IP_AND_UDP_HEADERS
from game.net.invite import LOOPBACK, Address
from game.net.link import Link
from game.net.quic import QuicClient, QuicServer, SystemIO

Endpoint = tuple[str, int]


class QuicNetwork(Network, SystemIO):
    """Give it to a `Rehearsal` in place of the simulated links."""

    def __init__(self, conditions: LinkProfile, seed: int = 0) -> None:
        super().__init__(conditions, seed)
        self.sockets: list[MemorySocket] = []
        """By port. The first is the host's."""
        self._server = QuicServer(LOOPBACK, 0, self)

    def udp_socket(self, address: Address) -> socket.socket:
        self.sockets.append(MemorySocket(self, (str(address), len(self.sockets))))
        return cast(socket.socket, self.sockets[-1])

    def connect(self) -> Link:
        return QuicClient(Invite(LOOPBACK, self._server.port, self._server.fingerprint, b""), self)

    def accept(self) -> list[Link]:
        return self._server.accept()

    def close(self) -> None:
        self._server.close()


class MemorySocket:
    """As much of a non-blocking UDP socket as the transport uses."""

    def __init__(self, network: QuicNetwork, endpoint: Endpoint) -> None:
        self._network, self._endpoint = network, endpoint
        self._inbox: list[tuple[int, int, bytes, Endpoint]] = []
        self._serial = count()

    def bind(self, _: Endpoint) -> None:
        """It has had its port from the start."""

    def getsockname(self) -> Endpoint:
        return self._endpoint

    def sendto(self, packet: bytes, to: Endpoint) -> None:
        network, receiver = self._network, self._network.sockets[to[1]]
        route = network.to_host if receiver is network.sockets[0] else network.to_guest
        for tick in route.carry(len(packet) + IP_AND_UDP_HEADERS):
            heappush(receiver._inbox, (tick, next(receiver._serial), packet, self._endpoint))

    def recvfrom(self, _: int) -> tuple[bytes, Endpoint]:
        if not self._inbox or self._inbox[0][0] > self._network.ticks:
            raise BlockingIOError
        return heappop(self._inbox)[2:]

    def close(self) -> None:
        self._inbox.clear()
