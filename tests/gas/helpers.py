"""Shorthands that the tests of `gas` share."""

import json

from gas import INFINITE, Ability, Attribute, AttributeSet, Behaviour, Effect, Modifier


class Stats(AttributeSet):
    """Unbounded, so that the arithmetic shows."""

    value = Attribute(100)
    other = Attribute(100)
    power = Attribute(10)
    mana = Attribute(100)


class Vitals(AttributeSet):
    max_health = Attribute(100, minimum=1)
    health = Attribute(100, minimum=0, maximum="max_health")
    damage = Attribute(meta=True)

    def after_execute(self, change):
        if change.attribute == "damage":
            self.actor.set_base("health", self.actor["health"] - self.actor["damage"])


class Stays(Behaviour):
    """Runs until something ends it."""

    def activate(self):
        pass


def instant(op="add", magnitude=10, attribute="value", name="instant", **options):
    return Effect(name, [Modifier(attribute, op, magnitude)], **options)


def lasting(op="add", magnitude=10, attribute="value", name="lasting", duration=INFINITE, **options):
    return Effect(name, [Modifier(attribute, op, magnitude)], duration=duration, **options)


def staying(name="stays", **options):
    return Ability(name, Stays, **options)


def start(actor, body, **options):
    """Runs `body` as the `activate` of a new ability, and returns the ability's handle."""
    granted = actor.grant(Ability("body", type("Body", (Behaviour,), {"activate": body}), **options))
    assert granted.activate()
    return granted


def until(world, seconds):
    world.advance(ticks=world.ticks(seconds) - world.tick)


def readings(actor, *times, attribute="value"):
    """The attribute's value at each of these times since the world began."""
    values = []
    for time in times:
        until(actor.world, time)
        values.append(actor[attribute])
    return values


def kinds(attempt):
    return [reason.kind for reason in attempt.reasons]


def text(world):
    """The saved state as JSON, in which 1 and 1.0 differ, and order counts."""
    return json.dumps(world.save(), allow_nan=False)
