"""A limit on how fast a peer may use something up."""


class TokenBucket:
    """A token bucket: it holds `burst`, and refills at `rate` a second."""

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, now

    def spend(self, amount: float, now: float) -> bool:
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._burst), now
        if amount > self._left:
            return False
        self._left -= amount
        return True
