"""A JSON Schema of the data files, so that editors complete keys and explain them."""

import json
from pathlib import Path
from typing import Any

import msgspec

from game.content.rules import entry_kinds_with
from game.sim.registry import CODE
from game.sim.scripts.step import Step
from game.sim.steps.kinds import STEP_KINDS
from gas import Attribute, Behaviour, Definition, Entry
from gas.schema import KINDS as GAS_KINDS
from gas.schema import definitions_in, field_docs, settings_type

SCHEMA = Path("assets", "data.schema.json")

_TAPLO = f"""\
# Editors that use Taplo, such as VS Code with Even Better TOML, read this.
[[rule]]
include = ["assets/data/**/*.toml"]
schema.path = "./{SCHEMA.as_posix()}"
"""


def entry_kinds() -> list[type[Entry]]:
    return sorted(
        {kind.table: kind for kind in (*GAS_KINDS, *entry_kinds_with(CODE))}.values(),
        key=lambda kind: kind.table,
    )


def behaviour_settings() -> dict[str, type[Definition]]:
    """The settings that each of the game's behaviours takes."""
    behaviours = {name: c for name, c in CODE.items() if isinstance(c, type) and issubclass(c, Behaviour)}
    return {name: kind for name, behaviour in behaviours.items() if (kind := settings_type(behaviour))}


def editor_files() -> dict[Path, str]:
    return {
        SCHEMA: json.dumps(data_schema(), indent=1, ensure_ascii=False) + "\n",
        Path(".taplo.toml"): _TAPLO,
    }


def data_schema() -> dict[str, Any]:
    kinds, settings = entry_kinds(), behaviour_settings()
    classes = list(definitions_in([*kinds, *settings.values(), *STEP_KINDS, Attribute]))
    links, definitions = msgspec.json.schema_components(classes)
    link = dict(zip(classes, links, strict=True))
    shape = {kind: definitions[link[kind]["$ref"].rpartition("/")[2]] for kind in classes}
    for kind in classes:
        # An entry that extends another may leave anything out.
        del shape[kind]["required"]
        for name, meaning in field_docs(kind).items():
            shape[kind]["properties"][name]["description"] = meaning
    shape[Step].clear()
    shape[Step]["anyOf"] = [link[kind] for kind in STEP_KINDS]
    for kind in kinds:
        properties = shape[kind]["properties"]
        del properties["name"]
        properties["extends"] = {
            "anyOf": [{"type": "string"}, {"const": False}],
            "description": (
                "Another entry of this table to start from; its own name, to change only some keys of the "
                "shipped entry; or false, to start from nothing."
            ),
        }
        if "behaviour" in properties:
            properties["behaviour"]["examples"] = list(settings)
            shape[kind]["allOf"] = [
                {
                    "if": {"properties": {"behaviour": {"const": name}}, "required": ["behaviour"]},
                    "then": {"properties": {"settings": link[each]}},
                }
                for name, each in settings.items()
            ]
    tables = {kind.table: _table_of(link[kind]) for kind in kinds}
    tags = {"type": "array", "items": {"type": "string"}, "description": "The tags that this file declares."}
    removable = sorted([*tables, "attribute_sets"])
    remove = {
        "type": "object",
        "properties": {table: {"type": "array", "items": {"type": "string"}} for table in removable},
        "additionalProperties": False,
        "description": "In a content folder, the names of the shipped entries to remove from each table.",
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Axefall data",
        "type": "object",
        "properties": {
            "tags": tags,
            "remove": remove,
            "attribute_sets": _table_of(_table_of(link[Attribute])),
            **tables,
        },
        "additionalProperties": False,
        "$defs": definitions,
    }


def _table_of(shape: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": shape}
