"""Ground that an attack is about to strike."""

from msgspec import Struct

from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec


class Threat(Struct, frozen=True):
    """Where and when. Minds, the bots and the inspector read it."""

    owner: int
    team: str
    origin: Vec
    direction: Vec
    extent: Extent
    ticks_left: float
    ticks_waited: float
    lasts: float = 0.0
    """Ticks from its first strike to its last."""
    blockable: bool = True

    def touches(self, centre: Vec, radius: float) -> bool:
        return self.extent.touches(self.origin, self.direction, centre, radius)
