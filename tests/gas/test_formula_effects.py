"""Formulas as the magnitudes, durations and conditions of effects."""

import json
import pickle
from math import floor
from typing import Annotated

import pytest

from gas import (
    INFINITE,
    Ability,
    Curve,
    DefinitionError,
    Effect,
    Entry,
    FromFormula,
    GasError,
    Library,
    Modifier,
    Requirements,
    Stacking,
    World,
    formula_function,
    formula_subject,
    formula_variable,
)
from gas.schema import Documents, FormulaScope, formula
from tests.gas.helpers import Stats, Vitals, instant, kinds, lasting, text

POISON = Effect("poison", duration=1, stacking=Stacking(expiry="drop_one"))


def load_text(toml, **options):
    documents = Documents()
    documents.add("rules.toml", toml)
    return documents.library(code=[Stats, *options.pop("code", ())], **options)


def test_a_formula_follows_the_attributes_of_source_and_target(world, hero, ogre):
    ogre.apply(lasting("add", "-source.power / 2 + target.other * level"), source=hero, level=2)
    assert ogre["value"] == 295
    hero.set_base("power", 30)
    ogre.set_base("other", 0)
    assert ogre["value"] == 85
    world.despawn(hero)
    ogre.set_base("other", 1)
    assert ogre["value"] == 87


def test_a_formula_follows_tags_and_stacks(world, hero, ogre):
    ogre.apply(lasting("add", "10 * source.has('Buff') + target.stacks('poison')"), source=hero)
    seen = []
    ogre.on_change("value", lambda _, new: seen.append(new))
    hero.add_tag("Buff.Rage")
    ogre.apply(POISON)
    ogre.apply(POISON, stacks=2)
    world.advance(seconds=3)
    hero.remove_tag("Buff.Rage")
    assert seen == [110, 111, 113, 112, 111, 110, 100]


def test_a_snapshot_is_read_once_so_it_may_read_what_it_modifies(hero, ogre):
    with pytest.raises(DefinitionError, match="cycle, value → value; make one a snapshot"):
        ogre.apply(lasting("add", "target.value"))
    once = FromFormula("target.value + source.power + source.has('Rage')", snapshot=True)
    spec = hero.spec(lasting("add", once))
    hero.set_base("power", 99)
    hero.add_tag("Rage")
    ogre.apply(spec)
    assert ogre["value"] == 210


def test_a_duration_is_worked_out_on_application(hero, ogre):
    applied = ogre.apply(lasting(duration="source.power / 4"), source=hero)
    hero.set_base("power", 0)
    assert applied.remaining == 2.5


def test_a_follow_up_reads_the_last_values_of_a_source_that_has_gone(world, hero, ogre):
    blast = instant("add", "-source.power * (1 + source.has('Rage'))")
    ogre.apply(Effect("fuse", duration=1, on_expiry=[blast]), source=hero)
    hero.set_base("power", 20)
    hero.add_tag("Rage")
    world.despawn(hero)
    world.advance(seconds=1)
    assert ogre["value"] == 60


def test_a_missing_source_raises_before_anything_changes(ogre):
    with pytest.raises(GasError, match="pass source="):
        ogre.apply(lasting("add", "1 + source.has('Rage')"))
    assert ogre.effects() == []


@pytest.mark.parametrize("name", ["level", "fire-damage", "2 x 2", "source.power", "5"])
def test_text_that_names_a_curve_is_that_curve(name):
    hero = World(library=Library([Stats, Curve(name, [(1, 7)])])).spawn(Stats)
    hero.apply(instant("add", name))
    assert hero["value"] == 107


def test_a_roll_stays_until_something_that_it_reads_changes():
    rolled = lasting("add", "target.power + random()", name="rolled")
    world = World(3, library=Library([Stats, rolled]))
    hero = world.spawn(Stats)
    hero.apply("rolled")
    first = hero["value"]
    hero.explain("value")
    hero.set_base("power", 10)
    world.use_library(Library([Stats, rolled.replace(tags=["Lucky"])]))
    assert 110 < hero["value"] == first < 111
    hero.set_base("power", 20)
    assert 120 < hero["value"] != first + 10


def test_formulas_are_explained_term_by_term_and_watching_changes_no_roll(world, hero, ogre):
    ogre.apply(lasting("add", "20 + source.power / 2"), source=hero)
    assert str(ogre.explain("value")).splitlines()[2:] == [
        "  add 25 from lasting by actor 1",
        "    20 + source.power / 2 = 25",
        "      source.power / 2 = 5",
        "        source.power = 10",
    ]
    unwatched = World(world.seed).spawn(Stats)
    with world.trace("executed") as trace:
        for actor in hero, unwatched:
            actor.apply(instant("override", "2 * random()"))
    (step,) = trace.of("executed")[0].detail.steps
    assert 2 * step.formula.terms[0].value == hero["value"] == unwatched["value"]
    assert world.decode(json.loads(json.dumps(world.encode(step)))) == step


def test_a_formula_in_toml_extends_saves_and_follows_new_rules():
    rules = """
        tags = ["Wet"]
        curves.growth.points = [[1, {}]]
        [effects.base]
        duration = "infinite"
        modifiers = [{{ attribute = "value", op = "add", magnitude = "growth * (1 + target.has('Wet'))" }}]
        [effects.heir]
        extends = "base"
        ongoing = "target.power > 0"
    """
    first = World(library=load_text(rules.format(5)))
    first.spawn(Stats).apply("heir")
    world = World(library=first.library)
    world.restore(json.loads(text(first)))
    hero = world.find(1)
    hero.add_tag("Wet")
    assert hero["value"] == 110
    world.use_library(load_text(rules.format(7)))
    assert hero["value"] == 114
    hero.set_base("power", 0)
    assert hero["value"] == 100
    used = {(each.table, each.name) for each in world.library.references(world.library.get(Effect, "heir"))}
    assert used == {("attributes", "value"), ("attributes", "power"), ("curves", "growth"), ("tags", "Wet")}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('duration = "1 + source.powr"', "column 12: unknown attribute 'powr'; did you mean 'power'?"),
        ('duration = "sorce.power"', "column 1: unknown subject 'sorce'; did you mean 'source'?"),
        ('duration = "2 * levl"', "column 5: unknown name 'levl'; did you mean 'level'?"),
        ('duration = "2 * power"', "needs a subject; write source.power or target.power"),
        ('duration = "infinit"', "did you mean 'infinite'?"),
        ('duration = "2 ** 3"', "column 3: '**' cannot be used"),
        ("requires = \"target.has('Wett')\"", "unknown tag 'Wett'; did you mean 'Wet'?"),
        ("requires = \"target.has('a b')\"", "'a b' is not a tag"),
        ("requires = \"target.stacks('bda')\"", "unknown effect 'bda'"),
        ('requires = "random() < 0.5"', "column 1: random() cannot be used here"),
    ],
)
@pytest.mark.parametrize("other_mistake", ["", "chance = 7"])
def test_a_mistake_is_reported_on_loading_with_its_place(line, message, other_mistake):
    with pytest.raises(DefinitionError) as raised:
        load_text(f'tags = ["Wet"]\n[effects.bad]\n{line}\n{other_mistake}')
    (found,) = [each for each in raised.value.problems if each.key != "effects.bad.chance"]
    assert (found.line, found.key) == (3, f"effects.bad.{line.split()[0]}")
    assert message in found.message


# Conditions


def test_a_refusal_gives_the_values_that_failed(world, hero, ogre):
    execute = instant(requires="target.value < 2 * source.power")
    assert str(ogre.apply(execute, source=hero).refusal) == (
        "requirements: target.value < 2 * source.power is false (target.value = 100, source.power = 10)"
    )
    assert "has no such attribute" in world.spawn(Vitals).apply(execute, source=hero).refusal.detail
    ogre.set_base("value", 19)
    assert ogre.apply(execute, source=hero)


def test_an_effect_is_on_only_while_its_formula_holds(hero, ogre):
    modifier = Modifier("value", "add", 10, target=Requirements(ignore=["Numb"]))
    desperate = Effect("desperate", [modifier], INFINITE, grants=["Rage"], ongoing="source.mana < 10 * level")
    applied = ogre.apply(desperate, source=hero)
    seen = []
    ogre.on_change("value", lambda _, new: seen.append(new))
    ogre.add_tag("Unrelated")
    assert (applied.inhibited, seen) == (True, [])
    hero.set_base("mana", 5)
    assert (ogre["value"], ogre.has_tag("Rage")) == (110, True)
    applied.set_level(0)
    assert (ogre["value"], ogre.has_tag("Rage")) == (100, False)


def test_an_effect_goes_once_its_formula_holds_and_never_on_half_a_change(hero):
    unequal = lasting("add", 1, "mana", removed_when="target.value != target.power * 10")
    applied = hero.apply(unequal)
    hero.apply(lasting("add", "target.other - 100"))
    hero.apply(Effect("both", [Modifier("other", "add", 10), Modifier("power", "add", 1)], INFINITE))
    assert applied.active
    hero.set_base("power", 0)
    assert not applied.active
    assert "would remove it at once" in hero.apply(unequal).refusal.detail


def test_a_condition_may_count_the_effects_own_stacks(hero):
    chill = lasting(name="chill", stacking=Stacking(), ongoing="target.stacks('chill') >= 2")
    assert [hero.apply(chill).inhibited for _ in range(3)] == [True, False, False]


@pytest.mark.parametrize("ongoing", ["target.value < 105", "not target.has('Rage')"])
def test_a_condition_that_the_effect_itself_would_flip_is_refused(ongoing):
    with pytest.raises(DefinitionError, match=r"ongoing: column \d+: the effect itself changes"):
        Library([Stats, lasting(ongoing=ongoing, grants=["Rage.Hot"])])


# Abilities


def test_a_cost_is_a_formula_that_never_goes_below_nothing(hero):
    bolt = hero.grant(Ability("bolt", cost={"mana": "30 * level - source.power"}), level=2)
    assert bolt.cost == {"mana": 50}
    assert (bool(bolt.activate()), hero["mana"]) == (True, 50)
    hero.set_base("power", 0)
    assert bolt.check().reasons[0].missing == 10
    hero.set_base("power", 500)
    assert (bool(bolt.activate()), hero["mana"]) == (True, 50)


def test_a_cooldown_is_a_formula_unless_it_names_an_effect():
    library = load_text("""
        tags = ["Turn", "Slow"]
        abilities.bolt = { cooldown = "40 / source.power", cooldown_clock = "Turn" }
        abilities.dash = { cooldown = "source.power", blocked_by = ["State.Cooldown.Bolt"] }
        abilities.slam.cooldown = "level - 1"
        effects."level - 1" = { duration = 9, grants = ["Slow"] }
    """)
    hero = World(library=library).spawn(Stats)
    granted = [hero.grant(name) for name in ("dash", "bolt", "slam")]
    assert all(each.activate() for each in granted)
    assert [each.cooldown_remaining for each in granted] == [10, 4, 9]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('cooldown = "4 - source.powr"', "cooldown: column 12: unknown attribute 'powr'"),
        ('cooldown = "slow.cooldwn"', "cooldown: unknown effect 'slow.cooldwn'; did you mean"),
        ('cooldown = "slow.cooldown"\ncooldown_tags = ["A"]', "own grants are used"),
        ('cost.mana = "10 * random()"', r"cost.mana: column 6: random\(\) cannot be used here"),
        ('when = "source.mana >"', "when: column"),
    ],
)
def test_an_abilitys_mistake_is_reported_on_loading(line, message):
    with pytest.raises(DefinitionError, match=message):
        load_text(f'tags = ["A"]\nabilities.slow.cooldown = "1 + 1"\n[abilities.bad]\n{line}')


def test_charges_come_back_at_the_pace_of_a_formula(hero):
    dash = hero.grant(Ability("dash", cooldown="source.power / 5", cooldown_clock="Turn", charges=2))
    assert [bool(dash.activate()) for _ in range(3)] == [True, True, False]
    hero.advance_clock("Turn", 3)
    assert (dash.charges, dash.recharge_remaining) == (1, 1)


def test_a_formula_cooldown_outside_any_library_is_saved(world, hero):
    hero.grant(Ability("bolt", cooldown="source.power / 5", when="level > 0")).activate()
    twin = World(library=Library([Stats]))
    twin.restore(json.loads(text(world)))
    (bolt,) = twin.find(hero.id).abilities()
    assert bolt.cooldown_remaining == 2
    twin.advance(seconds=2)
    assert bolt.activate()


def test_an_ability_starts_only_when_its_formula_holds(hero, ogre):
    finish = hero.grant(Ability("finish", when="target.value < source.power"))
    assert kinds(finish.check()) == ["condition"]
    assert "it needs a target" in str(finish.activate())
    assert "is false (target.value = 100, source.power = 10)" in str(finish.activate(target=ogre))
    ogre.set_base("value", 5)
    assert finish.activate(target=ogre)
    assert hero.grant(Ability("rally", when="source.mana == 100")).activate()


# A game's own names


@formula_variable
def bonus(calculation):
    return calculation.value("Data.Bonus")


@formula_subject
def master(calculation):
    return calculation.target.world.find(calculation.target.owner)


@formula_function
def rounded_down(number):
    return floor(number)


def test_a_game_adds_subjects_variables_and_functions():
    world = World(library=Library([Stats], code=[bonus, master, rounded_down]))
    hero = world.spawn(Stats)
    pet = world.spawn(Stats, owner=hero.id)
    effect = lasting("add", "rounded_down(master.power / 3) + bonus")
    applied, _ = (actor.apply(effect, values={"Data.Bonus": 20}) for actor in (pet, hero))
    assert (pet["value"], hero["value"]) == (123, 120)
    applied.set_values({"Data.Bonus": 30})
    assert pet["value"] == 133
    with pytest.raises(DefinitionError, match="did you mean 'bonus'"):
        pet.apply(instant("add", "bonsu"))
    assert pickle.loads(pickle.dumps(bonus)) is bonus
    with pytest.raises(DefinitionError, match=r"code\.level: already has a meaning"):
        Library(code={"level": bonus})


class Blast(Entry, frozen=True):
    table = "blasts"

    damage: float | Annotated[str, formula(subjects=["caster", "target"], variables=["distance"])]
    script: Annotated[str, formula(subjects=["caster"], variables=None)] = "0"
    sets: tuple[str, str] | None = None

    def check_against(self, library):
        found = library.check_formula(self.script, subjects=["caster"], variables=self.sets or ())
        return [each.under("script") for each in found]


def test_a_games_own_data_has_formulas_with_a_scope_of_its_own():
    good = '[blasts.a]\ndamage = "caster.power * level + target.power - rounded_down(distance / 2)"\n'
    library = load_text(good + 'script = "x + y"\nsets = ["x", "y"]', kinds=[Blast], code=[rounded_down])
    hero = World(library=library).spawn(Stats)
    scope = FormulaScope(hero, level=3, subjects={"caster": hero, "target": None}, variables={"distance": 9})
    damage = library.get(Blast, "a").damage
    assert (scope.evaluate(damage), scope.explain(damage).value, scope.evaluate(2.5)) == (26, 26, 2.5)
    with pytest.raises(DefinitionError) as raised:
        load_text('blasts.a.damage = "source.power"\nblasts.b = { damage = 1, script = "x" }', kinds=[Blast])
    assert [(each.key, each.message.split(";")[0]) for each in raised.value.problems] == [
        ("blasts.a.damage", "column 1: unknown subject 'source'"),
        ("blasts.b.script", "column 1: unknown name 'x'"),
    ]
