"""What a layer above the view, such as the lab, adds to the game."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.driver import Session
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.view.app import Screen
from game.view.screens.menu_screen import Shortcuts
from game.view.ui.menu import MenuItem


@dataclass
class GameHooks:
    """The flow reads these for every fight and menu."""

    overlays: list[Screen] = field(default_factory=list)
    """They share every fight's keys, ticks and canvas."""
    choices: list[MenuItem] = field(default_factory=list)
    """For the pause menu and the ending's."""
    shortcuts: Shortcuts | None = None
    """For the same two."""
    title_choices: list[MenuItem] = field(default_factory=list)
    step: Callable[[Session, Input], list[Happening]] = Session.step
    """Plays each tick of a fight."""
    prepare: Callable[[Session], None] = field(default=lambda _: None)
    """Comes before each tick of a hosted fight, which `step` does not play."""
    preload_level: Callable[[str], None] = field(default=lambda _: None)
    """Is told of a level that the player is likely to choose next."""
    time_scale: float = 1.0
    """Ticks of the fight to each sixtieth of a second; 0 holds it still."""
