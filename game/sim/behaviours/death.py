"""What the dead tag sets off."""

from game.sim.behaviours.play_montage import PlayMontage
from game.sim.players.heroes import remove_temporary_effects


class Death(PlayMontage):
    """Clears temporary effects and plays a montage. If that completes, a body that is no player's goes."""

    def activate(self) -> None:
        remove_temporary_effects(self.actor)
        super().activate()

    def on_end(self, cancelled: bool) -> None:
        super().on_end(cancelled)
        if not self.fighter.alive and self.fight.player_of(self.fighter) is None:
            self.fight.queue_despawn(self.fighter)
