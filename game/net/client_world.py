"""A guest's run: put back to the host's on each update, and stepped for its one hero."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from math import inf
from typing import Annotated, Any, Union

import msgspec
from msgspec import Meta

from game.content.level import Level
from game.content.rules import Code, Rules
from game.driver.loading import read_rules
from game.net.far_entities import FAR_PREFIX, FarCopies
from game.net.link import NetError
from game.net.motion import FARTHEST, ROWS
from game.net.replication import ENTITIES, FIRST_MOTION, LEVEL_PART, RULES, is_locally_predicted, with_ids
from game.net.smoothing import Interpolator
from game.replay.records import ReplayError, RulesRecord
from game.sim import happenings, tags
from game.sim.happenings import LEVEL, Happening
from game.sim.inputs import NO_INPUT, Input
from game.sim.limits import MAX_FIGHTERS, MAX_PLAYERS
from game.sim.physics.bodies import Body
from game.sim.run import Run
from game.sim.snapshot import FighterRecord, RunRecord, restore_records
from game.sim.state.entity_store import EntitiesRecord
from gas import AbilitySystem, Library, World
from gas.net import Simulation

Parts = dict[int, dict[str, Any]]

_FirstMotion: Any = Annotated[
    list[Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]], Meta(min_length=len(ROWS), max_length=len(ROWS))
]
_KINDS = [kind for kind in Happening.__subclasses__() if kind.__module__ == happenings.__name__]
_News: Any = list[Union[*_KINDS]]  # type: ignore[valid-type]


def rules_in(part: Any, code: Code) -> Rules:
    try:
        return read_rules(msgspec.convert(part, RulesRecord), code)
    except ReplayError as error:
        raise NetError(f"the host's game {error}") from None


class ClientSimulation(Simulation):
    """`whole` is the first update's parts for the whole run."""

    def __init__(self, whole: Mapping[str, Any], hero: int, code: Code) -> None:
        self._level = msgspec.convert(whole[LEVEL_PART], Level)
        self.run = Run(rules_in(whole[RULES], code), self._level, difficulty=whole["difficulty"], players=0)
        self.run.authority = False
        self.happenings: list[Happening] = []
        self.on_new_rules: Callable[[Library], object] = lambda _: None
        self._hero, self._code = hero, code
        self.player = self.restores = 0
        self.interpolator = Interpolator(self.run.bodies, hero)
        self.far_copies = FarCopies(self.run)

    def step(self, world: World, payload: Input, *, replaying: bool) -> None:
        run = self.run
        if hero := run.fighters.get(self._hero):
            run.stale[hero.id] = hero  # It learns of changes as an observer, which hears nothing of a replay.
        run.entities.paused = replaying  # They keep the replicas' time.
        self.collect()
        happened = run.step([*[NO_INPUT] * self.player, payload])
        run.entities.paused = False
        if not replaying:
            self.happenings += filter(is_locally_predicted, happened)

    def collect(self) -> None:
        """Takes what the run has been told since its last step."""
        if self.run.event_queue.pending:
            self.happenings += filter(is_locally_predicted, self.run.event_queue.take())

    def foresees(self, replica: AbilitySystem) -> bool:
        """An enemy's attack is shown as it will be when this tick's input reaches the host."""
        fighter, hero = self.run.fighters.get(replica.id), self.run.fighters.get(self._hero)
        return bool(fighter and hero and fighter.team != hero.team and replica.has_tag(tags.ATTACKING))

    def hear(self, news: Any) -> None:
        self.collect()
        self.happenings += msgspec.convert(news, _News)

    def prepare(self, changed: Mapping[str, Any]) -> None:
        run = self.run
        if LEVEL_PART in changed:
            self._level = msgspec.convert(changed[LEVEL_PART], Level)
        if RULES in changed and changed[RULES]["revision"] != run.rules.revision:
            run.revisions.clear()
            run.set_rules(rules_in(changed[RULES], self._code))
            run.remove_bodies(list(run.fighters))
            self.on_new_rules(run.rules.library)

    def restore(self, parts: Parts, changed: Parts) -> None:
        run, whole = self.run, parts[LEVEL]
        if len(parts) > 1 + MAX_FIGHTERS or len(whole["players"]) > MAX_PLAYERS:
            raise NetError("it holds more than a run can")
        if self._hero not in parts:
            raise NetError("the guest has no hero")
        fields = {
            name: part
            for name, part in whole.items()
            if name not in (RULES, LEVEL_PART, ENTITIES) and not name.startswith(FAR_PREFIX)
        }
        far = self.far_copies.receive(whole, changed.get(LEVEL, {}))
        record = RunRecord(
            self._level, with_ids(fields, accumulate), msgspec.convert(whole[ENTITIES], EntitiesRecord)
        )
        newcomers = [number for number in parts if number != LEVEL and number not in run.fighters]
        numbers = sorted({*newcomers, *changed, self._hero} & (parts.keys() - {LEVEL}))
        before = run.bodies.ids
        restore_records(
            run, record, {each: self._fighter(each, parts[each]) for each in numbers}, unchanged=parts
        )
        run.entities.restore_more(far)
        self.restores += 1
        self.player = [player.hero for player in run.players].index(self._hero)
        if run.bodies.ids is not before:
            first = {each: msgspec.convert(parts[each][FIRST_MOTION], _FirstMotion) for each in newcomers}
            self.interpolator.place(first, run.tick)
        self.freeze_replicas()

    def freeze_replicas(self) -> None:
        """They are in the hero's way, but only the host moves them."""
        bodies = self.run.bodies
        self.run.update_bodies()
        bodies[Body.paused_until][:] = inf
        bodies.set(self._hero, Body.paused_until, self.run.fighters[self._hero].system.paused_until)

    def _fighter(self, number: int, part: dict[str, Any]) -> FighterRecord:
        record = msgspec.convert(part, FighterRecord)
        if number != self._hero:
            record.body = {}
        elif any(abs(value) > FARTHEST for values in record.body.values() for value in values):
            raise NetError("the hero is out of the world")
        return record
