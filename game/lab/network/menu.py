"""The menu page that sets up a simulated link."""

from game.app.flow import GameFlow
from game.lab.network.settings import LinkSettings
from game.view.ui.menu import MenuItem, submenu


def network_choice(game: GameFlow) -> MenuItem:
    settings = LinkSettings()

    def start() -> None:
        from game.lab.network.screen import SimulatedGuestScreen  # Networking is slow to import.

        game.after_fade(lambda: SimulatedGuestScreen(game, settings).begin())

    play = MenuItem("Play through this link", start, "You are the guest of this same fight.")
    return submenu("Simulated network", lambda: [play, *settings.steppers()], "Feel what a guest feels.")
