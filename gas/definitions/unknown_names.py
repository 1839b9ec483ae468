"""The messages for a name that a library does not have. Each guesses at what was meant."""

from collections.abc import Collection, Iterable

from gas.definitions.base import INFINITE
from gas.definitions.curves import Curve
from gas.definitions.formula_fields import LEVEL
from gas.definitions.references import Reference
from gas.errors import MAX_VOCABULARY_LISTED, unknown, unknown_tag
from gas.tags import TagRegistry


def explain_unknown(
    reference: Reference, known: Collection[str], attributes: Collection[str], variables: Iterable[str]
) -> str:
    """`known` are the names in its table. `variables` are those that the library's code adds to formulas."""
    name, table = reference.name, reference.table
    key = reference.path[-1] if reference.path else None
    if key == "cooldown" and is_number(name):
        return f"{name!r} is text, which would name an effect; write the seconds without quotes"
    if key == "cost" and is_number(name):
        return f"{name!r} is text, which would name an effect; name the attribute: {{ mana = {name} }}"
    if table == Curve.table and is_number(name):
        return f"{name!r} is text, which would name a curve; write a number without quotes"
    if table == Curve.table and name in attributes:
        advice = f'write FromAttribute({name!r}), or the formula "source.{name}"'
        return f"{name!r} is an attribute, not a curve; for a magnitude, {advice}"
    words = [LEVEL, *variables]
    if table == Curve.table and key == "duration":
        return unknown("curve or duration", name, [INFINITE, *known, *words])
    if table == Curve.table and key == "magnitude":
        return unknown("curve", name, [*known, *words])
    if table == "code":
        return f"{unknown('behaviour or calculation', name, known)} (code is named by passing code=[...])"
    if table == "attributes":
        return unknown("attribute", name, known, MAX_VOCABULARY_LISTED)
    return unknown(singular(table), name, known)


def explain_unknown_tag(name: str, tags: TagRegistry) -> str:
    message = unknown_tag(name, tags)
    if message.endswith(("?", ".")):
        return f"{message} If it is new, add it to the top-level `tags` list"
    return f"undeclared tag {name!r}; add it to the top-level `tags` list"


def singular(table: str) -> str:
    words = table.replace("_", " ")
    return words.removesuffix("ies") + "y" if words.endswith("ies") else words.removesuffix("s")


def is_number(text: str) -> bool:
    return text.lstrip("-").replace(".", "", 1).isdecimal()
