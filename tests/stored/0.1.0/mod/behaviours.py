from game.sim.behaviours.base import FighterBehaviour


class TurnRound(FighterBehaviour):
    def activate(self):
        x, y = self.fighter.facing
        self.fighter.face((-x, -y))
        self.end()


CODE = {"turn_round": TurnRound}
