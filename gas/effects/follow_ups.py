"""What an effect sets off on its target or on its source: further effects, and events."""

from __future__ import annotations

from collections.abc import Iterable

from gas.effects.definitions import Conditional, EffectRef, Occasion, Recipient
from gas.effects.plan import EffectPlan
from gas.effects.spec import Spec
from gas.effects.state import EffectTarget


def apply_follow_ups(target: EffectTarget, effects: Iterable[EffectRef | Conditional], after: Spec) -> None:
    for effect in effects:
        if not isinstance(effect, Conditional):
            target.reactions.call(None, target.apply_follow_up, effect, after)
        elif recipient := recipient_of(effect, target, after):
            target.reactions.call(None, recipient.apply_follow_up, effect.effect, after)


def recipient_of(follow_up: Conditional, target: EffectTarget, after: Spec) -> EffectTarget | None:
    """None if its condition fails, or it is for a source that is not there."""
    return _find(follow_up.to, target, after) if after.source_tags.has_all(follow_up.source_tags) else None


def send_events(
    target: EffectTarget, plan: EffectPlan, occasion: Occasion, spec: Spec, stacks: int = 1
) -> None:
    """Sends the events that `plan` lists for an occasion. They describe `spec`."""
    world = target.world
    for listed in plan.events.get(occasion, ()):
        recipient = _find(listed.to, target, spec)
        if recipient and recipient.authority and not recipient.removed:
            event = world.factories.event(
                listed.tag,
                instigator=world.find(spec.context.instigator),
                target=target,
                magnitude=float(stacks),
                context=spec.context,
                source_tags=spec.source_tags | _plan_of(spec, plan, target).tags,
                data=spec,
            )
            target.reactions.call(plan.name, recipient.receive_event, event)


def _plan_of(spec: Spec, sender: EffectPlan, target: EffectTarget) -> EffectPlan:
    """The sender is not looked up, since a new library may lack it."""
    return sender if spec.effect == sender.key else target.world.effect_plans[spec.effect]


def _find(who: Recipient, target: EffectTarget, spec: Spec) -> EffectTarget | None:
    return target if who == "target" else target.world.find(spec.context.instigator)
