"""What a content folder's behaviours.py may import. These names stay, wherever their modules move."""

from game.sim.behaviours.base import FighterBehaviour
from game.sim.combat.targets import fighters_in
from game.sim.physics.extent import Extent
from game.sim.scripts.fields import Number
from game.sim.scripts.running import run_later, run_script
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Nested, Script, Step
from game.sim.state.fighter import Fighter

__all__ = [
    "Description",
    "Extent",
    "Fighter",
    "FighterBehaviour",
    "Nested",
    "Number",
    "Scope",
    "Script",
    "Step",
    "fighters_in",
    "run_later",
    "run_script",
]
