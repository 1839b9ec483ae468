"""Asking what happened, and what is in the world."""

from collections.abc import Collection, Iterable
from copy import copy
from functools import cache
from typing import Any, Literal, Self, TypeVar, get_args, get_origin, get_type_hints
from warnings import warn

import msgspec

from game.content.fighters import Character
from game.content.rules import Rules
from game.sim import happenings as kinds
from game.sim.entities.projectile import Projectile
from game.sim.entities.zone import Zone
from game.sim.happenings import LEVEL, Happening
from game.sim.scripts.step import Step
from game.sim.state.entity import Entity
from game.testing.timeline import FighterViews, Pressed, entity_summary, timeline
from game.testing.validation import check_cue, check_event, check_name, check_ticks
from gas import GasError, UnknownNameError
from gas.schema import matches

T = TypeVar("T")
H = TypeVar("H", bound=Happening)
E = TypeVar("E", bound=Entity)

_KINDS: dict[str, type[Happening]] = {
    each.__name__: each
    for each in (*vars(kinds).values(), Pressed)
    if isinstance(each, type) and issubclass(each, Happening)
}
_LISTS = {
    "hits": "Hit",
    "events": "EventSent",
    "cues": "CueFired",
    "activations": "Activated",
    "refusals": "Refused",
    "launches": "Launched",
    "dodges": "Dodged",
    "steps": "StepRan",
}
_FIGHTER_FIELDS = ("actor", "victim", "attacker", "instigator", "target", "owner")
_TABLES = {"ability": "abilities", "effect": "effects", "character": "characters"}
_NAMED_IN: dict[type, str] = {
    Projectile: "projectiles",
    kinds.Launched: "projectiles",
    Zone: "zones",
    kinds.ZonePlaced: "zones",
}
_CUE_KINDS = ("executed", "on_active", "while_active", "restacked", "removed", "undone")
_PLAIN = (str, int, float, list, tuple, set, dict)
_MAX_LINES_SHOWN = 12


class Selection(list[T]):
    """Things of one kind, which can be narrowed down. A query that nothing could fit is an error."""

    def __init__(
        self, kind: type[T], items: Iterable[object], rules: Rules, known_fighters: FighterViews
    ) -> None:
        super().__init__(each for each in items if isinstance(each, kind))
        self._kind: type = kind
        self._rules, self._known_fighters = rules, known_fighters

    def __contains__(self, item: object) -> bool:
        __tracebackhide__ = True
        if isinstance(item, str):
            field = next((each for each in ("tag", "name", "ability") if hasattr(self._kind, each)), "field")
            raise TypeError(f"this list holds no text, so `in` never finds any; use .where({field}={item!r})")
        return super().__contains__(item)

    def where(self, **fields: Any) -> Self:
        """Those whose fields have these values, or make these functions true.

        A `tag` also matches the tags under it, and a character's name every fighter of that kind.
        """
        __tracebackhide__ = True
        for field, value in fields.items():
            self._check(field, value)
        return self._only(
            each
            for each in self
            if all(self._fits(field, getattr(each, field), wanted) for field, wanted in fields.items())
        )

    def _only(self, items: Iterable[T]) -> Self:
        narrowed = copy(self)
        narrowed[:] = items
        return narrowed

    def _fits(self, field: str, found: Any, wanted: Any) -> bool:
        if callable(wanted):
            return bool(wanted(found))
        if field == "tag":
            return matches(found, wanted)
        if field in _FIGHTER_FIELDS and isinstance(wanted, str):
            return found in self._known_fighters and self._known_fighters[found].character.name == wanted
        return bool(found == (tuple(wanted) if isinstance(wanted, list) else wanted))

    def _check(self, field: str, value: Any) -> None:
        __tracebackhide__ = True
        annotations = _fields_of(self._kind)
        check_name("field", field, annotations)
        if callable(value):
            return
        if field in _FIGHTER_FIELDS:
            self._check_fighter(field, value)
        elif field == "tag":
            (check_cue if issubclass(self._kind, kinds.CueFired) else check_event)(self._rules, value)
        elif isinstance(value, str) and (choices := self._choices(field)) is not None:
            check_name(field, value, choices)
        elif isinstance(value, _PLAIN):
            try:
                msgspec.convert(value, annotations[field])
            except msgspec.ValidationError as error:
                advice = f"for any other test, give a function, as in {field}=lambda value: ..."
                raise GasError(f"{field} is never {value!r} ({error}); {advice}") from None

    def _check_fighter(self, field: str, value: Any) -> None:
        __tracebackhide__ = True
        if isinstance(value, str):
            check_name("character", value, self._rules.all(Character))
            present = {each.character.name for each in self._known_fighters.values()}
            if value in self._rules.heroes and value not in present:
                raise UnknownNameError(f"no {value!r} has been in this fight; for its hero, give fight.hero")
        # An actor equals its id.
        elif value not in [None, LEVEL, *self._known_fighters]:
            raise UnknownNameError(
                f"{field} takes an actor of this fight or a character's name, not {value!r}"
            )

    def _choices(self, field: str) -> Collection[str] | None:
        """All the text that a field can hold, if that is known."""
        kind, library, annotation = self._kind, self._rules.library, _fields_of(self._kind)[field]
        if get_origin(annotation) is Literal:
            return get_args(annotation)
        if field == "ability":
            return [*library.table("abilities"), *library.table("hazards")]
        if field in _TABLES:
            return library.table(_TABLES[field])
        if field == "name" and kind in _NAMED_IN:
            return library.table(_NAMED_IN[kind])
        if field == "team":
            return sorted({each.team for each in self._rules.all(Character).values()})
        if field == "kind" and issubclass(kind, kinds.CueFired):
            return _CUE_KINDS
        if field == "kind" and issubclass(kind, kinds.StepReached):
            return _tags_of(self._rules, Step)
        if field == "kind" and issubclass(kind, Entity):
            return sorted({each.kind for each in _subclasses(kind) if hasattr(each, "kind")})
        return None


class Entities(Selection[E]):
    """Entities that are in the world, oldest first."""

    def __repr__(self) -> str:
        shown = [entity_summary(each, self._known_fighters) for each in self[:_MAX_LINES_SHOWN]]
        return f"[{'; '.join(shown)}{'; ...' * (len(self) > len(shown))}]"


class Log(Selection[H]):
    """The happenings of one kind, oldest first."""

    commanded: Collection[object] = ()
    """The ids of those that the test's own commands set off."""

    def __repr__(self) -> str:
        return f"[{'; '.join(map(str.strip, timeline(self, self._known_fighters, _MAX_LINES_SHOWN)))}]"

    def since(self, tick: int) -> Self:
        """Those of this tick and later, which includes what the test did while `fight.tick` was `tick`."""
        __tracebackhide__ = True
        check_ticks(tick)
        return self._only(each for each in self if each.tick >= tick)

    def after(self, tick: int) -> Self:
        """Those of later ticks. It warns if that leaves out what a call such as `use` did on this one."""
        if hidden := self._only(each for each in self if each.tick == tick and each.id in self.commanded):
            warn(
                f".after({tick}) leaves out what this test did on tick {tick}: {hidden}. "
                f"Write .since({tick}) to keep it, or .since({tick + 1}) to leave it out.",
                stacklevel=2,
            )
        return self._only(each for each in self if each.tick > tick)


def kind_named(name: object) -> type[Happening]:
    """By its class's name, in any case and with or without underscores, or by the name of its list."""
    __tracebackhide__ = True
    plain = _LISTS.get(str(name), str(name)).replace("_", "").lower()
    found = next((each for each in _KINDS if each.lower() == plain), str(name))
    check_name("kind of happening", found, _KINDS)
    return _KINDS[found]


@cache
def _fields_of(kind: type) -> dict[str, Any]:
    """The type of each field and property."""
    properties = {name: getattr(kind, name, None) for name in dir(kind)}
    found = {
        name: get_type_hints(each.fget)["return"]
        for name, each in properties.items()
        if isinstance(each, property)
    }
    for name, hint in get_type_hints(kind).items():
        found[name] = hint if name in getattr(kind, "__struct_fields__", ()) else Any
    return found


def _subclasses(kind: type[T]) -> list[type[T]]:
    return [kind, *(each for child in kind.__subclasses__() for each in _subclasses(child))]


def _tags_of(rules: Rules, family: type[msgspec.Struct]) -> list[str]:
    """The `kind` of each of a family's classes, a mod's included."""
    classes = (each for each in rules.code.values() if isinstance(each, type) and issubclass(each, family))
    return sorted(str(each.__struct_config__.tag) for each in classes)
