"""Effects and abilities that use formulas, clocks and shields, for the property tests to mix in.

They need the attributes health and power, and bring a set of their own.
"""

from gas import (
    Ability,
    Attribute,
    AttributeSet,
    Behaviour,
    Container,
    Effect,
    Modifier,
    Stacking,
    formula_variable,
)

COMPUTED_FEATURES = {
    "a tick on a clock",
    "an expiry on a clock",
    "a cooldown on a clock",
    "a shield absorbs",
    "a formula follows",
    "a formula refuses an effect",
    "a formula refuses an ability",
    "a formula switches an effect",
    "a formula removes an effect",
    "a changed number",
}


class Guarded(AttributeSet):
    block = Attribute(0)
    fury = Attribute(0)
    zeal = Attribute(0)


class EndTurn(Behaviour):
    def activate(self):
        self.actor.advance_clock("Turn")
        self.end()


@formula_variable
def given(calculation):
    return calculation.value("Data.Given", 1)


def computed_effects(seconds, strength=1):
    """`given` must be among the library's code."""
    follows = f"{strength} * source.power + 100 * target.has('Venom') + 1000 * target.stacks('venom')"
    return [
        Guarded,
        Effect(
            "venom",
            [Modifier("health", "add", "-1 - random()")],
            duration=f"level + {strength}",
            period=1,
            tick_on_apply=False,
            clock="Turn",
            grants=["Venom"],
            stacking=Stacking(limit=3, duration="independent"),
        ),
        Effect(
            "barrier",
            [Modifier("block", "add", "2 * level + abs(source.power) / 10", absorbs="health")],
            duration=seconds * 2,
            stacking=Stacking(limit=2, expiry="drop_one"),
        ),
        Effect("fury", [Modifier("fury", "add", follows)], duration=f"{seconds} * (level + 1)"),
        Effect("zeal", [Modifier("zeal", "add", "given + random()")], seconds * 2),
        Effect("bold", duration=seconds * 3, grants=["Bold"], ongoing="target.block > 0"),
        Effect("calm", duration=seconds * 3, removed_when="target.stacks('venom') > 0"),
        Effect("prick", [Modifier("health", "add", "-level")], requires="target.block > 0"),
        Ability("end_turn", EndTurn),
        Ability(
            "brace",
            cost={"health": "1 + source.stacks('venom')"},
            cooldown="1 + source.has('Venom')",
            cooldown_clock="Turn",
            when="source.block < 2",
            containers={"Event": Container(["barrier"], "owner")},
        ),
    ]


def use_computed(target, source, pick):
    choice = pick(
        ["venom", "venom", "barrier", "fury", "fury", "zeal", "bold", "calm", "prick", *["other"] * 5]
    )
    if choice != "other":
        target.apply(choice, source, level=pick([1, 2]))
    elif (zeal := target.effects("zeal")) and pick([True, False]):
        zeal[0].set_values({"Data.Given": pick([10, 20])})
    else:
        pick([lambda: target.activate("brace"), lambda: target.advance_clock("Turn")])()


def check_computed(actor):
    """Each formula has the value that it would have if it were worked out afresh."""
    venom = actor.stack_count("venom")
    for step in actor.explain("fury").steps[1:]:
        read = {leaf.text: leaf.value for leaf in step.formula.leaves()}
        assert step.amount == step.formula.value
        assert (read["target.stacks('venom')"], read["target.has('Venom')"]) == (venom, bool(venom))
        if source := actor.world.find(step.source):
            assert read["source.power"] == source["power"]
    assert all(each.inhibited == (actor["block"] <= 0) for each in actor.effects("bold"))
    assert not (venom and actor.effects("calm"))
    assert all(step.amount > 0 for step in actor.explain("block").steps[1:]), "an empty shield has stayed"


def watch_computed(world):
    """A set that fills with those of `COMPUTED_FEATURES` that come about in a world."""
    seen = set()

    def hear(notice):
        kind, subject, detail, actor = notice.kind, notice.subject, notice.detail, world.find(notice.actor)
        reasons = detail.reasons if kind == "refused" else ()
        changed = subject if kind == "changed" else None
        found = {
            "a tick on a clock": kind == "executed" and detail.subject.startswith("venom"),
            "an expiry on a clock": (kind, subject, detail) == ("removed", "venom", "expired"),
            "a cooldown on a clock": any(reason.clock for reason in reasons),
            "a shield absorbs": kind == "absorbed",
            "a formula follows": changed == "fury" and abs(detail[1] - detail[0]) % 100 == 0,
            "a formula refuses an effect": (kind, subject) == ("resisted", "prick"),
            "a formula refuses an ability": any(reason.kind == "condition" for reason in reasons),
            "a formula switches an effect": (kind, subject, detail) == ("tagged", "Bold", False)
            and actor
            and actor.effects("bold"),
            "a formula removes an effect": (kind, subject, detail) == ("removed", "calm", "early")
            and actor
            and actor.has_tag("Venom"),
            "a changed number": changed == "zeal" and detail[1] >= 10,
        }
        seen.update(feature for feature, happened in found.items() if happened)

    world.observe(hear, "executed", "removed", "refused", "absorbed", "changed", "resisted", "tagged")
    return seen
