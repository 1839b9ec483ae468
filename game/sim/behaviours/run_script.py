"""The ability that is a script and nothing more."""

from typing import ClassVar, Literal

from game.content.units import Distance
from game.sim.behaviours.base import FighterBehaviour
from game.sim.combat.aiming import SCRIPT_AIM_RANGE, aimed_enemy, take_aim
from game.sim.scripts.casting import scope_of
from game.sim.scripts.running import run_script
from game.sim.scripts.step import Script
from game.sim.state.fighter import Fighter, fighter_of
from gas import Definition


class ScriptSettings(Definition, frozen=True):
    """Commits, runs a script and ends."""

    do: Script
    """Its target is the other party to the event that started it, or else the enemy that it aims at."""
    aim: Literal["none", "enemy", "movement", "target"] = "none"
    """Where it first turns the fighter: to the enemy it means, along the stick, or to its lock."""
    aim_range: Distance = SCRIPT_AIM_RANGE
    """How far away that enemy may be."""


class RunScript(FighterBehaviour):
    """Runs its script and ends at once, so it interrupts nothing."""

    once_per_chain: ClassVar[bool] = True

    settings: ScriptSettings

    def activate(self) -> None:
        try:
            if self.commit():
                self.cast()
        finally:
            self.end()

    def cast(self) -> None:
        fighter, settings = self.fighter, self.settings
        other = self.other_party()
        turned_to = take_aim(fighter, settings.aim, settings.aim_range, other)
        if fighter.aim and settings.aim == "none" and self.event is None:
            fighter.face(fighter.aim)
        target = other or turned_to or aimed_enemy(fighter, settings.aim_range)
        run_script(settings.do, scope_of(self, fighter, target, {}))

    def other_party(self) -> Fighter | None:
        parties = (self.event.target, self.event.instigator) if self.event else ()
        return fighter_of(next((each for each in parties if each and each is not self.actor), None))
