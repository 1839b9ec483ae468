"""Every sound the game has. The levels here are the mix: the game plays each file as it is."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from tools.sound import (
    bodies,
    boss,
    colossus,
    combat,
    elements,
    enemies,
    exploration,
    hero_moves,
    magic,
    ranged_enemies,
    signals,
    skills,
    spear,
    warden,
    weapons,
    world,
)
from tools.sound.dsp import Signal

Recipe = Callable[[Generator], Signal]


class Effect(NamedTuple):
    """A sound effect: its recipe, its level in the mix, and how many variants to bake."""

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
    """A music loop: its file, its recipe and its level in the mix."""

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
    Effect(weapons.guard_break, level=-13),
    Effect(weapons.equip_axe, level=-21),
    Effect(spear.swing_spear, level=-20, variants=3),
    Effect(spear.hit_spear, level=-15.5, variants=3),
    Effect(spear.spear_throw, level=-18, variants=2),
    Effect(spear.spear_thud, level=-18, variants=2),
    Effect(spear.equip_spear, level=-21),
    Effect(hero_moves.swing_roll, level=-19),
    Effect(hero_moves.thrust_roll, level=-19),
    Effect(hero_moves.heavy_charge, level=-21),
    Effect(hero_moves.heavy_ready, level=-17),
    Effect(hero_moves.swing_charged, level=-16),
    Effect(hero_moves.axe_quake, level=-15),
    Effect(hero_moves.thrust_charged, level=-15),
    Effect(hero_moves.flask_open, level=-20),
    Effect(hero_moves.flask_gulp, level=-20),
    Effect(hero_moves.flask_spill, level=-18),
    Effect(bodies.footstep, level=-30, variants=4),
    Effect(bodies.roll, level=-21, variants=3),
    Effect(bodies.growl, level=-17, variants=4),
    Effect(bodies.guardian_hurt, level=-19, variants=4),
    Effect(bodies.guardian_death, level=-16, variants=3),
    Effect(bodies.guardian_spawn, level=-19, variants=2),
    Effect(bodies.hero_hurt, level=-16, variants=3),
    Effect(bodies.hero_death, level=-14),
    Effect(bodies.winded, level=-21, variants=2),
    Effect(bodies.heartbeat, level=-22),
    Effect(enemies.brute_growl, level=-16, variants=3),
    Effect(enemies.brute_hurt, level=-18.5, variants=3),
    Effect(enemies.brute_death, level=-15, variants=2),
    Effect(enemies.swing_maul, level=-17.5, variants=2),
    Effect(enemies.smash_impact, level=-12.5, variants=2),
    Effect(enemies.shaman_cast, level=-18, variants=2),
    Effect(enemies.shaman_chant, level=-18, variants=2),
    Effect(enemies.shaman_hurt, level=-19.5, variants=3),
    Effect(enemies.shaman_death, level=-16.5, variants=2),
    Effect(enemies.bolt_burst, level=-17, variants=2),
    Effect(enemies.slow, level=-21),
    Effect(enemies.summon, level=-16),
    Effect(ranged_enemies.bomber_fuse, level=-20, variants=2),
    Effect(ranged_enemies.bomber_heave, level=-18, variants=2),
    Effect(ranged_enemies.bomber_chuckle, level=-19),
    Effect(ranged_enemies.bomber_hurt, level=-19, variants=3),
    Effect(ranged_enemies.bomber_death, level=-16, variants=2),
    Effect(ranged_enemies.firepot_flight, level=-23, variants=2),
    Effect(ranged_enemies.firepot_burst, level=-15, variants=2),
    Effect(ranged_enemies.archer_call, level=-19),
    Effect(ranged_enemies.archer_hurt, level=-19.5, variants=3),
    Effect(ranged_enemies.archer_death, level=-16.5, variants=2),
    Effect(ranged_enemies.longbow_draw, level=-20, variants=2),
    Effect(ranged_enemies.longbow_lock, level=-18),
    Effect(ranged_enemies.longbow_release, level=-17, variants=2),
    Effect(ranged_enemies.healer_chime, level=-18),
    Effect(ranged_enemies.healer_pour, level=-20),
    Effect(ranged_enemies.healer_splash, level=-21, variants=2),
    Effect(ranged_enemies.healer_hurt, level=-19.5, variants=3),
    Effect(ranged_enemies.healer_death, level=-16.5, variants=2),
    Effect(ranged_enemies.ladle_hit, level=-17, variants=2),
    Effect(colossus.colossus_roar, level=-12),
    Effect(colossus.colossus_step, level=-20, variants=3),
    Effect(colossus.colossus_swing, level=-16, variants=2),
    Effect(colossus.colossus_hurt, level=-19, variants=3),
    Effect(colossus.colossus_slam, level=-11.5, variants=2),
    Effect(colossus.colossus_death, level=-12),
    Effect(colossus.colossus_crouch, level=-16),
    Effect(colossus.colossus_leap, level=-14),
    Effect(colossus.boulder_rip, level=-16, variants=2),
    Effect(colossus.boulder_crash, level=-14, variants=3),
    Effect(colossus.lava_rumble, level=-17),
    Effect(colossus.lava_flood, level=-15),
    Effect(colossus.spring_burst, level=-16),
    Effect(colossus.shard_burst, level=-16, variants=3),
    Effect(warden.warden_swing, level=-18, variants=3),
    Effect(warden.warden_thrust, level=-17, variants=2),
    Effect(warden.warden_whirl, level=-16),
    Effect(warden.warden_draw, level=-21, variants=3),
    Effect(warden.warden_hold, level=-19),
    Effect(warden.warden_clash, level=-15, variants=3),
    Effect(warden.warden_dash, level=-20, variants=2),
    Effect(warden.warden_gather, level=-19),
    Effect(warden.warden_splash, level=-18, variants=2),
    Effect(warden.warden_toll, level=-14),
    Effect(warden.warden_hurt, level=-20, variants=3),
    Effect(warden.warden_broken, level=-12.5),
    Effect(warden.warden_death, level=-13),
    Effect(magic.cast_fire, level=-17, variants=2),
    Effect(magic.fireball_burst, level=-13, variants=2),
    Effect(magic.hit_fire, level=-16, variants=3),
    Effect(magic.burn, level=-25, variants=3),
    Effect(magic.dissolve, level=-23, variants=2),
    Effect(magic.poison, level=-25, variants=3),
    Effect(magic.poison_burst, level=-14, variants=2),
    Effect(magic.slam_cast, level=-18),
    Effect(magic.slam_impact, level=-12, variants=2),
    Effect(magic.stun, level=-22, variants=2),
    Effect(magic.rage_roar, level=-13.5),
    Effect(magic.rage_end, level=-21),
    *(Effect(elements.cast(texture), level=-18, variants=2) for texture in elements.TEXTURES),
    *(Effect(elements.hit(texture), level=-16.5, variants=2) for texture in elements.TEXTURES),
    *(Effect(elements.blast(texture), level=-14.5) for texture in elements.TEXTURES),
    Effect(skills.charge_up, level=-22),
    Effect(skills.charged_shot, level=-16, variants=2),
    Effect(skills.dash_strike, level=-17, variants=2),
    Effect(skills.blink, level=-18, variants=2),
    Effect(skills.hook_throw, level=-20, variants=2),
    Effect(skills.hook_pull, level=-18, variants=2),
    Effect(skills.lightning_arc, level=-18, variants=3),
    Effect(skills.ground_ignite, level=-16),
    Effect(skills.beam_start, level=-19),
    Effect(skills.beam_pulse, level=-24, variants=3),
    Effect(skills.missiles_launch, level=-18, variants=2),
    Effect(skills.axe_throw, level=-18, variants=2),
    Effect(skills.axe_catch, level=-19, variants=2),
    Effect(skills.meteor_fall, level=-17),
    Effect(skills.meteor_impact, level=-11.5),
    Effect(skills.mine_set, level=-21, variants=2),
    Effect(skills.mine_blast, level=-13, variants=2),
    Effect(skills.turret_build, level=-19),
    Effect(skills.turret_shot, level=-21, variants=3),
    Effect(world.pickup, level=-21, variants=2),
    Effect(world.pickup_weapon, level=-17),
    Effect(world.drop, level=-23, variants=2),
    Effect(world.door_open, level=-18),
    Effect(world.door_shut, level=-15),
    Effect(world.pot_break, level=-18, variants=3),
    Effect(world.spikes_warn, level=-23),
    Effect(world.spikes, level=-18, variants=2),
    Effect(world.flames_warn, level=-23),
    Effect(world.flames, level=-18, variants=2),
    Effect(world.dummy_hit, level=-17, variants=3),
    Effect(signals.lock_on, level=-22),
    Effect(signals.lock_off, level=-24),
    Effect(signals.refused, level=-21),
    Effect(signals.menu_move, level=-24, variants=2),
    Effect(signals.menu_accept, level=-20),
    Effect(signals.warning_unblockable, level=-12),
    Effect(signals.warning_ranged, level=-18),
    Effect(signals.hint_done, level=-21),
    Effect(signals.heal, level=-19),
    Effect(signals.boon, level=-16),
    Effect(signals.checkpoint, level=-18),
    Effect(signals.revive, level=-16),
    Effect(signals.level_clear, level=-15),
    Effect(signals.wave_start, level=-15),
    Effect(signals.wave_clear, level=-16),
    Effect(signals.victory, level=-14),
    Effect(signals.defeat, level=-15),
]

TRACKS = [
    Track("exploration.ogg", exploration.compose, level=-25),
    Track("combat.ogg", combat.compose, level=-23),
    Track("boss.ogg", boss.compose, level=-22.5),
]
