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
    """The game uses the entry called `default`. The clear area is the screen less the margins."""

    table: ClassVar[str] = "cameras"

    follow_rate: Rate = 5.5
    """How closely it follows. It trails a runner by their speed divided by this."""
    hero_drop: Margin = 12
    """How far below the middle of the screen the hero's feet are, with no one else to show."""
    look_distance: Offset = 130
    """How far it moves while the player looks to one side."""
    top_margin: Margin = 38
    """The room that it leaves for the bars."""
    bottom_margin: Margin = 48
    """The room that it leaves for the abilities."""
    side_margin: Margin = 16
    """The room that it leaves at each side."""
    hint_margin: Margin = 26
    """Added to the bottom margin while a hint is shown."""
    hero_room: tuple[Margin, Margin] = (70, 8)
    """How far, across and down, the hero stays inside the clear area, whoever else is left out."""
    engage_range: Distance = 340
    """An enemy that is this near the hero, and moves or acts, is kept in the clear area if it fits."""
    memory: Annotated[float, Meta(ge=0, le=60), unit("seconds")] = 2.5
    """How long an enemy still counts after it last moved or acted."""
    max_enemies: Annotated[int, Meta(ge=0, le=32)] = 8
    """How many of the nearest enemies count, besides those that wind up."""
    give_up: Offset = 120
    """It stops reaching for a boss, a locked target or an attacker that it would miss by more than this."""
    target_pull: Fraction = 0.45
    """How far it leans from the hero toward the locked target, or else the boss."""
    max_pull: Offset = 110
    """The most that it leans so."""
    pan_speed: PanSpeed = 260
    """How fast it moves to take someone in."""
    settle_rate: Rate = 0.9
    """How quickly it comes back to the hero when it need not stay away."""
    focus_speed: PanSpeed = 700
    """How fast it moves for a cue's `focus`."""
    overscan: Margin = 48
    """How far beyond a map's edge it may look, to keep a fighter there clear of the HUD."""
    full_shake: tuple[Margin, Margin] = (11, 8)
    """How far it shakes, across and down, at a trauma of 1."""
    trauma_decay: Rate = 1.9
    """How much trauma it loses."""
    kick_decay: Rate = 22
    """How quickly it recovers from a kick."""


DEFAULT_CAMERA = CameraSettings("default")
"""For rules and replays that have none."""
