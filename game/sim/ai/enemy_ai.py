"""An enemy's or ally's decisions. It wakes a few times a second; in between, its steering carries it."""

from collections.abc import Sequence
from math import pi, sqrt
from typing import Annotated, Literal

from msgspec import Meta

from game.content.units import Distance
from game.sim import tags
from game.sim.ai.steering import chase
from game.sim.behaviours.base import FighterBehaviour
from game.sim.state.fighter import Fighter
from gas import Definition
from gas.schema import Fraction, Seconds, Tag, matches, unit

Interval = Annotated[int, Meta(ge=1), unit("frames")]

# The ground that one fighter in a crowd takes up, in squares of its radius.
_ELBOW_ROOM = 6


class Attack(Definition, frozen=True):
    """Something that an enemy can choose to do."""

    input: Tag
    """The input that it presses."""
    range: Distance
    """It closes to this distance first."""
    token: str = "melee"
    """The kind of attack token that it must hold. A kind that the rules do not limit is always to be had."""
    within: Distance | None = None
    """It is chosen only while its target is this near."""
    allies_within: Distance | None = None
    """It is chosen only while an ally is this near."""
    weight: Annotated[int, Meta(ge=1, le=100)] = 1
    """How likely it is to be chosen, beside the others."""


class AISettings(Definition, frozen=True):
    """Notices the nearest hostile, walks round walls to it, circles, and attacks when it is its turn."""

    attacks: Sequence[Attack]
    """For each turn it picks one at random, of those whose ability could start."""
    notice_range: Distance
    """It notices a hostile that it can see within this distance, or anyone who hurts it."""
    circle_range: Distance
    """How far off it waits for its turn."""
    circle_pace: Fraction
    """The share of its speed at which it circles."""
    circle_time: tuple[Seconds, Seconds]
    """The least and most time before it may change direction."""
    rest: tuple[Seconds, Seconds]
    """The least and most time between its attacks."""
    ranged: bool = False
    """Whether a clear sight of its target is enough, where others need a clear way."""
    patience: Seconds = 3.0
    """It gives up its turn if it cannot get in range within this time."""
    interval: Interval = 20
    """How often it decides while waiting."""
    alert_interval: Interval = 4
    """How often it decides during its turn."""


class EnemyAI(FighterBehaviour):
    settings: AISettings

    state: Literal["unaware", "circling", "closing", "attacking"] = "unaware"
    attack: Attack | None = None
    until = 0
    """The end of its rest while circling, and of its patience while closing."""
    circle_until = 0
    orbit = 0.0
    depth = 0.0

    def activate(self) -> None:
        self.state, self.attack = "unaware", None
        # Staggered, so that a crowd does not all decide on the same tick.
        self.wait(ticks=1 + self.actor.id % self.settings.interval, then=self.decide)

    def on_end(self, cancelled: bool) -> None:
        self.fight.tokens.give_back(self.actor.id)
        self.fighter.set_target(None)
        self.fighter.pursue()

    def decide(self) -> None:
        fighter = self.fighter
        target = fighter.target
        if not (self.attack and target and fighter.is_hostile_to(target)):
            target = self.fight.teams.nearest_hostile(fighter)
        if target is None or (self.state == "unaware" and not self.notices(target)):
            self.end_turn("unaware")
            fighter.set_target(None)
            fighter.pursue()
        else:
            fighter.set_target(target)
            self.fight_with(target)
        self.wait(ticks=self.interval, then=self.decide)

    @property
    def interval(self) -> int:
        return self.settings.alert_interval if self.attack else self.settings.interval

    def notices(self, target: Fighter) -> bool:
        fighter = self.fighter
        if fighter.alerted or self.actor["health"] < self.actor["max_health"]:
            return True
        return fighter.distance_to(target) <= self.settings.notice_range and fighter.can_see(target)

    def fight_with(self, target: Fighter) -> None:
        if self.state == "attacking" and self.actor.has_tag(tags.ATTACKING):
            return
        now = self.actor.clock
        if self.state in ("unaware", "attacking") or (self.state == "closing" and now >= self.until):
            self.end_turn("circling")
            self.until = now + self.ticks_between(self.settings.rest)
        eager = now >= self.until or self.actor.has_tag(tags.PROVOKED)
        if self.state == "circling" and eager and not self.actor.has_tag(tags.ROOTED):
            self.ask_for_turn(target)
        if self.attack:
            self.close_in(target, self.attack)
        else:
            self.circle(target)

    def ask_for_turn(self, target: Fighter) -> None:
        settings, fighter = self.settings, self.fighter
        gap = fighter.distance_to(target)
        if gap > 2 * settings.circle_range + fighter.radius:
            return
        possible = [
            each for each in settings.attacks if self.can_use(each, target, gap) for _ in range(each.weight)
        ]
        if possible:
            self.attack = self.actor.choose("attack", possible)
            self.fight.tokens.take(target.id, self.attack.token, fighter.id)
            self.state, self.until = "closing", self.actor.clock + self.world.ticks(settings.patience)

    def can_use(self, attack: Attack, target: Fighter, gap: float) -> bool:
        return (
            (attack.within is None or gap <= attack.within)
            and self.fight.tokens.free(target.id, attack.token)
            and (attack.allies_within is None or bool(self.fighter.allies_within(attack.allies_within)))
            and any(
                granted.check()
                for granted in self.actor.abilities()
                if granted.input and matches(granted.input, attack.input)
            )
        )

    def end_turn(self, state: Literal["unaware", "circling"]) -> None:
        if self.attack:
            self.fight.tokens.give_back(self.actor.id)
        self.state, self.attack = state, None

    def close_in(self, target: Fighter, attack: Attack) -> None:
        fighter = self.fighter
        ready = target.has_on_screen(fighter.position) and not self.actor.has_tag(tags.ROOTED)
        if ready and fighter.distance_to(target) <= attack.range and fighter.can_see(target):
            fighter.pursue()
            self.actor.press(attack.input)
            self.actor.release(attack.input)
            self.state = "attacking"
        else:
            self.chase(target, ring=0, orbit=0)

    def circle(self, target: Fighter) -> None:
        settings, fighter = self.settings, self.fighter
        if self.actor.clock >= self.circle_until:
            self.circle_until = self.actor.clock + self.ticks_between(settings.circle_time)
            self.orbit = self.actor.choose("circling", (-1, -1, 0, 1, 1)) * settings.circle_pace
            self.depth = self.actor.random("circling")
        # A crowd spreads over a band wide enough to hold it, and does not all press toward one ring.
        crowd = len(self.fight.fighters) * _ELBOW_ROOM * fighter.radius * fighter.radius / pi
        ring = sqrt(settings.circle_range * settings.circle_range + self.depth * crowd)
        far_off = fighter.distance_to(target) > ring + settings.circle_range / 2
        self.chase(target, ring, 0 if far_off else self.orbit)

    def chase(self, target: Fighter, ring: float, orbit: float) -> None:
        chase(self.fighter, target, ring, orbit, self.interval, ranged=self.settings.ranged)

    def ticks_between(self, seconds: tuple[float, float]) -> int:
        least, most = seconds
        return self.world.ticks(least + (most - least) * self.actor.random("timing"))
