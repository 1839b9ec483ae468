"""The `use` key."""

from game.sim import tags
from game.sim.behaviours.base import FighterBehaviour
from game.sim.players.usable import usable
from game.sim.state.entity import Entity


class Use(FighterBehaviour):
    """Raises a fallen hero, picks up an item, or prods a fighter that is Shared.Status.Usable."""

    def activate(self) -> None:
        thing = usable(self.fighter) if self.fight.decides_for(None) else None
        if isinstance(thing, Entity):
            thing.use(self.fighter)
        elif thing and thing.alive:
            thing.system.send(tags.USED, instigator=self.actor)
        elif thing:
            self.fighter.face(self.fighter.direction_to(thing))
            self.actor.send(tags.REVIVE, target=thing.system)
        self.end()
