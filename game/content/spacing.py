"""How far apart fighters keep. The screen foreshortens north and south, so those need more room."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from gas import Definition
from gas.schema import Fraction, Seconds, unit

_Units: TypeAlias = Annotated[float, Meta(ge=0, le=200), unit("units")]
_Angle: TypeAlias = Annotated[float, Meta(ge=0, le=90), unit("degrees")]
Gap: TypeAlias = tuple[_Units, _Units]
"""Between two bodies that are east and west of one another, and between two that are north and south."""

_STEP = 4.0


class Spacing(Definition, frozen=True):
    """Keeps fighters far enough apart that their sprites do not overlap. By default, only bodies collide."""

    personal_space: Gap = (0.0, 0.0)
    """The [east-west, north-south] gap that others are pushed out of, around a fighter with a target."""
    firmness: Annotated[float, Meta(ge=0, le=0.6)] = 0.25
    """The fraction of an overlap with `personal_space` that is corrected in each tick."""
    striking_gap: Gap = (12.0, 12.0)
    """The [east-west, north-south] gap that a move with `stop_at_target` leaves before its target."""
    lunge_angle: Annotated[float, Meta(ge=0, le=90), unit("degrees")] = 0.0
    """A player's `stop_at_target` move that has no target stops at an enemy within this angle ahead."""
    ring_stretch: Annotated[float, Meta(ge=1, le=2), unit("times")] = 1.0
    """A multiplier on `circle_range` to the north and south, for enemies that are not `ranged`."""
    crowd_room: Annotated[float, Meta(ge=0, le=100)] = 6.0
    """The ground area that each enemy in a waiting crowd takes, as a multiple of its radius squared."""
    flank_time: Seconds = 0.0
    """How long an attacker may spend moving to its target's left or right, up to half its `patience`."""
    flank_angles: tuple[_Angle, _Angle] = (9.0, 45.0)
    """How far [north, south] of due east or west an attacker can be and still count as on the flank."""
    flank_pace: Fraction = 0.8
    """The fraction of its speed at which an attacker moves around to its target's flank."""
    flank_range: _Units = 90.0
    """An attack whose `range` is longer than this is made from any side, as is one that has `within`."""

    def share_within(self, gap: float) -> float:
        """The share of personal space that fits inside a gap, with a step to spare."""
        widest = max(self.personal_space)
        return min(max((gap - _STEP) / widest, 0.0), 1.0) if widest else 0.0


def gap_toward(gap: Gap, direction: tuple[float, float]) -> float:
    """The gap in the direction of a unit vector."""
    across, along = gap
    return across + (along - across) * direction[1] * direction[1]
