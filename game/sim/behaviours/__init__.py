"""The few general behaviours that data turns into every ability in the game."""

from game.content.rules import Code
from game.sim.behaviours.block import Block
from game.sim.behaviours.death import Death
from game.sim.behaviours.equip import Equip
from game.sim.behaviours.hit_pause import HitPause
from game.sim.behaviours.mind import Mind
from game.sim.behaviours.perform import Perform
from game.sim.behaviours.target_lock import TargetLock
from game.sim.blades import Blade
from game.sim.damage import damage
from game.sim.projectiles import Projectile
from game.sim.vitals import Vitals

CODE: Code = {
    "block": Block,
    "death": Death,
    "equip": Equip,
    "hit_pause": HitPause,
    "mind": Mind,
    "perform": Perform,
    "target_lock": TargetLock,
    "damage": damage,
    "Vitals": Vitals,
    "Blade": Blade,
    "Projectile": Projectile,
}
"""What data files and saved states may name."""
