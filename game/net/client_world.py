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
from game.net.link import NetError
from game.net.motion import FARTHEST, ROWS
from game.net.replication import FIRST_MOTION, LEVEL_PART, RULES, is_locally_predicted, with_ids
from game.net.smoothing import Interpolator
from game.replay.records import ReplayError, RulesRecord
from game.sim import happenings, tags
from game.sim.entities.projectiles import Projectile
from game.sim.happenings import LEVEL, Happening
from game.sim.inputs import NO_INPUT, Input
from game.sim.limits import MAX_FIGHTERS, MAX_PLAYERS, MAX_PROJECTILES
from game.sim.physics.bodies import Body
from game.sim.run import Run
from game.sim.snapshot import FighterRecord, Header, fill_fighter, restore_header
from game.sim.state.fighter import Fighter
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
        self.player = 0
        self.gliding = Interpolator(self.run.bodies, hero)

    def step(self, world: World, payload: Input, *, replaying: bool) -> None:
        run, flying = self.run, self.run.projectiles
        if hero := run.fighters.get(self._hero):
            run.stale[hero.id] = hero  # It learns of changes as an observer, which hears nothing of a replay.
        if replaying:
            run.projectiles = []  # They keep the replicas' time.
        self.collect()
        happened = run.step([*[NO_INPUT] * self.player, payload])
        if replaying:
            run.projectiles = flying
        else:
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
        restore_header(run, with_ids(msgspec.convert(whole | {LEVEL_PART: self._level}, Header), accumulate))
        self._check_header()
        self.player = [player.hero for player in run.players].index(self._hero)
        if len(parts) > 1 + MAX_FIGHTERS:
            raise NetError("it holds more than a run can")
        if gone := [number for number in run.fighters if number not in parts]:
            run.remove_bodies(gone)
        newcomers = [number for number in parts if number != LEVEL and number not in run.fighters]
        if newcomers:
            run.bodies.add(newcomers)
        if newcomers or gone:
            first = {each: msgspec.convert(parts[each][FIRST_MOTION], _FirstMotion) for each in newcomers}
            self.gliding.place(first, run.tick)
        for number in {*newcomers, *changed, self._hero} & (parts.keys() - {LEVEL}):
            self._restore_fighter(number, msgspec.convert(parts[number], FighterRecord))
        if newcomers:
            run.fighters = dict(sorted(run.fighters.items()))
        if self._hero not in run.fighters:
            raise NetError("the guest has no hero")
        self.freeze_replicas()

    def freeze_replicas(self) -> None:
        """They are in the hero's way, but only the host moves them."""
        bodies = self.run.bodies
        self.run.update_bodies()
        bodies[Body.paused_until][:] = inf
        bodies.set(self._hero, Body.paused_until, self.run.fighters[self._hero].system.paused_until)

    def _restore_fighter(self, number: int, record: FighterRecord) -> None:
        run, fighter = self.run, self.run.fighters.get(number)
        if fighter is None or fighter.character.name != record.character:
            if fighter:
                fighter.unsubscribe()
            if (system := run.world.find(number)) is None:
                raise NetError(f"fighter {number} has no ability system")
            fighter = run.fighters[number] = Fighter(run, system, record.character, record.level)
            run.bodies.layout += 1
        fill_fighter(fighter, record)
        if number == self._hero:
            if any(abs(value) > FARTHEST for values in record.body.values() for value in values):
                raise NetError("the hero is out of the world")
            run.bodies.restore(number, record.body)
            run.stale[number] = fighter

    def _check_header(self) -> None:
        run = self.run
        if len(run.players) > MAX_PLAYERS or len(run.projectiles) > MAX_PROJECTILES:
            raise NetError("it holds more than a run can")
        if not all(isinstance(each, Projectile) for each in run.projectiles):
            raise NetError("a projectile is something else")
