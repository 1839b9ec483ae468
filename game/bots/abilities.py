"""What each of the hero's keys would do just now."""

from collections.abc import Mapping
from copy import copy
from math import ceil
from typing import NamedTuple, cast

from game.bots.skill_use import SkillUse, read_skill
from game.content.ability_settings import settings_of
from game.content.fighters import Weapon
from game.sim import tags
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.forecast.moves import Move, opening_move, read_move, usual_sections
from game.sim.montages import Montage, Section, section_of
from game.sim.players.kit import kit_of
from game.sim.state.fighter import Fighter
from game.sim.weapons import weapon_drawn_by
from gas import AbilitySet, Granted

# About the longest that a hit freezes the one who lands it.
_HIT_PAUSE = 4
_BASIC = ("light", "roll", "block")


class Charge(NamedTuple):
    """A charged attack."""

    hold: int
    """The ticks for which its key must be down."""
    move: Move


class AbilityInfo:
    """Which ability is on each action, and what its move is like."""

    def __init__(self) -> None:
        self._kit: dict[str, Granted] = {}

    def __deepcopy__(self, memo: object) -> "AbilityInfo":
        """The kit leads to the whole run, which a snapshot of a bot must not copy."""
        return copy(self)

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
        """The one that a press would start just now, such as a roll attack or a counter."""
        if (granted := self._kit.get(action)) is None:
            return None
        rules = hero.run.rules
        settings = settings_of(rules, granted.name)
        if isinstance(settings, PlayMontageSettings):
            for each in settings.openings:
                if (
                    each.requires
                    and not (each.event or each.stick)
                    and hero.system.tags.has_all(each.requires)
                ):
                    return read_move(rules, self._sections(hero, action)[each.sections[0]], hero.level)
        return opening_move(rules, granted.name, hero.level)

    def reach(self, hero: Fighter, action: str) -> float:
        use, move = self.use(hero, action), self.move(hero, action)
        return max(use.reach if use else 0.0, move.reach if move else 0.0)

    def next_in_combo(self, hero: Fighter) -> str:
        """The action that goes on with the weapon's taught combo, or starts it."""
        rules, playback = hero.run.rules, hero.system.playback
        first, *rest = (hero.weapon and rules.get(Weapon, hero.weapon).combo) or ("light",)
        if playback and (granted := self._kit.get(first)) and playback.ability_name == granted.name:
            move, sections = opening_move(rules, granted.name, hero.level), self._sections(hero, first)
            present = read_move(rules, section_of(playback), hero.level)
            for action in rest:
                if move == present:
                    return action
                link = move.links.get(rules.actions[action].input) if move else None
                move = read_move(rules, sections[link.section], hero.level) if link else None
        return first

    def charge(self, hero: Fighter, action: str) -> Charge | None:
        """What comes of holding an attack whose tap does something else."""
        granted, rules = self._kit.get(action), hero.run.rules
        sections = self._sections(hero, action)
        for opening in usual_sections(rules, granted.name)[:1] if granted else ():
            for window in opening.windows.values():
                for name in (each.sections[0] for each in window.branches() if each.held):
                    led_to, ticks = [name], window.end + sections[name].frames
                    while (following := sections[led_to[-1]].next) and following not in led_to:
                        led_to.append(following)
                    hold = ceil(ticks / hero.system["attack_speed"]) + 1
                    return Charge(hold, read_move(rules, sections[led_to[-1]], hero.level))
        return None

    def weapon_keys(self, hero: Fighter) -> dict[str, str]:
        """By weapon that the hero carries, the action that draws it."""
        drawn = ((weapon_drawn_by(hero.run.rules, each.name), action) for action, each in self._kit.items())
        return {weapon: action for weapon, action in drawn if weapon}

    def longest_weapon(self, hero: Fighter) -> str | None:
        """Of those that the hero carries, the one that can harm from farthest away."""
        rules = hero.run.rules

        def reach(weapon: str) -> float:
            granted = rules.get(AbilitySet, rules.get(Weapon, weapon).ability_set).abilities
            return max(
                (read_skill(rules, str(each.ability), hero.level).reach for each in granted), default=0
            )

        return max(self.weapon_keys(hero), key=reach, default=None)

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

    def _sections(self, hero: Fighter, action: str) -> Mapping[str, Section]:
        granted, rules = self._kit.get(action), hero.run.rules
        settings = settings_of(rules, granted.name) if granted else None
        return (
            rules.get(Montage, settings.montage).sections if isinstance(settings, PlayMontageSettings) else {}
        )
