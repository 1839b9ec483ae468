"""The step that starts a dialogue."""

from game.content.dialogues import DialogueRef
from game.sim.players.dialogue import say
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Step


class SayStep(Step, frozen=True, tag="say", kw_only=True):
    """Shows a dialogue to every player. The script does not wait for it."""

    dialogue: DialogueRef
    """The dialogue."""

    def run(self, scope: Scope) -> None:
        say(scope.run, self.dialogue)
