"""An answer to an event that takes no time, and so interrupts nothing. Most boons are this."""

from game.sim import tags
from game.sim.behaviours.hit_response import HitResponse, has_container
from game.sim.combat.areas import AreaOfEffect, trigger_area
from gas import Definition


class ProcSettings(Definition, frozen=True):
    """Applies the container for its event, with the event's magnitude as SetByCaller.Magnitude."""

    blast: AreaOfEffect | None = None
    """Set off as well. Its event picks the container for each fighter that it reaches."""


class Proc(HitResponse):
    """Applies a container, or sets off an area of effect, and ends at once."""

    settings: ProcSettings

    def activate(self) -> None:
        event, area = self.event, self.settings.blast
        if self.commit():
            if event and has_container(self.ability, event.tag):
                self.payload(event.tag, event, {tags.MAGNITUDE: event.magnitude}).apply()
            if area and self.active:
                if area.event and has_container(self.ability, area.event):
                    self.wait_for_event(area.event, self.apply_container, once=False)
                trigger_area(self.fighter, self.ability.name, area)
        self.end()
