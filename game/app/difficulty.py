"""The options' row for the difficulty of a fight that has begun."""

from collections.abc import Callable

from game.content.combat import Difficulty
from game.content.naming import title_from
from game.sim.run import Run
from game.view.ui.menu import MenuItem, Stepper, cycled


def difficulty_choice(run: Run, change: Callable[[str], None] | None) -> MenuItem:
    """With no `change`, as for a guest, it only shows the difficulty."""

    def reading() -> str:
        return title_from(run.difficulty)

    if change is None:
        return MenuItem("Difficulty", hint="The host chooses it.", reading=reading)
    hint = "Changes this fight at once. Everyone keeps their share of health."
    if run.level.mode == "survival":
        hint = "Changes this fight at once. If you play on, the score stops counting."
    elif run.descent:
        hint = "Changes this run at once. Its time stops counting."
    names = list(run.rules.all(Difficulty))
    stepper = Stepper(reading, lambda step: change(cycled(run.difficulty, names, step)))
    return MenuItem("Difficulty", hint=hint, stepper=stepper)
