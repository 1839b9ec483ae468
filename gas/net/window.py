"""How far a client may run ahead of what the server has confirmed."""

from gas.net.messages import MAX_FRAMES

_FIRST_GUESS = 20.0
_MIN_FRAMES = 12
_SMOOTHING = 0.1


class PredictionWindow:
    """Times are in the client's ticks, and a round trip includes the waits at both ends."""

    def __init__(self) -> None:
        self.round_trip = _FIRST_GUESS

    @property
    def frames(self) -> int:
        return min(max(round(2 * self.round_trip), _MIN_FRAMES), MAX_FRAMES)

    def measure(self, ticks: int) -> None:
        self.round_trip += (min(ticks, MAX_FRAMES) - self.round_trip) * _SMOOTHING
