"""What attacking behaviours share: an event picks a container, which is applied where the hit landed."""

from game.content.fighters import Weapon
from game.sim import tags
from game.sim.behaviours.base import FighterBehaviour
from game.sim.state.hitbox import WeaponHit
from gas import Ability, Event
from gas.schema import matches


def has_container(ability: Ability, event: str) -> bool:
    """Whether it has a container for the event."""
    return any(matches(event, tag) for tag in ability.containers)


class HitResponse(FighterBehaviour):
    """Applies the container that a hit's event picks."""

    def apply_container(self, event: Event) -> None:
        if event.context and event.context.ability not in (None, self.ability.name):
            return
        values = self.weapon_values(event.data) if isinstance(event.data, WeaponHit) else {}
        where = event.context or self.context()
        context = self.context(location=where.location, normal=where.normal)
        if any(self.payload(event.tag, event, values, context).apply()):
            self.report_hit()

    def weapon_values(self, hit: WeaponHit) -> dict[str, float]:
        """Without a weapon, the base damage is the container's own."""
        values = {hit.combo_tag: float(hit.count)}
        if weapon := self.fight.rules.all(Weapon).get(self.source_object):
            values[tags.BASE_DAMAGE] = self.world.library.scale(weapon.base_damage, self.level) * hit.power
        return values
