"""The window in which a player can turn a hero whose facing is otherwise locked."""

from typing import Annotated

from msgspec import Meta

from game.content.units import TICK_RATE
from game.sim.physics.geometry import normalize, turned_toward
from game.sim.windows.base import MontagePlayer, Window
from gas.schema import unit


class TurnWindow(Window, frozen=True, tag="turn", kw_only=True):
    """Turns a player's hero toward the lock-on target, or else the cursor, or else the stick's direction."""

    rate: Annotated[float, Meta(gt=0, le=10_800), unit("degrees a second")]
    """How quickly the hero turns."""

    def tick(self, player: MontagePlayer, name: str) -> None:
        hero = player.fighter
        if hero.run.player_of(hero):
            lock = hero.target
            wanted = hero.direction_to(lock) if lock else hero.aim or normalize(hero.stick, hero.facing)
            hero.face(turned_toward(hero.facing, wanted, self.rate / TICK_RATE))
