"""The fighters of one frame, as numpy columns, so that five hundred cost little more than two."""

import math
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from game.scene.values import MAX_COORDINATE, Record, Share, Text

Floats: TypeAlias = NDArray[np.float64]
Table: TypeAlias = NDArray[np.int32]

COLUMNS = ID, CHARACTER, X, Y, FACING, WALK, HEALTH, PAUSED = range(8)
STANDING = -1
"""The `walk` of a fighter that does not."""
WALK_STEPS = 32

_PARTS_OF_A_UNIT = 8
_FACING_STEPS = 128
_HEALTH_STEPS = 1000
# numpy is quicker with arrays than with Python's numbers.
_SLOWEST_WALK = np.array(8 / 60)  # units a tick
_FAR, _FAR_BACK, _PARTS = (
    np.array(MAX_COORDINATE),
    np.array(-MAX_COORDINATE),
    np.array(_PARTS_OF_A_UNIT, float),
)
_TO_FACING, _TO_WALK = np.array(_FACING_STEPS / math.tau), np.array(WALK_STEPS / math.tau)
_WALKS = np.array(WALK_STEPS, float)
_ANGLES = np.arange(_FACING_STEPS) * math.tau / _FACING_STEPS
_FACINGS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)]).round(6)


class EliteBadge(Record, frozen=True):
    """One of an elite's modifiers, for its name plate."""

    title: Annotated[str, Meta(max_length=40)]
    icon: Text | None = None


class Character(Record, frozen=True):
    """What fighters of one kind have in common."""

    name: Text
    sprite: Text
    hostile: bool
    """To the heroes."""
    livery: Text | None = None
    elite: Annotated[tuple[EliteBadge, ...], Meta(max_length=4)] = ()


class Pose(Record, frozen=True, array_like=True, omit_defaults=True):
    """The moment of an animation that a fighter's move has reached."""

    animation: Text
    phase: Literal["main", "windup", "active", "recovery"]
    progress: Share
    """Through the phase."""
    charge: Share = 0.0
    """How far a move that is being held has charged."""
    height: Annotated[float, Meta(ge=0, le=400)] = 0.0
    """Pixels above the ground, in a leap."""


class Fighters:
    """Whole numbers: a row for each of `COLUMNS`, with a place in it for each fighter, in order of id."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def of(cls, table: Table, position: Floats, facing: Floats, velocity: Floats) -> "Fighters":
        """Fills in the columns of `table` that follow from the vectors, each a row of x and a row of y."""
        table[X : Y + 1] = np.rint(np.maximum(np.minimum(position, _FAR), _FAR_BACK) * _PARTS)
        ahead, speed_x, speed_y = np.arctan2(facing[1], facing[0]), velocity[0], velocity[1]
        table[FACING] = np.rint(ahead * _TO_FACING)
        walk = np.rint((np.arctan2(speed_y, speed_x) - ahead) * _TO_WALK) % _WALKS
        walk[np.hypot(speed_x, speed_y) < _SLOWEST_WALK] = STANDING
        table[WALK] = walk
        return cls(table)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fighters) and np.array_equal(self.table, other.table)

    def __len__(self) -> int:
        return int(self.table.shape[1])

    def __contains__(self, fighter: int | None) -> bool:
        return fighter in self.rows

    @cached_property
    def ids(self) -> list[int]:
        ids: list[int] = self.table[ID].tolist()
        return ids

    @cached_property
    def rows(self) -> dict[int, int]:
        """By id, each one's place in the columns."""
        return dict(zip(self.ids, range(len(self)), strict=True))

    @cached_property
    def positions(self) -> Floats:
        """A row of x and a row of y."""
        positions: Floats = self.table[X : Y + 1] / _PARTS_OF_A_UNIT
        return positions

    @cached_property
    def facings(self) -> Floats:
        facings: Floats = _FACINGS.take(self.table[FACING], axis=1, mode="wrap")
        return facings

    def position(self, fighter: int) -> tuple[float, float]:
        return self.positions.item(0, self.rows[fighter]), self.positions.item(1, self.rows[fighter])

    def facing(self, fighter: int) -> tuple[float, float]:
        return self.facings.item(0, self.rows[fighter]), self.facings.item(1, self.rows[fighter])

    def health(self, fighter: int) -> float:
        """As a share of its maximum."""
        return min(max(self.table.item(HEALTH, self.rows[fighter]) / _HEALTH_STEPS, 0.0), 1.0)


def health_steps(health: float, maximum: float) -> int:
    """For the `health` column. Only the dead have 0."""
    return math.ceil(min(health / maximum, 1.0) * _HEALTH_STEPS) if maximum > 0 else 0
