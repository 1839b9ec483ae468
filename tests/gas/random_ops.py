"""A world whose hooks and abilities do random things to it, drawn from the world's saved random streams."""

from contextlib import suppress

from gas import (
    INFINITE,
    INPUT_BLOCKED,
    Ability,
    AbilityGrant,
    AbilitySet,
    Attribute,
    AttributeSet,
    Behaviour,
    ChainError,
    Effect,
    EffectQuery,
    Execution,
    FromAttribute,
    Library,
    Modifier,
    Montage,
    Notify,
    Requirements,
    Section,
    Stacking,
    Trigger,
    Window,
    World,
)
from tests.gas.aimed_abilities import aimed_abilities, use_volley
from tests.gas.combined_effects import apply_combined, combined_effects
from tests.gas.computed_effects import Guarded, computed_effects, given, use_computed

TAGS = ["Wet", "Hot", "Hot.Very", INPUT_BLOCKED]
INPUTS = ["InputTag.Fire", "InputTag.MustBeHeld.Guard", "InputTag.Toggleable.Lock"]
FRAME = 1 / 60


class PlannedError(Exception):
    pass


class Body(AttributeSet):
    top = Attribute(100, minimum=1, maximum=500)
    health = Attribute(100, minimum=0, maximum="top", keep="ratio")
    power = Attribute(10, minimum=-99, maximum=99)
    damage = Attribute(meta=True)
    hits = 0

    def before_execute(self, change):
        change.magnitude = round(change.magnitude)
        do_random_op(self.actor, 0.1)

    def after_change(self, attribute, old, new):
        do_random_op(self.actor, 0.05)

    def after_execute(self, change):
        self.hits += 1
        if change.attribute == "damage":
            self.actor.set_base("health", self.actor["health"] - self.actor["damage"])


class Wings(AttributeSet):
    lift = Attribute(50, maximum="top")


class Busy(Behaviour):
    def activate(self):
        self.commit()
        self.add_cue("GameplayCue.Busy")
        self.play("dance", then=self.done, on_notify=self.stir, on_open=self.stir, on_close=self.stir)
        self.wait(ticks=7, then=self.stir, clock="world")
        self.wait_for_event("Event", self.stir, once=False)
        self.wait_for_tag("Wet", self.stir)
        self.wait_for_change(
            "health", self.stir, actor=self.actor.choose("rival", self.world.actors or [None])
        )
        self.stir()

    def stir(self, *_):
        do_random_op(self.actor, 0.3)

    def done(self, outcome):
        self.stir()
        self.end()

    def on_end(self, cancelled):
        self.stir()


class Mindful(Busy):
    """Keeps fields, among them actors that may have left."""

    met = []  # noqa: RUF012

    def stir(self, *_):
        self.met = [*self.met[-2:], self.actor.choose("met", self.world.actors or [self.actor])]
        super().stir()
        self.met[-1].apply("jab", source=self.actor)


def meddling_calculation(calc):
    calc.output("damage", "add", 1)
    do_random_op(calc.target, 0.2)


def library(strength=1):
    """Two strengths differ in numbers, times, tags, cues and what a set holds."""
    cues, span = [f"GameplayCue.Aura{strength}", "GameplayCue.Hum"], 9 * FRAME * strength
    power = FromAttribute("power", of="target")
    strike = Section(6, {"step": Notify(2, "Event.Step")}, {"blade": Window(1, 5, ["Hot"], cues[0])}, "rest")
    stun = {"cancels": ["Act"], "blocks": ["Act"], "grants": ["Stunned"]}
    entries = [
        Effect("jab", [Modifier("damage", "add", 2)], cues=cues),
        Effect("heal", [Modifier("health", "add", 30)], chance=0.7, removes=["Hot"]),
        Effect(
            "grow", [Modifier("top", "add", power)] * strength, duration=span, on_removal=["jab"], cues=cues
        ),
        Effect("lend", [Modifier("lift", "add", FromAttribute("top", snapshot=False))], duration=span * 2),
        Effect(
            "steam", [Modifier("power", "multiply", 1.1)], INFINITE, ongoing=Requirements(["Hot"]), cues=cues
        ),
        Effect(
            "soak", duration=span, grants=["Wet", f"Damp{strength}"], removed_when=Requirements(["Hot.Very"])
        ),
        Effect("stun", duration=4 * FRAME, **stun),
        Effect(
            "ward", duration=span, immune_to=[EffectQuery(tags=["Wet"])], ongoing=Requirements(ignore=["Hot"])
        ),
        Effect(
            "burn",
            [Modifier("damage", "add", 1)],
            duration=span,
            period=2.5 * FRAME * strength,
            executions=[Execution(meddling_calculation)],
            grants=["Hot"],
            ongoing=Requirements(ignore=["Wet"]),
            on_resume="tick",
            stacking=Stacking(limit=4 - strength, duration="independent", overflow=["stun"]),
            cues=cues,
        ),
        Effect(
            "gift",
            [Modifier("power", "add", 1, target=Requirements(["Wet"]))],
            duration=span,
            stacking=Stacking("source", 3, expiry="drop_one", at_limit=["heal"]),
            abilities=[AbilityGrant("echo", on_removal="finish"), AbilityGrant("glow")],
            ongoing=Requirements(ignore=["Stunned"]),
        ),
        Montage("dance", {"strike": strike, "rest": Section(3 * strength)}, rate=0.7),
        Ability(
            "swing", Mindful, tags=["Act"], cost={"health": 1}, cooldown=3 * FRAME * strength, retrigger=True
        ),
        Ability("guard", Busy, tags=["Act"], owns=["Guarding"], starts="while_held", group="replaceable"),
        Ability("echo", Mindful, triggers=[Trigger(event="Event.Shout")], instancing="per_execution"),
        Ability("glow", Busy, triggers=[Trigger(tag_present="Wet")], instancing="shared", blocks=["Act"]),
        AbilitySet(
            "kit",
            [
                AbilityGrant("swing", INPUTS[0]),
                AbilityGrant("guard", INPUTS[strength]),
                AbilityGrant("riposte"),
                AbilityGrant("volley"),
                AbilityGrant("brace"),
            ],
            ["steam"],
        ),
        AbilitySet("flight", [AbilityGrant("echo")] * strength, ["lend"], [Wings]),
    ]
    return Library(
        [
            Body,
            Wings,
            *combined_effects(span, strength),
            *computed_effects(span, strength),
            *aimed_abilities(span, strength),
            *entries,
        ],
        code=[given],
    )


LIBRARIES = library(1), library(2)
EFFECTS = [name for name in LIBRARIES[0].all(Effect) if "." not in name]


def populated(seed):
    world = World(seed, library=LIBRARIES[0])
    for _ in range(3):
        with suppress(PlannedError, ChainError):
            world.spawn(Body, Guarded).grant_set("kit")
    return world


def do_random_op(actor, chance):
    if not actor.removed and actor.random("do_random_op") < chance:
        act(actor)


def act(actor):
    def pick(options):
        return actor.choose("random_ops", options)

    def any_of(things, use):
        if things:
            use(pick(things))

    def fail():
        raise PlannedError

    def replace_target():
        if actor.random("despawn") < 0.3:
            world.spawn(Body, Guarded).grant_set("kit")
            world.despawn(target)

    def toggle_flight():
        held = target.owner
        target.owner = None
        if held:
            target.revoke(held)
        elif "lift" not in target.attributes:
            target.owner = target.grant_set("flight")

    world = actor.world
    target = pick(world.actors)
    pick(
        [
            *[lambda: target.apply(pick(EFFECTS), actor, level=pick([1, 2]))] * 6,
            lambda: any_of(target.effects(), lambda applied: applied.remove(pick([None, 1]))),
            lambda: any_of(target.effects(), lambda applied: applied.set_remaining(pick([0, 0.1]))),
            lambda: target.set_tag_count(pick(TAGS), pick([0, 0, 1])),
            *[lambda: apply_combined(target, actor, pick)] * 3,
            *[lambda: use_computed(target, actor, pick)] * 6,
            lambda: target.set_base("power", pick([5, 20])),
            lambda: any_of(target.abilities(), lambda granted: granted.activate(target=actor)),
            lambda: any_of(target.abilities(), lambda granted: granted.cancel()),
            lambda: target.playback and target.playback.jump(pick(["strike", "rest"])),
            lambda: target.playback and target.playback.set_rate(pick([0.5, 3])),
            lambda: target.press(pick(INPUTS), buffer=pick([0, 6])),
            lambda: target.release(pick(INPUTS)),
            lambda: target.send("Event.Shout", instigator=actor),
            *[lambda: use_volley(target, pick, set() if world.host is None else world.host)] * 3,
            lambda: target.pause(pick([1, 4])),
            *[toggle_flight, replace_target, fail],
        ]
    )()


def step(world):
    """One random call, and a tick."""
    with suppress(PlannedError, ChainError):
        act(world.actors[world.tick % len(world.actors)])
    with suppress(PlannedError, ChainError):
        world.advance(1)


def switch_library(world):
    with suppress(PlannedError, ChainError):
        world.use_library(LIBRARIES[world.library is LIBRARIES[0]])
