"""Both ends of a game in one process, for trying and testing play as a guest."""

from game.driver import Session
from game.net.conditions import LinkProfile, Network
from game.net.guest import Guest, PendingConnection
from game.net.host import Host
from game.net.simulated import SimulatedNetwork
from game.sim.happenings import Happening
from game.sim.inputs import NO_INPUT, Input

_SECRET = b"rehearsal"


class Rehearsal:
    """A host and a guest on a simulated network.

    The guest plays `guest_player`, by default a new one. `seed` is the network's.
    """

    def __init__(
        self,
        session: Session,
        conditions: LinkProfile,
        seed: int = 0,
        guest_player: int | None = None,
        network: type[Network] = SimulatedNetwork,
    ) -> None:
        self.network = network(conditions, seed)
        self.host = Host(session, self.network, _SECRET, guest_player)
        self.on_host: list[Happening] = []
        """What has happened there, until someone takes it."""
        self._has_begun = False
        self.guest = self.join()

    def join(self) -> Guest:
        """Lets a new guest in. The fight waits for the first, and plays on while a later one joins."""
        joining = PendingConnection(self.network.connect(), _SECRET, self.host.run.rules.code)
        while (guest := joining.poll()) is None:
            if self._has_begun or self.host.remote:
                self._step_host(NO_INPUT)
            else:
                self.host.poll()
                self.network.tick()
        self.guest, self._has_begun = guest, True
        return guest

    def step(self, input: Input = NO_INPUT, host_input: Input = NO_INPUT) -> list[Happening]:
        """One tick at each end. Returns what happened as the guest has it."""
        if self.host.guest_player == 0:
            self.guest.bot = self.host.session.bot
        happenings = self.guest.step(input)
        self._step_host(host_input)
        return happenings

    def _step_host(self, input: Input) -> None:
        session = self.host.session
        bot = session.bot
        if self.host.guest_player == 0:
            session.bot = None  # Its hero is the guest's.
        try:
            self.on_host += self.host.step(input)
        finally:
            session.bot = bot
        self.network.tick()
