"""Turns a player's input into what their hero does."""

from game.content.actions import ACTIONS, MOVE
from game.sim.inputs import NO_INPUT, Input, actions_in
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
    system, buffer = hero.system, hero.character.input_buffer
    # A missed edge, as after a take-over, is made up from what is held.
    pressed = input.pressed | (input.held & ~before.held)
    for action in actions_in(before.held & (input.released | ~input.held)):
        system.release(ACTIONS[action])
    for action in actions_in(pressed):
        system.press(ACTIONS[action], buffer)
        if action == "block":
            player.timing.pressed(hero)
    for action in actions_in(pressed & ~input.held):
        system.release(ACTIONS[action])
    if hero.run.level.hints:
        for action in (*actions_in(pressed), *([MOVE] if input.move != (0, 0) else [])):
            record_tutorial_action(hero.run, player, action)
