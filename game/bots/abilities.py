"""What each of the hero's keys would do just now."""

from typing import cast

from game.bots.skill_use import SkillUse, read_skill
from game.sim import tags
from game.sim.forecast.moves import Move, opening_move, read_move
from game.sim.montages import Section, section_of
from game.sim.players.kit import kit_of
from game.sim.state.fighter import Fighter
from gas import Granted

# About the longest that a hit freezes the one who lands it.
_HIT_PAUSE = 4
_BASIC = ("light", "roll", "block")


class AbilityInfo:
    """Which ability is on each action, and what its move is like."""

    def __init__(self) -> None:
        self._kit: dict[str, Granted] = {}

    def update(self, hero: Fighter) -> None:
        self._kit = kit_of(hero)

    def skills(self, hero: Fighter) -> dict[str, Granted]:
        """By action: all that is on a skill key, and any script on another key than the basic three."""
        actions = hero.run.rules.actions
        return {
            action: granted
            for action, granted in self._kit.items()
            if actions[action].skill
            or (
                action not in _BASIC and (move := self.move(hero, action)) and move.hooks and not move.strikes
            )
        }

    def use(self, hero: Fighter, action: str) -> SkillUse | None:
        granted = self._kit.get(action)
        return read_skill(hero.run.rules, granted.ability.name, hero.level) if granted else None

    def move(self, hero: Fighter, action: str) -> Move | None:
        granted = self._kit.get(action)
        return opening_move(hero.run.rules, granted.ability.name, hero.level) if granted else None

    def reach(self, hero: Fighter, action: str) -> float:
        use = self.use(hero, action)
        return use.reach if use else 0.0

    def is_ready(self, hero: Fighter, action: str) -> bool:
        """Paid for, cooled down and not already on, as its icon shows."""
        granted = self._kit.get(action)
        return granted is not None and not granted.active and bool(granted.check())

    def lockout_frames(self, hero: Fighter, action: str) -> float | None:
        """Ticks from pressing an attack until a roll or block is possible; None if it is too soon."""
        move, playback = self.move(hero, action), hero.system.playback
        if move is None:
            return None
        if playback is None or hero.system.has_tag(tags.BLOCKING):
            return move.committed_until / hero.system["attack_speed"] + _HIT_PAUSE
        rules, frame = hero.run.rules, playback.position
        present = read_move(rules, section_of(playback), hero.level)
        link = present.links.get(rules.actions[action].input)
        if link and frame < link.end:
            move = read_move(rules, cast(Section, playback.montage.sections[link.section]), hero.level)
        wait = max((link.start if link else present.frames) - frame, 0) / playback.rate
        if wait >= max(hero.character.input_buffer, 1) and hero.system.has_tag(tags.ROOTED):
            return None
        return min(wait, hero.character.input_buffer) + move.committed_until / playback.rate + _HIT_PAUSE
