"""A guard: a shield that is always up, and whose owner is told how hard it was struck."""

from collections.abc import Iterable
from typing import NamedTuple

from game.sim import tags
from game.sim.state.fighter import Fighter
from gas import Context, Effect, Event, Spec, TagSet


class BlockedHit(NamedTuple):
    """What a hit would have done, if it had not been blocked."""

    poise: float = 0.0
    effects: tuple[str, ...] = ()

    @classmethod
    def of(cls, specs: Iterable[Spec]) -> "BlockedHit":
        return cls.strongest(cls(spec.value(tags.POISE_DAMAGE, 0), (spec.name,)) for spec in specs)

    @classmethod
    def strongest(cls, parts: Iterable["BlockedHit"]) -> "BlockedHit":
        """The greatest poise damage of any part, with the effects of them all."""
        parts = list(parts)
        effects = tuple(effect for part in parts for effect in part.effects)
        return cls(max((part.poise for part in parts), default=0.0), effects)


def container_hit(attacker: Fighter, ability: str, event: str) -> BlockedHit:
    """What a running ability's container for this event holds."""
    running = (each.behaviour for each in attacker.system.abilities(ability) if each.active)
    return BlockedHit.of(spec for each in running if each for spec in each.payload(event).specs)


def send_guard_hit(defender: Fighter, attacker: Fighter | None, context: Context, hit: BlockedHit) -> None:
    effects = filter(None, map(defender.run.rules.all(Effect).get, hit.effects))
    hit_tags = TagSet([tag for effect in effects for tag in effect.tags])
    source = attacker.system if attacker else None
    defender.system.send(Event(tags.GUARD_HIT, source, source, hit.poise, context, hit_tags))
