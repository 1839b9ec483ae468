"""Effect containers made ready to apply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gas.errors import UnknownNameError, unknown
from gas.tags import lineage

if TYPE_CHECKING:
    from gas.abilities.running import Running
    from gas.actor import AbilitySystem
    from gas.context import Context, Event
    from gas.effects.applied import Applied
    from gas.effects.spec import Spec


class Payload(Struct, frozen=True):
    """A container's specs and targets. Keep one to apply it later, as a projectile does."""

    specs: tuple[Spec, ...]
    targets: tuple[AbilitySystem, ...] = ()

    def apply(self, *targets: AbilitySystem, **context: Any) -> list[Applied]:
        """Applies every spec to `targets`, or else to its own. `context` changes fields, like `location`."""
        specs = [spec.with_context(**context) for spec in self.specs] if context else self.specs
        return [target.apply(spec) for target in targets or self.targets for spec in specs]


def make_payload(
    running: Running, tag: str, event: Event | None, values: Mapping[str, float], context: Context | None
) -> Payload:
    containers, library = running.plan.containers, running.actor.world.library
    container = next((containers[key] for key in lineage(tag) if key in containers), None)
    if container is None:
        raise UnknownNameError(
            f"{running.plan.name}: {unknown('container', tag, running.plan.ability.containers)}"
        )
    if container.target == "owner":
        targets = [running.actor]
    elif container.target == "event_target":
        targets = [event.target] if event and event.target else []
    else:
        targets = list(library.code(container.target)(running.behaviour, event))
    own = {key: library.scale(value, running.grant.level) for key, value in container.values.items()}
    specs = [running.spec(effect, {**own, **values}, context) for effect in container.effects]
    return Payload(tuple(specs), tuple(targets))
