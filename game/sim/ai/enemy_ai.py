"""An enemy's or ally's state machine. It wakes a few times a second; in between, its steering carries it."""

from math import ceil
from typing import Literal

from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.ai.attack_choice import can_begin, claim_attack, ready_ability
from game.sim.ai.hiding import find_cover, orbit_behind
from game.sim.ai.perception import find_target, nearest_in_sight, notices
from game.sim.ai.positioning import flanking_course, waiting_distance
from game.sim.ai.settings import AISettings, Attack
from game.sim.ai.steering import chase
from game.sim.behaviours.base import FighterBehaviour
from game.sim.entities.wind_up import WindUp
from game.sim.forecast.attacks import soonest_attack
from game.sim.forecast.moves import wind_up_for
from game.sim.scripts.casting import is_true
from game.sim.state.fighter import Fighter, fighter_of
from gas import Event
from gas.schema import matches

_TICKS_BETWEEN_LOOKS = 2


class EnemyAI(FighterBehaviour):
    """Each decision perceives a target, chooses an attack if it is its turn, and moves."""

    settings: AISettings

    state: Literal["unaware", "circling", "closing", "winding up", "attacking"] = "unaware"
    attack: Attack | None = None
    until = 0
    """The end of its rest while circling, and of its patience while closing."""
    circle_until = 0
    orbit = 0.0
    depth = 0.0
    """Its place in the band that a crowd waits in, from 0 at the front to 1 at the back."""
    held: str | None = None
    """The input that it is holding down."""
    held_until = 0
    alert_from = 0
    """When it next looks out for an attack, having noticed the last."""

    def activate(self) -> None:
        self.state, self.attack = "unaware", None
        # Staggered, so that a crowd does not all decide on the same tick.
        self.wait(ticks=1 + self.actor.id % self.settings.interval, then=self.decide)
        events = dict.fromkeys(each.event.lower() for each in self.settings.responses)
        for event in events:
            if not any(matches(event, other) for other in events if other != event):
                self.wait_for_event(event, self.respond, once=False)
        if any(matches(tags.INCOMING_ATTACK, event) for event in events):
            self.every_tick(self.look_out, ticks=_TICKS_BETWEEN_LOOKS)

    def on_end(self, cancelled: bool) -> None:
        self.let_go()
        self.stop_winding_up()
        self.fight.tokens.give_back(self.actor.id)
        self.fighter.set_target(None)
        self.fighter.pursue()

    def decide(self) -> None:
        fighter = self.fighter
        if not fighter.alive:  # Death cancels only a mind that has the tag Ability.Mind.
            self.end()
            return
        if self.state == "winding up":
            self.keep_winding_up(fighter)
            return
        target = self.perceive(fighter)
        fighter.set_target(target)
        if target is None:
            self.end_turn("unaware")
            fighter.pursue()
        elif not (self.state == "attacking" and (self.held or self.actor.has_tag(tags.ATTACKING))):
            self.choose(fighter, target)
            self.move(fighter, target)
        self.wait(ticks=self.interval, then=self.decide)

    def perceive(self, fighter: Fighter) -> Fighter | None:
        if self.settings.stationary:
            return nearest_in_sight(fighter, self.settings.notice_range)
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
        if self.attack and self.may_flank() and (course := flanking_course(fighter, target, self.attack)):
            chase(fighter, target, *course, self.interval, ranged=False)
        elif self.attack and can_begin(fighter, self.attack, target):
            fighter.pursue()
            self.begin(fighter, self.attack, target)
        elif self.settings.stationary:
            fighter.pursue()
        elif self.attack is None:
            self.circle(fighter, target)
        else:
            chase(fighter, target, 0, 0, self.interval, ranged=self.settings.ranged)

    def may_flank(self) -> bool:
        settings, ticks = self.settings, self.world.ticks
        spent = self.actor.clock - (self.until - ticks(settings.patience))
        allowed = min(self.fight.rules.combat.spacing.flank_time, settings.patience / 2)
        return spent < ticks(allowed) and not (settings.ranged or settings.stationary)

    def begin(self, fighter: Fighter, attack: Attack, target: Fighter) -> None:
        run, least = self.fight, self.world.ticks(self.settings.wind_up)
        granted = ready_ability(fighter, attack.input) if fighter.is_enemy else None
        wind_up = granted and wind_up_for(fighter, granted.ability.name, target, least)
        if wind_up:
            run.entities.add(run, wind_up)
            self.state = "winding up"
            if not wind_up.tracks:
                fighter.face(fighter.direction_to(target))
                fighter.set_target(None)
        else:
            self.press(attack.input, attack.hold)
            self.state = "attacking"

    def keep_winding_up(self, fighter: Fighter) -> None:
        """A flinch or a stun cuts it short, as it would a montage."""
        run, wind_up = self.fight, self.wind_up()
        if wind_up and not self.actor.has_tag(tags.ROOTED):
            if run.tick < wind_up.due:
                self.wait(ticks=min(self.interval, wind_up.due - run.tick), then=self.decide)
                return
            fighter.set_target(run.fighters.get(wind_up.target))
            # A press would count a tick later, after it has turned away from the ground that it marked.
            for granted in self.actor.abilities(wind_up.ability)[:1]:
                self.actor.activate(granted)
        self.stop_winding_up()
        self.wait(ticks=self.interval, then=self.decide)

    def wind_up(self) -> WindUp | None:
        return next((each for each in self.fight.entities.of(WindUp) if each.owner == self.actor.id), None)

    def stop_winding_up(self) -> None:
        if self.state == "winding up":
            self.state = "attacking"
            if wind_up := self.wind_up():
                self.fight.entities.remove(wind_up)

    def press(self, input: str, hold: float) -> None:
        if self.held != input:
            self.let_go()
        self.actor.press(input)
        if ticks := self.world.ticks(hold):
            self.held, self.held_until = input, self.actor.clock + ticks
            self.wait(ticks=ticks, then=self.let_go_if_due)
        else:
            self.actor.release(input)

    def let_go_if_due(self) -> None:
        if self.actor.clock >= self.held_until:
            self.let_go()

    def let_go(self) -> None:
        if self.held:
            self.actor.release(self.held)
            self.held = None

    def look_out(self) -> None:
        actor = self.actor
        if actor.clock < self.alert_from:
            return
        if coming := soonest_attack(self.fighter, self.world.ticks(self.settings.foresight)):
            self.alert_from = actor.clock + ceil(coming.ticks + coming.lasts) + 1
            attacker = self.fight.fighters.get(coming.owner)
            seconds = coming.ticks / TICK_RATE
            actor.send(tags.INCOMING_ATTACK, instigator=attacker and attacker.system, magnitude=seconds)

    def respond(self, event: Event) -> None:
        fighter = self.fighter
        parties = (each for each in (event.target, event.instigator) if each and each is not self.actor)
        other = fighter_of(next(parties, None))
        for response in self.settings.responses:
            could = matches(event.tag, response.event) and (
                self.held == response.input or ready_ability(fighter, response.input)
            )
            if could and fighter.alive and is_true(response.when, fighter, other, event.magnitude or 0.0):
                self.stop_winding_up()
                if other:
                    fighter.face(fighter.direction_to(other))
                self.press(response.input, response.hold)
                return

    def circle(self, fighter: Fighter, target: Fighter) -> None:
        actor, settings = self.actor, self.settings
        if settings.hide_range and (cover := find_cover(fighter, settings.notice_range)):
            orbit = orbit_behind(fighter, cover, target) * settings.circle_pace
            chase(fighter, target, settings.hide_range, orbit, settings.interval, ranged=True)
            return
        if (now := actor.clock) >= self.circle_until:
            self.circle_until = now + self.ticks_between(settings.circle_time)
            self.orbit = actor.choose("circling", (-1, -1, 0, 1, 1)) * settings.circle_pace
            self.depth = actor.random("circling")
        ring = waiting_distance(fighter, target, settings, self.depth)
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
