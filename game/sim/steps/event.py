"""The step that sends a gameplay event."""

from game.sim.scripts.fields import Number, Who
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Event, Library
from gas.schema import SentEvent


class EventStep(Step, frozen=True, tag="event", kw_only=True):
    """Sends an event, with the caster as its sender and the script's target as its target."""

    sentence = "Send {event}[ to the {to}]"

    event: SentEvent
    """The tag of the event to send."""
    to: Who = "target"
    """Who receives the event."""
    magnitude: Number = 0.0
    """The number that the event carries."""

    def run(self, scope: Scope) -> None:
        receiver, caster, target = scope.fighter(self.to), scope.caster, scope.target
        if receiver and scope.can_change(receiver) and scope.run.rules.knows_tag(self.event):
            magnitude = scope.bounded(self.magnitude, "magnitude", least=-1e9)
            context = scope.context(location=scope.point(self), normal=scope.direction)
            parties = caster.system if caster else None, target.system if target else None
            receiver.system.send(Event(self.event, *parties, magnitude, context))

    def acts_on(self) -> Who:
        return self.to

    def describe(self, library: Library) -> Description:
        return Description(needs_target=self.to == "target", events=(self.event,))
