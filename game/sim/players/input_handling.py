"""Turns a player's input into what their hero does."""

from game.content.actions import MOVE
from game.sim.inputs import NO_INPUT, Input
from game.sim.physics.geometry import normalize
from game.sim.players.hints import record_tutorial_action
from game.sim.state.fighter import Fighter
from game.sim.state.player import Player


def apply_input(player: Player, hero: Fighter, input: Input) -> None:
    """Turns one tick's input into steering and input tags."""
    before, player.input = player.input, input
    if input == before == NO_INPUT:
        return
    hero.steer(input.stick)
    hero.aim = normalize(input.aim) if input.aim != (0, 0) else None
    hero.cursor_distance = input.cursor_distance
    has_edges = input.pressed or input.released or input.held != before.held or input.named or before.named
    down = _press_buttons(player, hero, input, before) if has_edges else []
    if hero.run.level.hints:
        for name in (*down, *([MOVE] if input.move != (0, 0) else [])):
            record_tutorial_action(hero.run, player, name)


def _press_buttons(player: Player, hero: Fighter, input: Input, before: Input) -> list[str]:
    """Returns the actions that went down."""
    system, buffer, actions = hero.system, hero.character.input_buffer, hero.run.rules.actions
    up, down, tapped = input.edges(before)
    # An action that these rules do not have presses nothing.
    for action in filter(None, map(actions.get, up)):
        system.release(action.input)
    for action in filter(None, map(actions.get, down)):
        system.press(action.input, buffer)
        if action.name == "block":
            player.timing.pressed(hero)
    for action in filter(None, map(actions.get, tapped)):
        system.release(action.input)
    return down
