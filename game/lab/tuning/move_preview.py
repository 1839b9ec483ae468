"""Plays one move on a dummy, over and over, in a session of its own."""

from game.content.rules import Rules
from game.driver import Session
from game.sim.happenings import Happening, Hit
from game.sim.state.fighter import Fighter
from game.testing.moves import Move, Stage
from gas import GasError

LEAD_IN, LEAD_OUT, MAX_TAKE = 15, 40, 360  # ticks


class MovePreview:
    """A small fight that starts again each time the move has played."""

    def __init__(self, rules: Rules, move: Move, difficulty: str) -> None:
        """Raises GasError if the rules cannot stage the move."""
        self.move = move
        self._stage = Stage(rules, move, difficulty)
        self.hits: list[Hit] = []
        """Of this take, or until it lands one, of the take before."""
        self.trouble = ""
        """Why the move does not play, if it does not."""
        self._ticks = self._busy_until = 0

    @property
    def session(self) -> Session:
        return self._stage.session

    @property
    def performer(self) -> Fighter | None:
        return self.session.run.fighters.get(self._stage.performer.id)

    def step(self) -> list[Happening]:
        if self._ticks >= min(max(self._busy_until, LEAD_IN) + LEAD_OUT, MAX_TAKE):
            self._stage = Stage(self.session.run.rules, self.move, self.session.run.difficulty)
            self._ticks = self._busy_until = 0
        self._ticks += 1
        try:
            if self._ticks == LEAD_IN and not self._stage.start():
                self.trouble = self._stage.trouble
            happenings = self._stage.step()
        except GasError as error:
            self.trouble, self._ticks = str(error), MAX_TAKE
            return []
        for hit in (each for each in happenings if isinstance(each, Hit)):
            self.hits = [*(earlier for earlier in self.hits if earlier.id < hit.id), hit]
        if not self._stage.is_over:
            self._busy_until = self._ticks
        return happenings
