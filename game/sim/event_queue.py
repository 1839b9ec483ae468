"""Collects a tick's happenings."""

from collections.abc import Sequence
from typing import Any

from game.sim.happenings import Activated, CueFired, EventSent, Happening, Refused
from game.sim.physics.geometry import Vec
from gas import Attempt, Cue, Event, Notice, World

_SIZES = ("radius", 0.0), ("angle", 360.0), ("width", 0.0)  # a plain `Context` lacks them


class EventQueue:
    """Turns the ability system's notices into happenings, and holds all of them until the tick ends."""

    def __init__(self, world: World, refused_cue: str) -> None:
        self._world = world
        self.refused_cue = refused_cue
        self.pending: list[Happening] = []
        """What has happened since the last tick was taken, such as all that commands have set off."""
        self.detailed = False
        """Whether the run also tells of each `Detail`. That never changes how it plays."""
        self._serials: dict[tuple[int, type], int] = {}
        self._serials_tick = -1
        world.observe(self._on_cue, "cue")
        world.observe(self._on_event, "event")
        world.observe(self._on_refusal, "refused")
        world.observe(lambda notice: self.add(Activated, notice.actor or 0, notice.subject), "activated")

    def add(self, kind: type[Happening], actor: int, *fields: Any, **named: Any) -> None:
        tick = self._world.tick
        if tick != self._serials_tick:
            self._serials, self._serials_tick = {}, tick
        serial = self._serials[actor, kind] = self._serials.get((actor, kind), -1) + 1
        self.pending.append(kind(tick, actor, serial, *fields, **named))

    def take(self) -> list[Happening]:
        taken, self.pending = self.pending, []
        return taken

    def forget(self) -> None:
        self.pending, self._serials = [], {}

    def _on_cue(self, notice: Notice) -> None:
        self.add(CueFired, notice.detail.target, *cue_fields(notice.detail))

    def _on_event(self, notice: Notice) -> None:
        event: Event = notice.detail
        instigator, target = event.instigator and event.instigator.id, event.target and event.target.id
        self.add(EventSent, notice.actor or 0, event.tag, instigator, target, event.magnitude)

    def _on_refusal(self, notice: Notice) -> None:
        attempt: Attempt = notice.detail
        self.add(Refused, notice.actor or 0, attempt.ability, tuple(map(str, attempt.reasons)))
        if any(reason.kind in ("cost", "cooldown") for reason in attempt.reasons):
            self.add(CueFired, notice.actor or 0, self.refused_cue)


def cue_fields(cue: Cue) -> tuple[Any, ...]:
    return (
        cue.tag,
        cue.kind,
        cue.key,
        cue.instigator,
        as_vec(cue.location),
        as_vec(cue.normal),
        cue.magnitude,
        cue.stacks,
        as_vec(getattr(cue.context, "end", None)),
        *(getattr(cue.context, name, default) for name, default in _SIZES),
    )


def as_vec(vector: Sequence[float] | None) -> Vec | None:
    return None if vector is None else (vector[0], vector[1])
