"""Asking what happened."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from game.content.rules import Rules
from game.sim.happenings import Happening
from game.testing.timeline import FighterViews, timeline
from game.testing.validation import check_name, check_tag
from gas.schema import matches

H = TypeVar("H", bound=Happening)

_TABLES = {"ability": "abilities", "effect": "effects", "character": "characters"}
_FIGHTER_FIELDS = ("actor", "victim", "attacker", "instigator", "target")
_MAX_LINES_SHOWN = 12


class Log(list[H]):
    """A list of the happenings of one kind, oldest first, which can be narrowed down."""

    def __init__(
        self, kind: type[H], happenings: Iterable[Happening], rules: Rules, known_fighters: FighterViews
    ) -> None:
        super().__init__(happening for happening in happenings if isinstance(happening, kind))
        self._kind, self._rules, self._known_fighters = kind, rules, known_fighters

    def __repr__(self) -> str:
        return f"[{'; '.join(map(str.strip, timeline(self, self._known_fighters, _MAX_LINES_SHOWN)))}]"

    def where(self, **fields: Any) -> "Log[H]":
        """Those whose fields have these values, or make these functions true.

        A `tag` also matches the tags under it, and a character's name every fighter of that kind.
        """
        __tracebackhide__ = True
        for field, value in fields.items():
            self._check(field, value)
        return self._only(
            happening
            for happening in self
            if all(self._fits(field, getattr(happening, field), wanted) for field, wanted in fields.items())
        )

    def after(self, tick: int) -> "Log[H]":
        return self._only(happening for happening in self if happening.tick > tick)

    def _only(self, happenings: Iterable[H]) -> "Log[H]":
        return Log(self._kind, happenings, self._rules, self._known_fighters)

    def _fits(self, field: str, found: Any, wanted: Any) -> bool:
        if callable(wanted):
            return bool(wanted(found))
        if field == "tag":
            return matches(found, wanted)
        if field in _FIGHTER_FIELDS and isinstance(wanted, str):
            return found in self._known_fighters and self._known_fighters[found].character.name == wanted
        return bool(found == wanted)

    def _check(self, field: str, value: Any) -> None:
        __tracebackhide__ = True
        check_name("field", field, [name for name in dir(self._kind) if not name.startswith("_")])
        if callable(value):
            return
        annotation = get_type_hints(self._kind).get(field)
        if field == "tag":
            check_tag(self._rules, value)
        elif field in _FIGHTER_FIELDS and isinstance(value, str):
            check_name("character", value, self._rules.library.table("characters"))
        elif field in _TABLES and value is not None:
            check_name(field, value, self._rules.library.table(_TABLES[field]))
        elif get_origin(annotation) is Literal:
            check_name(field, value, get_args(annotation))
