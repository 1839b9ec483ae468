"""A bot that reads wind-ups, parries, and punishes."""

from typing import cast

from game.bots.base import Bot
from game.content.moves import Section
from game.sim import tags
from game.sim.fighter import Fighter
from game.sim.flow import waypoint
from game.sim.geometry import between, dot, unit
from game.sim.run import Run

_STRIKING_RANGE = 62
_CASTING_RANGE = 110
_DANGER_RANGE = 90
_CAUTION_FRAMES = 18
_PARRY_FRAMES = 4


class Expert(Bot):
    def act(self, run: Run, hero: Fighter) -> None:
        self.pad.stick = 0, 0
        enemies = [other for other in run.fighters.values() if hero.is_hostile_to(other)]
        if not enemies:
            return
        threats = [
            (frames, enemy.id) for enemy in enemies if (frames := _frames_to_strike(enemy, hero)) is not None
        ]
        frames, attacker = min(threats, default=(_CAUTION_FRAMES, 0))
        if frames < _CAUTION_FRAMES:
            self._defend(hero, run.fighters[attacker], frames)
        else:
            self._attack(run, hero, min(enemies, key=hero.distance_to))

    def _defend(self, hero: Fighter, attacker: Fighter, frames: float) -> None:
        toward = hero.direction_to(attacker)
        if frames <= _PARRY_FRAMES and not (
            hero.system.has_tag(tags.BLOCKING) and dot(hero.facing, toward) > 0.3
        ):
            self.pad.stick = toward
            self.pad.tap("roll" if hero.system.has_tag(tags.BLOCKING) else "block")

    def _attack(self, run: Run, hero: Fighter, enemy: Fighter) -> None:
        distance, self.pad.stick = hero.distance_to(enemy), hero.direction_to(enemy)
        if not run.terrain.can_walk(hero.position, enemy.position, hero.radius / 2):
            if via := waypoint(run.terrain, hero.position, enemy.position, hero.radius):
                self.pad.stick = unit(between(hero.position, via))
        elif distance <= _STRIKING_RANGE:
            self.pad.tap("light")
        elif distance > _CASTING_RANGE and all(spell.check() for spell in hero.system.abilities("fireball")):
            self.pad.tap("fireball")


def _frames_to_strike(enemy: Fighter, hero: Fighter) -> float | None:
    playback = enemy.system.playback
    strike = playback and cast(Section, playback.section).strike()
    if playback and strike and playback.position < strike[1] and enemy.distance_to(hero) < _DANGER_RANGE:
        return (strike[0] - playback.position) / playback.rate
    return None
