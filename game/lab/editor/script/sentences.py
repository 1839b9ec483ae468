"""A step as a short sentence, in pieces that say which key each one shows."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.content.cues import CUE_ROOT
from game.content.naming import title_from
from game.lab.editor.script.kinds import branches_of, keys_of
from game.lab.tuning.fields import Field, step_kinds
from gas import Definition

_OPTIONAL, _KEY = re.compile(r"\[([^]]*)]"), re.compile(r"\{(\w+)}")


class Piece(NamedTuple):
    """Some words. With a `key`, they are that key's value."""

    words: str
    key: str = ""


def sentence(kind: type[Definition] | None, item: Any) -> list[Piece]:
    """The kind's own `sentence`, and then each given key that this leaves out. No kind: a named script."""
    if kind is None:
        return [Piece("Run the script "), Piece(item, "script")]
    template = getattr(kind, "sentence", "") or title_from(item.get("kind", kind.__name__))
    template = _OPTIONAL.sub(
        lambda part: part[1] * all(key in item for key in _KEY.findall(part[1])), template
    )
    said = {"kind", "when", *_KEY.findall(template), *(each.key for each in branches_of(kind))}
    for key in (each for each in item if each not in said):
        template += f", {key.replace('_', ' ')}" + f" {{{key}}}" * (item[key] is not True)
    if "when" in item:
        template += ", if {when}"
    defaults = {key: field.default for key, field in keys_of(kind).items()}
    return list(_pieces(template, defaults | item))


def summary(script: Field) -> str:
    """A script's outermost steps, on one line."""
    kinds = step_kinds(script.code)
    sentences = (
        sentence(kinds[each["kind"]] if isinstance(each, dict) else None, each) for each in script.value
    )
    return ". ".join("".join(piece.words for piece in each) for each in sentences)


def shown(value: Any) -> str:
    """A value in as few characters as still say what it is."""
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return f"{value:.10g}"
        case list() | tuple():
            return ", ".join(map(shown, value)) or "none"
        case dict():
            return ", ".join(f"{key} = {shown(each)}" for key, each in value.items()) or "none"
    return " ".join(str(value).removeprefix(f"{CUE_ROOT}.").split())


def _pieces(template: str, values: Mapping[str, Any]) -> Iterator[Piece]:
    for index, part in enumerate(_KEY.split(template)):
        if index % 2:
            yield Piece(shown(values.get(part)), part)
        elif part:
            yield Piece(part)
