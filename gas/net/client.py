"""The world that predicts one actor, and mirrors the rest.

Each tick is a numbered frame. An update holds the actor as it was after some frame, so the client restores it
and plays the later frames again. That one step accepts, rejects and corrects, and since timers are part of
the state, cooldowns, expiry and periodic ticks are predicted with everything else.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.state import Activation
from gas.abilities.targeting import WaitForTarget, newest_wait, require_ability
from gas.api.actor import AbilitySystem
from gas.api.targeting import make_target
from gas.api.world import World
from gas.core.reactions import operation
from gas.definitions.library import Library
from gas.effects.context import PredictionKey
from gas.effects.cue_policies import cue_network
from gas.effects.cues import Cue
from gas.errors import GasError
from gas.net.cues import PredictedCues
from gas.net.deltas import DeltaDecoder
from gas.net.local import local_abilities, restore_local, save_local, separate_ids
from gas.net.messages import (
    BAD_DATA,
    MAX_BUFFER,
    MAX_PER_FRAME,
    WORLD,
    Activate,
    Announcement,
    CancelTargeting,
    ConfirmTarget,
    CueExecuted,
    Frame,
    News,
    Press,
    ProtocolError,
    Release,
    Report,
    TargetRequest,
    Update,
    Verdict,
)
from gas.net.predictions import Prediction, Predictions
from gas.net.replicas import read_cue
from gas.net.replicator import Replicator
from gas.net.requests import ONLY_THE_CLIENT, ONLY_THE_SERVER, carry_out
from gas.net.simulation import Simulation
from gas.net.targets import carry_out_targeting, target_key
from gas.net.window import PredictionWindow
from gas.saving.records import ActorRecord

# Replicas' montages play on for this long without word from the server.
_MAX_EXTRAPOLATION = 15
_WAITING = Reason("network", "the client is waiting for the server")
_OUTSIDE = Reason("network", "on a client, start it with Client.activate or Client.press")


class Client:
    """`world` is an empty one with the server's library. It fills up with the first update."""

    def __init__(self, world: World, simulation: Simulation | None = None) -> None:
        if world.actors:
            raise GasError("a client starts with an empty world; its actors come from the server")
        self.world, self._simulation = world, simulation or Simulation()
        world.authority, world.cues.filter = False, self._should_show
        self._world_reactions = world.reactions
        self.actor: AbilitySystem | None = None
        """The one that this client plays, while the server has it."""
        self.replica_tick = 0
        """The server's tick that the replicas are at. `world.tick` is ahead by about a round trip."""
        self._replicator, self._game = Replicator(world), DeltaDecoder()
        self._predictions, self._predicted_cues, self._window = (
            Predictions(),
            PredictedCues(),
            PredictionWindow(),
        )
        self._frames: list[tuple[Frame[Any], int]] = []
        """Those after the last that the server has played, each with the time at which it was made."""
        self._next: Frame[Any] = Frame(None)
        self._latest: Update | None = None
        self._played = self._news_heard = self._ticks = 0
        self._replaying: int | None = None
        self._pressed: set[str] = set()
        """The keys that the server has been told are down. The predicted actor may be wrong about them."""
        self._local: list[str] = []
        self._late_cues: list[Cue] = []
        self._lasting_cues_changed = False

    # Playing

    def press(self, input: str, buffer: int = 0) -> None:
        if not 0 <= buffer <= MAX_BUFFER:
            raise GasError(f"buffer must be from 0 to {MAX_BUFFER} frames, not {buffer}")
        if not self.waiting:
            self._request(Press(input, buffer))
            self._pressed.add(input.lower())

    def release(self, input: str) -> None:
        key = input.lower()
        if self.actor and (key in self._pressed or key in self.actor.input_state.down):
            self._request(Release(input))
        self._pressed.discard(key)

    def activate(self, ability: str, *, target: AbilitySystem | None = None) -> Attempt:
        """Starts an ability at once, and asks the server to. One that is refused here is not asked for."""
        attempt = None if self.waiting else self._request(Activate(ability, target.id if target else None))
        return Attempt(ability, (_WAITING,)) if attempt is None else attempt

    def confirm_target(
        self, *actors: AbilitySystem, location: Iterable[float] = (), ability: str | None = None
    ) -> Attempt:
        """Goes on at once, and sends the target to the server. One that is refused here is not sent."""
        if self.actor is None or self.waiting:
            return Attempt(ability or "targeting", (_WAITING,))
        target, wait = make_target(self.actor, actors, location), newest_wait(self.actor, ability)
        attempt = self.actor.check_target(*actors, location=target.location, ability=ability)
        if wait and attempt:
            ids = [each.id for each in actors]
            self._request_targeting(wait, ConfirmTarget(attempt.ability, ids, list(target.location)))
        elif wait:
            self._report_refusal(wait, attempt)
        return attempt

    def cancel_targeting(self, ability: str | None = None) -> None:
        if self.actor is None:
            return
        require_ability(self.actor, ability)
        if wait := newest_wait(self.actor, ability):
            self._request_targeting(wait, CancelTargeting(wait.activation.plan.name))

    def tick(self, payload: Any = None) -> Report[Any]:
        """Plays a frame, unless it is `waiting`. Returns what to send."""
        self._ticks += 1
        if not self.waiting:
            with self._simulating():
                self._simulation.step(self.world, payload, replaying=False)
            self._next.payload = payload
            self._frames.append((self._next, self._ticks))
            self._next = Frame(None)
        if self._latest is None:
            return Report(0, 1, [])
        self._move_replicas_to(min(self.replica_tick + 1, self._latest.tick + _MAX_EXTRAPOLATION))
        received = self._latest.received
        unsent = [frame for frame, _ in self._frames[received - self._played :]]
        return Report(self._latest.number, received + 1, unsent)

    def receive(self, *updates: Update) -> None:
        """Give it all that have come, so that it corrects once. A `ProtocolError` ends the connection."""
        self.world.require_idle("receive")
        earlier, news = self._latest, []
        for update in updates:
            if self._latest is None or update.number > self._latest.number:
                news += self._take_in(update)
        if self._latest is not None and self._latest is not earlier:
            self._correct(self._latest, news, late=earlier is None)

    def use_library(self, library: Library) -> None:
        """Follows the server to other rules. Call it from `Simulation.prepare`."""
        self.world.set_library(library)
        self._replicator.rules_changed = True

    # Asking

    @property
    def waiting(self) -> bool:
        """Whether it has no actor yet, or has run as far ahead of the server as it may."""
        return self.actor is None or len(self._frames) >= self._window.frames

    @property
    def round_trip(self) -> float:
        """The seconds from a frame to its confirmation, smoothed."""
        return self._window.round_trip / self.world.tick_rate

    @property
    def predictions(self) -> list[Prediction]:
        """The pending ones and the latest answered ones, oldest first."""
        return list(self._predictions.recent.values())

    @property
    def predicted(self) -> int:
        return self._predictions.made

    @property
    def rejected(self) -> int:
        return self._predictions.rejected

    # As its actor's `NetworkRole`

    def objection(self, candidate: Activation, *, asking: bool) -> Reason | None:
        policy = candidate.plan.ability.network
        if policy in ("server_initiated", "server_only"):
            return ONLY_THE_SERVER
        if policy == "local_only" and self._replaying is not None:
            return ONLY_THE_CLIENT
        return None if asking or candidate.actor.authority else _OUTSIDE

    def key_for(self, running: Activation) -> PredictionKey | None:
        key, claimed = PredictionKey(self._frame, running.plan.name), self._next.predicted
        if running.plan.ability.network == "local_only":
            return None
        if self._replaying is not None:
            self._predictions.replayed(key, running)
        elif key.ability not in claimed and len(claimed) < MAX_PER_FRAME:
            claimed.append(key.ability)
            self._predictions.add(key, running)
        return key

    # The parts of the above

    @property
    def _frame(self) -> int:
        return self._replaying or self._played + len(self._frames) + 1

    def _require_room(self) -> None:
        if len(self._next.requests) >= MAX_PER_FRAME:
            raise GasError(f"a frame holds at most {MAX_PER_FRAME} requests; call tick between them")

    def _request(self, request: Press | Release | Activate) -> Attempt | None:
        self._require_room()
        with self._simulating() as actor:
            attempt = carry_out(actor, request)
        if attempt is None or (attempt and attempt.ability not in self._local):
            self._next.requests.append(request)
        return attempt

    def _request_targeting(self, wait: WaitForTarget, request: TargetRequest) -> None:
        self._require_room()
        if request.ability not in self._local:
            self._next.requests.append(request)
            key = target_key(self._frame, request.ability)
            if isinstance(request, ConfirmTarget) and key not in self._predictions.recent:
                self._predictions.add(key, wait.activation)
        with self._simulating() as actor:
            carry_out_targeting(actor, request, self._frame)

    @operation
    def _report_refusal(self, wait: WaitForTarget, attempt: Attempt) -> None:
        wait.activation.grant.report_refusal(attempt)

    @contextmanager
    def _simulating(self) -> Iterator[AbilitySystem]:
        actor = self.actor
        assert actor is not None
        actor.authority = True
        try:
            yield actor
        finally:
            actor.authority = False
        if self._lasting_cues_changed and self._replaying is None:
            self._show_lasting_cues(actor)

    @operation
    def _show_lasting_cues(self, actor: AbilitySystem) -> None:
        self._lasting_cues_changed = False
        self._replicator.show_lasting_cues(actor)

    def _should_show(self, cue: Cue) -> bool:
        if cue.kind != "executed":
            self._lasting_cues_changed = True
            return False
        if cue.context.ability in self._local or not (self.actor and self.actor.authority):
            return True  # The server will never report it.
        network = cue_network(self.world.library, cue.tag)
        is_new = self._predicted_cues.is_new_prediction(cue, network, self._frame)
        if is_new and self._replaying is not None:
            self._late_cues.append(cue)
        return is_new and self._replaying is None

    def _take_in(self, update: Update) -> list[News]:
        if not self._played <= update.played <= update.received <= self._played + len(self._frames):
            raise ProtocolError(f"frames {update.played} and {update.received} are not waiting for an answer")
        if self._latest and update.actor != self._latest.actor:
            raise ProtocolError("a client plays one actor throughout")
        if confirmed := update.played - self._played:
            self._window.measure(self._ticks - self._frames[0][1])
            del self._frames[:confirmed]
        self._latest, self._played = update, update.played
        self._replicator.views.merge(update.actors)
        self._game.merge(update.game)
        news = update.news[max(self._news_heard - update.first_news, 0) :]
        self._news_heard = update.first_news + len(update.news)
        return news

    @operation
    def _correct(self, update: Update, news: list[News], *, late: bool) -> None:
        world = self.world
        local_state = save_local(self.actor, self._local) if self.actor and self._local else None
        world.reactions.muted = True
        try:
            to_tell = self._rewind(update, news)
            if self.actor:
                self._replay(self.actor, local_state)
        finally:
            world.reactions.muted, self._replaying = False, None
        # Replicas keep to the quickest updates, and give a tick back for each that is slower.
        self._move_replicas_to(min(max(self.replica_tick - 1, update.tick), update.tick + _MAX_EXTRAPOLATION))
        self._replicator.tell_observers(late=late)
        late_cues, self._late_cues = self._late_cues, []
        for each in to_tell:
            if isinstance(each, Cue):
                world.cues.deliver([each])
            else:
                self._simulation.hear(each.news)
        world.cues.deliver(late_cues)

    def _rewind(self, update: Update, news: list[News]) -> list[Cue | Announcement]:
        """Becomes the server's world. Returns the news that observers have yet to hear."""
        world, changes, to_tell = self.world, self._game.take_changes(), list[Cue | Announcement]()
        try:
            self._simulation.prepare(changes.get(WORLD, {}))
            world.tick, world.seed = update.tick, update.seed
            self.actor = self._replicator.install(update.actor)
            self._simulation.restore(self._game.parts, changes)
            for each in news:
                if isinstance(each, Verdict):
                    self._predictions.answer(each)
                elif not isinstance(each, CueExecuted):
                    to_tell.append(each)
                elif self._predicted_cues.is_new_report(cue := read_cue(world, each.cue)):
                    to_tell.append(cue)
        except BAD_DATA as error:
            raise ProtocolError(f"the server's state cannot be used: {error}") from error
        return to_tell

    def _replay(self, actor: AbilitySystem, local_state: ActorRecord | None) -> None:
        actor.network_role, self._local = self, local_abilities(actor)
        if self._local:
            separate_ids(actor, local_state)
        self._late_cues += self._predicted_cues.rewind(self._played)
        with self._simulating():
            frames = [*(frame for frame, _ in self._frames), self._next]
            for number, frame in enumerate(frames, start=self._played + 1):
                self._replaying = number
                for request in frame.requests:
                    if isinstance(request, TargetRequest):
                        carry_out_targeting(actor, request, number)
                    else:
                        carry_out(actor, request)
                if frame is not self._next:
                    self._simulation.step(self.world, frame.payload, replaying=True)
            if local_state:
                restore_local(actor, local_state)
        self._late_cues += self._predicted_cues.review(self._played, self._predictions.is_rejected)

    def _move_replicas_to(self, tick: int) -> None:
        self.replica_tick = min(tick, self.world.tick)
        self._replicator.delay_replicas(self.world.tick - self.replica_tick, self._simulation.foresees)
