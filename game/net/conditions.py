"""How bad a simulated network is, and what that does to each packet."""

import random
from abc import abstractmethod
from math import inf

from msgspec import Struct

from game.content.units import TICK_RATE
from game.net.link import Link, Listener, NetError


class LinkProfile(Struct, frozen=True):
    """The quality of a simulated link. Each value applies in both directions."""

    latency: float = 0
    """The round trip, in milliseconds."""
    jitter: float = 0
    """The most milliseconds that a packet is delayed beyond that, each way. This is what reorders them."""
    loss: float = 0
    duplication: float = 0
    bandwidth: float = inf
    """In kB a second."""
    buffer: float = 1000
    """The milliseconds for which a packet may queue for that bandwidth before it is dropped."""

    def __post_init__(self) -> None:
        if not (0 <= self.latency <= 2000 and 0 <= self.jitter <= 1000):
            raise NetError("latency must be from 0 to 2000 milliseconds, and jitter from 0 to 1000")
        if not (0 <= self.loss < 1 and 0 <= self.duplication <= 1):
            raise NetError("loss and duplication are shares of the packets, such as 0.1")
        if not (self.bandwidth >= 1 and self.buffer >= 0):
            raise NetError("bandwidth must be at least 1 kB a second, and buffer at least 0 milliseconds")

    def __str__(self) -> str:
        bandwidth = f", {self.bandwidth:g} kB/s" if self.bandwidth < inf else ""
        return f"{self.latency:g} ms, {self.jitter:g} ms jitter, {self.loss:.0%} loss{bandwidth}"


class Network(Listener):
    """A network inside one process, the same for the same seed. It is the host's listener too.

    Call `tick` once for each of the game's. `conditions` may be changed at any time.
    """

    def __init__(self, conditions: LinkProfile, seed: int = 0) -> None:
        self.conditions, self.random = conditions, random.Random(seed)
        self.ticks = 0
        self.cut = False
        """While set, every packet is lost."""
        self.to_guest, self.to_host = Route(self), Route(self)

    @abstractmethod
    def connect(self) -> Link:
        """A guest's end of a new connection."""

    def tick(self) -> None:
        self.ticks += 1

    def now(self) -> float:
        return self.ticks / TICK_RATE

    def one_way_delay(self) -> float:
        """The seconds that one packet takes, once it is past the queue."""
        return (self.conditions.latency / 2 + self.random.random() * self.conditions.jitter) / 1000


class Route:
    """One direction of a network."""

    def __init__(self, network: Network) -> None:
        self._network, self._free_at = network, 0.0
        self.bytes_sent = 0
        """With packets' headers, and with the packets that the queue had no room for."""

    def carry(self, size: int) -> list[int]:
        """The ticks on which a packet that is sent now arrives: none, one, or two if it is duplicated."""
        network, conditions, now = self._network, self._network.conditions, self._network.now()
        self.bytes_sent += size
        if self._free_at - now > conditions.buffer / 1000:
            return []
        self._free_at = max(self._free_at, now) + size / (conditions.bandwidth * 1000)
        if network.cut or network.random.random() < conditions.loss:
            return []
        copies = 1 + (network.random.random() < conditions.duplication)
        return [round((self._free_at + network.one_way_delay()) * TICK_RATE) for _ in range(copies)]
