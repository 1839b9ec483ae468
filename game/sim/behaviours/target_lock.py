"""Keeping one enemy in front."""

from game.content.units import Distance
from game.sim import tags
from game.sim.behaviours.base import FighterBehaviour
from game.sim.physics.geometry import add_scaled, cross, rotate
from game.sim.physics.polygon import Hull
from game.sim.state.fighter import Fighter
from gas import Applied, Definition
from gas.schema import CueTag, EffectRef


class TargetLockSettings(Definition, frozen=True):
    """Locks on to the nearest visible enemy ahead, or else to the nearest one in any direction."""

    range: Distance
    """How far away an enemy can be for the fighter to lock on to it."""
    break_range: Distance
    """The lock ends when the target is farther away than this."""
    trace_width: Distance
    """The width of the box in front of the fighter that is searched first."""
    effect: EffectRef
    """The effect that the fighter has while it is locked on."""
    cue: CueTag
    """The cue that lasts while the fighter is locked on."""


class TargetLock(FighterBehaviour):
    """Keeps its fighter facing one enemy, and switches to another on a press or a kill."""

    settings: TargetLockSettings

    slow: Applied | None = None

    def activate(self) -> None:
        target = self.first_choice()
        if target is None or not self.commit():
            self.end()
            return
        self.fighter.set_target(target)
        self.slow = self.apply(self.settings.effect)
        self.add_cue(self.settings.cue)
        self.every_tick(self.keep_up, clock="world")
        for name, switch in ("previous", self.switch_left), ("next", self.switch_right):
            if action := self.fight.rules.actions.get(name):
                self.wait_for_press(switch, input=action.input, once=False)

    def on_end(self, cancelled: bool) -> None:
        self.fighter.set_target(None)
        if self.slow:
            self.slow.remove()
        self.slow = None

    def first_choice(self) -> Fighter | None:
        fighter, reach, half = self.fighter, self.settings.range, self.settings.trace_width / 2
        corners = [(0.0, -half), (reach, -half), (reach, half), (0.0, half)]
        box = Hull([add_scaled(fighter.position, rotate(corner, fighter.facing), 1) for corner in corners])
        visible = fighter.hostiles_within(reach)
        ahead = [other for other in visible if box.touches(other.position, 0)]
        return next(iter(ahead or visible), None)

    def keep_up(self) -> None:
        fighter, target = self.fighter, self.fighter.target
        if target is None or target.system.has_tag(tags.DEAD):
            target = next(iter(fighter.hostiles_within(self.settings.range)), None)
            fighter.set_target(target)
        if target is None or fighter.distance_to(target) > self.settings.break_range:
            self.end()

    def switch_left(self) -> None:
        self.switch(-1)

    def switch_right(self) -> None:
        self.switch(1)

    def switch(self, side: int) -> None:
        fighter, target = self.fighter, self.fighter.target
        line = fighter.direction_to(target) if target else fighter.facing
        for other in fighter.hostiles_within(self.settings.range):
            if other is not target and side * cross(line, fighter.direction_to(other)) > 0:
                fighter.set_target(other)
                return
