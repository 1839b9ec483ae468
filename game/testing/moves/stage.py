"""Sets one move up on an empty floor, against opponents who stand still."""

from collections.abc import Mapping
from typing import Any

from game.content.combat import Difficulty
from game.content.fighters import Character
from game.content.level import Level
from game.content.rules import Rules
from game.driver import Session
from game.sim import tags
from game.sim.commands import SetAttribute, UseAbility
from game.sim.happenings import Happening
from game.sim.physics.geometry import Vec, add_scaled
from game.sim.scripts.outline import estimate
from game.sim.state.fighter import Fighter
from game.sim.steps.chain import ChainStep
from game.sim.weapons import commands_to_wield
from game.testing.moves.charging import Approach, approach_to
from game.testing.moves.move import Move, montage_of, planned_steps, weapons_with
from gas import INFINITE, Ability, Attempt, Effect, Granted, Modifier, UnknownNameError
from gas.schema import unknown

DUMMY = "dummy"
MELEE_GAP, RANGED_GAP = 26, 110  # units between the two bodies
MAX_DUMMIES = 8
_DUMMY_SPACING = 36, 44  # along the line of attack, and from side to side

_NO_CRITICAL_HITS = Effect(
    "no critical hits", duration=INFINITE, modifiers=[Modifier("crit_chance", "override", 0)]
)


class Stage:
    """One performance of a move. Call `start`, and `step` until it `is_over`; for another, make a new stage.

    The performer is given the weapon and the cost, and needs no combo, phase or wound first. Nothing is
    critical. That is done behind the session's back, so its recording cannot be replayed or sought in.
    """

    def __init__(
        self,
        rules: Rules,
        move: Move,
        difficulty: str = "normal",
        *,
        dummies: int | None = None,
        against: str | None = None,
        gap: float | None = None,
        frames: bool = True,
    ) -> None:
        """Raises GasError if the rules cannot stage the move.

        By default there are as many `dummies` as the move needs to show itself. `against` is their character,
        and `gap` is how far the first one's body is from the performer's. With `frames`, `session.frame` has
        each tick's events, for drawing.
        """
        self.move, self._makes_frames = move, frames
        self.problem = ""
        """Why the move did not start, if it did not."""
        against = against or _dummy_for(rules, move.character)
        hero = next((name for name in (move.character, against) if name in rules.heroes), None)
        self.session = Session(rules, Level("dry run"), 0, difficulty, players=1 if hero else 0, hero=hero)
        self.run = self.session.run
        if frames:
            self.session.keep_track()
        gap = (RANGED_GAP if move.is_ranged else MELEE_GAP) if gap is None else gap
        count = dummies_for(rules, move, difficulty) if dummies is None else dummies
        self.performer, self.dummies = self._place_fighters(rules.get(Character, against), gap, count)
        self._add_wounded_ally()
        self._approach = self._find_approach()
        self._held: str | None = None
        self._is_charging = False
        self.step()
        self.granted = self._grant()
        """The performer's handle on the ability."""

    def start(self) -> bool:
        """Starts the move, which is then at its frame 0. If it returns False, `problem` says why.

        Like `step`, it raises GasError if a script runs away.
        """
        system, approach = self.performer.system, self._approach
        attempt = self.run.execute(UseAbility(self.performer.id, self.move.ability))
        assert isinstance(attempt, Attempt)
        self.problem = "" if attempt else "; ".join(map(str, attempt.reasons))
        playback = system.playback
        # A behaviour may choose its first section by rules of its own.
        if approach and playback and playback.ability_name == self.move.ability and not playback.jumps:
            opening = approach.opening
            if playback.section_name != opening and opening in playback.montage.sections:
                playback.jump(opening)
        return bool(attempt)

    def step(self) -> list[Happening]:
        """Plays one tick. Raises GasError if a script runs away."""
        happenings = self.session.step() if self._makes_frames else self.run.step()
        if self._held and self._has_charged():
            self.performer.system.release(self._held)
            self._held = None
        return happenings

    @property
    def is_over(self) -> bool:
        """Whether the ability has ended, and has left nothing flying, burning or waiting to run."""
        return not self.granted.active and not self.run.entities.dynamic

    def _place_fighters(self, against: Character, gap: float, count: int) -> tuple[Fighter, list[Fighter]]:
        """The performer is on the left of a hero's move, and on the right of any other."""
        character = self.run.rules.get(Character, self.move.character)
        distance = character.radius + gap + against.radius
        by_hero = character.name in self.run.rules.heroes
        origin, forward = (0.0, 1.0) if by_hero else (distance, -1.0)
        heroes = iter(self.run.heroes)
        performer = next(heroes) if by_hero else self._spawn(character, (origin, 0.0), (forward, 0.0))
        performer.system.apply(_NO_CRITICAL_HITS)
        dummies = []
        for index in range(count):
            along, aside = _DUMMY_SPACING
            at = origin + forward * (distance + along * index), aside * (0, -1, 0, 1)[index % 4]
            dummy = next(heroes, None) or self._spawn(against, at, (-forward, 0.0))
            if dummy.team == performer.team:
                dummy.joined_team = f"against {performer.team}"
            dummy.system.add_tag(tags.UNDYING)
            dummies.append(dummy)
        if dummies and not by_hero:
            performer.set_target(dummies[0])
        return performer, dummies

    def _add_wounded_ally(self) -> None:
        """Behind the performer, if the move looks for allies."""
        rules, performer = self.run.rules, self.performer
        steps = planned_steps(rules, self.move.ability, self.move.section)
        if any(each.description.affects == "allies" for each in steps):
            character = rules.all(Character).get(DUMMY, performer.character)
            behind = performer.radius + MELEE_GAP + character.radius
            ally = self._spawn(
                character, add_scaled(performer.position, performer.facing, -behind), performer.facing
            )
            ally.joined_team = performer.team
            ally.system.set_base("health", min(ally.system["health"], 1))

    def _spawn(self, character: Character, at: Vec, facing: Vec) -> Fighter:
        level = self.run.hero_level if character.team == self.run.hero_team else None
        fighter = self.run.spawn(character.name, at, facing, ai=False, level=level)
        assert fighter is not None
        return fighter

    def _find_approach(self) -> Approach | None:
        section, montage = self.move.section, montage_of(self.run.rules, self.move.ability)
        if section is None or montage is None:
            return Approach(section) if section else None
        if section not in montage.sections:
            raise UnknownNameError(unknown("section", section, montage.sections))
        return approach_to(montage, section)

    def _grant(self) -> Granted:
        """Gives the performer a copy of the ability that can start now, in place of any that it has."""
        rules, name, system = self.run.rules, self.move.ability, self.performer.system
        weapons = [each.name for each in weapons_with(rules, name)]
        weapon = self.performer.weapon if self.performer.weapon in weapons else next(iter(weapons), None)
        if weapon and not system.abilities(name):
            for command in commands_to_wield(self.performer, weapon):
                self.run.execute(command)
        own = next(iter(system.abilities(name)), None)
        level, input = (own.level, own.input) if own else (self.performer.level, None)
        approach = self._approach
        held = (approach.input or input) if approach and approach.hold_through else None
        for other in system.abilities():
            if other.name == name or (held and other.input == held):
                system.revoke(other)
        if held:
            system.press(held)
            system.process_input()
            system.take_press(held)
            self._held = held
        granted = system.grant(self._unconditional(rules.get(Ability, name)), level, input, weapon)
        for attribute, price in granted.cost.items():
            if attribute in system and system[attribute] < price:
                self.run.execute(SetAttribute(self.performer.id, attribute, price))
        return granted

    def _unconditional(self, ability: Ability) -> Ability:
        changes: dict[str, Any] = {
            "requires": (),
            "target_requires": (),
            "when": None,
            "triggers": (),
            "starts": "on_press",
        }
        if (
            self._approach
            and isinstance(ability.settings, Mapping)
            and montage_of(self.run.rules, ability.name)
        ):
            changes["settings"] = {**ability.settings, "openings": [{"sections": [self._approach.opening]}]}
        return ability.replace(**changes)

    def _has_charged(self) -> bool:
        playback, section = self.performer.system.playback, self._approach and self._approach.hold_through
        if playback and playback.section_name == section:
            self._is_charging = True
            return playback.links.get(playback.section_name) == section
        return self._is_charging


def dummies_for(rules: Rules, move: Move, difficulty: str) -> int:
    """One, and another for each jump of a chain at the level that the move is played at."""
    levels = rules.get(Difficulty, difficulty)
    level = levels.hero_level if _fights_for_heroes(rules, move.character) else levels.enemy_level
    steps = (each.step for each in planned_steps(rules, move.ability, None))
    jumps = (estimate(step.jumps, rules.library, level) for step in steps if isinstance(step, ChainStep))
    return int(min(1 + max([0, *jumps]), MAX_DUMMIES))


def default_opponent(rules: Rules, character: str) -> str:
    """Whom frame data is measured against."""
    chosen = rules.combat.frame_data_opponent
    return chosen if chosen and _fights_for_heroes(rules, character) else _dummy_for(rules, character)


def _dummy_for(rules: Rules, character: str) -> str:
    """A training dummy for a hero or an ally, and the usual hero for an enemy."""
    has_dummy = _fights_for_heroes(rules, character) and DUMMY in rules.all(Character)
    return DUMMY if has_dummy else rules.combat.hero


def _fights_for_heroes(rules: Rules, character: str) -> bool:
    return rules.get(Character, character).team == rules.hero(None).team or character in rules.heroes
