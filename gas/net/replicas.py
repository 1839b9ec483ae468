"""A client's actors, put in place from the server's views of them."""

from __future__ import annotations

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from gas.abilities.montages import FASTEST_RATE, SLOWEST_RATE, Montage
from gas.abilities.playback import Playback
from gas.api.actor import AbilitySystem
from gas.api.world import World
from gas.effects.cues import Cue
from gas.errors import shown
from gas.net.messages import Number, ProtocolError
from gas.net.views import BESIDE_THE_RECORD, CLOCK, CUES, MONTAGE
from gas.saving.checking import check_fields
from gas.saving.restoring import restore_actor
from gas.tags import lineage

_Playing = tuple[Any, str, Annotated[float, Meta(ge=SLOWEST_RATE, le=FASTEST_RATE)], float]


class ReplicaPlayback(Playback):
    """A montage that plays on the server. It can be read, fires nothing, and stops at its section's end."""

    def __init__(
        self, actor: AbilitySystem, montage: Montage, section: str, rate: float, began: float
    ) -> None:
        self.montage, self.rate = montage, rate
        self.section_name = self._known(section)
        self._actor, self._began = actor, began

    @property
    def actor(self) -> AbilitySystem:
        return self._actor

    @property
    def id(self) -> int:
        return 0

    @property
    def alive(self) -> bool:
        return False

    @property
    def position(self) -> float:
        return max(0.0, min((self._actor.clock - self._began) * self.rate, self.section.frames))

    @property
    def open(self) -> dict[str, int]:  # type: ignore[override]
        frame = self.position
        return {
            name: 0 for name, window in self.section.windows.items() if window.start <= frame < window.end
        }

    def stop(self) -> None:
        """It is the server's to stop."""


def install_view(world: World, number: int, view: dict[str, Any]) -> AbilitySystem:
    if view.get("id") != number:
        raise ProtocolError(f"the state of actor {number} is another's")
    record = {name: part for name, part in view.items() if name not in BESIDE_THE_RECORD}
    return world.handle(restore_actor(world.codec, record))


def freeze_replica(actor: AbilitySystem) -> None:
    """A replica's effects are there to be read: they do not tick, expire or follow what they captured."""
    if actor.ability_state.grants or actor.authority:
        raise ProtocolError(f"{actor} was sent as more than a replica")
    for active in actor.effect_state.active.values():
        active.timeline.schedule.set(active, None)
        active.stop_following()


def check_timers(actor: AbilitySystem) -> None:
    """Timers from long ago would take for ever to catch up."""
    for active in actor.effect_state.active.values():
        if (due := active.next_period()) is not None and due < active.timeline.tick:
            raise ProtocolError(f"{active.plan.name!r} is overdue")
    for task in (
        each.task for running in actor.ability_state.running.values() for each in running.tasks.values()
    ):
        if isinstance(task, Playback):
            sane = (
                SLOWEST_RATE <= task.rate <= FASTEST_RATE and task.position <= task.section.frames + task.rate
            )
            if not sane:
                raise ProtocolError(f"{task.montage.label} is past its end")


def replicate_montage(actor: AbilitySystem, view: dict[str, Any]) -> None:
    if MONTAGE in view:
        montage, *playing = msgspec.convert(view[MONTAGE], _Playing)
        actor.ability_state.playback = ReplicaPlayback(actor, _read(actor.world, Montage, montage), *playing)
    elif isinstance(actor.playback, ReplicaPlayback):
        actor.ability_state.playback = None


def clock_in(view: dict[str, Any]) -> tuple[int, int]:
    return msgspec.convert(view[CLOCK], tuple[Number, Number])


def cues_in(world: World, view: dict[str, Any]) -> list[Cue]:
    return [read_cue(world, each) for each in view.get(CUES, ())]


def read_cue(world: World, data: Any) -> Cue:
    cue: Cue = _read(world, Cue, data)
    check_fields(cue, data["fields"])
    check_fields(cue.context, data["fields"]["context"]["fields"])
    lineage(cue.tag)
    return cue


def _read(world: World, kind: type, data: Any) -> Any:
    value = world.decode(data)
    if not isinstance(value, kind):
        raise ProtocolError(f"{shown(value)} is not a {kind.__name__}")
    return value
