"""What a whole script will do, put together from its steps' descriptions without running any."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.sim.physics.extent import Extent
from game.sim.scripts.fields import Affects, Place
from game.sim.scripts.named import NamedScript
from game.sim.scripts.step import Description, Script, Step, parsed
from gas import Curve, Effect, Library

MAX_OUTLINE = 2000
"""Steps in one outline. Named scripts that each use the next twice would otherwise make it vast."""
_MAX_NAMES_DEEP = 32


class Area(Struct, frozen=True):
    """Ground that a script looks for fighters in."""

    extent: Extent
    affects: Affects | None
    origin: Place | None
    """What it is placed from; None if that cannot be known beforehand."""
    ahead: float
    scatter: float


class Planned(Struct, frozen=True):
    """A step that a script may come to, and the circumstances in which it would."""

    step: Step
    description: Description
    path: tuple[str | int, ...] = ()
    """Keys and indexes from the script's start; after a named script's name they go on in its `do`."""
    delay: float = 0.0
    """Seconds from the script's start to the step's first run."""
    lasts: float = 0.0
    """Seconds from its first run to its last."""
    has_target: bool = True
    """False if it can never have one."""
    variables: frozenset[str] = frozenset()
    """Those that earlier steps may have set."""
    origin: Place | None = "here"
    """What its point is placed from, where "here" is the script's own; None if that cannot be known."""
    ahead: float = 0.0
    scatter: float = 0.0
    area: Area | None = None
    """Its own, or else the one in which its target was found."""
    launched: bool = False
    """Whether it runs wherever a projectile happens to stop."""


def outline(script: Script, library: Library, *, has_target: bool = True) -> tuple[Planned, ...]:
    """Every step that a script may reach, in order, through named scripts, projectiles and zones."""
    key = outline, tuple(script), has_target
    if key not in library.compiled:
        steps = _walk(script, library, Planned(Step(), Description(), has_target=has_target), ())
        library.compiled[key] = tuple(each for _, each in zip(range(MAX_OUTLINE), steps, strict=False))
    planned: tuple[Planned, ...] = library.compiled[key]
    return planned


def harms(script: Script, library: Library) -> bool:
    return any(each.description.harms for each in outline(script, library))


def acts(script: Script, library: Library) -> bool:
    """Whether it does more than show something, so that an animation should strike as it runs."""
    described = (each.description for each in outline(script, library))
    return any(each.harms or each.heals or each.spawns or each.effects or each.extent for each in described)


def estimate(value: float | str, library: Library, level: float = 1.0) -> float:
    """A formula's value at a level and at full charge. `random()` is one half, and all else is 0."""
    return parsed(value).evaluate(_Estimate(library, level)) if isinstance(value, str) else value


def changes(effects: Iterable[str], attribute: str, library: Library) -> bool:
    """Whether any of these effects has a modifier of the attribute."""
    known = filter(None, map(library.all(Effect).get, effects))
    return any(modifier.attribute == attribute for effect in known for modifier in effect.modifiers)


def _walk(script: Script, library: Library, outer: Planned, calls: Sequence[object]) -> Iterator[Planned]:
    """`outer` holds the circumstances at the script's start, and `calls` the scripts that it is inside."""
    if script in calls or len(calls) > _MAX_NAMES_DEEP:
        return
    calls = (*calls, script)
    for index, item in enumerate(script):
        path = (*outer.path, index)
        if isinstance(item, str):
            if named := library.all(NamedScript).get(item):
                yield from _walk(named.do, library, replace(outer, path=(*path, item)), calls)
            continue
        planned = _placed(replace(outer, step=item, description=item.describe(library), path=path), library)
        yield planned
        for nested in planned.description.nested:
            inner = replace(
                planned,
                path=(*path, nested.key),
                delay=planned.delay + nested.delay,
                lasts=planned.lasts + nested.lasts,
                has_target=planned.has_target if nested.target == "same" else nested.target == "found",
                variables=planned.variables.union(nested.sets),
                origin=None if nested.travels else planned.origin,
                launched=planned.launched or nested.flies,
            )
            yield from _walk(nested.script, library, inner, calls)
        description = planned.description
        variables = outer.variables.union(description.sets)
        outer = replace(outer, delay=outer.delay + description.delay, variables=variables)


def _placed(planned: Planned, library: Library) -> Planned:
    step, description = planned.step, planned.description
    origin, ahead, scatter = planned.origin, planned.ahead, planned.scatter
    at = description.at if description.at and (origin, ahead) == ("here", 0.0) else step.at
    if at != "here":
        origin, ahead, scatter = None if at == "target" and planned.area else at, 0.0, 0.0
    ahead, scatter = ahead + estimate(step.ahead, library), scatter + estimate(step.scatter, library)
    own = description.extent and Area(description.extent, description.affects, origin, ahead, scatter)
    return replace(planned, origin=origin, ahead=ahead, scatter=scatter, area=own or planned.area)


class _Estimate:
    """The scope of a formula that is not being run."""

    def __init__(self, library: Library, level: float) -> None:
        self._library, self._variables = library, {"level": level, "charge": 1.0}

    def attribute(self, subject: str, name: str, /) -> float:
        return 0.0

    def has(self, subject: str, tag: str, /) -> bool:
        return False

    def stacks(self, subject: str, effect: str, /) -> float:
        return 0.0

    def variable(self, name: str, /) -> float:
        curve = self._library.all(Curve).get(name)
        return curve.at(self._variables["level"]) if curve else self._variables.get(name, 0.0)

    def random(self) -> float:
        return 0.5

    def call(self, function: str, arguments: Sequence[float], /) -> float:
        code = self._library.table("code").get(function)
        return float(code(*arguments)) if code else 0.0
