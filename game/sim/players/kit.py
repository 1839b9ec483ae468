"""What a hero has on each button."""

from functools import lru_cache

from game.content.rules import Rules
from game.sim.state.fighter import Fighter
from gas import Granted


def kit_of(hero: Fighter) -> dict[str, Granted]:
    """By action, in the HUD's order. Of several abilities on one input, it is the last to be granted."""
    by_input = {tag.lower(): granted for granted in hero.system.abilities() if (tag := granted.input)}
    return {action: by_input[tag] for action, tag in _inputs_of_actions(hero.run.rules) if tag in by_input}


@lru_cache(maxsize=8)
def _inputs_of_actions(rules: Rules) -> list[tuple[str, str]]:
    return [(each.name, each.input.lower()) for each in rules.actions.values()]


def bind(fighter: Fighter, ability: str, level: float, input: str | None) -> None:
    """Grants an ability, in place of whatever was on this input."""
    bound = [held for held in fighter.system.abilities() if held.input and input]
    replaced = [held for held in bound if str(held.input).lower() == str(input).lower()]
    fighter.system.grant(ability, level, input)
    for held in replaced:
        fighter.system.revoke(held)
