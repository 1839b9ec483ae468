"""A boss's changes as its health falls."""

from collections.abc import Sequence

from game.sim.behaviours.base import FighterBehaviour
from game.sim.entities.boss_phase import BossPhase
from gas import Definition
from gas.schema import EffectRef, Fraction


class Phase(Definition, frozen=True):
    """One phase of a boss fight."""

    at: Fraction
    """The phase begins when the fighter's health drops to this fraction of its maximum."""
    effect: EffectRef
    """The infinite effect that the phase applies. Its tags can unlock attacks and trigger abilities."""


class PhasesSettings(Definition, frozen=True):
    """Applies each phase's effect once, when the fighter's health drops to that phase's threshold."""

    phases: Sequence[Phase]
    """The phases, from the first to the last."""


class Phases(FighterBehaviour):
    """Applies an effect at each threshold that its fighter's health falls past."""

    settings: PhasesSettings

    def activate(self) -> None:
        self.wait_for_change("health", self.health_changed, once=False)

    def health_changed(self, old: float, new: float) -> None:
        for number, phase in enumerate(self.settings.phases, start=2):
            if 0 < new <= phase.at * self.actor["max_health"] and not self.actor.effects(phase.effect):
                self.apply(phase.effect)
                self.change_the_arena(number)

    def change_the_arena(self, number: int) -> None:
        run, fighter = self.fight, self.fighter
        if fighter.character.boss and any(
            number in (each.phase, each.until_phase) for each in run.level.hazards
        ):
            phase = BossPhase(position=fighter.position, boss=fighter.id, number=number, since=run.tick)
            run.entities.add(run, phase)
