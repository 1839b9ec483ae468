"""Turns the values that users keep in fields into plain data, and back. Code is saved by name."""

from __future__ import annotations

import dataclasses
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, Flag
from fractions import Fraction
from functools import cache, reduce
from math import isfinite
from numbers import Integral, Real
from operator import or_
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct, convert
from msgspec.structs import force_setattr

from gas.abilities.attempt import Attempt, Reason
from gas.abilities.playback import Playback
from gas.abilities.state import HeldSet
from gas.abilities.targeting import WaitForTarget
from gas.abilities.tasks import Timer, Wait, WaitForTag
from gas.attributes.definitions import BaseAttributeSet
from gas.core.notices import Notice
from gas.core.saved_fields import SavedFields
from gas.definitions.base import Definition, Entry
from gas.definitions.library import Library, code_in
from gas.definitions.shapes import Table
from gas.effects.context import Context, PredictionKey
from gas.effects.cues import Cue
from gas.effects.refusal import Refusal
from gas.effects.spec import Spec
from gas.errors import Problem, SaveError, shown
from gas.explanation import Explanation, Step, Term
from gas.saving.attributes import DecodedAttributes, saved_tags, saved_values
from gas.saving.fields import fields_of, is_own, rebuild_dataclass, record_fields, set_fields
from gas.saving.records import RemovedActorRecord
from gas.saving.sharing import Sharing
from gas.tags import TagSet
from gas.world.actor import Actor
from gas.world.world import BaseWorld

S = TypeVar("S", bound=SavedFields)

_AS_IS = (type(None), bool, int, str)
_SEQUENCES: dict[str, Callable[[Any], Any]] = {"tuple": tuple, "set": set, "frozenset": frozenset}
_MAPPINGS: dict[str, Callable[[Any], Any]] = {"Counter": Counter, "OrderedDict": OrderedDict}
_BUILT_IN = (
    bool,
    int,
    float,
    str,
    list,
    tuple,
    set,
    frozenset,
    dict,
    Counter,
    OrderedDict,
    defaultdict,
    deque,
)
"""Every world knows these as code, so that one can be the factory of a defaultdict."""


_SAVED_TYPES = (
    *(Attempt, Context, Cue, Explanation, HeldSet, Notice, Playback, PredictionKey, Problem, Reason),
    *(Refusal, Spec, Step, Term, Timer, Wait, WaitForTag, WaitForTarget),
)


class Codec:
    """Encodes and decodes for one world. `api_types` are the classes of `gas.api` that a save may name."""

    def __init__(self, world: BaseWorld, api_types: tuple[type, ...]) -> None:
        self.world, self._own_types = world, _own_types(api_types)
        self._by_name: dict[str, Any] = {f"{kind.__module__}.{kind.__name__}": kind for kind in _BUILT_IN}
        self._names: dict[Any, str] = {code: name for name, code in self._by_name.items()}
        self.sharing = Sharing()
        self.removed_actors: dict[Actor, DecodedAttributes] = {}
        """The actors that decoded data says had left the world. Decoding itself changes no actor."""

    def learn(self, library: Library) -> None:
        named = {**library.table("attribute_sets"), **library.table("code")}
        self._by_name |= named
        self._names |= {code: name for name, code in named.items()}
        for kind in (*library.known_code, self.world.context):
            self.name_of(kind)

    def name_of(self, code: Any) -> str:
        """Code that the library does not name is remembered here, so this world can restore its own saves."""
        if code not in self._names:
            name = plain = getattr(code, "__name__", type(code).__name__)
            count = 1
            while (self._by_name.get(name) or self._own_types.get(name, code)) is not code:
                count += 1
                name = f"{plain}#{count}"
            self._by_name[name], self._names[code] = code, name
        return self._names[code]

    def code(self, name: str) -> Any:
        if found := self._by_name.get(name) or self._own_types.get(name):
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
            return self.sharing.mark(value, [self.encode(item) for item in value])
        if kind is tuple:
            return {"$": "tuple", "items": [self.encode(item) for item in value]}
        if kind is self.world.factories.actor:
            return self._encode_actor(value)
        if kind is TagSet:
            return {"$": "tags", "items": sorted(value.spellings)}
        if isinstance(value, Struct):
            return self._encode_struct(value)
        if kind is dict:
            return self.sharing.mark(value, self._encode_mapping("dict", value))
        if kind is Table:
            return self._encode_mapping("dict", value)
        return self._encode_rarer(value)

    def encode_object(self, value: object) -> Any:
        """A behaviour, task or attribute set. Only its owner saves it, or a restore would make two."""
        owner = self.name_of(type(value))
        kept = fields_of(value)
        fields = {name: self.encode_field(f"{owner}.{name}", kept[name]) for name in sorted(kept)}
        return {"type": owner, "fields": fields}

    def _encode_actor(self, actor: Actor) -> Any:
        if actor.world is not self.world:
            raise SaveError(f"{actor} belongs to another world")
        data = {"$": "actor", "id": actor.id}
        if actor.removed:
            sets = [self.name_of(kind) for kind in actor.attribute_state.sets]
            data["last"] = {"sets": sets, "attributes": saved_values(actor), "loose_tags": saved_tags(actor)}
        return data

    def _encode_mapping(self, form: str, value: Mapping[Any, Any]) -> dict[str, Any]:
        return {"$": form, "items": [[self.encode(key), self.encode(item)] for key, item in value.items()]}

    def _encode_fields(self, fields: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        return {name: self.encode(item) for name, item in fields}

    def _encode_struct(self, value: Struct) -> Any:
        kind = type(value)
        if isinstance(value, Definition):
            if isinstance(value, Entry) and isinstance(self.world.library.key_of(value), str):
                return {"$": "entry", "table": value.table, "name": value.name}
            for code in code_in(value):
                self.name_of(code)
        defaults, exactly = _defaults(kind), not is_own(kind)
        fields = {}
        for name, default in defaults:
            item = getattr(value, name)
            if item is default or (default is not NODEFAULT and _is_default(item, default, exactly)):
                continue
            # A spec's tables never change, so it does not matter which specs share one.
            constant = kind is Spec and type(item) is dict
            fields[name] = self._encode_mapping("dict", item) if constant else self.encode(item)
        data = (
            self._record(value, fields)
            if exactly
            else {"$": "record", "type": self.name_of(kind), "fields": fields}
        )
        return data if kind.__struct_config__.frozen else self.sharing.mark(value, data)

    def _record(self, value: object, fields: dict[str, Any]) -> dict[str, Any]:
        data = {"$": "record", "type": self.name_of(type(value)), "fields": fields}
        if hasattr(value, "__dict__") and (extra := record_fields(value)):
            data["extra"] = self._encode_fields(extra.items())
        return data

    def _encode_rarer(self, value: Any) -> Any:
        """Only exact types count, since a subclass of one would come back without its own ways."""
        kind = type(value)
        if isinstance(value, Enum):
            # Combined flags have no name of their own.
            named = value.name in kind.__members__
            member = {"name": value.name} if named else {"value": self.encode(value.value)}
            return {"$": "enum", "type": self.name_of(kind), **member}
        if kind is float or (kind.__module__ == "numpy" and isinstance(value, Real)):
            if isinstance(value, Integral):
                return int(value)
            return float(value) if isfinite(value) else {"$": "float", "text": str(float(value))}
        if kind is Fraction:
            return {"$": "fraction", "ratio": list(value.as_integer_ratio())}
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return self._record(value, self._encode_fields(zip(value._fields, value, strict=True)))
        if kind is frozenset:
            return self._encode_set(value)
        if isinstance(value, type) or (
            callable(value) and hasattr(value, "__name__") and not hasattr(value, "__self__")
        ):
            return self._encode_code(value)
        data = self._encode_mutable(value)
        return data if _is_frozen_value(kind) else self.sharing.mark(value, data)

    def _encode_mutable(self, value: Any) -> dict[str, Any]:
        kind = type(value)
        if kind is set:
            return self._encode_set(value)
        if kind is deque:
            return {"$": "deque", "items": [self.encode(item) for item in value], "maxlen": value.maxlen}
        if kind in (Counter, OrderedDict):
            return self._encode_mapping(kind.__name__, value)
        if kind is defaultdict:
            return self._encode_mapping("defaultdict", value) | {
                "factory": self.encode(value.default_factory)
            }
        if dataclasses.is_dataclass(kind) and not isinstance(value, (SavedFields, BaseException, *_BUILT_IN)):
            fields = self._encode_fields(sorted(record_fields(value).items()))
            return {"$": "dataclass", "type": self.name_of(kind), "fields": fields}
        advice = "keep numbers, text, lists, dicts, dataclasses, actors and handles, or an id of your own"
        raise SaveError(f"a {kind.__name__} is not plain data; {advice}")

    def _encode_set(self, value: set[Any] | frozenset[Any]) -> dict[str, Any]:
        return {"$": type(value).__name__, "items": sorted(map(self.encode, value), key=repr)}

    def _encode_code(self, code: Any) -> Any:
        made_at_run_time = code.__name__ == "<lambda>" or (
            "<locals>" in getattr(code, "__qualname__", "") and getattr(code, "__closure__", None)
        )
        if made_at_run_time and code not in self._names:
            advice = "use a function of a module, or a type such as int"
            raise SaveError(
                f"{code.__name__} is a lambda or a closure, which no name can bring back; {advice}"
            )
        return {"$": "code", "name": self.name_of(code)}

    def decode(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self.decode(item) for item in data]
        if not isinstance(data, dict):
            return data
        match form := data["$"]:
            case "tuple" | "set" | "frozenset":
                return _SEQUENCES[form](map(self.decode, data["items"]))
            case "dict":
                return self._decode_items(data)
            case "Counter" | "OrderedDict":
                return _MAPPINGS[form](self._decode_items(data))
            case "defaultdict":
                return defaultdict(self.decode(data["factory"]), self._decode_items(data))
            case "deque":
                return deque(map(self.decode, data["items"]), data["maxlen"])
            case "shared":
                return self.sharing.restore(data["id"], data["value"], self.decode)
            case "tags":
                return TagSet(data["items"])
            case "actor":
                return self._decode_actor(data)
            case "entry":
                return self.world.library.entry(data["table"], convert(data["name"], str))
            case "record":
                return self._build(self.code(data["type"]), data)
            case "dataclass":
                return rebuild_dataclass(self.code(data["type"]), self._decode_fields(data))
            case "code":
                return self.code(data["name"])
            case "enum":
                return self._decode_enum(self.code(data["type"]), data)
            case "fraction":
                return Fraction(*convert(data["ratio"], tuple[int, int]))
            case "float":
                return float(data["text"])
        raise SaveError(f"the saved state holds an unknown form, {form!r}")

    def decode_object(self, base: type[S], data: Any) -> S:
        kind = self.code(data["type"])
        if not issubclass(kind, base):
            raise SaveError(f"the state has a {kind.__name__} where a {base.__name__} belongs")
        instance: S = kind.__new__(kind)
        vars(instance).clear()
        set_fields(instance, self._decode_fields(data))
        return instance

    def _decode_actor(self, data: Any) -> Actor:
        actor = self.world.handle(convert(data["id"], int))
        if "last" in data:
            last = convert(data["last"], RemovedActorRecord)
            sets = [self.decode_object(BaseAttributeSet, {"type": name, "fields": {}}) for name in last.sets]
            self.removed_actors[actor] = DecodedAttributes(actor, sets, last.attributes, last.loose_tags)
        return actor

    def _decode_items(self, data: Any) -> dict[Any, Any]:
        return {self.decode(key): self.decode(item) for key, item in data["items"]}

    def _decode_fields(self, data: Any, key: str = "fields") -> dict[str, Any]:
        return {name: self.decode(item) for name, item in data[key].items()}

    def _decode_enum(self, kind: Any, data: Any) -> Any:
        if not issubclass(kind, Enum):
            raise SaveError(f"the state has a {kind.__name__} where an enum belongs")
        if "value" in data:
            return kind(self.decode(data["value"]))
        if data["name"] in kind.__members__ or not issubclass(kind, Flag):
            return kind[data["name"]]
        # Format 1 also writes combined flags as "A|B", and no flags as None.
        return reduce(or_, (kind[name] for name in data["name"].split("|")) if data["name"] else (), kind(0))

    def _build(self, kind: Any, data: Any) -> Any:
        values = self._decode_fields(data)
        # A save may come from a stranger, so it can build data but never call a function.
        if issubclass(kind, tuple) and values.keys() == set(kind._fields):
            record = tuple.__new__(kind, [values[name] for name in kind._fields])
        elif issubclass(kind, Struct | tuple) or dataclasses.is_dataclass(kind):
            record = kind(**values)
        else:
            raise SaveError(f"{kind.__name__} is not a type that a saved state can hold")
        if _edits_itself(kind):
            for name, value in values.items():
                force_setattr(record, name, value)
        if "extra" in data:
            set_fields(record, self._decode_fields(data, "extra"))
        return record


def _is_default(item: object, default: object, exactly: bool) -> bool:
    """In gas's own structs 1 and 1.0 are the same number; in others they are not."""
    if exactly:
        return type(item) is type(default) and repr(item) == repr(default) and item == default
    return type(item) is not bool and item == default


def _is_frozen_value(kind: Any) -> bool:
    """Whether it is a dataclass of which nothing could tell an instance from its copy."""
    options = getattr(kind, "__dataclass_params__", None)
    return bool(options and options.frozen and options.eq)


@cache
def _edits_itself(kind: type) -> bool:
    """Whether making the struct from saved fields could change them a second time."""
    return issubclass(kind, Struct) and hasattr(kind, "__post_init__") and not issubclass(kind, Definition)


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, Any]]:
    """Each saved field, with the value at which it is left out."""
    defaults = () if _edits_itself(kind) else kind.__struct_defaults__
    required = len(kind.__struct_fields__) - len(defaults)
    fields = zip(kind.__struct_fields__, [NODEFAULT] * required + list(defaults), strict=True)
    return [field for field in fields if field[0] != "prediction" or not issubclass(kind, Context)]


@cache
def _own_types(api_types: tuple[type, ...]) -> dict[str, type]:
    """The classes of `gas` that a save may name. Every kind of definition is among them."""
    kinds: list[type] = [Definition]
    for kind in kinds:
        kinds += filter(is_own, kind.__subclasses__())
    return {kind.__name__: kind for kind in (*kinds, *_SAVED_TYPES, *api_types)}
