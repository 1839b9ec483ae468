"""The manual's pages for those who make content folders are true."""

import re
from textwrap import dedent

from PIL import Image

from game import modding
from game.content.paths import ROOT
from game.sim import tags
from game.sim.attributes import FighterAttributes
from game.testing import Fight
from game.view.assets.folder_art import FolderArt
from gas import Attribute
from tests.docs.pages import text_of
from tools.shipped_names import docstrings

GIVEN = """
[abilities.switch_when_used]
extends = "switch"
triggers = [{ event = "Shared.Event.Used" }]
[ability_sets.switching]
abilities = [{ ability = "switch_when_used" }]
[characters.switcher]
extends = "guardian"
ability_sets = ["switching"]
"""


def examples(page, language):
    blocks = re.findall(rf"```{language}\n(.*?)```", text_of(ROOT / "docs" / page), re.DOTALL)
    return [dedent(block) for block in blocks]


def test_every_attribute_and_every_tag_that_code_knows_is_described():
    attributes = {name for name, value in vars(FighterAttributes).items() if isinstance(value, Attribute)}
    assert attributes == docstrings(FighterAttributes).keys()
    described = docstrings(tags)
    assert {
        name for name, tag in vars(tags).items() if name.isupper() and isinstance(tag, str)
    } == described.keys()
    events = [text for name, text in described.items() if ".Event." in getattr(tags, name)]
    assert [text for text in events if not re.fullmatch("Sent to .*Target: .*Magnitude: .*", text)] == []


def test_the_api_is_what_its_page_lists(fight):
    rows = re.findall(r"^\| (`.*?) \|", text_of(ROOT / "docs/behaviours.md"), re.MULTILINE)
    listed = [name.partition(".") for row in rows for name in re.findall("`(.*?)`", row)]
    assert {owner for owner, _, _ in listed} == set(modding.__all__)
    made = {"Scope": modding.Scope(*[None] * 6), "Fighter": next(iter(fight.session.run.fighters.values()))}
    for owner, _, member in listed:
        assert not member or member in dir(made.get(owner, getattr(modding, owner)))


def test_the_example_of_a_behaviour_turns_its_fighter(mod_folder):
    folder = mod_folder(examples("behaviours.md", "toml")[0])
    (folder / "behaviours.py").write_text(examples("behaviours.md", "python")[0], encoding="utf-8")
    fight = Fight(content=folder)
    fighter = fight.session.run.fighters[fight.hero.id]
    x, y = fighter.facing
    fight.hero.grant("about_face")
    fight.hero.use("about_face")
    assert fighter.facing == (-x, -y)


def test_the_example_of_a_new_step_plays_and_rewinds(mod_folder):
    folder = mod_folder(examples("how-to/step.md", "toml")[0] + GIVEN)
    (folder / "behaviours.py").write_text(examples("how-to/step.md", "python")[0], encoding="utf-8")
    fight = Fight(content=folder)
    switcher = fight.spawn("switcher", at=(90, 0), ai=False)
    saved = fight.snapshot()
    for _ in range(2):
        fight.session.run.fighters[switcher.id].system.send(tags.USED)
        assert (fight.hero.position, switcher.position) == ((90, 0), (0, 0))
        fight.restore(saved)


def test_the_example_of_a_strip_loads(mod_folder):
    settings, data = examples("mod-art.md", "toml")
    folder = mod_folder(data)
    (sprites := folder / "assets/sprites").mkdir()
    (sprites / "slime.toml").write_text(settings)
    Image.new("RGBA", (320, 24), "green").save(sprites / "slime.png")
    sprite = Fight(content=folder).rules.data["characters"]["slime"]["sprite"]
    assert len(FolderArt([folder]).sprites[sprite].animations["attack"].phases["main"][0]) == 4
