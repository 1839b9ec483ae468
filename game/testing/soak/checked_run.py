"""One fight, played under inspection."""

import traceback
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from msgspec import Struct

from game.driver import Session
from game.sim.commands import AnyCommand
from game.sim.inputs import NO_INPUT, Input
from game.testing.soak.fault import Fault
from game.testing.soak.invariants import Invariants
from game.testing.soak.restore_checker import RestoreChecker
from gas import UnknownNameError

_FRAMES_OF_TRACEBACK = 4


class Step(Struct, frozen=True):
    """All that goes into one tick."""

    input: Input = NO_INPUT
    commands: tuple[AnyCommand, ...] = ()


class CheckedRun:
    """A session whose invariants and restores are checked after every tick."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.steps: list[Step] = []
        self.fault: Fault | None = None
        self._invariants, self._restores = Invariants(session.run), RestoreChecker(session.run)

    def play(self, steps: Iterable[Step]) -> "CheckedRun":
        """Stops at the first fault."""
        for step in steps:
            self.steps.append(step)
            try:
                self.fault = self._inspect(step)
            except Exception as error:
                trace = "".join(traceback.format_tb(error.__traceback__, -_FRAMES_OF_TRACEBACK))
                self.fault = Fault(type(error).__name__, f"{error}\n{trace.rstrip()}")
            if self.fault:
                break
        return self

    def _inspect(self, step: Step) -> Fault | None:
        executed = []
        for command in step.commands:
            # A request may be refused, and shrinking may have cut out the fighter that a command was for.
            with suppress(UnknownNameError):
                self.session.command(command)
                executed.append(command)
        happenings = self.session.step(step.input)
        return next(
            chain(self._invariants.faults(happenings), self._restores.follow(step.input, executed)), None
        )
