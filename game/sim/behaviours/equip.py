"""Holding a weapon."""

from typing import Annotated

from game.content.fighters import Weapon
from game.sim.behaviours.base import FighterBehaviour
from gas import Definition, GrantedSet
from gas.schema import names


class EquipSettings(Definition, frozen=True):
    """Equips a weapon, and grants its ability set for as long as the ability runs."""

    weapon: Annotated[str, names("weapons")]
    """The weapon to equip."""


class Equip(FighterBehaviour):
    """Holds a weapon, and grants its ability set."""

    settings: EquipSettings

    granted: GrantedSet | None = None

    def activate(self) -> None:
        weapon = self.fight.rules.get(Weapon, self.settings.weapon)
        fighter = self.fighter
        if weapon.cue and fighter.weapon:
            self.execute_cue(weapon.cue)
        fighter.weapon, fighter.wielding = weapon.name, self.ability.name
        self.granted = self.actor.grant_set(weapon.ability_set, self.level, source_object=weapon.name)

    def on_end(self, cancelled: bool) -> None:
        if self.granted:
            self.actor.revoke(self.granted)
        self.granted = None
