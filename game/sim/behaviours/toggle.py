"""A state that is kept up until it is switched off or its fuel runs out, as rage is."""

from collections.abc import Sequence

from game.sim.behaviours.base import FighterBehaviour
from gas import Applied, Definition
from gas.schema import AttributeName, EffectRef


class ToggleSettings(Definition, frozen=True):
    """Keeps effects on the fighter for as long as the ability runs."""

    effects: Sequence[EffectRef]
    """The infinite effects to keep on the fighter. One of them should drain the `fuel` attribute."""
    fuel: AttributeName
    """The ability ends when this attribute reaches 0."""


class Toggle(FighterBehaviour):
    """Keeps effects on its fighter until it is cancelled or its resource runs out."""

    settings: ToggleSettings

    kept: tuple[Applied, ...] = ()

    def activate(self) -> None:
        if not self.commit():
            self.end()
            return
        self.kept = tuple(self.apply(effect) for effect in self.settings.effects)
        self.every_tick(self.end_if_spent, clock="world")

    def end_if_spent(self) -> None:
        if self.actor[self.settings.fuel] <= 0:
            self.end()

    def on_end(self, cancelled: bool) -> None:
        kept, self.kept = self.kept, ()
        for applied in kept:
            applied.remove()
