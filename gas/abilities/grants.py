"""The abilities that one actor has, and how they start and stop one another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.checks import reasons_against
from gas.abilities.granted import Granted, not_granted
from gas.abilities.inputs import INPUT_BLOCKED
from gas.abilities.running import Running
from gas.context import Event
from gas.errors import GasError, unknown
from gas.tags import NO_TAGS, TagSet, lineage

if TYPE_CHECKING:
    from gas.abilities.behaviour import Behaviour
    from gas.abilities.plan import AbilityPlan
    from gas.abilities.playback import Playback
    from gas.actor import AbilitySystem
    from gas.definitions.effects import AbilityRef
    from gas.owned_tags import TagChanges

_INPUT_BLOCKED = INPUT_BLOCKED.lower()


class Grant:
    """Unreal's ability spec."""

    def __init__(
        self,
        actor: AbilitySystem,
        number: int,
        plan: AbilityPlan,
        level: float,
        input: str | None,
        source_object: Any,
        tags: TagSet = NO_TAGS,
    ) -> None:
        self.actor, self.id, self.plan, self.level = actor, number, plan, level
        self.input, self.source_object, self.tags = input, source_object, tags
        self.behaviour: Behaviour | None = None
        self.running: list[Running] = []
        self.leaving = False
        self.last_refusal: Attempt | None = None

    @property
    def usable(self) -> bool:
        return not self.leaving and not self.actor.removed

    def candidate(self, event: Event | None) -> Running:
        plan = self.plan
        if plan.ability.instancing != "per_actor":
            return Running(self, plan, plan.shared or plan.kind(), event)
        # Fields are saved only once the ability has run, so that merely asking about it changes nothing.
        behaviour = self.behaviour if type(self.behaviour) is plan.kind else None
        return Running(self, plan, behaviour or plan.kind(), event)


class Abilities:
    def __init__(self, actor: AbilitySystem) -> None:
        self._actor = actor
        self.grants: dict[int, Grant] = {}
        self.running: dict[int, Running] = {}
        self.blocked: dict[str, list[tuple[str, str]]] = {}
        """By key: each block on it, as the tag and the name of the blocker."""
        self.playback: Playback | None = None
        self._listening: dict[tuple[str, str], list[Grant]] | None = None

    # Giving and taking

    def require_authority(self, what: str) -> None:
        actor = self._actor
        if actor.removed or not actor.authority:
            raise GasError(f"cannot grant {what}: {actor} {'is gone' if actor.removed else 'is a replica'}")

    def find(self, which: Granted | AbilityRef | None) -> list[Grant]:
        if isinstance(which, Granted):
            return [self.grants[which.id]] if which.actor is self._actor and which.held else []
        if isinstance(which, str):
            return [grant for grant in self.grants.values() if grant.plan.name == which]
        return [grant for grant in self.grants.values() if which is None or grant.plan.ability == which]

    def add(
        self, plan: AbilityPlan, level: float, input: str | None, source_object: Any, tags: TagSet = NO_TAGS
    ) -> int:
        actor = self._actor
        grant = Grant(actor, actor._new_id(), plan, level, input, source_object, tags)
        self.grants[grant.id] = grant
        self.reindex()
        return grant.id

    def start_if_automatic(self, number: int) -> None:
        grant = self.grants.get(number)
        if grant is None or grant.running:
            return
        wanted = any(
            kind == "tag_present" and self._actor._tags.has(key) for kind, key in grant.plan.triggers
        )
        if wanted or grant.plan.ability.starts == "on_grant":
            self.trigger(grant)
        if grant.input:
            self._actor._inputs.rouse()

    def take_back(self, number: int, how: Literal["cancel", "finish", "keep"]) -> None:
        grant = self.grants.get(number)
        if grant is None or how == "keep":
            return
        grant.leaving = True
        if how == "cancel":
            for running in list(grant.running):
                running.end(cancelled=True)
        if grant.leaving and not grant.running and number in self.grants:
            del self.grants[number]
            self.reindex()

    def reindex(self) -> None:
        self._listening = None

    def listening(self, kind: str, key: str) -> Sequence[Grant]:
        """The grants with this trigger, or with kind "input" on this input tag."""
        return self._index().get((kind, key), ())

    def _index(self) -> dict[tuple[str, str], list[Grant]]:
        if self._listening is None:
            self._listening = {}
            for grant in self.grants.values():
                inputs = [("input", grant.input.lower())] if grant.input else []
                for topic in dict.fromkeys([*grant.plan.triggers, *inputs]):
                    self._listening.setdefault(topic, []).append(grant)
        return self._listening

    # Starting

    def activate_one(self, which: Granted | AbilityRef, event: Event | None) -> Attempt:
        if not isinstance(event, Event | None):
            raise GasError(f"{event!r} is not an Event; to aim an ability, pass target=...")
        if grants := self.find(which):
            return self.activate(next((grant for grant in grants if grant.usable), grants[0]), event)
        name = getattr(which, "name", str(which))
        actor, known = self._actor, [grant.plan.name for grant in self.grants.values()]
        attempt = not_granted(name, f"{actor} has not been granted it ({unknown('ability', name, known)})")
        actor.world._notify(actor.id, "refused", name, attempt)
        return attempt

    def trigger(self, grant: Grant, event: Event | None = None, *, quietly: bool = False) -> bool:
        """Activates as a reaction to something else, which goes on even if this raises."""
        return bool(self._actor._reactions.call(None, lambda: self.activate(grant, event, quietly=quietly)))

    def activate(self, grant: Grant, event: Event | None = None, *, quietly: bool = False) -> Attempt:
        candidate = grant.candidate(event)
        reasons = reasons_against(candidate)
        if not reasons and grant.plan.ability.instancing == "per_actor":
            for running in list(grant.running):
                running.end()
            if grant.running or not grant.usable:
                reasons = (Reason("already_active", "it was restarted or revoked while it was ending"),)
        attempt = Attempt(grant.plan.name, reasons)
        if reasons:
            grant.last_refusal = attempt
            if not quietly:
                self.report_refusal(grant, attempt)
            return attempt
        if grant.plan.ability.instancing == "per_actor":
            grant.behaviour = candidate.behaviour
        grant.last_refusal = None
        candidate.start()
        return attempt

    def report_refusal(self, grant: Grant, attempt: Attempt) -> None:
        grant.last_refusal = attempt
        self._actor.world._notify(self._actor.id, "refused", attempt.ability, attempt)

    def send(self, event: Event) -> int:
        actor, keys = self._actor, lineage(event.tag)
        actor.world._notify(actor.id, "event", event.tag, event)
        triggered = dict.fromkeys(grant for key in keys for grant in self.listening("event", key))
        started = sum(self.trigger(grant, event) for grant in triggered)
        if actor._signals:
            actor._board.emit(("event", keys[0]), event)
            for key in keys:
                actor._board.emit(("events under", key), event)
        return started

    def tags_changed(self, changes: TagChanges) -> None:
        for key, crossing in changes:
            if key == _INPUT_BLOCKED:
                self._actor._inputs.rouse()
            index = self._index()
            if not crossing or (("tag_added", key) not in index and ("tag_present", key) not in index):
                continue
            for grant in dict.fromkeys(
                [*self.listening("tag_added", key), *self.listening("tag_present", key)]
            ):
                if self._actor._tags.has(key):
                    if crossing > 0:
                        self.trigger(grant)
                elif ("tag_present", key) in grant.plan.triggers:
                    for running in list(grant.running):
                        running.cancel()

    # Blocking and cancelling

    def block(self, tags: Iterable[str], by: int, blocker: str) -> None:
        for tag in tags:
            blocks = self.blocked.setdefault(tag.lower(), [])
            if by > 0:
                blocks.append((tag, blocker))
            else:
                blocks.remove((tag, blocker))
                if not blocks:
                    del self.blocked[tag.lower()]

    def cancel_tagged(self, tags: Sequence[str], sparing: Running | None = None) -> None:
        for running in list(self.running.values()) if tags else ():
            if running is not sparing and running.plan.tags.has_any(tags):
                running.cancel()

    def cancel_all(self) -> None:
        for running in list(self.running.values()):
            running.cancel()

    def exclusive_blocker(self) -> Running | None:
        return next((running for running in self.running.values() if running.group == "blocking"), None)

    def make_way_for(self, newcomer: Running) -> None:
        for running in list(self.running.values()):
            if running is not newcomer and running.group == "replaceable":
                running.cancel()
