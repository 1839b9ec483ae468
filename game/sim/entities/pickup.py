"""Items on the ground."""

from collections.abc import Iterable
from math import inf
from typing import Self

from game.content.items import Drop, Item
from game.content.level import Level
from game.scene import entities as scene
from game.scene.values import point
from game.sim.physics.geometry import Vec
from game.sim.players.items import give_item, item_for
from game.sim.scripts.casting import is_true
from game.sim.state.entity import Entity, ItemOffer
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState

_LYING_CUE = "GameplayCue.Lying"


class Pickup(Entity, kw_only=True):
    """An item that the map has placed, or that an enemy or a pot has dropped."""

    kind = "pickup"
    static = True
    persistent = True

    item: str
    until: int | None = None
    """The tick at which a drop vanishes."""
    after: str | None = None
    """It appears once this encounter is beaten."""
    behind: str | None = None
    """No hero can get to it before this encounter is beaten."""

    @classmethod
    def placed_in(cls, level: Level) -> Iterable[Self]:
        for each in level.pickups:
            x, y = map(float, each.at)
            yield cls(
                id=f"{cls.kind} {x},{y}",
                position=(x, y),
                item=each.item,
                after=each.after,
                behind=each.behind,
            )

    def step(self, run: RunState) -> float:
        if self.until is not None and run.tick >= self.until:
            run.entities.remove(self)
        return self.until or inf

    def appearance(self, run: RunState) -> scene.Entity | None:
        if not self._is_there(run):
            return None
        return scene.Entity(
            point(self.position), cue=_LYING_CUE, prop="item", name=self._shown(run).name, until=self.until
        )

    def looks_same_until(self, run: RunState) -> float:
        return self.until if self.until and run.tick < self.until else inf

    def item_offer(self, run: RunState) -> ItemOffer | None:
        reachable = run.level_state.is_past(self.behind)
        return ItemOffer(self.item, reachable) if self._is_there(run) else None

    def prompt(self, run: RunState) -> str | None:
        return self._shown(run).title if self._is_there(run) else None

    def is_of_use_to(self, hero: Fighter) -> bool:
        return is_true(self._item_for(hero).touch_when, hero, None)

    def use(self, hero: Fighter) -> None:
        run, item = hero.run, self._item_for(hero)
        run.entities.remove(self)
        hero.system.execute_cue(item.cue, context=run.world.context(location=self.position))
        if item.kept:
            for player in run.players:
                give_item(run, player, self.item)
        else:
            hero.system.apply(item.effect, hero.system, hero.level)

    def _item_for(self, hero: Fighter) -> Item:
        finder = hero.run.player_of(hero)
        return item_for(hero.run, finder, self.item) if finder else hero.run.rules.get(Item, self.item)

    def _shown(self, run: RunState) -> Item:
        """Players share one picture, so it is a substitute only if that is what they would all get."""
        items = {item_for(run, player, self.item).name for player in run.players}
        return run.rules.get(Item, items.pop() if len(items) == 1 else self.item)

    def _is_there(self, run: RunState) -> bool:
        return (
            run.level_state.is_past(self.after)
            and (self.until is None or run.tick < self.until)
            and self.item in run.rules.all(Item)
        )


def drop_item(run: RunState, item: str, at: Vec, until: int | None = None) -> None:
    run.entities.add(run, Pickup(position=at, item=item, until=until))
    run.play_level_cue(run.rules.combat.levels.drop_cue, at)


def roll_drop(fighter: Fighter, table: str, at: Vec) -> None:
    """The roll comes from the fighter's own stream."""
    run = fighter.run
    drop, roll = run.rules.get(Drop, table), fighter.system.random("drop")
    for item, chance in sorted(drop.chances.items()):
        roll -= chance
        if roll < 0:
            drop_item(run, item, at, run.tick + run.world.ticks(drop.lasts))
            return
