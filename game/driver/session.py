"""A run being played."""

from game.bots import Bot
from game.content.level import Level
from game.content.rules import Rules
from game.sim.commands import AnyCommand
from game.sim.happenings import Happening
from game.sim.inputs import NO_INPUT, Input
from game.sim.run import Run


class Session:
    """Plays for the first player with `bot`, if there is one, and otherwise with the input it is given."""

    def __init__(
        self, rules: Rules, level: Level, seed: int = 0, difficulty: str = "normal", bot: Bot | None = None
    ) -> None:
        self.run = Run(rules, level, seed, difficulty)
        self.bot = bot

    def command(self, command: AnyCommand) -> object:
        return self.run.obey(command)

    def step(self, input: Input = NO_INPUT) -> list[Happening]:
        return self.run.step([self.bot.play(self.run) if self.bot else input])

    def play_out(self, ticks: int) -> None:
        """Steps until the fight is decided, or has lasted `ticks`."""
        while self.run.outcome is None and self.run.tick < ticks:
            self.step()
