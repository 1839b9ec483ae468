"""What each of the hero's keys would do just now."""

from typing import cast

from game.bots.moves import Move, opening_move, read_move
from game.sim import tags
from game.sim.montages import Section, section_of
from game.sim.players.kit import kit_of
from game.sim.state.fighter import Fighter
from gas import Granted

# About the longest that a hit freezes the one who lands it.
_HIT_PAUSE = 4


class AbilityInfo:
    """Which ability is on each action, and what its move is like."""

    def __init__(self) -> None:
        self._abilities: dict[str, str] = {}
        self._learnt_for: object = None

    def update(self, hero: Fighter) -> None:
        player = hero.run.player_of(hero)
        loadout = hero.run.rules.revision, hero.weapon, player and (len(player.items), len(player.boons))
        if loadout != self._learnt_for:
            self._learnt_for = loadout
            self._abilities = {action: each.ability.name for action, each in kit_of(hero).items()}

    def move(self, hero: Fighter, action: str) -> Move | None:
        name = self._abilities.get(action)
        return opening_move(hero.run.rules, name, hero.level) if name else None

    def reach(self, hero: Fighter, action: str) -> float:
        move = self.move(hero, action)
        return move.reach if move else 0.0

    def is_ready(self, hero: Fighter, action: str) -> bool:
        """Paid for, cooled down and not already on, as its icon shows."""
        return any(not each.active and each.check() for each in self._granted(hero, action))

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

    def _granted(self, hero: Fighter, action: str) -> list[Granted]:
        return hero.system.abilities(self._abilities[action]) if action in self._abilities else []
