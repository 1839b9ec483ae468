"""A hero alone with a dummy, played one press at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.level import Level
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.commands import Join, Spawn
from game.sim.happenings import Activated, Happening, Hit
from game.sim.inputs import Input
from game.sim.montages import section_of
from game.sim.physics.geometry import normalize
from game.sim.players.kit import kit_of
from game.sim.run import Run
from game.sim.snapshot import Snapshot, restore, take_snapshot
from game.sim.state.fighter import Fighter
from game.sim.weapons import commands_to_wield

MAX_WAIT = 10 * TICK_RATE
"""For a press to take effect, and for a move's damage to end."""
_DUMMY_AT = (50.0, 0.0)


class Press(NamedTuple):
    """An input, and the move that it starts."""

    action: str
    move: str
    """An attack's section, or else the ability."""
    ability: str
    weapon: str | None
    """The one in hand afterwards."""
    hold: int = 0
    """For how many ticks it is held down; 0 for a tap."""


class Trial:
    """The hero always aims and pushes toward the dummy, so a roll goes through it, and turns back."""

    def __init__(self, rules: Rules, hero: str | None, weapons: Sequence[str], dummy: str) -> None:
        self.run = run = Run(rules, Level("floor"), players=0)
        run.execute(Join(hero=hero))
        run.execute(Spawn(dummy, _DUMMY_AT, ai=False))
        self._hero, self._dummy = run.fighters
        for weapon in reversed(weapons):
            run.step(commands=commands_to_wield(self.hero, weapon))
        self.damage = 0.0
        """All that the dummy has taken. A restore does not change it."""

    @property
    def hero(self) -> Fighter:
        return self.run.fighters[self._hero]

    @property
    def dummy(self) -> Fighter:
        return self.run.fighters[self._dummy]

    @property
    def is_attacking(self) -> bool:
        return self.hero.system.has_tag(tags.ATTACKING)

    def save(self) -> Snapshot:
        return take_snapshot(self.run)

    def restore(self, snapshot: Snapshot) -> None:
        restore(self.run, snapshot)

    def step(self, tap: str | None = None, hold: str | None = None) -> list[Happening]:
        toward, tapped = normalize(self.hero.direction_to(self.dummy)), [tap] if tap else []
        happened = self.run.step([Input.of(toward, [hold] if hold else [], tapped, tapped, toward)])
        for each in happened:
            if isinstance(each, Hit) and each.victim == self._dummy:
                self.damage += each.damage
        return happened

    def press(self, action: str, within: int, *, held: bool = False) -> tuple[Press, bool] | None:
        """Presses on every tick until it takes effect. Also returns whether that cancelled an attack."""
        for _ in range(within):
            granted, system = kit_of(self.hero).get(action), self.hero.system
            if granted is None:
                return None
            name, playback, was_attacking = granted.name, system.playback, self.is_attacking
            jumps, leads_to = playback.jumps if playback else 0, self._leads_to(action)
            happened = self.step(action, action if held else None)
            if playback and playback.alive and playback.jumps > jumps and playback.section_name in leads_to:
                return Press(action, playback.section_name, playback.ability_name, self.hero.weapon), False
            if any(isinstance(e, Activated) and (e.actor, e.ability) == (self._hero, name) for e in happened):
                now = system.playback
                move = now.section_name if now and now.ability_name == name and self.is_attacking else name
                cut = playback is not None and not playback.alive and playback.outcome != "completed"
                return Press(action, move, name, self.hero.weapon), was_attacking and cut
        return None

    def play(self, press: Press) -> bool:
        """Returns whether it started the same move as when it was found."""
        taken = self.press(press.action, MAX_WAIT, held=press.hold > 0)
        for _ in range(press.hold - 1):
            self.step(hold=press.action)
        return taken is not None and (taken[0].move, taken[0].weapon) == (press.move, press.weapon)

    def _leads_to(self, action: str) -> list[str]:
        """The sections that a press can jump to from the one that is playing."""
        playback, input = self.hero.system.playback, self.run.rules.actions[action].input.lower()
        windows = section_of(playback).windows.values() if playback else ()
        branches = (branch for window in windows for branch in window.branches() if not branch.held)
        return [to for each in branches if (each.input or "").lower() == input for to in each.sections]
