"""What every bot is."""

import random

from game.sim.commands import AnyRequest
from game.sim.inputs import Input
from game.sim.players.controller import VirtualController
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from gas import UnknownNameError
from gas.schema import unknown


class Bot:
    """Override `act`: look at the run, and work `self.pad`. A bot never changes the run itself."""

    weapon: str | None = None
    """A weapon to keep to. Its session gives the hero that one, if they lack it."""
    family: str | None = None
    """A family of boons to favour, on cards and on doors."""
    to_try: tuple[str, ...] = ()
    """Skills to use at the first moment that suits them. After that they take their turn."""

    def __init__(self, seed: int = 0, player: int = 0) -> None:
        self.player = player
        self.pad = VirtualController()
        self.random = random.Random(f"{seed}/{player}")
        self.requests: list[AnyRequest] = []
        """The choices from menus that `act` has added, which are carried out before its tick is played."""

    def act(self, run: Run, hero: Fighter) -> None:
        raise NotImplementedError

    def play(self, run: Run) -> Input:
        self.requests = []
        if hero := run.fighters.get(run.players[self.player].hero):
            self.act(run, hero)
        input = self.pad.take()
        for name, _, pressed, _ in input.named:
            if pressed and name not in run.rules.actions:
                raise UnknownNameError(unknown("action", name, run.rules.actions))
        return input
