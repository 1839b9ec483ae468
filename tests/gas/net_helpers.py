"""A server and its clients, joined by a seeded link that every message crosses as JSON."""

import random

import msgspec

from gas import (
    INFINITE,
    INPUT_BLOCKED,
    Ability,
    Attribute,
    AttributeSet,
    Behaviour,
    Container,
    Effect,
    FromAttribute,
    Library,
    Modifier,
    Montage,
    Notify,
    Section,
    Trigger,
    Window,
    World,
)
from gas.net import Client, Report, Server, Update
from tests.gas.aimed_abilities import aimed_abilities
from tests.gas.combined_effects import combined_effects
from tests.gas.computed_effects import Guarded, computed_effects, given


class Mage(AttributeSet):
    health = Attribute(1000)
    mana = Attribute(100, minimum=0)
    power = Attribute(10)
    speed = Attribute(100)
    hurt = Attribute(meta=True)


class Cast(Behaviour):
    def activate(self):
        if self.commit():
            self.apply("glow")
            self.play("cast", then=self.end, on_notify=self.launch)
        else:
            self.end()

    def launch(self, _):
        if self.world.authority:
            self.world.spawn(Mage, owner="fireball")


class Hold(Behaviour):
    beats = 0

    def activate(self):
        self.beats = 0
        self.add_cue("GameplayCue.Hold")
        self.execute_cue("GameplayCue.Begin")
        self.apply("haste")
        self.every_tick(self.beat)
        self.wait(ticks=60, then=self.end)

    def beat(self):
        self.beats += 1


class Opener(Behaviour):
    def activate(self):
        if self.commit():
            self.wait(ticks=2, then=self.go_on)

    def go_on(self):
        self.actor.activate("finisher")
        self.end()


def on_owner(*effects):
    return {"Event.Cast": Container(effects, target="owner")}


CAST = Section(
    12, {"launch": Notify(6, cue="GameplayCue.Whoosh")}, {"hands": Window(0, 10, cue="GameplayCue.Hands")}
)
POLICIES = ("predicted", "local_only", "server_initiated", "server_only")
RULES = [
    Mage,
    Montage("cast", {"cast": CAST}),
    Effect(
        "glow",
        [Modifier("speed", "add", -20)],
        duration=1.5,
        grants=["State.Glow"],
        cues=["GameplayCue.Glow"],
    ),
    Effect("haste", [Modifier("speed", "multiply", 2)], duration=0.5),
    Effect("stun", duration=1.0, grants=["State.Stunned"], cues=["GameplayCue.Stars"]),
    Effect("aura", [Modifier("speed", "add", FromAttribute("power", of="source"))], duration=INFINITE),
    Effect("mend", [Modifier("health", "add", FromAttribute("power"))], cues=["GameplayCue.Mend"]),
    Effect("burn", [Modifier("health", "add", -5)], duration=1.0, period=0.25, cues=["GameplayCue.Burn"]),
    Ability(
        "fireball",
        Cast,
        cost={"mana": 30},
        cooldown=2.0,
        owns=["State.Casting"],
        blocked_by=["State.Stunned"],
    ),
    Ability("follow_up", requires=["State.Glow"], cost={"mana": 10}),
    Ability("opener", Opener, cost={"mana": 50}),
    Ability("meditate", Hold, owns=[INPUT_BLOCKED], blocked_by=["State.Stunned"]),
    Ability("beam", cost={"health": 1}, starts="while_held"),
    *combined_effects(0.5),
    *aimed_abilities(0.5),
    *computed_effects(0.5),
    Ability(
        "siphon", cost={"mana": 30}, containers={"Event": Container(["leech"], "owner", tags=["Damage.Ice"])}
    ),
    Ability("finisher", cost={"mana": 5}),
    Ability("spark", cooldown=0.25, containers=on_owner("mend")),
    Ability("kindle", containers=on_owner("burn")),
    Ability("scorch", containers={"Event.Cast": Container(["burn"])}),
    Ability("reward", triggers=[Trigger(event="Event.Won")], containers=on_owner("mend")),
    *(Ability(policy, Hold, owns=["State.Holding"], network=policy) for policy in POLICIES),
]
LIBRARY = Library(RULES, code=[given])


def spawn_mage(world):
    mage = world.spawn(Mage, Guarded)
    for ability in LIBRARY.all(Ability):
        mage.grant(ability, input=None if ability == "reward" else f"Input.{ability}")
    return mage


class Player:
    """`hero` is its actor on the server, and `own` the same actor on its client."""

    def __init__(self, game):
        self.hero = spawn_mage(game.world)
        self.connection = game.server.connect(self.hero)
        self.client = Client(World(library=LIBRARY))
        self.cues, self.up, self.down = [], [], []
        self.client.world.cues.on("GameplayCue", self.cues.append)

    @property
    def own(self):
        return self.client.actor

    def sees(self, actor):
        return self.client.world.find(actor.id)

    def heard(self, tag):
        return [cue.kind for cue in self.cues if cue.tag == f"GameplayCue.{tag}"]

    def statuses(self):
        return {prediction.key.ability: prediction.status for prediction in self.client.predictions}


class Game:
    """`latency` is the round trip in milliseconds. A `bad` link loses, repeats and reorders."""

    def __init__(self, latency=100, bad=False, seed=0, **options):
        self.world = World(seed, library=LIBRARY)
        self.server = Server(self.world, **options)
        self.ogre = self.world.spawn(Mage)
        self.delay, self.bad, self.cut, self.random = round(latency * 0.03), bad, False, random.Random(seed)
        self.players = []
        self.player = self.join()

    def join(self):
        self.players.append(player := Player(self))
        for _ in range(600):
            if player.own is None:
                self.run(1)
        assert player.own is not None, "the client never got its actor"
        self.run(30)
        return player

    def run(self, ticks):
        for _ in range(ticks):
            for player in self.players:
                self.send(player.up, player.client.tick())
                for report in self.arrivals(player.up, Report):
                    player.connection.receive(report)
            updates = self.server.tick()
            for player in self.players:
                if player.connection in updates:
                    self.send(player.down, updates[player.connection])
                player.client.receive(*self.arrivals(player.down, Update))

    def send(self, queue, message):
        copies = 0 if self.cut else self.random.choices((0, 1, 2), (1, 8, 1))[0] if self.bad else 1
        for _ in range(copies):
            jitter = self.random.randrange(5) if self.bad else 0
            queue.append((self.world.tick + self.delay + jitter, msgspec.json.encode(message)))

    def arrivals(self, queue, kind):
        due = [data for tick, data in queue if tick <= self.world.tick]
        queue[:] = [each for each in queue if each[0] > self.world.tick]
        return [msgspec.json.decode(data, type=kind) for data in due]


def public(actor):
    """What every client may know of an actor."""
    values = {name: (actor.base(name), value) for name, value in actor.attributes.items()}
    tags = {tag: actor.tag_count(tag) for tag in actor.tags}
    return values, tags, sorted((cue.tag, cue.stacks) for cue in actor.cues())


def changes(actor, attribute):
    heard = []
    actor.on_change(attribute, lambda _, new: heard.append(new))
    return heard
