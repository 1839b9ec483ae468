"""Turns the values that users keep in fields into plain data, and back. Code is saved by name."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from math import isfinite
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import NODEFAULT, Struct, convert

import gas
from gas.abilities import playback, sets, tasks
from gas.actor import AbilitySystem
from gas.definitions.base import Entry
from gas.errors import SaveError, shown
from gas.saved_fields import SavedFields
from gas.state.records import RemainsRecord
from gas.state.remains import Remains, saved_tags, saved_values
from gas.tags import TagSet

if TYPE_CHECKING:
    from gas.library import Library
    from gas.world import World

S = TypeVar("S", bound=SavedFields)

_AS_IS = (type(None), bool, int, str)
_SEQUENCES: dict[str, Callable[[Any], Any]] = {"tuple": tuple, "set": set, "frozenset": frozenset}


class Codec:
    def __init__(self, world: World) -> None:
        self._world = world
        self._by_name: dict[str, Any] = {}
        self._names: dict[Any, str] = {}
        self.departed: dict[AbilitySystem, Remains] = {}
        """The actors that decoded data says had left the world. Decoding itself changes no actor."""

    def learn(self, library: Library) -> None:
        named = {**library.table("attribute_sets"), **library.table("code")}
        self._by_name |= named
        self._names |= {code: name for name, code in named.items()}
        for kind in (*library.known_code, self._world.context):
            self.name_of(kind)

    def name_of(self, code: Any) -> str:
        """Code that the library does not name is remembered here, so this world can restore its own saves."""
        if code not in self._names:
            name = plain = getattr(code, "__name__", type(code).__name__)
            count = 1
            while (self._by_name.get(name) or _own_types().get(name, code)) is not code:
                count += 1
                name = f"{plain}#{count}"
            self._by_name[name], self._names[code] = code, name
        return self._names[code]

    def code(self, name: str) -> Any:
        if found := self._by_name.get(name) or _own_types().get(name):
            return found
        raise SaveError(f"the saved state uses {shown(name)}; give it to this world with Library(code=[...])")

    def encode_field(self, name: str, value: Any) -> Any:
        try:
            return self.encode(value)
        except RecursionError:
            raise SaveError(f"cannot save {name}: it contains itself") from None
        except SaveError as error:
            raise SaveError(f"cannot save {name}: {error}") from None

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind in _AS_IS or (kind is float and isfinite(value)):
            return value
        if kind is list:
            return [self.encode(item) for item in value]
        if kind is tuple:
            return {"$": "tuple", "items": [self.encode(item) for item in value]}
        if kind is AbilitySystem:
            return self._encode_actor(value)
        if kind is TagSet:
            return {"$": "tags", "items": sorted(value.spellings)}
        if isinstance(value, Struct):
            return self._encode_struct(value)
        if isinstance(value, Mapping):
            return {
                "$": "dict",
                "items": [[self.encode(key), self.encode(item)] for key, item in value.items()],
            }
        return self._encode_rarer(value)

    def encode_object(self, value: SavedFields) -> Any:
        """A behaviour, task or attribute set. Only its owner saves it, or a restore would make two."""
        owner = self.name_of(type(value))
        kept = vars(value)
        fields = {name: self.encode_field(f"{owner}.{name}", kept[name]) for name in sorted(kept)}
        return {"type": owner, "fields": fields}

    def _encode_actor(self, actor: AbilitySystem) -> Any:
        if actor.world is not self._world:
            raise SaveError(f"{actor} belongs to another world")
        data = {"$": "actor", "id": actor.id}
        if actor.removed:
            sets = [self.name_of(kind) for kind in actor._sets]
            data["last"] = {"sets": sets, "attributes": saved_values(actor), "loose_tags": saved_tags(actor)}
        return data

    def _encode_struct(self, value: Struct) -> Any:
        if isinstance(value, Entry) and isinstance(self._world.library.key_of(value), str):
            return {"$": "entry", "table": value.table, "name": value.name}
        fields = {
            name: self.encode(item)
            for name, default in _defaults(type(value))
            if (item := getattr(value, name)) is not default and (item != default or type(item) is bool)
        }
        return {"$": "record", "type": self.name_of(type(value)), "fields": fields}

    def _encode_rarer(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, Enum):
            return {"$": "enum", "type": self.name_of(kind), "name": value.name}
        if isinstance(value, Integral):
            return int(value)
        if isinstance(value, Real):
            return float(value) if isfinite(value) else {"$": "float", "text": str(float(value))}
        if kind in (set, frozenset):
            return {"$": kind.__name__, "items": sorted(map(self.encode, value), key=repr)}
        if isinstance(value, type) or (
            callable(value) and hasattr(value, "__name__") and not hasattr(value, "__self__")
        ):
            return {"$": "code", "name": self.name_of(value)}
        names = (
            [f.name for f in dataclasses.fields(value) if f.init]
            if dataclasses.is_dataclass(value)
            else getattr(value, "_fields", None)
        )
        if names is None:
            advice = "keep numbers, text, lists, dicts, dataclasses, actors and handles, or an id of your own"
            raise SaveError(f"a {kind.__name__} is not plain data; {advice}")
        fields = {name: self.encode(getattr(value, name)) for name in names}
        return {"$": "record", "type": self.name_of(kind), "fields": fields}

    def decode(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self.decode(item) for item in data]
        if not isinstance(data, dict):
            return data
        match form := data["$"]:
            case "tuple" | "set" | "frozenset":
                return _SEQUENCES[form](map(self.decode, data["items"]))
            case "dict":
                return {self.decode(key): self.decode(item) for key, item in data["items"]}
            case "tags":
                return TagSet(data["items"])
            case "actor":
                return self._decode_actor(data)
            case "entry":
                return self._world.library.entry(data["table"], convert(data["name"], str))
            case "record":
                return self._build(self.code(data["type"]), data["fields"])
            case "code":
                return self.code(data["name"])
            case "enum":
                return self.code(data["type"])[data["name"]]
            case "float":
                return float(data["text"])
        raise SaveError(f"the saved state holds an unknown form, {form!r}")

    def decode_object(self, base: type[S], data: Any) -> S:
        kind = self.code(data["type"])
        if not issubclass(kind, base):
            raise SaveError(f"the state has a {kind.__name__} where a {base.__name__} belongs")
        instance: S = kind.__new__(kind)
        vars(instance).clear()
        vars(instance).update({name: self.decode(item) for name, item in data["fields"].items()})
        return instance

    def handle(self, number: int) -> AbilitySystem:
        """The one object that stands for an actor, whether or not the actor is in the world."""
        world = self._world
        actor = world._handles.get(number)
        if actor is None:
            actor = world._handles[number] = AbilitySystem(world, number)
            actor.removed = True
        return actor

    def _decode_actor(self, data: Any) -> AbilitySystem:
        actor = self.handle(convert(data["id"], int))
        if "last" in data:
            last = convert(data["last"], RemainsRecord)
            sets = [self.decode_object(gas.AttributeSet, {"type": name, "fields": {}}) for name in last.sets]
            self.departed[actor] = Remains(actor, sets, last.attributes, last.loose_tags)
        return actor

    def _build(self, kind: Any, fields: dict[str, Any]) -> Any:
        values = {name: self.decode(item) for name, item in fields.items()}
        # A save may come from a stranger, so it can build data but never call a function.
        if issubclass(kind, Struct | tuple) or dataclasses.is_dataclass(kind):
            return kind(**values)
        raise SaveError(f"{kind.__name__} is not a type that a saved state can hold")


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, Any]]:
    defaults = kind.__struct_defaults__
    required = len(kind.__struct_fields__) - len(defaults)
    fields = zip(kind.__struct_fields__, [NODEFAULT] * required + list(defaults), strict=True)
    return [field for field in fields if field[0] != "prediction" or not issubclass(kind, gas.Context)]


@cache
def _own_types() -> dict[str, type]:
    candidates = [found for module in (gas, tasks, playback, sets) for found in vars(module).values()]
    return {
        kind.__name__: kind
        for kind in candidates
        if isinstance(kind, type) and issubclass(kind, Struct | SavedFields)
    }
