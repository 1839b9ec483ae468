"""Frame data, measured by playing each move against an opponent who stands still."""

from game.testing.moves.figures import MoveFigures
from game.testing.moves.finding import move_for
from game.testing.moves.measuring import measure
from game.testing.moves.move import Move, move_of
from game.testing.moves.stage import Stage

__all__ = ["Move", "MoveFigures", "Stage", "measure", "move_for", "move_of"]
