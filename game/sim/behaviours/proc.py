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
    settings: ProcSettings

    def activate(self) -> None:
        event, blast = self.event, self.settings.blast
        if self.commit():
            if event and has_container(self.ability, event.tag):
                self.payload(event.tag, event, {tags.MAGNITUDE: event.magnitude}).apply()
            if blast and self.active:
                if blast.event and has_container(self.ability, blast.event):
                    self.wait_for_event(blast.event, self.apply_container, once=False)
                trigger_area(self.fighter, self.ability.name, blast)
        self.end()
