"""Congestion control for a game: a sending rate that follows delay, and lets stray loss pass.

QUIC's usual controllers halve their rate at each lost packet, and fill a router's queue until it drops one.
On Wi-Fi the first starves a game, and on a narrow link the second makes it late.
"""

from math import exp, inf

INITIAL_RATE, MIN_RATE, MAX_RATE = 64_000, 5_000, 1_000_000
"""Bytes a second, with packets' headers."""
IP_AND_UDP_HEADERS = 28
PACKET_HEADERS = IP_AND_UDP_HEADERS + 32
"""With QUIC's own, and the encryption's tag."""

_INITIAL_BURST = 12_000
_BURST_SECONDS = 0.025
_MIN_ROUND_TRIP = 0.1
_RECENT_SECONDS = 0.5
# QUIC resends lost packets without asking. No queue holds more than this of them, so no wait is longer.
_MAX_OVERDRAFT_SECONDS = 1.0

# A queue is a round trip that stays this far over the shortest, for this long.
_QUEUE_DELAY, _QUEUE_SECONDS, _QUEUE_PACKETS = 0.05, 0.2, 3
_JITTER_MARGIN, _JITTER_SMOOTHING = 3, 1 / 16
_SAME_DELAY = 0.02
_MAX_SENDING_SECONDS = 0.1
_BASE_DRIFT = 0.005
_BACK_OFF = 0.85

# Growth is a share of the rate each second. It is slow just after a cut, where the limit is known to be near.
_GROWTH, _MAX_GROWTH, _INITIAL_GROWTH_PER_ROUND_TRIP = 0.08, 2.0, 0.3
_FULL_USE, _LOSS_THAT_STOPS_GROWTH = 0.6, 0.16

# A link that drops what it cannot take, with no queue, shows only as heavy loss.
_LOSS_BATCH, _HEAVY_LOSS, _MIN_RATE_FOR_LOSS = 50, 0.2, 16_000
_MAX_LOSSES_IN_A_ROW = 3


class Congestion:
    """A token bucket whose rate is set by acknowledgements. Times are in seconds, and sizes in bytes."""

    def __init__(self, now: float) -> None:
        self.rate: float = INITIAL_RATE
        self._loss = 0.0
        self._tokens, self._filled_at = float(_INITIAL_BURST), now
        self._busy_until = self._cut_at = -inf
        self._seconds_since_cut = 0.0
        """The seconds spent at the full rate since the last cut."""
        self._base = self._latest = inf
        """The shortest round trip, and the last."""
        self._jitter, self._delivery_rate, self._acked_at = 0.0, 0.0, now
        self._queued: list[tuple[float, int, float]] = []
        """When, size and round trip, for each of an unbroken run of late packets."""
        self._before_cut: tuple[float, float] | None = None
        """The round trip and the rate at the last cut, while no packet since has been on time."""
        self._batch_began, self._batch_bytes, self._batch_acked, self._batch_lost = now, 0, 0, 0

    @property
    def loss(self) -> float:
        """The share of packets lately lost."""
        return max(self._loss, self._batch_lost / _LOSS_BATCH)

    def room(self, now: float) -> float:
        """What may be sent at once. A sender may overdraw it by one message, and then waits."""
        # While a queue is suspected, no more goes in than comes out.
        rate = min(self.rate, max(self._delivery_rate, MIN_RATE)) if len(self._queued) > 1 else self.rate
        if self._tokens < (full := rate * _BURST_SECONDS):
            self._tokens = min(self._tokens + (now - self._filled_at) * rate, full)
        self._filled_at = now
        return self._tokens

    def on_sent(self, size: int, now: float) -> None:
        self._tokens = max(self.room(now) - size, -self.rate * _MAX_OVERDRAFT_SECONDS)
        if self._tokens <= 0:
            self._busy_until = now + _RECENT_SECONDS

    def on_acked(self, size: int, sent_at: float, now: float) -> None:
        round_trip = now - sent_at
        self._base = min(self._base + (now - self._acked_at) * _BASE_DRIFT, round_trip)
        if self._latest < inf:
            fall = min(max(self._latest - round_trip, 0), 2 * _QUEUE_DELAY)
            self._jitter += (fall - self._jitter) * _JITTER_SMOOTHING
        self._delivery_rate *= exp((self._acked_at - now) / _RECENT_SECONDS)
        self._delivery_rate += size / _RECENT_SECONDS
        self._latest, self._acked_at = round_trip, now
        if sent_at <= self._cut_at:
            return  # It says nothing of the present rate.
        # On a narrow link a long packet takes longer than a short one, with no queue at all.
        delay = round_trip - self._base - min(size / self.rate, _MAX_SENDING_SECONDS)
        if delay > _QUEUE_DELAY + _JITTER_MARGIN * self._jitter:
            self._queued.append((now, size, round_trip))
            if len(self._queued) >= _QUEUE_PACKETS and now - self._queued[0][0] >= _QUEUE_SECONDS:
                self._react_to_queue(now)
        else:
            self._queued, self._before_cut = [], None
            if now < self._busy_until and delay < _QUEUE_DELAY and self.loss < _LOSS_THAT_STOPS_GROWTH:
                self._grow(size)
        self._batch_bytes, self._batch_acked = self._batch_bytes + size, self._batch_acked + 1
        if self._batch_acked + self._batch_lost >= _LOSS_BATCH:
            self._react_to_loss(now)

    def on_lost(self, packets: int) -> None:
        """Those found missing together count as a few, since an outage is no sign of a narrow link."""
        self._batch_lost += min(packets, _MAX_LOSSES_IN_A_ROW)

    def _grow(self, size: int) -> None:
        if self._cut_at == -inf:
            growth = _INITIAL_GROWTH_PER_ROUND_TRIP / max(self._base, _MIN_ROUND_TRIP)
        elif self._delivery_rate > _FULL_USE * self.rate:
            self._seconds_since_cut += size / self.rate
            growth = min(_GROWTH * self._seconds_since_cut**2, _MAX_GROWTH)
        else:
            return  # A short burst does not show that the link is any wider.
        self.rate = min(self.rate + size * growth, MAX_RATE)

    def _react_to_queue(self, now: float) -> None:
        times, sizes, round_trips = zip(*self._queued, strict=True)
        shortest, self._queued = min(round_trips), []
        if self._before_cut and abs(shortest - self._before_cut[0]) < _SAME_DELAY + self._jitter:
            # Sending less did not help, so the route is longer or the queue is someone else's.
            self._base, self.rate, self._before_cut = shortest, self._before_cut[1], None
            self._cut_at = -inf
            return
        self._before_cut = shortest, self.rate
        bandwidth = sum(sizes[1:]) / (now - times[0]) / (1 - min(self._loss, _HEAVY_LOSS))
        self._cut(max(_BACK_OFF * min(bandwidth, self.rate), MIN_RATE), now)
        # A pause lets the queue drain.
        self._tokens = min(self._tokens, 0) - self.rate * min(round_trips[-1] - self._base, _RECENT_SECONDS)

    def _react_to_loss(self, now: float) -> None:
        loss = self._batch_lost / (self._batch_acked + self._batch_lost)
        self._loss = (self._loss + loss) / 2
        delivered = self._batch_bytes / max(now - self._batch_began, _MIN_ROUND_TRIP)
        if min(loss, self._loss) > _HEAVY_LOSS and (rate := max(delivered, _MIN_RATE_FOR_LOSS)) < self.rate:
            self._cut(rate, now)
        self._batch_began, self._batch_bytes, self._batch_acked, self._batch_lost = now, 0, 0, 0

    def _cut(self, rate: float, now: float) -> None:
        self._tokens = min(self.room(now), rate * _BURST_SECONDS)
        self.rate, self._cut_at, self._seconds_since_cut = rate, now, 0.0
