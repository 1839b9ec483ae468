"""The font and the icons cover all that is shown."""

import ast
from xml.etree import ElementTree

from game.content.boons import Boon
from game.content.items import Item
from game.content.paths import LEVELS, ROOT
from game.view.controls import keys
from game.view.ui import theme

NAME_OTHER_CHARACTERS = ("glyphs.py", "keyboard_layout.py")


def strings_in(source):
    nodes = list(ast.walk(ast.parse(source.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str) and not node.value.isascii()]


def test_the_font_has_every_character_of_the_menus_keys_data_and_maps(person):
    rules = person.game.rules()
    shown = [
        *(
            text
            for layer in ("view", "lab")
            for path in (ROOT / "game" / layer).rglob("*.py")
            if path.name not in NAME_OTHER_CHARACTERS
            for text in strings_in(path)
        ),
        *map(keys.label, [*keys.SCANCODES, *keys.BUTTONS.values(), *keys.PAD_KEYS]),
        *(boon.title + boon.description for boon in rules.all(Boon).values()),
        *(item.title for item in rules.all(Item).values()),
        *(
            each.get("value", "")
            for path in LEVELS.glob("*.tmx")
            for each in ElementTree.parse(path).iter("property")
        ),
    ]
    for font in "font", "font_bold":
        assert set(filter(str.isprintable, "".join(shown))) - theme.interface_atlas(
            font
        ).animations.keys() == {" "}


def test_every_boon_has_a_picture_of_its_own_and_a_stranger_gets_a_plain_one(person):
    boons = [*person.game.rules().all(Boon), "from_a_content_folder"]
    for size in "small", "boon", "card":
        assert len({theme.boon_icon(name, size) for name in boons}) == len(boons)
