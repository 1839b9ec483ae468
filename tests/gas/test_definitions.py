import re
from math import inf, nan
from typing import Annotated

import pytest
from msgspec import Meta

from gas import (
    Ability,
    Attribute,
    AttributeSet,
    Curve,
    Definition,
    DefinitionError,
    Effect,
    FromAttribute,
    Library,
    Modifier,
    Montage,
    Requirements,
    Section,
    Stacking,
    Trigger,
    Window,
    World,
)
from tests.gas.helpers import Stats, instant, lasting


class Paint(Definition, frozen=True):
    colour: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$", examples=["#ff8800"])] = "#000000"
    shades: Annotated[list[Annotated[str, Meta(pattern="^[a-z]+$")]], Meta(max_length=2)] = ()


def attribute_set(**attributes):
    return type("Set", (AttributeSet,), attributes)


@pytest.mark.parametrize(
    ("define", "message"),
    [
        (lambda: Modifier("value", "mutiply", 2), "op: unknown choice 'mutiply'; did you mean 'multiply'?"),
        (lambda: Modifier("value", "*", 2), "choose from 'add', "),
        (lambda: Modifier("value", "add", nan), "magnitude: must be a finite number"),
        (lambda: Modifier("value", "add", True), "magnitude: must be a number"),
        (lambda: FromAttribute("power", of="sorce"), "did you mean 'source'?"),
        (lambda: Attribute(inf), "default: must be a finite number"),
        (lambda: Attribute(minimum=2, maximum=1), "swap them"),
        (lambda: Attribute(5, meta=True), "rests at 0"),
        (lambda: Attribute(keep="ratio"), "needs a maximum that is another attribute"),
        (lambda: lasting(duration=-1), "duration: must not be negative; for no end use 'infinite'"),
        (lambda: lasting(duration=[1, -1]), "duration: must not be negative"),
        (lambda: lasting(duration=inf), "duration: must be a finite number"),
        (lambda: lasting(period=0), "period: must be at least 0.001"),
        (lambda: lasting(chance=2), "chance: must be at most 1"),
        (lambda: lasting(grants="State.Hot"), "grants: must be a list"),
        (lambda: lasting(cues=["Hit"]), "such as 'GameplayCue.Hit'"),
        (lambda: lasting(grants=["A.B"], ongoing=Requirements(ignore=["A"])), "off and on for ever"),
        (lambda: instant(stacking=Stacking()), "an instant effect cannot use stacking; give it a duration"),
        (lambda: instant(grants=["A"]), "an instant effect cannot use grants"),
        (lambda: instant(period=1), "an instant effect cannot use period"),
        (lambda: Stacking(consume=True), "needs a limit"),
        (lambda: Curve("c", [(2, 0), (1, 0)]), "with x rising"),
        (lambda: Ability("a", cooldown=Effect("rest", duration=1)), "'rest' grants no tag"),
        (lambda: Ability("a", cost=lasting()), "a cost is an instant effect"),
        (lambda: Ability("a", cost={"mana": -5}), "without a minus"),
        (lambda: Ability("a", group="replaceable", cancellable=False), "must stay cancellable"),
        (lambda: Trigger(), "give exactly one"),
        (lambda: Section(5, windows={"w": Window(1, 9)}), "windows.w.end: is after the section's end"),
        (lambda: Montage("m", {"start": Section(5, next="strat")}), "did you mean 'start'?"),
        (lambda: attribute_set(a=Attribute(maximum="b"), b=Attribute(minimum="a")), "a → b → a"),
        (lambda: attribute_set(actor=Attribute()), "rename the attribute"),
        (
            lambda: World().spawn(attribute_set(hp=Attribute(maximum="max_helth"))),
            "did you mean 'max_health'?",
        ),
        (lambda: World().spawn(Stats).apply(instant(attribute="powr")), "did you mean 'power'?"),
        (lambda: Library([Effect("a", also=["b"]), Effect("b", also=["a"])]), "for ever: a → b → a"),
        (lambda: Library([Effect("a"), Effect("a", duration=1)]), "is defined twice"),
        (lambda: Library([lasting(duration="infinit")]), "did you mean 'infinite'?"),
        (lambda: Library([Ability("a", print)]), "must be a subclass of Behaviour"),
        (lambda: Paint("red"), "colour: must be written like '#ff8800', not 'red'"),
        (lambda: Paint(shades=["A"]), "shades.0: must match the pattern"),
        (lambda: Paint(shades=["a"] * 3), "takes at most 2"),
    ],
)
def test_a_mistake_says_what_to_change(define, message):
    with pytest.raises(DefinitionError, match=re.escape(message)):
        define()


def test_definitions_are_frozen_and_equal_by_value():
    tags = ["A"]
    effect = lasting("add", 1, grants=tags)
    tags.append("B")
    assert {effect} == {lasting("add", 1.0, grants=("A",))}
    with pytest.raises(AttributeError):
        effect.duration = 3
    with pytest.raises(DefinitionError):
        effect.replace(duration=-1)
