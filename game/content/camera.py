"""How the camera follows a fight. Only the view reads this: it cannot change what happens."""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta

from game.content.units import Distance
from gas import Entry
from gas.schema import Fraction, unit

Margin: TypeAlias = Annotated[float, Meta(ge=0, le=150), unit("pixels")]
Offset: TypeAlias = Annotated[float, Meta(ge=0, le=400), unit("pixels")]
Rate: TypeAlias = Annotated[float, Meta(gt=0, le=100), unit("per second")]
PanSpeed: TypeAlias = Annotated[float, Meta(ge=1, le=10_000), unit("pixels a second")]


class CameraSettings(Entry, frozen=True):
    """How the camera follows a fight. The game uses the entry called `default`.

    The clear area is the screen without its margins.
    """

    table: ClassVar[str] = "cameras"

    follow_rate: Rate = 5.5
    """How tightly the camera follows. It lags behind the hero by the hero's speed divided by this."""
    hero_drop: Margin = 12
    """How far below the middle of the screen the hero's feet are when there is no one else to show."""
    look_distance: Offset = 130
    """How far the camera moves while the player looks to one side."""
    top_margin: Margin = 38
    """The space at the top of the screen that is reserved for the HUD's bars."""
    bottom_margin: Margin = 48
    """The space at the bottom of the screen that is reserved for the ability icons."""
    side_margin: Margin = 16
    """The space that is reserved at each side of the screen."""
    hint_margin: Margin = 26
    """The space that is added to the bottom margin while a hint is shown."""
    hero_room: tuple[Margin, Margin] = (70, 8)
    """How far inside the clear area the hero always stays, as [horizontal, vertical]."""
    engage_range: Distance = 340
    """An enemy that moves or acts within this range of the hero is kept in the clear area if it fits."""
    memory: Annotated[float, Meta(ge=0, le=60), unit("seconds")] = 2.5
    """How long the camera keeps framing an enemy after it last moved or acted."""
    max_enemies: Annotated[int, Meta(ge=0, le=32)] = 8
    """How many of the nearest enemies the camera frames, besides those that are winding up."""
    give_up: Offset = 120
    """A boss, lock-on target or attacker is left out of view if it would not fit by more than this."""
    target_pull: Fraction = 0.45
    """How far the camera shifts from the hero toward the lock-on target or else the boss, from 0 to 1."""
    max_pull: Offset = 110
    """The largest shift that `target_pull` can cause."""
    pan_speed: PanSpeed = 260
    """How fast the camera moves to bring a fighter into view."""
    settle_rate: Rate = 0.9
    """How quickly the camera returns to the hero when there is no one else to frame."""
    focus_speed: PanSpeed = 700
    """How fast the camera moves for a cue's `focus`."""
    overscan: Margin = 48
    """How far past the map's edge the camera may look, to keep a fighter there clear of the HUD."""
    full_shake: tuple[Margin, Margin] = (11, 8)
    """The size of the screen shake at a trauma (shake strength) of 1, as [horizontal, vertical]."""
    trauma_decay: Rate = 1.9
    """How quickly the camera's trauma (shake strength) fades."""
    kick_decay: Rate = 22
    """How quickly the camera recovers from a cue's `kick`."""


DEFAULT_CAMERA = CameraSettings("default")
"""For rules and replays that have none."""
