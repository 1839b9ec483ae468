"""What every step is, and what it can say about itself without running."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeAlias

from msgspec import Struct

from game.sim.physics.extent import Extent
from game.sim.scripts.fields import BUILT_IN_VARIABLES, SUBJECTS, Affects, Condition, Number, Place, Who
from gas import Definition, Entry, Library, Problem
from gas.schema import Formula, Table, names, split_key

if TYPE_CHECKING:
    from game.sim.scripts.scope import Scope

parsed = lru_cache(maxsize=4096)(Formula)


class Nested(Struct, frozen=True):
    """A script that a step leads to: its own `do`, or a hook of what it puts in the world."""

    key: str
    script: Script
    delay: float = 0.0
    """Seconds until it first runs. It is 0 only if it may run within the step."""
    lasts: float = 0.0
    """Seconds from its first run to its last."""
    target: Literal["same", "found", "none"] = "same"
    """Whether it keeps the step's target, always has one of its own, or has none."""
    sets: tuple[str, ...] = ()
    """The variables that it gains."""
    travels: bool = False
    """Whether its `here` cannot be known beforehand, as for a projectile's hooks."""

    @property
    def flies(self) -> bool:
        """Whether neither its place nor its target can be known."""
        return self.travels and self.target != "same"


class Description(Struct, frozen=True):
    """What one step does, apart from its nested scripts. A formula counts as its `estimate`."""

    extent: Extent | None = None
    """The ground that it covers, from its point."""
    at: Place | None = None
    """Where that ground is placed from, if not from the step's `at`."""
    affects: Affects | None = None
    """Whom it looks for there."""
    delay: float = 0.0
    """Seconds by which it puts off the steps after it."""
    harms: bool = False
    blockable: bool = True
    """Whether a shield stops that harm."""
    poise: float = 0.0
    """The poise damage of that harm."""
    heals: bool = False
    spawns: bool = False
    """Whether it puts something in the world."""
    moves: Who | None = None
    reach: float = 0.0
    """How far it moves someone, or how far what it launches flies."""
    needs_target: bool = False
    sets: tuple[str, ...] = ()
    """Variables, for the steps after it."""
    effects: tuple[str, ...] = ()
    """Those that it applies."""
    values: tuple[str, ...] = ()
    """The set-by-caller numbers that it gives them."""
    events: tuple[str, ...] = ()
    """Those that it sends."""
    nested: tuple[Nested, ...] = ()


class Step(Definition, frozen=True, tag_field="kind", kw_only=True):
    """One action in a script. Its `kind` says which action, and every kind has these keys."""

    # A kind overrides `run` and `describe`, and is registered in `game.sim.steps.kinds` or a folder's `CODE`.
    family: ClassVar[bool] = True
    sentence: ClassVar[str] = ""
    """How the editor words it, with keys in braces. A part in square brackets needs its keys to be given."""
    example: ClassVar[Mapping[str, Any]] = Table()
    """The keys that the editor gives a new one. It fills in any others that are required."""

    when: Condition = True
    """The step is skipped if this condition is false."""
    at: Place = "here"
    """The step's point, which is where it acts: the script's `here`, a fighter, or the caster's aim."""
    ahead: Number = 0.0
    """Moves the step's point this many units in the script's direction, usually the caster's facing."""
    scatter: Number = 0.0
    """Moves the step's point in a random direction, by up to this many units."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def run(self, scope: Scope) -> float | None:
        """Does it. It may return the seconds by which to put off the rest of its script."""
        raise NotImplementedError

    def run_skipped(self, scope: Scope) -> None:
        """Called in place of `run` when `when` is false."""

    def describe(self, library: Library) -> Description:
        """It must allow for names that the library lacks."""
        return Description()

    def acts_on(self) -> Who:
        """Whom a trace names beside it."""
        return "target"

    def needs_target(self, library: Library) -> bool:
        return self.at == "target" or self.describe(library).needs_target

    def variables_read(self, library: Library) -> Iterator[tuple[str, str]]:
        """The bare names in its own formulas, each after its key. `level` and the curves are among them."""
        for key, text in library.formulas(self):
            yield from ((key, read.name) for read in parsed(text).reads if read.kind == "variable")

    def check_against(self, library: Library) -> Iterable[Problem]:
        for key, text in library.formulas(self):
            known = [*BUILT_IN_VARIABLES, *library.gathered(_variables_set)]
            found = library.check_formula(text, subjects=SUBJECTS, variables=known)
            yield from (each.under(*split_key(key)) for each in found)


Script: TypeAlias = Sequence[Step | Annotated[str, names("scripts")]]


def _variables_set(library: Library, entry: Entry) -> Iterator[str]:
    """Any step may read them: a named script or a projectile's hook may be reached from anywhere."""
    steps = (each for each in library.definitions(entry) if isinstance(each, Step))
    return (name for step in steps for name in step.describe(library).sets)
