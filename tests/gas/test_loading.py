import random
import re

import pytest
import tomlkit

from gas import (
    INFINITE,
    Ability,
    AbilityGrant,
    AbilitySet,
    Attribute,
    Container,
    Curve,
    DefinitionError,
    Effect,
    FromAttribute,
    Modifier,
    Montage,
    Requirements,
    Section,
    Stacking,
    Window,
    World,
    load,
)
from gas.schema import Documents
from tests.gas.helpers import Stays

CONTENT = """\
tags = ["State.Wet", "State.Burning", "Event.Hit", "InputTag.Fire"]

[attribute_sets.Body]
health = { default = 100, minimum = 0 }
power = { default = 10 }

[curves.growth]
points = [[1, 1], [5, 3]]

[effects.burn]
duration = 3
period = 1
grants = ["State.Burning"]
ongoing = { ignore = ["State.Wet"] }
stacking = { by = "source", limit = 3 }
modifiers = [
    { attribute = "health", op = "add", magnitude = { kind = "attribute", attribute = "power" } },
]

[effects.might]
duration = "infinite"

[[effects.might.modifiers]]
attribute = "power"
op = "multiply"
magnitude = "growth"

[montages.cast.sections.main]
frames = 10
windows.glow = { start = 1, end = 5 }

[abilities.fireball]
behaviour = "Stays"
cost = { health = 25 }
cooldown = 3.0
containers."Event.Hit".effects = ["burn"]

[ability_sets.mage]
abilities = [{ ability = "fireball", input = "InputTag.Fire" }]
effects = ["might"]
attribute_sets = ["Body"]
"""

BURN = Effect(
    "burn",
    [Modifier("health", "add", FromAttribute("power"))],
    duration=3,
    period=1,
    grants=["State.Burning"],
    ongoing=Requirements(ignore=["State.Wet"]),
    stacking=Stacking("source", 3),
)


@pytest.fixture
def loaded(tmp_path):
    def write_and_load(**files):
        for name, content in files.items():
            (tmp_path / f"{name}.toml").write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        return load(tmp_path, code=[Stays])

    return write_and_load


@pytest.fixture
def problems(loaded, tmp_path):
    def reported(**files):
        with pytest.raises(DefinitionError) as caught:
            loaded(**files)
        return [str(found).removeprefix(str(tmp_path))[1:] for found in caught.value.problems]

    return reported


@pytest.mark.parametrize("encode", [str, lambda text: "\N{BYTE ORDER MARK}" + text.replace("\n", "\r\n")])
def test_toml_and_python_give_equal_definitions(loaded, encode):
    library = loaded(game=encode(CONTENT))
    for entry in [
        BURN,
        Curve("growth", [(1, 1), (5, 3)]),
        Effect("might", [Modifier("power", "multiply", "growth")], duration=INFINITE),
        Montage("cast", {"main": Section(10, windows={"glow": Window(1, 5)})}),
        Ability(
            "fireball",
            "Stays",
            cost={"health": 25},
            cooldown=3,
            containers={"Event.Hit": Container(["burn"])},
        ),
        AbilitySet("mage", [AbilityGrant("fireball", "InputTag.Fire")], ["might"], ["Body"]),
    ]:
        assert library.get(type(entry), entry.name) == entry
    assert library.attribute_set("Body").attributes == {"health": Attribute(100, 0), "power": Attribute(10)}


def test_loaded_content_plays(loaded):
    hero = World(library=loaded(game=CONTENT)).spawn()
    hero.grant_set("mage", level=3)
    hero.activate("fireball")
    assert hero.abilities("fireball")[0].behaviour.commit()
    assert (hero["power"], hero["health"], hero.has_tag("State.Cooldown.Fireball")) == (20, 75, True)


def test_an_entry_extends_another_across_files_merging_tables_and_replacing_lists(loaded):
    heirs = """
        [effects.inferno]
        extends = "blaze"
        grants = []
        [effects.blaze]
        extends = "burn"
        stacking.limit = 9
    """
    inferno = loaded(a=heirs, game=CONTENT).get(Effect, "inferno")
    assert inferno == BURN.replace(name="inferno", grants=[], stacking=Stacking("source", 9))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("right", "wrong", "line", "advice"),
    [
        (
            'op = "add"',
            'op = "ad"',
            17,
            "effects.burn.modifiers.0.op: unknown choice 'ad'; did you mean 'add'?",
        ),
        ('attribute = "health"', 'attribute = "helth"', 17, "did you mean 'health'?"),
        ('grants = ["State.Burning"]', 'grants = ["State.Burnin"]', 13, "did you mean 'State.Burning'?"),
        ('grants = ["State.Burning"]', 'grants = ["Zzz"]', 13, "add it to the top-level `tags` list"),
        ("duration = 3", "duration = -3", 11, "must not be negative"),
        ("duration = 3", "duration = nan", 11, "must be a finite number"),
        ("period = 1", "period = inf", 12, "must be a finite number"),
        ("period = 1", "peroid = 1", 12, "did you mean 'period'?"),
        ('duration = "infinite"', "stacking = {}", 21, "an instant effect cannot use stacking"),
        ('duration = "infinite"', 'also = ["might"]', 21, "might → might"),
        ('duration = "infinite"', 'extends = "might"', 21, "forms a cycle: might → might"),
        ('duration = "infinite"', 'extends = "burm"', 21, "did you mean 'burn'?"),
        ('kind = "attribute"', 'kind = "atribute"', 17, "did you mean 'attribute'?"),
        ('magnitude = "growth"', 'magnitude = "growht"', 26, "did you mean 'growth'?"),
        ('behaviour = "Stays"', 'behaviour = "Stay"', 33, "did you mean 'Stays'?"),
        ('effects = ["burn"]', 'effects = ["brun"]', 36, "did you mean 'burn'?"),
        ("cooldown = 3.0", 'cooldown = "might"', 35, "grants no tag"),
        ("cooldown = 3.0", "settings.speed = 1", 35, "this behaviour takes none"),
        ("health = 25 }", "helth = 25 }", 34, "did you mean 'health'?"),
        ("minimum = 0", 'minimum = "health"', 4, "bounds form a cycle"),
        ("[montages.cast", "[montage.cast", 28, "did you mean 'montages'?"),
        ("frames = 10", "frames = = 10", 29, "is not valid TOML"),
        ("frames = 10", "frames =\N{NO-BREAK SPACE}10", 29, "at a no-break space"),
        ('"Stays"', "\N{LEFT DOUBLE QUOTATION MARK}Stays", 33, "at a left double quotation mark"),
    ],
)
def test_a_mistake_is_reported_once_at_its_file_and_line(problems, right, wrong, line, advice, newline):
    (found,) = problems(game=CONTENT.replace(right, wrong).replace("\n", newline))
    assert found.startswith(f"game.toml:{line}: ")
    assert advice in found


def test_all_mistakes_are_reported_at_once(problems):
    broken = CONTENT.replace('"add"', '"ad"').replace('attribute = "health"', 'attribute = "helth"')
    more = '[curves.growth]\n[effects.heir]\nextends = "burn"\n[effects.orphan]\nextends = "nobody"\n'
    places = [found.split(": ")[:2] for found in problems(game=broken.replace("= 25", "= nan"), more=more)]
    assert sorted(places) == [
        ["game.toml:17", "effects.burn.modifiers.0.attribute"],
        ["game.toml:17", "effects.burn.modifiers.0.op"],
        ["game.toml:34", "abilities.fireball.cost.health"],
        ["more.toml:1", "curves.growth"],
        ["more.toml:5", "effects.orphan.extends"],
    ]


def test_an_unreadable_file_hides_no_other_mistake_and_invents_none(problems):
    found = problems(a="[effects.burn", b='[effects.x]\nalso = ["burn"]\n[effects.y]\nchance = 9')
    assert [each.split(":")[0] for each in found] == ["a.toml", "b.toml"]


WIDE_PARENT = "[effects.p]\ntags = [" + '"A",' * 20_000 + "]\n"
HOSTILE = {
    "deep lists": ("a = " + "[" * 5000 + "]" * 5000, "nest more than 32 deep"),
    "deep tables": ("[effects.e]\nrequires = " + "{a = " * 40 + "1" + "}" * 40, "nest more than 32 deep"),
    "a long key": ("a" + ".a" * 500_000 + " = 1", "nest more than 32 deep"),
    "a large file": ("#" * 2_000_001, "split it"),
    "a huge number": ("[effects.e]\nchance = 0x" + "f" * 9000, " digits"),
    "a huge name": (f'[effects.e]\nalso = ["{"x" * 500_000}"]', "unknown effect"),
    "wide inheritance": (
        WIDE_PARENT + "".join(f'[effects.c{n}]\nextends = "p"\n' for n in range(99)),
        "extend less",
    ),
    "endless mistakes": ("".join(f"[effects.e{n}]\nchance = 2\n" for n in range(3000)), "at most 1"),
    "not UTF-8": (b"\xff\xfe[", "save it as UTF-8"),
    "not a table": ("effects = 3", "write entries as [effects.NAME]"),
    "a reserved name": ("[attribute_sets.S]\n__slots__ = {}", "rename the attribute"),
    "an unprintable name": ('[attribute_sets."\\u0000"]', "rename it"),
    "a date": ("[effects.e]\nduration = 2020-01-01", "must be"),
}


@pytest.mark.parametrize(("content", "advice"), HOSTILE.values(), ids=HOSTILE)
def test_a_hostile_file_gets_a_short_clear_error(problems, content, advice):
    found = problems(bad=content)
    assert found[0].startswith("bad.toml")
    assert advice in found[0]
    assert len("".join(found)) < 50_000


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DefinitionError, match=r"nowhere\.toml: cannot be read"):
        load(tmp_path / "nowhere.toml")


def test_an_overlay_replaces_earlier_entries_but_not_its_own():
    documents = Documents()
    documents.add("shipped.toml", "[effects.wet]\nduration = 1")
    documents.overlay()
    documents.add("mine.toml", "[effects.wet]\nduration = 2")
    assert documents.library().get(Effect, "wet").duration == 2
    documents.add("again.toml", "[effects.wet]\nduration = 3")
    with pytest.raises(DefinitionError, match=r"already defined in mine\.toml"):
        documents.library()


def test_an_extension_in_any_letter_case_is_read(tmp_path):
    (tmp_path / "LOUD.TOML").write_text("[effects.loud]")
    (tmp_path / ".hidden.TOML").write_text("[effects.hidden]")
    assert list(load(tmp_path).all(Effect)) == ["loud"]


def overlaid(*texts, under=CONTENT):
    documents = Documents()
    documents.add("shipped.toml", under)
    documents.overlay()
    for number, text in enumerate(texts, start=1):
        documents.add(f"mine{number}.toml", text)
    return documents


def test_an_entry_that_extends_its_own_name_is_a_patch_which_heirs_inherit():
    documents = overlaid(
        '[effects.burn]\nextends = "burn"\nstacking.limit = 9',
        '[effects.blaze]\nextends = "blaze"\nperiod = 2',
        under=CONTENT + '[effects.blaze]\nextends = "burn"',
    )
    library, patched = documents.library(code=[Stays]), BURN.replace(stacking=Stacking("source", 9))
    assert library.get(Effect, "burn") == patched
    assert library.get(Effect, "blaze") == patched.replace(name="blaze", period=2)
    assert documents.file_of("effects", "burn", "stacking", "limit") == "mine1.toml"
    assert documents.file_of("effects", "burn", "stacking", "by") == "shipped.toml"


def test_a_patch_that_repeats_an_inherited_kind_keeps_the_other_keys():
    under = """
        [effects.a]
        duration = { kind = "scaled", coefficient = 1 }
        [effects.b]
        extends = "a"
        duration.coefficient = 2
    """
    documents = overlaid('[effects.b]\nextends = "b"\nduration.kind = "scaled"', under=under)
    assert documents.library().get(Effect, "b").duration.coefficient == 2


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    "mine", ["", '[effects.burn]\nextends = "burn"\nperiod = 1', "[effects.burn]\nduration = 2"]
)
def test_the_spelling_of_an_entry_reads_back_as_that_entry(mine, seed):
    documents, dice = overlaid(mine), random.Random(seed)
    wanted = dict(documents.data["effects"]["burn"])
    for key in dice.sample(["duration", "period", "chance", "stacking"], 2):
        wanted[key] = dice.choice(
            [None, 1, 5, {"limit": 3}, {"by": "target", "limit": 3}, {"kind": "caller"}]
        )
    wanted = {key: value for key, value in wanted.items() if value is not None}
    text = tomlkit.dumps({"effects": {"burn": documents.spelling("effects", "burn", wanted)}})
    assert overlaid(text).data["effects"]["burn"] == wanted


def test_a_shipped_entry_is_spelt_as_a_patch_of_what_differs():
    documents = overlaid('[effects.burn]\nextends = "burn"\nperiod = 1')
    wanted = documents.data["effects"]["burn"] | {"stacking": {"by": "source", "limit": 4}}
    patch = {"extends": "burn", "period": 1, "stacking": {"limit": 4}}
    assert documents.spelling("effects", "burn", wanted) == patch


def test_an_overlay_removes_entries_by_name():
    library = overlaid('[remove]\nmontages = ["cast"]').library(code=[Stays])
    assert (list(library.all(Montage)), "burn" in library.all(Effect)) == ([], True)


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (['[effects.burn]\nextends = "burn"\nperoid = 2'], "mine1.toml:3: effects.burn.peroid: .*'period'"),
        (['[effects.brun]\nextends = "brun"'], "mine1.toml:1: .*nothing to patch.*did you mean 'burn'"),
        (['[remove]\neffects = [\n"brun",\n]'], "mine1.toml:3: remove.effects.0: .*did you mean 'burn'"),
        (['remove.efects = ["burn"]'], "mine1.toml:1: remove.efects: .*did you mean 'effects'"),
        (['remove.effects = "burn"'], "mine1.toml:1: remove.effects: "),
        (["[effects.burn]", 'remove.effects = ["burn"]'], "mine2.toml:1: .*also defined in mine1.toml"),
        (['remove.montages = ["cast"]', "[montages.cast]"], "mine2.toml:1: .*also listed under .*mine1.toml"),
        (
            ['\nremove.curves = ["growth"]'],
            "mine1.toml:2: curves.growth: removing it breaks shipped.toml:26: ",
        ),
        (["[effects.burn]\nperiod = 2"], "mine1.toml:2: .*give it a duration .*add extends = 'burn'"),
    ],
)
def test_an_overlays_mistake_is_reported_once_in_its_own_file(texts, expected):
    with pytest.raises(DefinitionError) as caught:
        overlaid(*texts).library(code=[Stays])
    (found,) = caught.value.problems
    assert re.match(expected, str(found))


def test_without_an_overlay_there_is_nothing_to_remove(problems):
    (found,) = problems(game=CONTENT + '[remove]\neffects = ["burn"]')
    assert "delete the entry itself" in found
