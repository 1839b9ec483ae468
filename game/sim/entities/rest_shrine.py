"""The shrine of a descent's rest room."""

from collections.abc import Iterable
from typing import Self

from game.content.descents import Descent
from game.content.level import Level
from game.scene import entities as scene
from game.sim.combat.damage import heal
from game.sim.physics.geometry import Vec
from game.sim.players.heroes import held_resources, refill_resources
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


class RestShrine(Entity, kw_only=True):
    """Used once, it heals every hero who is standing, and refills all that a checkpoint would."""

    kind = "rest"
    static = True
    persistent = True

    used: bool = False

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for number, (x, y) in enumerate(level.room.shrines if level.room else ()):
            yield cls(id=f"{cls.kind} {number}", position=(float(x), float(y)))

    def appearance(self, run: RunState) -> scene.Entity:
        return scene.Entity(self.position, prop="checkpoint", state="unlit" if self.used else "lit")

    def prompt(self, run: RunState) -> str | None:
        return None if self.used else "Rest"

    def use(self, hero: Fighter) -> None:
        run = hero.run
        if run.descent is None:
            return
        self.used = True
        run.entities.wake()
        rest(run, run.rules.get(Descent, run.descent.route.descent), self.position)


def rest(run: RunState, descent: Descent, at: Vec) -> None:
    run.play_level_cue(descent.rest_cue, at)
    for player in run.players:
        if (hero := run.fighters.get(player.hero)) and hero.alive:
            heal(hero, descent.rest_healing * hero.system["max_health"])
            refill_resources(hero.system, (each for each in held_resources(run, player) if each.checkpoints))
