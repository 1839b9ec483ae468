"""What `run_until` waits for."""

from collections.abc import Callable, Sequence

from game.sim.happenings import CueFired, EventSent, Happening
from game.sim.run import Run
from game.testing.actor import Actor
from game.testing.validation import check_tag
from gas.schema import matches


class TagAppearing:
    """An event or cue under a tag is sent, or a fighter gains the tag."""

    def __init__(self, run: Run, tag: str, on: Actor | None) -> None:
        __tracebackhide__ = True
        check_tag(run.rules, tag)
        if not isinstance(on, Actor | None):
            raise TypeError(f"`on` takes an actor, such as fight.hero, not {on!r}")
        self.is_cue = matches(tag, "GameplayCue")
        self._run, self._tag, self._on = run, tag, on
        self._holders = self._present_holders()

    def __str__(self) -> str:
        return f"{self._tag} on {self._on}" if self._on else self._tag

    def came(self, happened: Sequence[Happening]) -> bool:
        before, self._holders = self._holders, self._present_holders()
        fighters = (self._holders - before) | {each.actor for each in happened if self._announces(each)}
        return self._on.id in fighters if self._on else bool(fighters)

    def _announces(self, happening: Happening) -> bool:
        if isinstance(happening, CueFired) and happening.kind == "removed":
            return False
        return isinstance(happening, EventSent | CueFired) and matches(happening.tag, self._tag)

    def _present_holders(self) -> set[int]:
        return {fighter.id for fighter in self._run.fighters.values() if fighter.system.has_tag(self._tag)}


class Condition:
    """A function returns something true."""

    is_cue = False

    def __init__(self, holds: Callable[[], object], on: Actor | None) -> None:
        __tracebackhide__ = True
        if not callable(holds):
            raise TypeError(f"run_until takes a tag or a function, not {holds!r}; put `lambda:` before it")
        if on is not None:
            raise TypeError("`on` goes with a tag; a function can look at the fighter itself")
        self._holds = holds

    def __str__(self) -> str:
        name = getattr(self._holds, "__name__", repr(self._holds))
        return "the condition" if name == "<lambda>" else name

    def came(self, _: Sequence[Happening]) -> bool:
        return bool(self._holds())
