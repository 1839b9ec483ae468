"""The authority. A guest reaches the fight only as inputs and commands, so the recording replays."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Self

from msgspec.structs import replace

from game.driver import Session
from game.net.handshake import Handshake
from game.net.link import HOST_LEFT, NEW_FIGHT, Listener, NetError
from game.net.replication import StateSerializer
from game.net.sender import UPDATE_TICKS, Sender
from game.net.wire import JOIN_TIMEOUT, Channel, Requested
from game.sim.commands import AnyRequest, Join, Leave
from game.sim.happenings import Happening
from game.sim.inputs import NO_INPUT, Input
from game.sim.run import Run
from gas import Ability, UnknownNameError
from gas.net import Connection, ProtocolError, Report, Server

# A late guest's last input is repeated, but not for so long that its hero runs far.
_MAX_REPEATED_INPUT_TICKS = 15
# A guest who has crashed comes back sooner than its old connection times out.
_ABANDONED_SECONDS = 2.0
_NEVER = 2**53


class RemotePlayer:
    """The host's record of a connected guest."""

    def __init__(self, channel: Channel, connection: Connection, run: Run, *, awaited: bool) -> None:
        self.channel, self.connection = channel, connection
        self.serializer = StateSerializer(run, connection.actor.id)
        self.sender = Sender(channel, connection, run)
        self._input, self._late_ticks = NO_INPUT, 0
        self._wait_until = channel.link.now() + JOIN_TIMEOUT if awaited else -inf

    @property
    def is_loading(self) -> bool:
        """Whether the fight is new, and its rules and level are still on their way to the guest."""
        if self.channel.acknowledged:
            return False
        return self.channel.awaits_delivery and self.channel.link.now() < self._wait_until

    @property
    def is_silent(self) -> bool:
        return self._late_ticks > _MAX_REPEATED_INPUT_TICKS

    def receive(self) -> list[AnyRequest]:
        """Takes in the guest's input, and returns its requests."""
        requests = []
        for message in self.channel.receive():
            if isinstance(message, Requested):
                requests.append(message.request)
            elif isinstance(message, Report) and not any(frame.requests for frame in message.frames):
                self.connection.receive(message)
            else:
                raise NetError("a guest may send only its input")
        return requests

    def input(self) -> Input:
        inputs: list[Input] = self.connection.payloads
        self._late_ticks = 0 if inputs else self._late_ticks + 1
        self._input = inputs[-1] if inputs else self._input
        return NO_INPUT if self.is_silent else self._input.with_edges_of(inputs)


class Host:
    """Plays `session` with room for one guest. Use it in a `with`, or `close` it; the session stays open.

    The guest is `guest_player`, by default a new one, and keeps its hero from one visit to the next.
    """

    def __init__(
        self, session: Session, listener: Listener, secret: bytes, guest_player: int | None = None
    ) -> None:
        self.guest_player = len(session.run.players) if guest_player is None else guest_player
        self.remote: RemotePlayer | None = None
        self.on_news: Callable[[str], object] = lambda _: None
        """Called with a sentence to show when a guest joins or leaves."""
        self.listener, self._handshake = listener, Handshake(listener, secret)
        self.begin(session)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def has_had_guest(self) -> bool:
        return len(self.run.players) > self.guest_player

    @property
    def guest_awaits_outcome(self) -> bool:
        """Whether a guest has yet to hear how the fight ended. Only `step` can tell it."""
        return self.remote is not None and not self.remote.sender.has_delivered_outcome

    def begin(self, session: Session) -> None:
        """Hosts another fight under the same invite. A connected guest is told to join it."""
        for ability in session.run.rules.all(Ability).values():
            if ability.network == "local_only":
                raise NetError(f"abilities.{ability.name} is local_only, which a recorded fight cannot hold")
        self._disconnect(NEW_FIGHT)
        self.session, self.run = session, session.run
        self._first_tick = self.run.tick
        self._server = Server(
            self.run.world, describe=lambda _: self.remote.serializer() if self.remote else {}
        )

    def poll(self) -> None:
        """Call it in place of `step` while the fight stands still. Guests can join, stay and leave."""
        self._receive()
        if self.remote:
            self.remote.sender.keep_alive()

    def step(self, input: Input = NO_INPUT) -> list[Happening]:
        """Plays a tick, unless the fight has only just begun and the guest is still loading it."""
        self._receive()
        remote = self.remote
        if remote is None:
            return self.session.step(input)
        if remote.is_loading:
            remote.sender.send(None)
            return []
        happenings: list[Happening] = []

        def play() -> None:
            inputs = [input, *[NO_INPUT] * self.guest_player]
            inputs[self.guest_player] = remote.input()
            happenings.extend(self.session.step(inputs[0], inputs[1:]))
            remote.sender.announce(happenings, guest_is_silent=remote.is_silent)

        self._server.interval = UPDATE_TICKS if remote.sender.is_ready else _NEVER
        remote.sender.send(self._server.tick(play).get(remote.connection))
        return happenings

    def close(self) -> None:
        self._disconnect(HOST_LEFT)
        self._handshake.close()

    def _receive(self) -> None:
        authenticated = (
            self._handshake.poll()
        )  # This reads the socket, so the guest's input is not a tick late.
        if self.remote:
            try:
                for request in self.remote.receive():
                    self._carry_out(request)
            except (NetError, ProtocolError) as error:
                self._drop_guest(str(error))
        for channel, hello in authenticated.items():
            if self.remote and self.remote.channel.silence > _ABANDONED_SECONDS:
                self._drop_guest("the connection timed out")
            if self.remote:
                channel.link.close("the game is full")
            elif hello.hero and hello.hero not in self.run.rules.heroes:
                channel.link.close(f"the host's heroes are {', '.join(self.run.rules.heroes)}")
            else:
                self._add_guest(channel, hello.hero)

    def _carry_out(self, request: AnyRequest) -> None:
        with suppress(UnknownNameError):  # The guest may have chosen from what has since changed.
            self.session.command(replace(request, player=self.guest_player))

    def _add_guest(self, channel: Channel, character: str | None) -> None:
        self.session.command(Join(self.guest_player) if self.has_had_guest else Join(hero=character))
        hero = self.run.system_of(self.run.players[self.guest_player])
        self.remote = RemotePlayer(
            channel, self._server.connect(hero), self.run, awaited=self.run.tick == self._first_tick
        )
        self.on_news("Your partner has joined")

    def _drop_guest(self, reason: str) -> None:
        self._disconnect(reason)
        self.session.command(Leave(self.guest_player))
        self.on_news(f"Your partner has gone: {reason}")

    def _disconnect(self, reason: str) -> None:
        if remote := self.remote:
            self.remote = None
            remote.channel.link.close(reason)
            # Releasing its inputs would change the hero outside the recording.
            self._server.disconnect(remote.connection, release=False)
