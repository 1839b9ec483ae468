"""Every reason that an ability cannot start."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gas.abilities.attempt import Reason
from gas.abilities.cooldowns import cooldown_reasons
from gas.abilities.costs import cost_reasons
from gas.abilities.state import Activation
from gas.effects.scopes import FormulaPlan
from gas.effects.spec import Spec
from gas.effects.state import EffectTarget
from gas.tags import NO_TAGS, Tags


def reasons_against(candidate: Activation, *, asking: bool = False) -> tuple[Reason, ...]:
    reasons = tuple(_reasons(candidate, asking))
    # Asked last, because the behaviour's own checks could have revoked it.
    return reasons if candidate.grant.usable else (Reason("not_granted", "it has been revoked"), *reasons)


def _reasons(candidate: Activation, asking: bool) -> Iterator[Reason]:
    actor, plan, grant, event = candidate.actor, candidate.plan, candidate.grant, candidate.event
    if actor.avatar is None:
        yield Reason("no_avatar", "the actor has no avatar")
    if actor.network_role:
        if objection := actor.network_role.objection(candidate, asking=asking):
            yield objection
    elif not actor.authority:
        yield Reason("network", "the actor is a replica that another world decides for")
    if event and plan.filters_events and not candidate.invoke("responds_to", event):
        yield Reason("event", f"it does not respond to this {event.tag}", tag=event.tag)
    if actor.activation_inhibited:
        yield Reason("inhibited", "the actor's activations are inhibited")
    if plan.cooldown:
        yield from cooldown_reasons(actor, plan)
    if plan.cost or plan.extra_costs:
        yield from cost_reasons(candidate)
    yield from _tag_reasons(candidate)
    if plan.when and (unmet := _why_condition_fails(candidate, plan.when)):
        yield Reason("condition", unmet)
    if plan.ability.group != "independent" and (blocker := actor.ability_state.exclusive_blocker()):
        yield Reason("group", f"{blocker.plan.name} is running, and excludes it")
    if plan.has_own_check and (why := candidate.invoke("why_not", event, on_error="its own check failed")):
        yield Reason("custom", str(why))
    if grant.running and plan.ability.instancing == "per_actor" and not plan.ability.retrigger:
        yield Reason("already_active", "it is already running")


def _why_condition_fails(candidate: Activation, when: FormulaPlan) -> str | None:
    target = candidate.event.target if candidate.event else None
    if target is None and not all(reading.from_source for reading in when.readings):
        return f"it needs a target, to test {when.formula}"
    spec = Spec(candidate.plan.name, candidate.context(), candidate.grant.level)
    return when.why_not(spec, spec.captured, target or candidate.actor)


def _tag_reasons(candidate: Activation) -> Iterator[Reason]:
    actor, plan, event, ability = candidate.actor, candidate.plan, candidate.event, candidate.plan.ability
    for key in plan.tags.implied if actor.ability_state.blocked else ():
        if blockers := actor.ability_state.blocked.get(key):
            tag, name = min(blockers)
            yield Reason("blocked_ability", f"{name} blocks {tag}", tag=tag)
    parties: list[tuple[str, Tags, Sequence[str], Sequence[str]]] = [
        ("owner", actor.tag_state, plan.blocked_by, plan.requires)
    ]
    if event or ability.source_requires or ability.target_requires:
        source = _tags_of(event.source_tags, event.instigator) if event else NO_TAGS
        target = _tags_of(event.target_tags, event.target) if event else NO_TAGS
        parties.append(("source", source, ability.source_blocked_by, ability.source_requires))
        parties.append(("target", target, ability.target_blocked_by, ability.target_requires))
    for who, tags, blocking, _ in parties:
        for tag in blocking:
            if tags.has(tag):
                yield Reason("blocked_tag", f"the {who} has {tag}", tag=tag)
    for who, tags, _, required in parties:
        for tag in required:
            if not tags.has(tag):
                yield Reason("missing_tag", f"the {who} lacks {tag}", tag=tag)


def _tags_of(given: Tags | None, actor: EffectTarget | None) -> Tags:
    return given if given is not None else actor.tag_state if actor else NO_TAGS
