"""What `run_until` waits for."""

from collections.abc import Callable, Sequence

from game.content.cues import CUE_ROOT
from game.sim.happenings import CueFired, EventSent, Happening
from game.sim.run import Run
from game.testing.actor import Actor
from game.testing.validation import check_cue, check_tag
from gas.schema import matches

_MAX_NAMED = 3


class TagAppearing:
    """An event or cue under a tag is sent, or a fighter gains the tag."""

    def __init__(self, run: Run, tag: str, on: Actor | None) -> None:
        __tracebackhide__ = True
        self.is_cue = matches(tag, CUE_ROOT)
        (check_cue if self.is_cue else check_tag)(run.rules, tag)
        if not isinstance(on, Actor | None):
            raise TypeError(f"`on` takes an actor, such as fight.hero, not {on!r}")
        self._run, self._tag, self._on = run, tag, on
        self._holders = self._present_holders()
        self._held_by = [str(run.fighters[each]) for each in sorted(self._holders) if on in (None, each)]

    def __str__(self) -> str:
        return f"{self._tag} on {self._on}" if self._on else self._tag

    def came(self, happened: Sequence[Happening]) -> bool:
        before, self._holders = self._holders, self._present_holders()
        fighters = (self._holders - before) | {each.actor for each in happened if self._announces(each)}
        return self._on.id in fighters if self._on else bool(fighters)

    def advice(self, earlier: Sequence[Happening]) -> str:
        """Why a wait that began after these happenings may have been in vain."""
        if self._held_by:
            holders = " and ".join(self._held_by[:_MAX_NAMED])
            return (
                f"{self._tag} was already held by {holders} when the wait began, and "
                "run_until waits for a tag to be gained. To wait until it is held, write "
                f'run_until(lambda: actor.has_tag("{self._tag}")).'
            )
        ticks = [each.tick for each in earlier if self._announces(each) and self._on in (None, each.actor)]
        return f"It already happened at tick {ticks[-1]}, before the wait began." if ticks else ""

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

    def advice(self, _: Sequence[Happening]) -> str:
        return ""


def why_undecided(run: Run, enemies: int, has_bot: bool) -> str:
    """For a `play_out` that has run out."""
    reasons = [f"{enemies} {'enemy is' if enemies == 1 else 'enemies are'} alive."]
    if not (run.level.waves or run.level.encounters or run.level.exits or run.descent):
        reasons.append(
            "This level has no waves, encounters or exits, so it ends only if the hero dies. "
            "To wait for the enemies to die, write run_until(lambda: not fight.enemies)."
        )
    if not has_bot:
        reasons.append('No bot is playing the hero; Fight(bot="expert") gives it one.')
    return " ".join(reasons)
