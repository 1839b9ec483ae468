"""Effect containers made ready to apply."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from gas.abilities.state import Activation, EventData
from gas.effects.context import Context
from gas.effects.spec import Spec
from gas.effects.state import EffectTarget
from gas.errors import UnknownNameError, unknown
from gas.tags import lineage


def resolve_container(
    running: Activation,
    tag: str,
    event: EventData | None,
    event_targets: Sequence[EffectTarget],
    values: Mapping[str, float],
    context: Context | None,
) -> tuple[tuple[Spec, ...], tuple[Any, ...]]:
    """The specs and the target actors of the container for a tag, or for its nearest ancestor."""
    containers, library = running.plan.containers, running.actor.world.library
    container = next((containers[key] for key in lineage(tag) if key in containers), None)
    if container is None:
        raise UnknownNameError(
            f"{running.plan.name}: {unknown('container', tag, running.plan.ability.containers)}"
        )
    if container.target == "owner":
        targets: list[EffectTarget] = [running.actor]
    elif container.target == "event_target":
        targets = list(event_targets)
    else:
        targets = list(library.code(container.target)(running.behaviour, event))
    own = {key: library.scale(value, running.grant.level) for key, value in container.values.items()}
    specs = [running.spec(effect, {**own, **values}, context) for effect in container.effects]
    if container.tags:
        specs = [spec.with_tags(*container.tags) for spec in specs]
    return tuple(specs), tuple(targets)
