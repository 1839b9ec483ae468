"""The title's co-op page."""

from functools import partial

from game.app.flow import GameFlow
from game.view.ui.menu import MenuItem, Stepper, cycled, submenu

LEVELS = "arena", "survival", "campaign", "descent"


def co_op_choice(game: GameFlow) -> MenuItem:
    level = LEVELS[0]

    def turn_level(step: int) -> None:
        nonlocal level
        level = cycled(level, LEVELS, step)

    def host(*, on_lan: bool) -> None:
        from game.app.co_op.hosting import host_from_menu

        game.after_fade(partial(host_from_menu, game, level, on_lan=on_lan))

    def join() -> None:
        from game.app.co_op.joining import JoinScreen

        game.app.push(JoinScreen(game))

    choices = [
        MenuItem("Join a game", join, "With the invite that its host gives you."),
        MenuItem(
            "Host on this computer", partial(host, on_lan=False), "For a second window. No network is opened."
        ),
        MenuItem(
            "Host on the local network",
            partial(host, on_lan=True),
            "Opens this game to your local network. Nobody gets in without the invite.",
        ),
        MenuItem(
            "Level",
            hint="What to play when you host.",
            stepper=Stepper(lambda: level.capitalize(), turn_level),
        ),
    ]
    return submenu("Co-op", lambda: choices, "Two heroes, on two computers.")
