"""Links that stand in for QUIC inside one process: datagrams, a stream, and acknowledgements for both."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from itertools import count

from game.content.units import TICK_RATE
from game.net.conditions import LinkProfile, Network, Route
from game.net.congestion import PACKET_HEADERS
from game.net.link import HOST_LEFT, Link


class SimulatedNetwork(Network):
    """What is sent over it, and when, is decided by the same code as on a real link."""

    def __init__(self, conditions: LinkProfile, seed: int = 0) -> None:
        super().__init__(conditions, seed)
        self._unaccepted: list[Link] = []

    def connect(self) -> SimulatedLink:
        near, far = SimulatedLink(self, self.to_host), SimulatedLink(self, self.to_guest)
        near.peer, far.peer = far, near
        self._unaccepted.append(far)
        return near

    def accept(self) -> list[Link]:
        links, self._unaccepted = self._unaccepted, []
        return links

    def close(self) -> None:
        for link in self.accept():
            link.close(HOST_LEFT)


class SimulatedLink(Link):
    """Acknowledgements take their time, but cost no bytes and are never lost."""

    peer: SimulatedLink

    def __init__(self, network: Network, route: Route) -> None:
        self._network, self._route = network, route
        super().__init__()
        self._events: list[tuple[int, int, Callable[[], object]]] = []
        self._serial = count()
        self._lost: list[Callable[[], object] | None] = []
        """The packets lost since the last that got through. Those of the stream can be sent again."""
        self._resends: deque[Callable[[], object]] = deque()
        self._chunks_sent = self._chunks_read = 0
        self._early_chunks: dict[int, bytes] = {}

    def now(self) -> float:
        return self._network.now()

    def receive(self) -> list[bytes]:
        while self._events and self._events[0][0] <= self._network.ticks and not self.closed:
            heappop(self._events)[2]()
        while self._resends and self.congestion.room(self.now()) > 0 and not self.closed:
            self._resends.popleft()()
        return super().receive()

    def close(self, reason: str) -> None:
        if not self.closed:
            self.peer._schedule(self._network.ticks + self._delay_ticks(), partial(self.peer._end, reason))
        self._end(reason)

    def _send_datagram(self, datagram: bytes) -> None:
        self._transmit(len(datagram), partial(self.peer._on_datagram, datagram), None)

    def _send_chunk(self, chunk: bytes) -> None:
        self._transmit_chunk(self._chunks_sent, chunk)
        self._chunks_sent += 1

    def _transmit_chunk(self, number: int, chunk: bytes) -> None:
        arrive = partial(self.peer._order_chunk, number, chunk)
        self._transmit(len(chunk), arrive, partial(self._transmit_chunk, number, chunk))

    def _transmit(self, size: int, arrive: Callable[[], object], resend: Callable[[], object] | None) -> None:
        size, now = size + PACKET_HEADERS, self.now()
        self.congestion.on_sent(size, now)
        if arrivals := self._route.carry(size):
            for tick in arrivals:
                self.peer._schedule(tick, arrive)
            lost, self._lost = self._lost, []
            self._schedule(min(arrivals) + self._delay_ticks(), partial(self._acknowledge, size, now, lost))
        else:
            self._lost.append(resend)
            if resend:
                self._schedule(self._network.ticks + 4 * self._delay_ticks() + 2, self._probe)

    def _acknowledge(self, size: int, sent_at: float, lost: list[Callable[[], object] | None]) -> None:
        self.congestion.on_acked(size, sent_at, self.now())
        self._mark_lost(lost)

    def _probe(self) -> None:
        """No later packet has shown up a loss from the stream, so it has timed out."""
        if any(self._lost):
            lost, self._lost = self._lost, []
            self._mark_lost(lost)

    def _mark_lost(self, lost: list[Callable[[], object] | None]) -> None:
        self.congestion.on_lost(len(lost))
        self._resends += filter(None, lost)

    def _order_chunk(self, number: int, chunk: bytes) -> None:
        if number >= self._chunks_read:
            self._early_chunks[number] = chunk
        while self._chunks_read in self._early_chunks:
            self._on_chunk(self._early_chunks.pop(self._chunks_read))
            self._chunks_read += 1

    def _end(self, reason: str) -> None:
        self.closed = self.closed or reason

    def _schedule(self, tick: int, event: Callable[[], object]) -> None:
        if not self.closed:
            heappush(self._events, (tick, next(self._serial), event))

    def _delay_ticks(self) -> int:
        return round(self._network.one_way_delay() * TICK_RATE)
