"""The step that ends what its script belongs to."""

from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step


class EndStep(Step, frozen=True, tag="end", kw_only=True):
    """Ends the zone, projectile or ability that the script belongs to. The steps after it still run."""

    sentence = "End this zone, projectile or ability"

    def run(self, scope: Scope) -> None:
        if scope.entity:
            if entity := scope.run.entities.get(scope.entity):
                entity.end(scope.run)
        elif behaviour := scope.cast.running(scope.run):
            behaviour.end()
