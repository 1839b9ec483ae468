"""A fight whose hero is played from the far end of a simulated network."""

from math import inf
from typing import Any

from game.net import Guest, LinkProfile, Rehearsal
from game.sim.happenings import CueFired, Happening
from game.sim.inputs import Input
from game.testing.fight import Fight
from game.testing.log import Log
from game.testing.scene_cues import FrameReader


class LinkedFight(Fight):
    """All that a `Fight` shows and sets up is the host's. `guest` is what the player has.

    `latency` is the round trip and `jitter` the most added each way, in milliseconds. `loss` and
    `duplication` are shares of the packets, and `bandwidth` is in kB a second.
    Joining takes the first tick.
    """

    def __init__(
        self,
        seed: int = 0,
        *,
        latency: float = 100,
        jitter: float = 0,
        loss: float = 0,
        duplication: float = 0,
        bandwidth: float = inf,
        **options: Any,
    ) -> None:
        super().__init__(seed, **options)
        conditions = LinkProfile(latency, jitter, loss, duplication, bandwidth)
        self.rehearsal = Rehearsal(self.session, conditions, seed, guest_player=0)
        self._frame_reader = FrameReader()
        self.seen: list[Happening] = []
        """All that has happened on the guest's screen."""

    @property
    def guest(self) -> Guest:
        return self.rehearsal.guest

    @property
    def cues_seen(self) -> Log[CueFired]:
        return Log(CueFired, self.seen, self.rules, self.known_fighters)

    def _play(self, input: Input) -> list[Happening]:
        self.seen += self.rehearsal.step(input)
        if self.guest.closed:
            raise AssertionError(f"the guest has dropped out: {self.guest.closed}")
        self.seen += self._frame_reader.read(self.guest.frame, self.guest.run)
        happened, self.rehearsal.on_host = self.rehearsal.on_host, []
        return happened
