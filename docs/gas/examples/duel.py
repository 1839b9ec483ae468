"""A real-time duel on a line, between a predicting client and the server's own mage. Both are bots.

The client's casts and blinks take effect at once. When its rival blinks out of range just before a bolt,
the server refuses the target, and the client gets its mana back.

    python duel.py [--fast]
"""

import argparse
import time
from collections import deque
from collections.abc import Sequence

from gas import (
    INFINITE,
    Ability,
    AbilityGrant,
    AbilitySet,
    AbilitySystem,
    Attribute,
    AttributeSet,
    Behaviour,
    Container,
    Cue,
    CuePolicy,
    Effect,
    Library,
    Modifier,
    TargetData,
    Targeting,
    World,
)
from gas.net import Client, Report, Server, Update

ARENA, BOLT_RANGE, BLINK_RANGE = 30, 8, 6
LATENCY_TICKS, MAX_SECONDS = 6, 60


class Mage(AttributeSet):
    health = Attribute(100, minimum=0)
    mana = Attribute(60, minimum=0, maximum=60)
    x = Attribute(0, minimum=0, maximum=ARENA)


class Blink(Behaviour):
    def activate(self) -> None:
        self.wait_for_target(self.jump)

    def jump(self, target: TargetData) -> None:
        if self.commit():
            self.actor.set_base("x", target.location[0])
        self.end()


def in_blink_range(blink: Behaviour, target: TargetData) -> str | None:
    return "it is too far" if abs(target.location[0] - blink.actor["x"]) > BLINK_RANGE else None


def in_bolt_range(bolt: Behaviour, target: TargetData) -> str | None:
    return "it is out of range" if abs(target.actors[0]["x"] - bolt.actor["x"]) > BOLT_RANGE else None


RULES = Library(
    [
        Mage,
        Effect("focus", [Modifier("mana", "add", 5)], duration=INFINITE, period=0.5),
        Effect("shock", [Modifier("health", "add", -20)], cues=["GameplayCue.Hit"]),
        Effect(
            "momentum",
            shortens={"State.Cooldown.Blink": 0.5},
            cues=["GameplayCue.Cast"],
            cue_needs_change=False,
        ),
        Ability(
            "bolt",
            cost={"mana": 20},
            cooldown=0.8,
            targeting=Targeting(max_actors=1, test=in_bolt_range),
            containers={"Event.Hit": Container(["shock"]), "Event.Cast": Container(["momentum"], "owner")},
        ),
        Ability(
            "blink", Blink, cooldown=3, charges=2, targeting=Targeting(area=[(0, ARENA)], test=in_blink_range)
        ),
        AbilitySet("spells", [AbilityGrant("bolt"), AbilityGrant("blink")], ["focus"]),
        CuePolicy("casts", "GameplayCue.Cast", "undoable"),
    ]
)


def cast(
    player: Client | AbilitySystem, spell: str, *actors: AbilitySystem, at: Sequence[float] = ()
) -> None:
    """A client is played just as an actor is."""
    if player.activate(spell) and not player.confirm_target(*actors, location=at):
        player.cancel_targeting()


def chase(client: Client, me: AbilitySystem, rival: AbilitySystem) -> None:
    gap = rival["x"] - me["x"]
    if abs(gap) > BOLT_RANGE:
        cast(client, "blink", at=[me["x"] + max(-BLINK_RANGE, min(gap, BLINK_RANGE))])
    else:
        cast(client, "bolt", rival)


def hit_and_run(me: AbilitySystem, rival: AbilitySystem) -> None:
    if abs(rival["x"] - me["x"]) > BOLT_RANGE:
        return
    if me.random("attack") < 0.03:
        cast(me, "bolt", rival)
    if rival.abilities("bolt")[0].cooldown_remaining < 0.25:
        away = BLINK_RANGE if me["x"] > rival["x"] else -BLINK_RANGE
        cast(me, "blink", at=[me["x"] + away])


class Duel:
    """A server with two mages, and a client that plays one of them."""

    def __init__(self, seed: int = 1) -> None:
        self.world = World(seed, library=RULES)
        self.hero, self.rival = (self.world.spawn(Mage, x=x) for x in (2, 14))
        for mage in self.world.actors:
            mage.grant_set("spells")
        self.server = Server(self.world)
        self.connection = self.server.connect(self.hero)
        self.client = Client(World(library=RULES))
        self.client.world.cues.on("GameplayCue", self.show)
        # These stand in for a network: each message arrives some ticks after it is sent.
        self.up: deque[Report[None] | None] = deque([None] * LATENCY_TICKS)
        self.down: deque[Update | None] = deque([None] * LATENCY_TICKS)

    @property
    def over(self) -> bool:
        return self.world.time >= MAX_SECONDS or not (self.hero["health"] and self.rival["health"])

    def show(self, cue: Cue) -> None:
        who = "hero" if cue.target == self.hero.id else "rival"
        if cue.kind == "undone":
            what = "fizzles, for the server has refused the bolt"
        else:
            what = "is hit" if cue.tag == "GameplayCue.Hit" else "casts"
        print(f"{self.client.world.time:5.2f} s  the {who} {what}")

    def think(self) -> None:
        client = self.client
        if client.actor and (rival := client.world.find(self.rival.id)):
            chase(client, client.actor, rival)
        hit_and_run(self.rival, self.hero)

    def tick(self) -> None:
        self.up.append(self.client.tick())
        if report := self.up.popleft():
            self.connection.receive(report)
        self.down.append(self.server.tick().get(self.connection))
        if update := self.down.popleft():
            self.client.receive(update)

    def play(self, *, fast: bool) -> None:
        """Goes on for half a second after the end, so that the client hears of it."""
        began, ticks_left = time.monotonic(), self.world.ticks(0.5)
        while ticks_left:
            if self.over:
                ticks_left -= 1
            else:
                self.think()
            self.tick()
            if not fast:
                time.sleep(max(began + self.world.time - time.monotonic(), 0))
        print(f"Health: hero {self.hero['health']:g}, rival {self.rival['health']:g}.")
        print(f"The server rejected {self.client.rejected} of {self.client.predicted} predictions.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A duel with a predicting client.")
    parser.add_argument("--fast", action="store_true", help="do not wait for the clock")
    Duel().play(fast=parser.parse_args().fast)
