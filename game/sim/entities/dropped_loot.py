"""Gold and gear on the ground. Each piece belongs to one player, and flies to their hero."""

from collections.abc import Iterable, Sequence
from copy import deepcopy

from msgspec.structs import replace

from game.content.gear import Rarity
from game.content.loot_drops import loot_drops
from game.scene import entities as scene
from game.scene.values import point
from game.sim.physics.geometry import Vec, add_scaled, distance, from_angle
from game.sim.players.heroes import starting_place
from game.sim.rewards.claims import claim, dice_at
from game.sim.rewards.dice import Dice
from game.sim.rewards.loot import Loot, exists, give, roll
from game.sim.rewards.offers import grant_loot, owed_to
from game.sim.state.entity import Entity
from game.sim.state.inventory import MAX_LYING, LootState, Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState

_FALL_TICKS, _FLIGHT_TICKS = 30, 18
_GOLD_REST_TICKS, _GEAR_REST_TICKS = 9, 36
"""After landing, so that it is seen even if it falls at the hero's feet."""
_THROW = 26, 44
_THROW_ANGLES = 20, 160
"""Down the screen, in front of what dropped it."""
_ROOM = 10.0


class DroppedLoot(Entity, kw_only=True):
    """It is thrown from `origin`, and lands at `position`. It is collected, not lost, if the level ends."""

    kind = "loot"
    phase = "level"
    static = True

    reward: Reward
    hero: int
    origin: Vec
    since: int
    """The tick at which it was dropped, or began to fly."""
    flying: bool = False

    def step(self, run: RunState) -> float | None:
        rest = _GEAR_REST_TICKS if self.reward.piece else _GOLD_REST_TICKS
        due = self.since + (_FLIGHT_TICKS if self.flying else _FALL_TICKS + rest)
        if run.tick < due:
            return due
        if self.flying:
            self._collect(run)
        elif self._is_pulled(run):
            self.flying, self.since = True, run.tick
            run.entities.wake()
        return None

    def before_clearing(self, run: RunState) -> None:
        self._collect(run)

    def appearance(self, run: RunState) -> scene.Entity:
        piece = self.reward.piece
        return scene.Entity(
            point(self.position),
            prop="loot",
            name=f"gear_{piece.gear}" if piece else self.reward.kind,
            state="flying" if self.flying else "lying",
            since=self.since,
            until=self.since + (_FLIGHT_TICKS if self.flying else _FALL_TICKS),
            owner=self.hero,
            origin=point(self.origin),
            amount=self.reward.gold or self._grade(run),
            colour=rarity.colour if piece and (rarity := run.rules.all(Rarity).get(piece.rarity)) else None,
        )

    def _grade(self, run: RunState) -> int:
        """How many rarities are worth less than its own."""
        rarities = run.rules.all(Rarity)
        own = rarities.get(self.reward.piece.rarity) if self.reward.piece else None
        return len([each for each in rarities.values() if own and each.value < own.value])

    def _is_pulled(self, run: RunState) -> bool:
        hero = run.fighters.get(self.hero)
        if hero is None or not hero.alive:
            return False
        if not self.reward.piece or not run.terrain.has_room(self.position, 1.0):
            return True
        return distance(hero.position, self.position) <= loot_drops(run.rules.library).pull_range

    def _collect(self, run: RunState) -> None:
        run.entities.remove(self)
        player = next((each for each in run.players if each.hero == self.hero), None)
        if player is None or not exists(run, self.reward):
            return
        give(run, player, self.reward)
        piece = self.reward.piece
        cue = run.rules.get(Rarity, piece.rarity).cue if piece else loot_drops(run.rules.library).gold_cue
        if cue and (piece or self.reward.gold) and self.hero in run.fighters:
            run.system_of(player).execute_cue(cue, magnitude=self.reward.gold)


def lying_for(run: RunState, player: Player) -> list[DroppedLoot]:
    return [each for each in run.entities.of(DroppedLoot) if each.hero == player.hero]


def saved_loot(run: RunState, player: Player) -> LootState:
    """For a saved game: a copy that lists what lies on the ground, and owes any cards that are showing."""
    lying = tuple(each.reward for each in lying_for(run, player))
    return replace(deepcopy(player.loot), owed=owed_to(player), lying=lying[:MAX_LYING])


def drop_saved_loot(run: RunState, player: Player) -> None:
    """What lay on the ground when the game was saved falls at the hero's feet."""
    lying, player.loot.lying = player.loot.lying, ()
    at = starting_place(run, run.system_of(player).owner).at
    drop_rewards(
        run, player, (each for each in lying if exists(run, each)), at, dice_at(run, player, "lying")
    )
    run.entities.wake()


def drop_loot(run: RunState, table: str, at: Vec, key: str, players: Sequence[Player] = ()) -> None:
    """For these players, or else for all, but only once for each `key` in a level."""
    for player in players or run.players:
        if claim(run, player, key):
            drop_table(run, player, table, at, dice_at(run, player, key))


def drop_table(run: RunState, player: Player, table: str, at: Vec, dice: Dice) -> None:
    """A choice is dealt as cards instead."""
    if (loot := run.rules.all(Loot).get(table)) and loot.choice:
        grant_loot(run, player, table)
    else:
        drop_rewards(run, player, roll(run, player, table, dice), at, dice)


def drop_rewards(run: RunState, player: Player, rewards: Iterable[Reward], at: Vec, dice: Dice) -> None:
    """Those that cannot lie on the ground are given at once."""
    for reward in rewards:
        if reward.piece or reward.gold:
            way, far = from_angle(dice.whole(*_THROW_ANGLES)), dice.whole(*_THROW)
            landing = run.terrain.slide(at, add_scaled(at, way, far), _ROOM)
            dropped = DroppedLoot(
                position=landing, reward=reward, hero=player.hero, origin=at, since=run.tick
            )
            run.entities.add(run, dropped)
            if dropped in run.entities:
                continue
        give(run, player, reward)
