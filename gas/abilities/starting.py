"""How abilities start: on request, on being granted, and by their triggers."""

from __future__ import annotations

from functools import partial
from typing import Final

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.checks import reasons_against
from gas.abilities.state import AbilityOwner, EventData, Grant
from gas.abilities.targeting import ChosenTarget, target_reasons
from gas.tags import lineage
from gas.tags.owned import TagChanges

INPUT_BLOCKED: Final = "State.InputBlocked"
_INPUT_BLOCKED = INPUT_BLOCKED.lower()


def start_if_automatic(actor: AbilityOwner, number: int) -> None:
    grant = actor.ability_state.grants.get(number)
    if grant is None or grant.running:
        return
    wanted = any(kind == "tag_present" and actor.tag_state.has(key) for kind, key in grant.plan.triggers)
    if wanted or grant.plan.ability.starts == "on_grant":
        trigger(grant)
    if grant.input:
        actor.reschedule_input()


def trigger(grant: Grant, event: EventData | None = None, *, quietly: bool = False) -> bool:
    """Activates as a reaction to something else, which goes on even if this raises."""
    return bool(grant.actor.reactions.call(None, lambda: activate_grant(grant, event, quietly=quietly)))


def activate_grant(
    grant: Grant, event: EventData | None = None, *, quietly: bool = False, target: ChosenTarget | None = None
) -> Attempt:
    """`target` is the event's target, if that is to answer the ability's first wait for one."""
    candidate = grant.candidate(event)
    reasons = reasons_against(candidate)
    if rules := grant.plan.ability.targeting:
        candidate.pending = ("cooldown", "cost", "target") if target else ("cooldown", "cost")
        if target and not reasons:
            reasons = target_reasons(candidate, rules, target)
    if not reasons and grant.plan.ability.instancing == "per_actor":
        for running in list(grant.running):
            running.end()
        if grant.running or not grant.usable:
            reasons = (Reason("already_active", "it was restarted or revoked while it was ending"),)
    attempt = Attempt(grant.plan.name, reasons)
    if reasons:
        grant.last_refusal = attempt
        if not quietly:
            grant.report_refusal(attempt)
        return attempt
    if grant.plan.ability.instancing == "per_actor":
        grant.behaviour = candidate.behaviour
    grant.last_refusal = None
    candidate.start()
    if rules and target and grant.last_refusal is not None:
        return grant.last_refusal  # Starting has changed something that the target depended on.
    return attempt


def send_event(actor: AbilityOwner, event: EventData) -> int:
    abilities, keys = actor.ability_state, lineage(event.tag)
    actor.world.notify(actor.id, "event", event.tag, event)
    index = abilities.index()
    triggered = [grant for key in keys for grant in index.get(("event", key), ())]
    started = sum(_trigger_guarded(grant, event) for grant in dict.fromkeys(triggered)) if triggered else 0
    if actor.topics:
        actor.signals.emit(("event", keys[0]), event)
        for key in keys:
            actor.signals.emit(("events under", key), event)
    return started


def _trigger_guarded(grant: Grant, event: EventData) -> bool:
    actor = grant.actor
    if (guard := actor.world.trigger_guard) is None:
        return trigger(grant, event)
    start = partial(trigger, grant, event)
    return bool(actor.reactions.call(None, guard, actor.id, grant.plan.ability, event.tag, start))


def run_tag_triggers(actor: AbilityOwner, changes: TagChanges) -> None:
    abilities = actor.ability_state
    for key, crossing in changes:
        if key == _INPUT_BLOCKED:
            actor.reschedule_input()
        index = abilities.index()
        if not crossing or (("tag_added", key) not in index and ("tag_present", key) not in index):
            continue
        for grant in dict.fromkeys(
            [*abilities.listening("tag_added", key), *abilities.listening("tag_present", key)]
        ):
            if actor.tag_state.has(key):
                if crossing > 0:
                    trigger(grant)
            elif ("tag_present", key) in grant.plan.triggers:
                for running in list(grant.running):
                    running.cancel()
