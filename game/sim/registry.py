"""The Python that data files and saved states may name."""

from game.content.rules import Code
from game.sim.ai.enemy_ai import EnemyAI
from game.sim.attributes import FighterAttributes
from game.sim.behaviours.block import Block
from game.sim.behaviours.death import Death
from game.sim.behaviours.equip import Equip
from game.sim.behaviours.hit_pause import HitPause
from game.sim.behaviours.phases import Phases
from game.sim.behaviours.play_montage import PlayMontage
from game.sim.behaviours.proc import Proc
from game.sim.behaviours.target_lock import TargetLock
from game.sim.behaviours.toggle import Toggle
from game.sim.behaviours.use import Use
from game.sim.combat.damage import damage, thrown_damage
from game.sim.combat.hitboxes import Hitbox
from game.sim.entities.projectiles import Projectile
from game.sim.state.effect_context import EffectContext

CODE: Code = {
    "block": Block,
    "death": Death,
    "equip": Equip,
    "hit_pause": HitPause,
    "mind": EnemyAI,
    "perform": PlayMontage,
    "phases": Phases,
    "react": Proc,
    "sustain": Toggle,
    "target_lock": TargetLock,
    "use": Use,
    "damage": damage,
    "thrown_damage": thrown_damage,
    "EffectContext": EffectContext,
    "FighterAttributes": FighterAttributes,
    "Hitbox": Hitbox,
    "Projectile": Projectile,
}
