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
    """Keeps sprites from hiding one another. With no keys given, only bodies keep fighters apart."""

    personal_space: Gap = (0.0, 0.0)
    """The gap that others are eased out of, round a fighter that has a target: [east-west, north-south]."""
    firmness: Annotated[float, Meta(ge=0, le=0.6)] = 0.25
    """The share of an intrusion into personal space that is undone in each tick."""
    striking_gap: Gap = (12.0, 12.0)
    """How far short of touching a move with `stop_at_target` stops: [east-west, north-south]."""
    lunge_angle: Annotated[float, Meta(ge=0, le=90), unit("degrees")] = 0.0
    """Such a move of a player's, when aimed at no one, stops short of an enemy within this angle ahead."""
    ring_stretch: Annotated[float, Meta(ge=1, le=2), unit("times")] = 1.0
    """How much farther than its `circle_range` a mind that is not `ranged` waits, to the north or south."""
    crowd_room: Annotated[float, Meta(ge=0, le=100)] = 6.0
    """The ground that each fighter of a waiting crowd allows itself, in squares of its radius."""
    flank_time: Seconds = 0.0
    """How long an attacker may take to get to its target's left or right, up to half its `patience`."""
    flank_angles: tuple[_Angle, _Angle] = (9.0, 45.0)
    """How far north of due east or west still counts as there, and how far south, where it is in front."""
    flank_pace: Fraction = 0.8
    """The share of its speed at which it goes round."""
    flank_range: _Units = 90.0
    """An attack with a longer `range` is made from any side, as is one with `within`."""

    def share_within(self, gap: float) -> float:
        """The share of personal space that fits inside a gap, with a step to spare."""
        widest = max(self.personal_space)
        return min(max((gap - _STEP) / widest, 0.0), 1.0) if widest else 0.0


def gap_toward(gap: Gap, direction: tuple[float, float]) -> float:
    """The gap in the direction of a unit vector."""
    across, along = gap
    return across + (along - across) * direction[1] * direction[1]
