import pytest

from gas import (
    INFINITE,
    Ability,
    Conditional,
    Container,
    Effect,
    EffectQuery,
    Execution,
    Library,
    UnknownNameError,
    World,
)
from tests.gas.helpers import Stats, instant, lasting

HIT = instant("add", -10, name="hit")
WARD = Effect("ward", duration=INFINITE, immune_to=[EffectQuery(asset_tags=["Damage.Fire"])])


def test_immunity_sees_them_and_sends_a_notice(world, hero, ogre):
    ogre.apply(WARD)
    plain, trace = hero.spec(HIT), world.trace("immune")
    assert ogre.apply(plain.with_tags("Damage.Fire.Lava")).refusal.gate == "immunity"
    assert ogre.apply(plain)
    assert ogre.apply(plain.with_tags("Damage.Ice"))
    assert [(each.actor, each.subject, each.detail) for each in trace] == [(ogre.id, "hit", "ward")]


def test_queries_and_removes_see_them_after_a_restore_and_the_target_does_not_hold_them(world, hero):
    cursed, plain = hero.apply(hero.spec(lasting()).with_tags("Curse")), hero.apply(lasting())
    world.restore(world.save())
    assert hero.effects(EffectQuery(tags=["Curse"])) == [cursed]
    assert not hero.has_tag("Curse")
    hero.apply(Effect("cleanse", removes=["Curse"]))
    assert hero.effects() == [plain]


def test_calculations_and_cues_see_them(hero, ogre, cues):
    def double_fire(calculation):
        calculation.output("value", "add", -20 if "Damage.Fire" in calculation.spec.tags else -10)

    hit = Effect("hit", executions=[Execution(double_fire)], cues=["GameplayCue.Hit"])
    ogre.apply(hero.spec(hit).with_tags("Damage.Fire").with_tags("Critical"))
    assert (ogre["value"], list(cues[0].source_tags)) == (80, ["Critical", "Damage.Fire"])


def test_a_follow_up_has_them_as_source_tags_only(hero, ogre):
    ogre.apply(
        hero.spec(HIT.replace(also=[Conditional(lasting(), ["Damage.Fire"])])).with_tags("Damage.Fire")
    )
    (follow_up,) = ogre.effects()
    assert (list(follow_up.spec.source_tags), list(follow_up.spec.tags)) == (["Damage.Fire"], [])


@pytest.mark.parametrize(("tag", "value"), [("Damage.Fire", 100), ("Damage.Ice", 90)])
def test_a_container_adds_them(hero, ogre, tag, value):
    ogre.apply(WARD)
    hero.grant(Ability("bolt", containers={"Event.Cast": Container([HIT], tags=[tag])})).activate(target=ogre)
    assert ogre["value"] == value


def test_an_undeclared_one_is_an_error():
    hero = World(library=Library([Stats, HIT], tags=["Damage.Fire"])).spawn(Stats)
    with pytest.raises(UnknownNameError, match=r"Damage\.Fire"):
        hero.apply(hero.spec("hit").with_tags("Damage.Fier"))
    assert hero["value"] == 100
