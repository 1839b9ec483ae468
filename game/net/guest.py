"""The second player. Its own hero answers at once; all else is as the host last said."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from game import VERSION
from game.bots import Bot
from game.content.rules import Code
from game.content.units import TICK_RATE
from game.driver.scenes import SceneBuilder
from game.net.client_world import ClientSimulation
from game.net.link import GUEST_LEFT, Link, NetError
from game.net.smoothing import ErrorSmoother
from game.net.wire import FROM_HOST, Channel, Hello, Requested
from game.replay.watchdog import cpu_limit
from game.scene.frame import Frame
from game.sim.commands import AnyRequest
from game.sim.happenings import LEVEL, CueFired, Happening, Swept
from game.sim.inputs import NO_INPUT, Input
from game.sim.state.fighter import Fighter
from gas.net import BAD_DATA, Client, Report, Update

# After a stall this long, what was missed is not shown all at once.
_STALE_TICKS = TICK_RATE // 2


class Guest:
    """Made by `PendingConnection`. It steps as a session does; once `closed` says why, steps do nothing."""

    def __init__(self, channel: Channel, updates: list[Update], code: Code) -> None:
        self.channel = channel
        self.bot: Bot | None = None
        self.ticks = self.updated_at = 0
        """Its own steps, and the host's tick in the newest update."""
        self.closed: str | None = None
        self._scenes: SceneBuilder | None = None
        self._frame: Frame | None = None
        self._hero, self._smoother = updates[0].actor, ErrorSmoother()
        self._simulation = ClientSimulation(updates[0].game.changed[LEVEL], self._hero, code)
        self.run = self._simulation.run
        self.client = Client(self.run.world, self._simulation)
        self._simulation.on_new_rules = self.client.use_library
        self._correct(updates)
        # A view reads the lasting cues that are already on from the run.
        self._simulation.collect()
        self._simulation.happenings.clear()
        channel.send(Report(updates[0].number, 1, []))  # The host is waiting to hear that it has arrived.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def request(self, request: AnyRequest) -> None:
        """The host carries it out for this player, if it is allowed."""
        if not self.closed:
            self.channel.send(Requested(request), reliably=True)

    @property
    def player(self) -> int:
        return self._simulation.player

    @property
    def hero(self) -> Fighter:
        return self.run.fighters[self._hero]

    @property
    def reported_at(self) -> dict[int, int]:
        """For each other fighter, the host's tick that its place is from."""
        ticks = zip(self.run.bodies.ids, self._simulation.interpolator.reported_at.tolist(), strict=True)
        return {number: int(tick) for number, tick in ticks if number != self._hero}

    @property
    def frame(self) -> Frame:
        """Of the latest step. Steps make frames once this has been asked for."""
        if self._frame is None:
            self._scenes = SceneBuilder(self.run)
            with _distrusting():
                self._frame = self._scenes.frame()
        return self._frame

    def step(self, input: Input = NO_INPUT) -> list[Happening]:
        if self.closed:
            return []
        before = self.client.replica_tick
        with self.guarded():
            self._play(input)
        happenings, self._simulation.happenings = self._simulation.happenings, []
        if self.client.replica_tick - before > _STALE_TICKS:
            happenings = [each for each in happenings if not _is_fleeting(each)]
        if self._scenes and not self.closed:
            with self.guarded():
                self._frame = self._scenes.frame(happenings)
        return [] if self.closed else happenings

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """For work on what the host has sent. If that makes it fail or hang, the guest closes."""
        try:
            with _distrusting():
                yield
        except NetError as error:
            self.close(str(error))

    def close(self, reason: str = GUEST_LEFT) -> None:
        self.closed = self.closed or reason
        self.channel.link.close(reason)

    def _play(self, input: Input) -> None:
        self.ticks += 1
        self._smoother.restore_true_position(self.hero)
        if updates := self.channel.receive():
            was, body = self.hero.position, self.run.players[self.player].bodies
            self._correct(updates)
            if body == self.run.players[self.player].bodies:
                self._smoother.add_correction(was, self.hero.position)
        for motion in self.channel.motions:
            self._simulation.interpolator.aim(motion)
        self._simulation.interpolator.step()
        report = self.client.tick(self.bot.play(self.run) if self.bot else input)
        for request in self.bot.requests if self.bot else ():
            self.request(request)
        if self.channel.link.room > 0:  # Or else the next report has these frames too.
            self.channel.send(report)
        self._simulation.collect()
        self._smoother.show(self.hero)

    def _correct(self, updates: list[Update]) -> None:
        restores = self._simulation.restores
        self.client.receive(*updates)
        self.updated_at = max(self.updated_at, *(update.tick for update in updates))
        if self.run.stale:
            self._simulation.freeze_replicas()
        if self.run.entities.dynamic and self._simulation.restores != restores:
            for _ in range(self.client.replica_tick - self.updated_at):
                self.run.entities.step(self.run, "combat")
        self._simulation.far_copies.put_back()


class PendingConnection:
    """A guest on its way in. `code` is the Python that the host's rules may name."""

    def __init__(self, link: Link, secret: bytes, code: Code, hero: str | None = None) -> None:
        self._channel, self._code = Channel(link, FROM_HOST), code
        self._channel.send(Hello(secret, VERSION, hero), reliably=True)

    def poll(self) -> Guest | None:
        """Call it each tick until it returns the guest. It raises NetError if there is no getting in."""
        try:
            with _distrusting():
                updates = self._channel.receive()
                return Guest(self._channel, updates, self._code) if updates else None
        except NetError as error:
            self.cancel(str(error))
            raise

    def cancel(self, reason: str = GUEST_LEFT) -> None:
        self._channel.link.close(reason)


def _is_fleeting(happening: Happening) -> bool:
    return isinstance(happening, Swept) or (isinstance(happening, CueFired) and happening.kind == "executed")


@contextmanager
def _distrusting() -> Iterator[None]:
    """State from a stranger can be wrong in ways that show only once it is played."""
    try:
        with cpu_limit("the host's game"):
            yield
    except NetError:
        raise
    except BAD_DATA as error:
        raise NetError(f"the host sent a game that cannot be played ({error})") from error
