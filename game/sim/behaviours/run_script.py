"""The ability that is a script and nothing more."""

from functools import partial
from typing import ClassVar, Literal

from game.content.units import Distance
from game.sim.behaviours.base import FighterBehaviour
from game.sim.combat.aiming import SCRIPT_AIM_RANGE, aimed_enemy, take_aim
from game.sim.combat.move_events import send_end, send_start
from game.sim.combat.reactions import ChainScope
from game.sim.scripts.casting import scope_of
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import Scope
from game.sim.scripts.stats import Stats
from game.sim.scripts.step import Script
from game.sim.state.fighter import Fighter, fighter_of
from gas import Definition


class ScriptSettings(Definition, frozen=True):
    """Pays the ability's cost, starts its cooldown, runs a script and ends at once."""

    do: Script
    """The script. Its target is the other fighter in the triggering event, or else the enemy aimed at."""
    aim: Literal["none", "enemy", "movement", "target"] = "none"
    """What the fighter turns to first: an enemy, the stick's direction, or its lock-on target."""
    aim_range: Distance = SCRIPT_AIM_RANGE
    """How far away an enemy can be for the ability to aim at it."""


class RunScript(FighterBehaviour):
    """Runs its script and ends at once, so it interrupts nothing."""

    once_per_chain: ClassVar[bool] = True

    settings: ScriptSettings

    def activate(self) -> None:
        try:
            if self.commit():
                send_start(self.fighter, self.ability)
                self.cast()
                send_end(self.fighter, self.ability)
        finally:
            self.end()

    def cast(self) -> None:
        fighter, settings = self.fighter, self.settings
        other = self.other_party()
        turned_to = take_aim(fighter, settings.aim, settings.aim_range, other)
        if fighter.aim and settings.aim == "none" and self.event is None:
            fighter.face(fighter.aim)
        target = other or turned_to or aimed_enemy(fighter, settings.aim_range)
        scope, state = scope_of(self, fighter, target, {}), self.fight.scripts
        if state.chain is None:
            run_script(settings.do, scope)
        else:
            stats, scope.behaviour = scope.capture(settings.do), None
            state.reactions.append(partial(_react, settings.do, scope, stats))

    def other_party(self) -> Fighter | None:
        parties = (self.event.target, self.event.instigator) if self.event else ()
        return fighter_of(next((each for each in parties if each and each is not self.actor), None))


class RunScriptPerTarget(RunScript):
    """As `script`, but one chain of reactions may set it off once for each of its events' targets."""

    once_per_chain: ClassVar[bool] = False

    def activate(self) -> None:
        other = self.other_party()
        key = f"{self.actor.id} {self.ability.name} {other.id if other else 0}"
        with ChainScope(self.fight) as chain:
            if key in chain.started:
                self.end()
            else:
                chain.started[key] = None
                super().activate()


def _react(script: Script, scope: Scope, stats: Stats) -> None:
    """A caster that has fallen since it was set off acts with the stats that it had then."""
    scope.causer = "script"
    if not (scope.caster and scope.caster.alive):
        scope.stats = stats
    run_script(script, scope)
