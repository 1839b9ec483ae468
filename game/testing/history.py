"""All that has happened in a fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.sim.happenings import Dodged, Happening
from game.testing.timeline import Pressed

_Attack = tuple[int, int | None, str | None, str | None]


@dataclass
class History:
    """The happenings of the ticks that have been played, and what commands have set off since."""

    played: list[Happening] = field(default_factory=list)
    pending: list[Happening] = field(default_factory=list)
    """What commands set off waits for the next tick: in the event queue, or here after a snapshot."""
    commanded: set[object] = field(default_factory=set)
    """The ids of the happenings that the test's own commands set off."""
    _dodging: set[_Attack] = field(default_factory=set)
    """The attacks that were passing through a fighter on the last tick."""

    def copy(self) -> "History":
        return replace(
            self, played=list(self.played), pending=list(self.pending), commanded=set(self.commanded)
        )

    def add_tick(self, happened: Sequence[Happening], pressed: Pressed | None) -> None:
        if self._dodging or Dodged in map(type, happened):
            happened = list(self._with_one_dodge_an_attack(happened))
        self.played += happened
        self.pending = []
        if pressed:
            # Before the tick's own happenings, but after those of the commands that came first.
            self.played.insert(
                len(self.played) - sum(each.tick == pressed.tick for each in happened), pressed
            )

    def _with_one_dodge_an_attack(self, happened: Sequence[Happening]) -> Iterable[Happening]:
        before, self._dodging = self._dodging, set()
        for each in happened:
            if isinstance(each, Dodged):
                attack = each.actor, each.attacker, each.ability, each.projectile
                self._dodging.add(attack)
                if attack in before:
                    continue
            yield each
