"""An answer to an event that takes no time, and so interrupts nothing. Most boons are this."""

from game.content.moves import Blast
from game.sim import tags
from game.sim.behaviours.striking import Striking, answers
from game.sim.blasts import set_off
from gas import Definition


class ReactSettings(Definition, frozen=True):
    """Applies the container for its event, with the event's magnitude as SetByCaller.Magnitude."""

    blast: Blast | None = None
    """Set off as well. Its event picks the container for each fighter that it reaches."""


class React(Striking):
    settings: ReactSettings

    def activate(self) -> None:
        event, blast = self.event, self.settings.blast
        if self.commit():
            if event and answers(self.ability, event.tag):
                self.payload(event.tag, event, {tags.MAGNITUDE: event.magnitude}).apply()
            if blast and self.active:
                if blast.event and answers(self.ability, blast.event):
                    self.wait_for_event(blast.event, self.apply_container, once=False)
                set_off(self.fighter, self.ability.name, blast)
        self.end()
