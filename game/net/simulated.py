"""A network inside one process, as slow and as unreliable as you ask, and the same for the same seed."""

from __future__ import annotations

import random
from heapq import heappop, heappush
from itertools import count

from msgspec import Struct

from game.content.units import TICK_RATE
from game.net.link import Link, Listener, NetError

_PACKET = 1200
_PACKET_OVERHEAD = 60
"""IP, UDP and QUIC headers, with the encryption's tag."""


class Conditions(Struct, frozen=True):
    latency: float = 0
    """The round trip, in milliseconds."""
    jitter: float = 0
    """The most milliseconds that a packet takes on top, each way. This is what reorders them."""
    loss: float = 0
    duplication: float = 0

    def __post_init__(self) -> None:
        if not (0 <= self.latency <= 2000 and 0 <= self.jitter <= 1000):
            raise NetError("latency must be from 0 to 2000 milliseconds, and jitter from 0 to 1000")
        if not (0 <= self.loss < 1 and 0 <= self.duplication <= 1):
            raise NetError("loss and duplication are shares of the packets, such as 0.1")

    def __str__(self) -> str:
        return f"{self.latency:g} ms, {self.jitter:g} ms jitter, {self.loss:.0%} loss"


class SimulatedNetwork(Listener):
    """Call `tick` once for each of the game's. `conditions` may be changed at any time."""

    def __init__(self, conditions: Conditions, seed: int = 0) -> None:
        self.conditions, self.random = conditions, random.Random(seed)
        self.ticks = 0
        self.cut = False
        """While set, all that is sent unreliably is lost."""
        self.links: list[SimulatedLink] = []
        """The callers' ends."""
        self._unaccepted: list[Link] = []

    def tick(self) -> None:
        self.ticks += 1

    def connect(self) -> SimulatedLink:
        near, far = SimulatedLink(self), SimulatedLink(self)
        near.peer, far.peer = far, near
        self.links.append(near)
        self._unaccepted.append(far)
        return near

    def accept(self) -> list[Link]:
        links, self._unaccepted = self._unaccepted, []
        return links

    def close(self) -> None:
        for link in self.accept():
            link.close("the host has left")

    def crossing(self) -> float:
        """The ticks that one packet takes."""
        return (
            (self.conditions.latency / 2 + self.random.random() * self.conditions.jitter) * TICK_RATE / 1000
        )

    def loses(self) -> bool:
        return self.random.random() < self.conditions.loss


class SimulatedLink(Link):
    peer: SimulatedLink

    def __init__(self, network: SimulatedNetwork) -> None:
        self._network = network
        self.bytes_sent = 0
        """As a real network would count them."""
        self._incoming: list[tuple[int, int, bytes | str]] = []
        self._serial, self._stream_free_at = count(), 0.0

    def now(self) -> float:
        return self._network.ticks / TICK_RATE

    def send(self, message: bytes, *, reliably: bool) -> None:
        network, packets = self._network, len(message) // _PACKET + 1
        self.bytes_sent += len(message) + packets * _PACKET_OVERHEAD
        if reliably:
            slowest = max(self._reliable_crossing() for _ in range(packets))
            self._stream_free_at = max(self._stream_free_at, network.ticks + slowest)
            self._post(message, self._stream_free_at)
        elif not network.cut and not network.loses():
            for _ in range(1 + (network.random.random() < network.conditions.duplication)):
                self._post(message, network.ticks + network.crossing())

    def receive(self) -> list[bytes]:
        messages = []
        while self._incoming and self._incoming[0][0] <= self._network.ticks and not self.closed:
            arrival = heappop(self._incoming)[2]
            if isinstance(arrival, str):
                self.closed = arrival
            else:
                messages.append(arrival)
        return messages

    def close(self, reason: str) -> None:
        self._post(reason, self._network.ticks + self._network.crossing())
        self.closed = self.closed or reason

    def _post(self, arrival: bytes | str, at: float) -> None:
        if not self.closed and not self.peer.closed:
            heappush(self.peer._incoming, (round(at), next(self._serial), arrival))

    def _reliable_crossing(self) -> float:
        network = self._network
        ticks = network.crossing()
        while network.loses():
            ticks += 2 * network.crossing() + 1
        return ticks
