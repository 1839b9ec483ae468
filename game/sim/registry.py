"""The Python that data files and saved states may name."""

from game.content.level import Area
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
from game.sim.behaviours.run_script import RunScript, RunScriptPerTarget
from game.sim.behaviours.target_lock import TargetLock
from game.sim.behaviours.toggle import Toggle
from game.sim.behaviours.use import Use
from game.sim.combat.damage import damage, thrown_damage
from game.sim.entities.kinds import ENTITY_KINDS
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.montages import Montage
from game.sim.physics.extent import Extent
from game.sim.rewards.loot import Loot
from game.sim.scripts.named import NamedScript
from game.sim.scripts.running import PendingScript
from game.sim.scripts.scope import Cast, SavedScope
from game.sim.scripts.stats import Stats
from game.sim.scripts.summon_timer import SummonTimer
from game.sim.state.effect_context import EffectContext
from game.sim.state.hitbox import WeaponHit
from game.sim.state.inventory import Piece, Reward
from game.sim.steps.kinds import STEP_KINDS

CODE: Code = {
    "block": Block,
    "death": Death,
    "equip": Equip,
    "hit_pause": HitPause,
    "mind": EnemyAI,
    "perform": PlayMontage,
    "phases": Phases,
    "react": Proc,
    "script": RunScript,
    "script_per_target": RunScriptPerTarget,
    "sustain": Toggle,
    "target_lock": TargetLock,
    "use": Use,
    "damage": damage,
    "thrown_damage": thrown_damage,
    "EffectContext": EffectContext,
    "FighterAttributes": FighterAttributes,
    "WeaponHit": WeaponHit,
    "Area": Area,
    "Loot": Loot,
    "Piece": Piece,
    "Reward": Reward,
    "Montage": Montage,
    "ProjectileDefinition": ProjectileDefinition,
    "ZoneDefinition": ZoneDefinition,
    **{
        kind.__name__: kind
        for kind in (NamedScript, PendingScript, SummonTimer, SavedScope, Cast, Stats, Extent)
    },
    **{kind.__name__: kind for kind in (*ENTITY_KINDS, *STEP_KINDS)},
}
