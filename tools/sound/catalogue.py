"""Every sound the game has. The levels here are the mix: the game plays each file as it is."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from tools.sound import bodies, combat, exploration, magic, signals, weapons
from tools.sound.dsp import Signal

Recipe = Callable[[Generator], Signal]


class Effect(NamedTuple):
    recipe: Recipe
    level: float  # in dB, as `loudness` measures it
    variants: int = 1

    @property
    def name(self) -> str:
        return self.recipe.__name__

    @property
    def files(self) -> list[str]:
        if self.variants == 1:
            return [f"{self.name}.ogg"]
        return [f"{self.name}_{number}.ogg" for number in range(1, self.variants + 1)]


class Track(NamedTuple):
    file: str
    recipe: Recipe
    level: float


EFFECTS = [
    Effect(weapons.swing_light, level=-20, variants=4),
    Effect(weapons.swing_heavy, level=-18, variants=3),
    Effect(weapons.swing_spin, level=-17, variants=2),
    Effect(weapons.swing_club, level=-19, variants=3),
    Effect(weapons.hit_axe, level=-15, variants=4),
    Effect(weapons.hit_axe_heavy, level=-13, variants=3),
    Effect(weapons.hit_finisher, level=-11.5, variants=2),
    Effect(weapons.hit_crit, level=-12.5, variants=2),
    Effect(weapons.hit_club, level=-14.5, variants=3),
    Effect(weapons.shield_raise, level=-22, variants=2),
    Effect(weapons.block, level=-15, variants=3),
    Effect(weapons.perfect_block, level=-12, variants=2),
    Effect(weapons.counter, level=-15),
    Effect(bodies.footstep, level=-30, variants=4),
    Effect(bodies.roll, level=-21, variants=3),
    Effect(bodies.growl, level=-17, variants=4),
    Effect(bodies.guardian_hurt, level=-19, variants=4),
    Effect(bodies.guardian_death, level=-16, variants=3),
    Effect(bodies.guardian_spawn, level=-19, variants=2),
    Effect(bodies.hero_hurt, level=-16, variants=3),
    Effect(bodies.hero_death, level=-14),
    Effect(magic.cast_fire, level=-17, variants=2),
    Effect(magic.fireball_burst, level=-13, variants=2),
    Effect(magic.hit_fire, level=-16, variants=3),
    Effect(magic.burn, level=-25, variants=3),
    Effect(magic.dissolve, level=-23, variants=2),
    Effect(signals.lock_on, level=-22),
    Effect(signals.lock_off, level=-24),
    Effect(signals.refused, level=-21),
    Effect(signals.menu_move, level=-24, variants=2),
    Effect(signals.menu_accept, level=-20),
    Effect(signals.wave_start, level=-15),
    Effect(signals.wave_clear, level=-16),
    Effect(signals.victory, level=-14),
    Effect(signals.defeat, level=-15),
]

TRACKS = [
    Track("exploration.ogg", exploration.compose, level=-25),
    Track("combat.ogg", combat.compose, level=-23),
]
