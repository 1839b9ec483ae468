"""The few general behaviours that data turns into every ability in the game."""

from game.content.rules import Code
from game.sim.behaviours.block import Block
from game.sim.behaviours.death import Death
from game.sim.behaviours.equip import Equip
from game.sim.behaviours.hit_pause import HitPause
from game.sim.behaviours.mind import Mind
from game.sim.behaviours.perform import Perform
from game.sim.behaviours.phases import Phases
from game.sim.behaviours.react import React
from game.sim.behaviours.sustain import Sustain
from game.sim.behaviours.target_lock import TargetLock
from game.sim.behaviours.use import Use
from game.sim.blades import Blade
from game.sim.circumstances import Circumstances
from game.sim.damage import damage, thrown_damage
from game.sim.projectiles import Projectile
from game.sim.vitals import Vitals

CODE: Code = {
    "block": Block,
    "death": Death,
    "equip": Equip,
    "hit_pause": HitPause,
    "mind": Mind,
    "perform": Perform,
    "phases": Phases,
    "react": React,
    "sustain": Sustain,
    "target_lock": TargetLock,
    "use": Use,
    "damage": damage,
    "thrown_damage": thrown_damage,
    "Circumstances": Circumstances,
    "Vitals": Vitals,
    "Blade": Blade,
    "Projectile": Projectile,
}
"""What data files and saved states may name."""
