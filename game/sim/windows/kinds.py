"""Importing a kind of window here registers it."""

# ruff: noqa: F401
from typing import TYPE_CHECKING, TypeAlias, Union

from game.sim.windows.area import AreaWindow
from game.sim.windows.base import Window
from game.sim.windows.charge import ChargeWindow
from game.sim.windows.combo import ComboWindow
from game.sim.windows.loop import LoopWindow
from game.sim.windows.root_motion import RootMotionWindow
from game.sim.windows.state import StateWindow
from game.sim.windows.track import TrackWindow
from game.sim.windows.turn import TurnWindow
from game.sim.windows.weapon import WeaponWindow

WINDOW_KINDS: tuple[type[Window], ...] = tuple(
    each
    for each in globals().values()
    if isinstance(each, type) and issubclass(each, Window) and each is not Window
)

if TYPE_CHECKING:
    AnyWindow: TypeAlias = Window
else:
    AnyWindow = Union[*WINDOW_KINDS]
