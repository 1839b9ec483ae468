"""A user's program, with every type that gas hands to it pinned down. It must pass `mypy --strict`."""

from collections.abc import Iterable
from typing import assert_type

from gas import (
    Ability,
    AbilityGrant,
    AbilitySystem,
    Applied,
    Attempt,
    Attribute,
    AttributeSet,
    Behaviour,
    Calculation,
    Change,
    Conditional,
    Definition,
    Effect,
    EffectEvent,
    Event,
    Execution,
    Granted,
    Library,
    Modifier,
    Playback,
    Problem,
    Spec,
    Stacking,
    TargetData,
    Targeting,
    Task,
    World,
)


class Stats(AttributeSet):
    health = Attribute(100, minimum=0)

    def after_execute(self, change: Change) -> None:
        assert_type(self.actor, AbilitySystem)
        assert_type(change.target, AbilitySystem)
        assert_type(change.source, AbilitySystem | None)
        assert_type(change.spec, Spec)


class Goblin(Stats):
    health = 30


class Reach(Definition, frozen=True):
    def check_against(self, library: Library) -> Iterable[Problem]:
        return ()


def wound(calculation: Calculation) -> None:
    assert_type(calculation.target, AbilitySystem)
    assert_type(calculation.source, AbilitySystem | None)
    calculation.output("health", "add", -10)


class Pause(Task):
    def start(self) -> None:
        assert_type(self.actor, AbilitySystem)
        self.listen_for_change("health", self.actor)


class Strike(Behaviour):
    def activate(self) -> None:
        assert_type(self.actor, AbilitySystem)
        assert_type(self.world, World)
        self.run(Pause())
        if (event := assert_type(self.event, Event | None)) and event.target:
            applied = self.apply(Effect("wound", executions=[Execution(wound)]), event.target)
            assert_type(applied, Applied)
            assert_type(applied.target, AbilitySystem)
        self.end()


world = World()
hero, goblin = world.spawn(Stats), world.spawn(Goblin)
strike = hero.grant(Ability("strike", Strike))
assert strike.activate(target=goblin)
assert goblin["health"] == 20

hero.apply(Effect("frenzy", duration=1, abilities=[AbilityGrant(strike.ability)]))
assert_type(hero.abilities(), list[Granted])
assert_type(strike.actor, AbilitySystem)
assert_type(strike.behaviour, Behaviour | None)
assert_type(hero.world, World)
assert_type(hero.playback, Playback | None)
assert_type(goblin.attribute_set(Goblin), Goblin)
assert_type(world.actors, list[AbilitySystem])
assert_type(world.find(1), AbilitySystem | None)
assert_type(world.restore_actor(world.save_actor(hero)), AbilitySystem)


def combine(actor: AbilitySystem) -> None:
    haste = Effect("haste", [Modifier("health", "add", 5, strongest_of="haste")], 1)
    drain = Effect(
        "drain",
        duration=3,
        period=[1, 0.5],
        stacking=Stacking(limit=[3, 5], per_application=2, lower_level="keep"),
        children=[haste, Conditional(haste, to="source")],
        events=[EffectEvent("Event.Drained", on="period", to="source")],
    )
    assert_type(actor.spec(drain).with_tags("Damage.Fire"), Spec)


class Aim(Behaviour):
    def activate(self) -> None:
        self.wait_for_target(self.fire, on_cancel=self.end)

    def fire(self, target: TargetData) -> None:
        assert_type(target.actors[0], AbilitySystem)
        assert_type(target.location[0], float)
        assert_type(self.describe_activation().id, int)


aim = hero.grant(Ability("aim", Aim, cooldown=1, charges=2, targeting=Targeting(1, [(0, 9)])))
assert aim.activate()
assert assert_type(hero.targeting, Granted | None) == aim
assert assert_type(hero.confirm_target(goblin, location=[3]), Attempt)
assert_type(aim.charges, int)
hero.cancel_abilities(except_for=[aim, "Passive"])
