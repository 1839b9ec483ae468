"""The manual's page of attributes, tags and events, from the simulation's docstrings and the shipped data."""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from types import ModuleType

from game.content.cues import CUE_ROOT
from game.content.loader import ContentLoader
from game.content.rules import Rules
from game.sim import tags
from game.sim.attributes import FighterAttributes
from game.sim.registry import CODE
from gas import Entry
from gas.schema import matches

MAX_LISTED = 3  # entries that are named as giving a tag
_EVENT = re.compile(r"Sent to (.+)\. Target: (.+)\. Magnitude: (.+)\.")

_PAGE = """\
# Attributes, events and tags

This page lists the built-in attributes, events and tags, for when you write data in
[a content folder](content.md). [The glossary](glossary.md) explains the terms. The page is generated from the
source and the shipped data by `python -m tools.reference`.

## Attributes

Every fighter has these attributes. Formulas can read them, as in `target.health`, and effects change them.

{attributes}
A `[resources.NAME]` entry adds `NAME` and `max_NAME` to the characters that list it.

## Events

An event is a message to one fighter. It starts each of that fighter's abilities whose `triggers` name the
event's tag, or a parent of that tag. An event can carry a target, a sender, and a number called its
magnitude. In a script that the event starts, `target` is the other fighter involved. That is the event's
target, or else its sender.

{events}
The shipped data also sends the events below. One whose tag is under an event in the table above is a more
specific form of that event. Any other is sent to the fighter whose move sends it, with a magnitude of 0. If
a hit caused the event, its target is the victim.

{data_events}
## Tags that the game acts on

The game's code gives these tags a meaning. A `Status` tag is one that a fighter has, and a `SetByCaller` tag
names a number that is passed to an effect.

{known}
## Other shipped tags

These tags have no meaning in the code, and matter only where data tests for them. The `GameplayCue` tags
are not listed here, since they are in [the cue files](content.md#looks-and-sounds).

{others}"""


def page() -> str:
    rules = ContentLoader(CODE).rules()
    known = {getattr(tags, name): text for name, text in docstrings(tags).items()}
    events = {tag: found.groups() for tag, text in known.items() if (found := _EVENT.fullmatch(text))}
    givers = _givers(rules)
    others = [tag for tag in sorted(set(rules.data["tags"])) if tag not in known]
    others = [tag for tag in others if not matches(tag, CUE_ROOT)]
    sent = [(tag, givers[tag]) for tag in others if ".Event." in tag and givers[tag]]
    return _PAGE.format(
        attributes=_table("Attribute | Meaning", docstrings(FighterAttributes).items()),
        events=_table("Event | Sent to | Target | Magnitude", ((tag, *row) for tag, row in events.items())),
        data_events=_table("Event | Sent by", sent),
        known=_table("Tag | Meaning", (row for row in known.items() if row[0] not in events)),
        others=_table("Tag | Given by", ((tag, givers[tag]) for tag in others if ".Event." not in tag)),
    )


def docstrings(source: ModuleType | type) -> dict[str, str]:
    """By name, the text under each assignment in a module or a class."""
    module = ast.parse(inspect.getsource(source))
    found = {}
    for pair in pairwise(ast.iter_child_nodes(module.body[0] if isinstance(source, type) else module)):
        match pair:
            case ast.Assign(targets=[ast.Name(id=name)]), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = " ".join(text.split())
    return found


def _givers(rules: Rules) -> dict[str, str]:
    found: dict[str, set[str]] = defaultdict(set)
    for entry in _entries(rules):
        for reference in rules.library.references(entry):
            if reference.table == "tags" and reference.use in ("granted", "sent", "ability"):
                found[reference.name].add(f"`{entry.table}.{entry.name}`")
    listed = {
        tag: ", ".join(sorted(names)[:MAX_LISTED]) + " and others" * (len(names) > MAX_LISTED)
        for tag, names in found.items()
    }
    return defaultdict(str, listed)


def _entries(rules: Rules) -> Iterator[Entry]:
    for table in rules.data.keys() - {"tags"}:
        yield from (each for each in rules.library.table(table).values() if isinstance(each, Entry))


def _table(heading: str, rows: Iterable[tuple[str, ...]]) -> str:
    lines = [heading, " | ".join("---" for _ in heading.split("|"))]
    lines += (" | ".join([f"`{name}`", *cells]) for name, *cells in rows)
    return "".join(f"| {line} |\n" for line in lines)
