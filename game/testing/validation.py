"""A misspelt name or a senseless argument must be an error: `assert not ...` would pass on it for ever."""

from collections.abc import Callable, Collection, Iterable
from numbers import Integral, Real
from typing import get_args

from game.content.cue_table import DEFAULTS, Use
from game.content.cues import CUE_ROOT, Cue, Element
from game.content.rules import Rules
from game.scene.implied_cues import FOOTSTEP
from gas import GasError, UnknownNameError
from gas.schema import matches, unknown

_MAX_CHOICES_LISTED = 24


def check_name(what: str, name: object, choices: Collection[str]) -> None:
    __tracebackhide__ = True
    if name not in choices:
        message = unknown(what, name, choices)
        if ";" not in message and 0 < len(choices) <= _MAX_CHOICES_LISTED:
            message += f"; choose from {', '.join(choices)}"
        raise UnknownNameError(message)


def check_tag(rules: Rules, tag: str) -> None:
    __tracebackhide__ = True
    if not isinstance(tag, str):
        raise GasError(f'a tag is text, such as "Shared.Status.Dead"; not {tag!r}')
    declared = rules.library.tags
    if declared is not None and not declared.has(tag):
        # The last words alone, as in "MeleeHit", are too unlike the whole tag to be its nearest spelling.
        whole = next((each for each in declared if each.lower().endswith(f".{tag.lower()}")), None)
        raise UnknownNameError(
            f"unknown tag {tag!r}; did you mean {whole!r}?" if whole else unknown("tag", tag, declared)
        )


def check_cue(rules: Rules, tag: str) -> None:
    """That `Fight.cues` could hold it."""
    __tracebackhide__ = True
    parent, _, last = str(tag).rpartition(".")
    # A boon's element, or a variant with an entry of its own, makes a tag that nothing declares.
    if tag not in rules.all(Cue):
        check_tag(rules, parent if last in rules.all(Element) else tag)
    if not matches(tag, CUE_ROOT):
        raise UnknownNameError(f"{tag} is not a cue; look in fight.events, or ask an actor's has_tag")
    if matches(tag, FOOTSTEP):
        raise UnknownNameError(f"{tag} is timed by a sprite's animation, which a fight does not play")
    if any(matches(tag, f"{DEFAULTS}.{use}") for use in get_args(Use)):
        raise UnknownNameError(f"{tag} only lends its look to other cues; ask for one of those")


def check_event(rules: Rules, tag: str) -> None:
    __tracebackhide__ = True
    check_tag(rules, tag)
    if matches(tag, CUE_ROOT):
        raise UnknownNameError(f"{tag} is a cue, not an event; look in fight.cues")


def check_held_tag(rules: Rules, tag: str) -> None:
    """That a fighter which lacks it could have it."""
    __tracebackhide__ = True
    check_tag(rules, tag)
    if matches(tag, CUE_ROOT):
        raise UnknownNameError(
            f"{tag} is a cue, which no fighter has as a tag; look in its cues or fight.cues"
        )


class CheckedNames(list[str]):
    """A list whose `in` checks a name that it lacks."""

    def __init__(self, names: Iterable[str], check: Callable[[str], None]) -> None:
        super().__init__(names)
        self._check = check

    def __contains__(self, name: object) -> bool:
        __tracebackhide__ = True
        if super().__contains__(name):
            return True
        self._check(str(name))
        return False


def check_ticks(ticks: object) -> None:
    __tracebackhide__ = True
    if not isinstance(ticks, Integral) or ticks < 0:
        raise GasError(f"time is a whole number of ticks, 60 to the second, from 0 up; not {ticks!r}")


def check_direction(direction: object) -> None:
    __tracebackhide__ = True
    match direction:
        case None | (Real(), Real()):
            return
    raise GasError(f"a direction is (x, y), such as (0, -1) for up; not {direction!r}")
