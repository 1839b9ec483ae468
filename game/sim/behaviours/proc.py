"""The short form `react`: an answer to an event that takes no time. Most boons are this."""

from game.sim import tags
from game.sim.behaviours.hit_response import HitResponse, has_container
from game.sim.scripts.casting import scope_of
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step
from game.sim.steps.blast import AreaOfEffect, blast_script
from gas import Definition


class ProcSettings(Definition, frozen=True):
    """Applies the container for the triggering event, with its magnitude as SetByCaller.Magnitude."""

    blast: AreaOfEffect | None = None
    """An area of effect to trigger as well. Its `event` picks the container for each fighter in it."""


class ContainerStep(Step, frozen=True, tag="container", kw_only=True):
    """Applies the container for the event that started the ability."""

    def run(self, scope: Scope) -> None:
        behaviour = scope.behaviour
        if behaviour and (event := behaviour.event) and has_container(behaviour.ability, event.tag):
            behaviour.payload(event.tag, event, {tags.MAGNITUDE: event.magnitude}).apply()


_APPLY_CONTAINER = (ContainerStep(),)


class Proc(HitResponse):
    """Applies a container, or sets off an area of effect, and ends at once."""

    settings: ProcSettings

    def activate(self) -> None:
        if self.commit():
            run_script(_APPLY_CONTAINER, scope_of(self, self.fighter, None, {}))
            if (area := self.settings.blast) and self.active:
                if area.event and has_container(self.ability, area.event):
                    self.wait_for_event(area.event, self.apply_container, once=False)
                run_script(blast_script(area), scope_of(self, self.fighter, None, {}))
        self.end()
