"""Where a cue is shown."""

from pygame import Vector2

from game.view.render.shapes import Shape


class Anchor:
    """Somewhere for an effect to be."""

    height = 0
    """Pixels from the ground to the top of its head."""
    lift = 0.0
    """Pixels by which it is off the ground."""
    shape = Shape()
    other: "Anchor | None" = None
    """The far end of its beam."""
    hostile = False
    """Whether its areas and projectiles are marked as an enemy's."""
    piled = False
    """Whether it is an enemy that stands among others, so that less is drawn on it."""
    faint = False
    """Whether it is a zone that is not yet armed, or that blinks as it ends."""

    def __init__(self, position: Vector2, facing: Vector2) -> None:
        self.position, self.facing = position, facing
        self.in_view = True

    def part(self, at: str) -> "Anchor":
        """Where to show a part of a cue that has this `at`."""
        return self.other if at == "end" and self.other else self
