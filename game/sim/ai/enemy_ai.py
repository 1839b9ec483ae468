"""An enemy's or ally's state machine. It wakes a few times a second; in between, its steering carries it."""

from typing import Literal

from game.sim import tags
from game.sim.ai.attack_choice import can_begin, claim_attack
from game.sim.ai.perception import find_target, notices
from game.sim.ai.settings import AISettings, Attack
from game.sim.ai.steering import chase, waiting_distance
from game.sim.behaviours.base import FighterBehaviour
from game.sim.state.fighter import Fighter


class EnemyAI(FighterBehaviour):
    """Each decision perceives a target, chooses an attack if it is its turn, and moves."""

    settings: AISettings

    state: Literal["unaware", "circling", "closing", "attacking"] = "unaware"
    attack: Attack | None = None
    until = 0
    """The end of its rest while circling, and of its patience while closing."""
    circle_until = 0
    orbit = 0.0
    depth = 0.0
    """Its place in the band that a crowd waits in, from 0 at the front to 1 at the back."""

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
        target = self.perceive(fighter)
        fighter.set_target(target)
        if target is None:
            self.end_turn("unaware")
            fighter.pursue()
        elif not (self.state == "attacking" and self.actor.has_tag(tags.ATTACKING)):
            self.choose(fighter, target)
            self.move(fighter, target)
        self.wait(ticks=self.interval, then=self.decide)

    def perceive(self, fighter: Fighter) -> Fighter | None:
        target = find_target(fighter, committed=self.attack is not None)
        if target and self.state == "unaware" and not notices(fighter, target, self.settings.notice_range):
            return None
        return target

    def choose(self, fighter: Fighter, target: Fighter) -> None:
        actor, settings = self.actor, self.settings
        now = actor.clock
        if self.state in ("unaware", "attacking") or (self.state == "closing" and now >= self.until):
            self.end_turn("circling")
            self.until = now + self.ticks_between(settings.rest)
        eager = now >= self.until or actor.has_tag(tags.PROVOKED)
        may_attack = self.state == "circling" and eager and not actor.has_tag(tags.ROOTED)
        if may_attack and (attack := claim_attack(fighter, target, settings)):
            self.state, self.attack, self.until = "closing", attack, now + self.world.ticks(settings.patience)

    def move(self, fighter: Fighter, target: Fighter) -> None:
        if self.attack is None:
            self.circle(fighter, target)
        elif can_begin(fighter, self.attack, target):
            input = self.attack.input
            fighter.pursue()
            self.actor.press(input)
            self.actor.release(input)
            self.state = "attacking"
        else:
            chase(fighter, target, 0, 0, self.interval, ranged=self.settings.ranged)

    def circle(self, fighter: Fighter, target: Fighter) -> None:
        actor, settings = self.actor, self.settings
        if actor.clock >= self.circle_until:
            self.circle_until = actor.clock + self.ticks_between(settings.circle_time)
            self.orbit = actor.choose("circling", (-1, -1, 0, 1, 1)) * settings.circle_pace
            self.depth = actor.random("circling")
        ring = waiting_distance(fighter, settings.circle_range, self.depth)
        far_off = fighter.distance_to(target) > ring + settings.circle_range / 2
        chase(fighter, target, ring, 0 if far_off else self.orbit, settings.interval, ranged=settings.ranged)

    def end_turn(self, state: Literal["unaware", "circling"]) -> None:
        if self.attack:
            self.fight.tokens.give_back(self.actor.id)
        self.state, self.attack = state, None

    @property
    def interval(self) -> int:
        return self.settings.alert_interval if self.attack else self.settings.interval

    def ticks_between(self, seconds: tuple[float, float]) -> int:
        least, most = seconds
        return self.world.ticks(least + (most - least) * self.actor.random("timing"))
