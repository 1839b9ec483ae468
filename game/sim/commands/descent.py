"""Commands that set up a descent. Send them after the players join."""

from game.sim.commands.base import Command
from game.sim.level.descent.saving import DescentProgress, add_challenges, resume_descent
from game.sim.state.descent import Challenges
from game.sim.state.run_state import RunState


class AddChallenges(Command, frozen=True, tag="add challenges"):
    """Makes a descent harder, before its first tick."""

    challenges: Challenges

    def execute(self, run: RunState) -> None:
        add_challenges(run, self.challenges)


class ResumeDescent(Command, frozen=True, tag="resume descent"):
    """Goes on from the start of a saved room."""

    progress: DescentProgress

    def execute(self, run: RunState) -> None:
        resume_descent(run, self.progress)
