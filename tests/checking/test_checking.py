"""What `check` says of a content folder: each mistake once, at the folder's own entry."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.checking.missing_numbers import INPUTS
from game.checking.report import find_problems, warnings_for
from game.content.errors import ContentError
from game.testing import Fight
from gas import GasError

JAB = """\
[abilities.fireball]
behaviour = "perform"
settings.montage = "jab"
containers."Shared.Event.MeleeHit".effects = ["damage"]
[montages.jab.sections.a]
frames = 20
windows.blade = { kind = "weapon", start = 2, end = 7, swing = "axe_forehand", power = 2 }
"""
BASE_DAMAGE = 'containers."Shared.Event.MeleeHit".values."SetByCaller.BaseDamage" = 9\n[montages'


def patch(table, name, body):
    return f'[{table}.{name}]\nextends = "{name}"\n{body}\n'


def findings(folder):
    try:
        problems = warnings_for(folder.rules())
    except ContentError as error:
        problems = error.problems
    return [f"{Path(each.file).name}:{each.line}: {each.key}: {each.message}" for each in problems]


MISTAKES = {
    "a replacement that looks like a patch": (
        "[abilities.fireball]\ncooldown = 0.5",
        "1: abilities.fireball: replaces the whole ability .* extends = 'fireball'",
    ),
    "one that does not load": ("[weapons.axe]\nbase_damage = 30", "1: weapons.axe.* extends = 'axe'"),
    "a sprite without the animations": (
        '[characters.mage]\nextends = "hero"\nsprite = "shaman"',
        "3: characters.mage.sprite: 'shaman' lacks animations .*'light_1'",
    ),
    "the same for a shipped character": (
        patch("characters", "hero", 'sprite = "shaman"'),
        "3: characters.hero.sprite: 'shaman' lacks animations",
    ),
    "a misspelt animation": (
        patch("montages", "fireball", 'sections.cast.animation = "cats"'),
        "3: montages.fireball.sections.cast.animation: .*did you mean 'cast'",
    ),
    "sections that shipped abilities open": (
        '[montages.roll]\nextends = "fireball"',
        r"1: montages.roll: this change breaks 3 things elsewhere, such as hero.toml:\d+: abilities.roll",
    ),
    "a parent that no longer suits its heirs": (
        '[abilities.flinch]\nextends = false\ntags = ["Ability.Use"]',
        "1: abilities.flinch: this change breaks",
    ),
    "the only giver of a tag": (
        patch("effects", "counter_ready", "grants = []"),
        "1: effects.counter_ready: this change breaks .*CounterReady is tested, but nothing grants it",
    ),
    "the only way to a section": (
        patch("abilities", "roll", "settings.openings = []"),
        "1: abilities.roll: this change breaks 3 things .*nothing reaches this section",
    ),
    "a weapon's attacks without the weapon": (
        '[characters.boxer]\nextends = "hero"\nability_sets = ["hero", "axe"]',
        "1: characters.boxer: this change breaks .*needs a number for SetByCaller.BaseDamage",
    ),
    "a removed parent": ('[remove]\neffects = ["damage"]', "2: effects.damage: removing it breaks"),
    "removed rules": ('[remove]\ncombat = ["default"]', "2: combat.default: is missing"),
    "a misspelt constant, which many effects inherit": (
        patch("effects", "damage", 'executions = [{ calculation = "damage", constants.light_stp = 1 }]'),
        "3: effects.damage.executions.0.constants.light_stp: .*did you mean 'light_step'",
    ),
    "damage that follows a shipped effect": (
        patch("effects", "revived", 'also = ["damage"]'),
        "1: effects.revived: this change breaks .*needs a number for SetByCaller.BaseDamage",
    ),
    "an item that needs a number": (
        '[items.odd]\ntitle = "Odd"\ncue = "GameplayCue.Roll"\neffect = "gain_rage"',
        "4: items.odd.effect: effect 'gain_rage' needs a number for SetByCaller.Amount",
    ),
    "a hazard that needs a number": (
        '[hazards.odd]\neffect = "damage"',
        "2: hazards.odd.effect: .*SetByCaller.BaseDamage.*add it to `values`",
    ),
    "a projectile that needs a number": (
        patch("abilities", "fireball", 'containers."Shared.Event.ProjectileHit".effects = ["gain_rage"]'),
        "3: abilities.fireball.containers.*SetByCaller.Amount",
    ),
    "an ignored power": (JAB.replace("[montages", BASE_DAMAGE), r"8: montages.jab.*\.power: is ignored"),
    "an input that no key presses": (
        'tags = ["InputTag.Skill.Fourth"]\n'
        + patch("effects", "grace", 'abilities = [{ ability = "slam", input = "InputTag.Skill.Fourth" }]'),
        "4: effects.grace.abilities.0.input: no key presses InputTag.Skill.Fourth; did you mean",
    ),
    "a combo step that only a mind could press": (
        patch("montages", "fireball", "[montages.fireball.sections.cast.windows.again]")
        + 'kind = "jump"\nstart = 1\nend = 2\nto."InputTag.Attack.Combo" = ["cast"]',
        "7: montages.fireball.*no key presses InputTag.Attack.Combo",
    ),
    "a press that starts nothing": (
        'tags = ["InputTag.Odd"]\n[abilities.odd_mind]\nextends = "brute_mind"\n'
        'settings.attacks = [{ input = "InputTag.Odd", range = 9 }]',
        "4: abilities.odd_mind.settings.attacks.0.input: .*no ability is bound to it",
    ),
}


@pytest.mark.parametrize(("text", "expected"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_reported_once_in_the_folders_file(mod, text, expected):
    (found,) = findings(mod(text))
    assert re.match(f"mine.toml:{expected}", found), found


def test_patches_and_replacements_that_are_meant_pass(mod):
    text = (
        patch("abilities", "fireball", "cooldown = 0.5") + "[effects.grace]\nextends = false\nduration = 1\n"
    )
    text += '[montages.fireball.sections.cast]\nframes = 12\nnotifies.call = { at = 1, launch = "fireball" }'
    assert findings(mod(text)) == []


def test_a_skill_without_base_damage_loads_but_is_named_because_it_stops_the_fight(mod):
    folder = mod(JAB)
    missing, ignored = findings(folder)
    assert re.match("mine.toml:4: .*'damage' needs a number for SetByCaller.BaseDamage", missing)
    assert ignored.startswith("mine.toml:7: montages.jab.sections.a.windows.blade.power: is ignored")

    fight = Fight(content=folder.folders)
    fight.spawn("guardian", at=(40, 0), ai=False)
    fight.tap("fireball")
    with pytest.raises(GasError, match="BaseDamage"):
        fight.run(ticks=20)


def test_levels_that_a_folder_breaks_are_reported_in_the_folder(mod):
    folder = mod('[remove]\nhazards = ["spikes"]\n[campaigns.short]\nlevels = ["gaet"]')
    misspelt, removed = find_problems(folder, {})
    assert (misspelt.line, misspelt.message) == (4, "unknown level 'gaet'; did you mean 'gate'?")
    assert (Path(removed.file).name, removed.line) == ("mine.toml", 2)
    assert re.match(r"removing it breaks .*\.tmx:\d+", removed.message)


@pytest.mark.parametrize(("calculation", "inputs"), INPUTS.items(), ids=[each.__name__ for each in INPUTS])
def test_the_inputs_that_check_knows_are_those_that_each_calculation_reads(calculation, inputs):
    names, values = set(), set()

    class Hit(SimpleNamespace):
        def __getitem__(self, name):
            names.add(name)
            return 1.0

    def run(optional):
        def value(tag, default=None):
            if default is None and not optional:
                values.add(tag)
            return 1.0 if default is None or optional else default

        spec, source = SimpleNamespace(value=value, context=None), SimpleNamespace(random=lambda _: 0.0)
        source.id, source.world = 0, SimpleNamespace(host=SimpleNamespace(fighters={}))
        calculation(Hit(spec=spec, value=value, source=source, note=lambda _, x: x, output=lambda *_: None))

    run(optional=False)
    run(optional=True)
    assert (names, values) == (set(inputs.names), set(inputs.values))
