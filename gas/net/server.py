"""The world that decides, and its connections to clients."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any, get_args

from gas.api.actor import AbilitySystem
from gas.api.world import World
from gas.core.notices import Notice
from gas.core.signals import Subscription
from gas.effects.context import PredictionKey
from gas.effects.cue_policies import cue_network
from gas.errors import GasError, UnknownNameError, unknown
from gas.net.deltas import DeltaEncoder
from gas.net.frame_queue import FrameQueue
from gas.net.key_matching import KeyMatcher
from gas.net.messages import (
    Announcement,
    CueExecuted,
    News,
    Parts,
    Press,
    ProtocolError,
    Release,
    Report,
    TargetRequest,
    Update,
)
from gas.net.requests import carry_out
from gas.net.targets import TargetInbox
from gas.net.views import Replication, view_of

# A client that is loading, or has gone quiet, is sent all that it lacks this seldom.
_SILENT_UPDATES, _SLOW_TICKS = 30, 30
_MAX_NEWS = 4096


class Connection:
    """One client, which plays `actor`. Made by `Server.connect`."""

    def __init__(self, actor: AbilitySystem) -> None:
        self.actor = actor
        self.payloads: list[Any] = []
        """Of this tick's frames: one as a rule, none if the client is late, two while it catches up."""
        self._queue = FrameQueue()
        self.matcher = KeyMatcher(actor, self._queue, self.queue_news)
        self._targets = TargetInbox(actor, self.queue_news)
        self._actors, self._game = DeltaEncoder(), DeltaEncoder()
        self._sent = self._heard = 0
        self._idle_ticks = _SLOW_TICKS
        self._news: deque[tuple[int, News]] = deque()
        """Each with the first update to carry it."""
        self._news_before = 0

    def receive(self, report: Report[Any]) -> None:
        """Raises `ProtocolError`, and takes in nothing, if no honest client could have sent this."""
        if report.heard > self._sent:
            raise ProtocolError(f"update {report.heard} has not been sent")
        frames = self._queue.unseen_in(report)
        for request in (request for frame in frames for request in frame.requests):
            try:
                if isinstance(request, Press | Release):
                    self.actor.world.require_tag(request.input)
            except GasError as error:
                raise ProtocolError(str(error)) from None
        self._queue.frames += frames
        self._heard = max(self._heard, report.heard)

    def announce(self, news: Any) -> None:
        """Sends plain data of the game's own, which arrives once and in order."""
        self.queue_news(Announcement(news))

    # For the server

    def queue_news(self, news: News) -> None:
        self._news.append((self._sent + 1, news))

    def play_frames(self) -> None:
        taken = self._queue.take()
        self.payloads = [frame.payload for _, frame in taken]
        for number, frame in taken:
            for ability in frame.predicted:
                self.matcher.claim(PredictionKey(number, ability))
                self._targets.discard(ability)
            for request in frame.requests:
                if isinstance(request, TargetRequest):
                    self._targets.receive(request, number)
                elif (attempt := carry_out(self.actor, request)) is not None and not attempt:
                    self.matcher.reject(PredictionKey(number, attempt.ability), attempt.reasons)

    def end_tick(self) -> None:
        self._targets.retry(self._queue.played)
        self.matcher.review()
        self._idle_ticks += 1

    def is_due(self, interval: int) -> bool:
        keeping_up = self._heard and self._sent - self._heard < _SILENT_UPDATES
        return self._idle_ticks >= (interval if keeping_up else _SLOW_TICKS)

    def make_update(self, actors: Parts, game: Parts) -> Update:
        self._sent, self._idle_ticks = self._sent + 1, 0
        self._actors.become(actors, self._sent)
        self._game.become(game, self._sent)
        while self._news and (self._news[0][0] <= self._heard or len(self._news) > _MAX_NEWS):
            self._news.popleft()
            self._news_before += 1
        return Update(
            number=self._sent,
            actor=self.actor.id,
            tick=self.actor.world.tick,
            played=self._queue.played,
            received=self._queue.received,
            seed=self.actor.world.seed,
            actors=self._actors.since(self._heard),
            game=self._game.since(self._heard),
            first_news=self._news_before,
            news=[news for _, news in self._news],
        )


class Server:
    """Sends an update every `interval` ticks. `describe` gives the game's own state for one client."""

    def __init__(
        self,
        world: World,
        *,
        interval: int = 3,
        replication: Replication = "mixed",
        describe: Callable[[Connection], Parts] = lambda _: {},
    ) -> None:
        self.world, self.interval, self._describe = world, interval, describe
        self.connections: list[Connection] = []
        self._default, self._modes = _checked(replication), dict[int, Replication]()
        self._listening: Subscription | None = None

    def connect(self, actor: AbilitySystem) -> Connection:
        """Lets a client play `actor`. It may join at any time, and is sent the present state."""
        if actor.network_role or self.world.find(actor.id) is not actor:
            raise GasError(
                f"{actor} {'already has a client' if actor.network_role else 'is not in this world'}"
            )
        connection = Connection(actor)
        actor.network_role = connection.matcher
        self.connections.append(connection)
        self._listening = self._listening or self.world.observe(self._pass_on, "cue")
        return connection

    def disconnect(self, connection: Connection, *, release: bool = True) -> None:
        """The actor stays. With `release`, it lets go of the inputs that its client was holding."""
        self.connections.remove(connection)
        if self._listening and not self.connections:
            self._listening.cancel()
            self._listening = None
        actor, connection.actor.network_role = connection.actor, None
        for held in actor.input_state.down if release else ():
            actor.release(held)

    def replicate(self, actor: AbilitySystem, replication: Replication) -> None:
        """Who is sent this actor's effects: everyone ("full"), its owner ("mixed") or nobody ("minimal")."""
        self._modes[actor.id] = _checked(replication)

    def tick(self, step: Callable[[], object] | None = None) -> dict[Connection, Update]:
        """Plays the clients' next frames, then `step`, which advances the world. Returns what to send."""
        for connection in self.connections:
            connection.play_frames()
        if step:
            step()
        else:
            self.world.advance(1)
        for connection in self.connections:
            connection.end_tick()
        due = [connection for connection in self.connections if connection.is_due(self.interval)]
        replicas = {actor.id: self._view(actor, owner=False) for actor in self.world.actors} if due else {}
        return {connection: self._update(connection, replicas) for connection in due}

    def _update(self, connection: Connection, replicas: Parts) -> Update:
        actor = connection.actor
        own = {} if actor.removed else {actor.id: self._view(actor, owner=True)}
        return connection.make_update(replicas | own, self._describe(connection))

    def _view(self, actor: AbilitySystem, *, owner: bool) -> dict[str, Any]:
        return view_of(actor, self._modes.get(actor.id, self._default), owner=owner)

    def _pass_on(self, notice: Notice) -> None:
        """Lasting cues travel as state."""
        cue = notice.detail
        if cue.kind == "executed" and cue_network(self.world.library, cue.tag) != "local_only":
            news = CueExecuted(self.world.encode(cue))
            for connection in self.connections:
                connection.queue_news(news)


def _checked(replication: Replication) -> Replication:
    if replication not in get_args(Replication):
        raise UnknownNameError(unknown("replication mode", replication, get_args(Replication)))
    return replication
