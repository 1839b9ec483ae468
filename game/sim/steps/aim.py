"""The step that chooses whom a move is aimed at."""

from typing import Protocol, runtime_checkable

from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Library


@runtime_checkable
class _AimedMove(Protocol):
    """A behaviour that remembers its aim from one hook to the next."""

    aimed_at: int


class AimStep(Step, frozen=True, tag="aim", kw_only=True):
    """Turns the caster to face the target, ally or enemy, which becomes the target of the later hooks."""

    sentence = "Turn to the target"

    def run(self, scope: Scope) -> None:
        caster, target = scope.caster, scope.target
        if caster and target and caster.alive and scope.can_change(caster):
            caster.face(caster.direction_to(target))
            if isinstance(move := scope.cast.running(scope.run), _AimedMove):
                move.aimed_at = target.id

    def describe(self, library: Library) -> Description:
        return Description(needs_target=True)
