"""A client's copy of the server's actors."""

from __future__ import annotations

from collections.abc import Callable

from gas.api.actor import AbilitySystem
from gas.api.world import World
from gas.effects.cue_policies import cue_network
from gas.effects.cues import Cue
from gas.net.cues import sync_lasting_cues
from gas.net.deltas import DeltaDecoder
from gas.net.differences import ObservedState
from gas.net.replicas import check_timers, clock_in, cues_in, freeze_replica, install_view, replicate_montage
from gas.net.views import BESIDE_THE_RECORD, CLOCK, CUES


class Replicator:
    """Keeps a client's actors in step with the server's views of them."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.views = DeltaDecoder()
        self.rules_changed = False
        self._reported_cues: dict[int, list[Cue]] = {}
        self._clocks: dict[AbilitySystem, tuple[int, int]] = {}
        self._touched: dict[AbilitySystem, ObservedState] = {}
        self._delay: int | None = None

    def install(self, own: int) -> AbilitySystem | None:
        """Puts in place the replicas that have changed, and then the client's own actor, if it is there."""
        world, views, changes = self._world, self.views.parts, self.views.take_changes()
        if self.rules_changed:
            changes, self.rules_changed = changes | views, False
        for number, changed in changes.items():
            actor = world.find(number)
            if actor:
                self._touched[actor] = ObservedState(actor)
            if number not in views:
                self._remove(actor)
            elif number != own:
                if actor is None or changed.keys() - BESIDE_THE_RECORD:
                    actor = self._install(number)
                    freeze_replica(actor)
                replicate_montage(actor, views[number])
                if CLOCK in changed:
                    self._clocks[actor] = clock_in(views[number])
                self._delay = None
            if CUES in changed and number in views:
                self._reported_cues[number] = cues_in(world, views[number])
        if own not in views:
            return None
        actor = self._install(own)
        check_timers(actor)
        replicate_montage(actor, views[own])
        return actor

    def delay_replicas(self, ticks: int, foreseen: Callable[[AbilitySystem], bool]) -> None:
        """Sets their clocks this far behind the world's, which runs ahead of the server's."""
        if ticks != self._delay:
            self._delay = ticks
            for actor, (lag, paused_until) in self._clocks.items():
                delay = 0 if foreseen(actor) else ticks
                actor.own_clock.lag, actor.own_clock.paused_until = lag + delay, paused_until + delay

    def tell_observers(self, *, late: bool) -> None:
        touched, self._touched = self._touched, {}
        for actor, before in touched.items():
            before.tell_what_changed()
            self.show_lasting_cues(actor, late=late)

    def show_lasting_cues(self, actor: AbilitySystem, *, late: bool = False) -> None:
        present = [*actor.own_cues(), *self._reported_cues.get(actor.id, ())]
        if actor.network_role is None:  # A replica may have been sent its effects, which know their cues.
            present = [cue for cue in present if cue_network(self._world.library, cue.tag) != "local_only"]
        if present or actor.shown_cues:
            self._world.cues.deliver(sync_lasting_cues(actor, present, late=late))

    def _install(self, number: int) -> AbilitySystem:
        actor = self._world.handle(number)
        if actor not in self._touched:
            self._touched[actor] = ObservedState(actor)
        if actor.shown_cues is None:
            actor.shown_cues = []
        return install_view(self._world, number, self.views.parts[number])

    def _remove(self, actor: AbilitySystem | None) -> None:
        if actor:
            self._reported_cues.pop(actor.id, None)
            self._clocks.pop(actor, None)
            actor.ability_state.playback = None
            self._world.remove_actor(actor)
