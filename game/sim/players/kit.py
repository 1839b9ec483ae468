"""What a hero has on each button."""

from game.sim.state.fighter import Fighter
from gas import Granted


def kit_of(hero: Fighter) -> dict[str, Granted]:
    """By action, in the HUD's order. Of several abilities on one input, it is the last to be granted."""
    by_input = {tag.lower(): granted for granted in hero.system.abilities() if (tag := granted.input)}
    actions = hero.run.rules.actions.values()
    return {each.name: by_input[tag] for each in actions if (tag := each.input.lower()) in by_input}


def bind(fighter: Fighter, ability: str, level: float, input: str | None) -> None:
    """Grants an ability, in place of whatever was on this input."""
    bound = [held for held in fighter.system.abilities() if held.input and input]
    replaced = [held for held in bound if str(held.input).lower() == str(input).lower()]
    fighter.system.grant(ability, level, input)
    for held in replaced:
        fighter.system.revoke(held)
