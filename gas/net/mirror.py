"""A client's copy of the server's actors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gas.net import replicas
from gas.net.deltas import Copy
from gas.net.differences import Before
from gas.net.showing import retell
from gas.net.views import BESIDE_THE_RECORD, CLOCK, CUES

if TYPE_CHECKING:
    from collections.abc import Callable

    from gas.actor import AbilitySystem
    from gas.cues import Cue
    from gas.world import World


class Mirror:
    def __init__(self, world: World) -> None:
        self._world = world
        self.views = Copy()
        self.rules_changed = False
        self._reported_cues: dict[int, list[Cue]] = {}
        self._clocks: dict[AbilitySystem, tuple[int, int]] = {}
        self._touched: dict[AbilitySystem, Before] = {}
        self._delay: int | None = None

    def install(self, own: int) -> AbilitySystem | None:
        """Puts in place the replicas that have changed, and then the client's own actor, if it is there."""
        world, views, changes = self._world, self.views.parts, self.views.take_changes()
        if self.rules_changed:
            changes, self.rules_changed = changes | views, False
        for number, changed in changes.items():
            actor = world.find(number)
            if actor:
                self._touched[actor] = Before(actor)
            if number not in views:
                self._remove(actor)
            elif number != own:
                if actor is None or changed.keys() - BESIDE_THE_RECORD:
                    actor = self._install(number)
                    replicas.freeze(actor)
                replicas.echo_montage(actor, views[number])
                if CLOCK in changed:
                    self._clocks[actor] = replicas.clock_in(views[number])
                self._delay = None
            if CUES in changed and number in views:
                self._reported_cues[number] = replicas.cues_in(world, views[number])
        if own not in views:
            return None
        actor = self._install(own)
        replicas.require_punctual(actor)
        replicas.echo_montage(actor, views[own])
        return actor

    def delay_replicas(self, ticks: int, foreseen: Callable[[AbilitySystem], bool]) -> None:
        """Sets their clocks this far behind the world's, which runs ahead of the server's."""
        if ticks != self._delay:
            self._delay = ticks
            for actor, (lag, paused_until) in self._clocks.items():
                delay = 0 if foreseen(actor) else ticks
                actor._lag, actor._paused_until = lag + delay, paused_until + delay

    def tell_observers(self, *, late: bool) -> None:
        touched, self._touched = self._touched, {}
        for actor, before in touched.items():
            before.tell_what_changed()
            self.show_lasting_cues(actor, late=late)

    def show_lasting_cues(self, actor: AbilitySystem, *, late: bool = False) -> None:
        present = [*actor._own_cues(), *self._reported_cues.get(actor.id, ())]
        if present or actor._cues_told:
            self._world.cues._deliver(retell(actor, present, late=late))

    def _install(self, number: int) -> AbilitySystem:
        actor = self._world._codec.handle(number)
        if actor not in self._touched:
            self._touched[actor] = Before(actor)
        if actor._cues_told is None:
            actor._cues_told = []
        return replicas.install(self._world, number, self.views.parts[number])

    def _remove(self, actor: AbilitySystem | None) -> None:
        if actor:
            self._reported_cues.pop(actor.id, None)
            self._clocks.pop(actor, None)
            actor._abilities.playback = None
            self._world._dismiss(actor)
