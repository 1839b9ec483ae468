"""The step that starts a dialogue."""

from game.content.dialogues import DialogueRef
from game.sim.players.dialogue import say
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from gas import Library


class SayStep(Step, frozen=True, tag="say", kw_only=True):
    """Shows a dialogue to every player. The script does not wait for it.

    It sets the variable `said` to 1, or to 0 if the dialogue was skipped because it is shown only once.
    """

    sentence = "Say {dialogue}"

    dialogue: DialogueRef
    """The dialogue to show."""

    def run(self, scope: Scope) -> None:
        scope.set("said", say(scope.run, self.dialogue))

    def describe(self, library: Library) -> Description:
        return Description(sets=("said",))
