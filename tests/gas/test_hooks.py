import pytest

from gas import (
    Effect,
    GasError,
    Modifier,
)
from tests.gas.helpers import Stats, instant, lasting

BASE_WRITE = ["before_base_change", "before_change", "after_change", "listener", "after_base_change"]


@pytest.mark.parametrize(
    ("action", "calls"),
    [
        (lambda actor: actor.apply(instant()), ["before_execute", *BASE_WRITE, "after_execute"]),
        (lambda actor: actor.set_base("value", 1), BASE_WRITE),
        (lambda actor: actor.apply(lasting()), ["before_change", "after_change", "listener"]),
        (lambda actor: actor.apply(lasting("add", 0)), ["before_change", "after_change"]),
    ],
)
def test_hooks_run_in_order_and_listeners_hear_only_real_changes(world, action, calls):
    log = []
    names = {"before_execute", "after_execute", *BASE_WRITE} - {"listener"}
    hooks = {name: lambda self, *args, name=name: log.append(name) for name in names}
    actor = world.spawn(type("Logged", (Stats,), hooks))
    actor.on_change("value", lambda old, new: log.append("listener"))
    action(actor)
    assert log == calls


def test_before_execute_edits_or_vetoes_one_modifier(world):
    class Guarded(Stats):
        def before_execute(self, change):
            change.magnitude /= 2
            if change.attribute == "mana":
                change.veto()

    actor = world.spawn(Guarded)
    actor.apply(Effect("e", [Modifier("mana", "add", -10), Modifier("value", "add", -10)]))
    assert (actor["mana"], actor["value"]) == (100, 95)


def capped(limit):
    return type("Capped", (Stats,), {"before_change": lambda self, attribute, value: min(value, limit)})


def test_a_clamp_in_before_change_spares_the_modifiers(world):
    actor = world.spawn(capped(99))
    actor.set_base("value", 1)
    assert [actor.apply(lasting("add", 80)) and actor["value"] for _ in range(2)] == [81, 99]
    actor.remove(actor.effects()[0])
    assert actor["value"] == 81


def test_a_clamp_in_before_change_spares_the_base(world):
    actor = world.spawn(capped(100))
    actor.set_base("value", 90)
    seen = [actor.apply(instant("add", n)) and (actor.base("value"), actor["value"]) for n in (50, -20)]
    assert seen == [(140, 100), (120, 100)]


@pytest.mark.parametrize(
    "hook",
    [
        {"before_execute": lambda self, change: setattr(change, "magnitude", float("nan"))},
        {"before_base_change": lambda self, attribute, value: float("nan")},
        {"before_change": lambda self, attribute, value: float("inf")},
    ],
)
def test_a_hook_cannot_store_what_is_not_a_number(world, hook):
    actor = world.spawn(type("Faulty", (Stats,), hook))
    with pytest.raises(GasError, match="must be a finite number"):
        actor.apply(instant())
    assert actor["value"] == 110
