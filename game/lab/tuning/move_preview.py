"""Plays one move on a dummy, over and over, in a session of its own."""

from copy import deepcopy

from game.content.fighters import Character
from game.content.level import Level
from game.content.overrides import overridden
from game.content.rules import Rules
from game.driver import Session
from game.lab.tuning.moves import Move
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.commands import GrantAbility, SetAttribute, Spawn, UseAbility
from game.sim.happenings import Happening, Hit, Refused
from game.sim.montages import Montage
from game.sim.state.fighter import Fighter
from gas import Ability, GasError
from gas.schema import Documents, dotted

DUMMY = "dummy"
MELEE_GAP, RANGED_GAP = 26, 110  # units between the two bodies
LEAD_IN, LEAD_OUT, MAX_TAKE = 15, 40, 360  # ticks


class MovePreview:
    """A small fight that rewinds itself each time the move has played."""

    def __init__(self, rules: Rules, move: Move, difficulty: str) -> None:
        """Raises GasError if the rules cannot stage the move."""
        self.move = move
        self.session = Session(_without_preamble(rules, move), Level("dry run"), 0, difficulty)
        self.hits: list[Hit] = []
        """Of this take, or until it lands one, of the take before."""
        self.trouble = ""
        """Why the move does not play, if it does not."""
        hero = self.session.run.heroes[0]
        by_hero = move.character == hero.character.name
        other = rules.get(Character, _dummy(rules, hero) if by_hero else move.character)
        distance = hero.radius + other.radius + (RANGED_GAP if move.is_ranged else MELEE_GAP)
        other_id = self.session.command(Spawn(other.name, (distance, 0.0), ai=False))
        assert isinstance(other_id, int)
        self._performer = hero.id if by_hero else other_id
        self._prepare()
        self.session.keep_track()
        self._start = self.session.save_point()
        self._ticks = self._busy_until = 0

    @property
    def performer(self) -> Fighter | None:
        return self.session.run.fighters.get(self._performer)

    def step(self) -> list[Happening]:
        if self._ticks >= min(max(self._busy_until, LEAD_IN) + LEAD_OUT, MAX_TAKE):
            self.session.return_to(self._start)
            self._ticks = self._busy_until = 0
        self._ticks += 1
        try:
            if self._ticks == LEAD_IN and not self._is_performing():
                self.session.command(UseAbility(self._performer, self.move.ability))
            happenings = self.session.step()
        except GasError as error:
            self.trouble, self._ticks = str(error), MAX_TAKE
            return []
        self._note(happenings)
        return happenings

    def _is_performing(self) -> bool:
        granted = self.performer.system.abilities(self.move.ability) if self.performer else ()
        return any(each.active for each in granted)

    def _note(self, happenings: list[Happening]) -> None:
        for happening in happenings:
            if isinstance(happening, Hit):
                self.hits = [*(hit for hit in self.hits if hit.id < happening.id), happening]
            elif isinstance(happening, Refused) and happening.ability == self.move.ability:
                self.trouble = "; ".join(happening.reasons)
        if self.session.run.entities.dynamic or (self.performer and self.performer.system.playback):
            self._busy_until = self._ticks

    def _prepare(self) -> None:
        """Lets the performer have the ability, and afford it."""
        command, system = self.session.command, self.session.run.fighter(self._performer).system
        self.session.step()
        if self.move.wield and not system.abilities(self.move.ability):
            if not system.abilities(self.move.wield):
                command(GrantAbility(self._performer, self.move.wield))
            command(UseAbility(self._performer, self.move.wield))
        if not system.abilities(self.move.ability):
            command(GrantAbility(self._performer, self.move.ability))
        for attribute, price in system.abilities(self.move.ability)[0].cost.items():
            if system[attribute] < price:
                command(SetAttribute(self._performer, attribute, price))


def _without_preamble(rules: Rules, move: Move) -> Rules:
    """Rules in which a finisher needs no combo, a boss's last attack no phases, and a flask no wound."""
    ability = rules.get(Ability, move.ability)
    key = dotted(ability.table, ability.name)
    overrides: dict[str, object] = {f"{key}.requires": []} if ability.requires else {}
    if ability.when is not None:
        overrides[f"{key}.when"] = "true"
    settings = ability.late_parts(rules.library).get("settings")
    sections = (
        rules.get(Montage, settings.montage).sections if isinstance(settings, PlayMontageSettings) else {}
    )
    if move.section and len(sections) > 1:
        overrides[f"{key}.settings.openings"] = [{"sections": [move.section]}]
    if not overrides:
        return rules
    # With `extends` worked in first, the abilities that extend this one do not inherit the overrides.
    return overridden(Documents(deepcopy(rules.documents.resolved())), rules.code, overrides)


def _dummy(rules: Rules, hero: Fighter) -> str:
    hostile = [name for name, character in rules.all(Character).items() if character.team != hero.team]
    return DUMMY if DUMMY in hostile else next(iter(hostile), hero.character.name)
