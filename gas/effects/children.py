"""The child effects that a lasting effect owns. `lifecycle` removes those that it releases."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gas.effects.definitions import Conditional
from gas.effects.follow_ups import recipient_of
from gas.effects.state import ActiveEffect, Child


def living_children(parent: ActiveEffect) -> list[ActiveEffect]:
    return list(_find(parent, parent.children or ()))


def start_child(parent: ActiveEffect, listed: Conditional) -> ActiveEffect | None:
    """Returns the child if its parent went off while it was starting, so that it has to go again."""
    records = parent.children
    spec = parent.plan.spec_to_pass_on(parent.spec, parent.captured)
    recipient = recipient_of(listed, parent.target, spec)
    child = recipient.apply_follow_up(listed.effect, spec) if recipient else None
    if not isinstance(child, ActiveEffect):
        return None
    if records is None or parent.children is not records:
        return child
    records.append(Child(child.plan.name, listed.to, child.target.id, child.id))
    return None


def release_children(parent: ActiveEffect, only: Iterable[Conditional] | None = None) -> list[ActiveEffect]:
    """Gives up all its children, or those that came from some entries of its list. Newest come first."""
    released = records = parent.children or []
    if only is None:
        parent.children = None
    else:
        unwanted = [
            (each.effect if isinstance(each.effect, str) else each.effect.name, each.to) for each in only
        ]
        released = [child for child in records if (child.name, child.to) in unwanted]
        records[:] = [child for child in records if child not in released]
    return list(_find(parent, reversed(released)))


def _find(parent: ActiveEffect, children: Iterable[Child]) -> Iterator[ActiveEffect]:
    """Those on a replica are another world's to change."""
    for child in children:
        actor = parent.target.world.find(child.actor)
        found = actor.effect_state.active.get(child.id) if actor and actor.authority else None
        if found and found.plan.name == child.name:
            yield found
