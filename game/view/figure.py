"""How one fighter is shown: its frame, its colour and its place between two ticks."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Vector2

from game.content.paths import ASSETS
from game.sim.pose import Pose
from game.view.atlas import Atlas
from game.view.picture import Picture
from game.view.scenery import Shadow, Standing
from game.view.scenery.glow import Rgb
from game.view.scenery.pictures import Pixel

IDLE_SECONDS = 1.5
STANDING_STILL = 8  # units a second
GAITS = ("run", "strafe_right", "backpedal", "strafe_left")  # by quarter turns from facing to velocity
GAIT_LOYALTY = 0.6  # quarter turns that the velocity may stray before the gait changes
SHADOW_SHARE = 0.27  # of the fighter's height
COLOUR_STEP = 16  # colours are rounded to this, so that a crowd shares few coloured frames
BLACK = (0, 0, 0)


@cache
def character_atlas(name: str) -> Atlas:
    return Atlas(ASSETS / "sprites" / f"{name}.json")


@lru_cache(2048)
def coloured(image: pygame.Surface, multiply: Rgb, add: Rgb) -> pygame.Surface:
    copy = image.copy()
    copy.fill(multiply, special_flags=pygame.BLEND_RGB_MULT)
    copy.fill(add, special_flags=pygame.BLEND_RGB_ADD)
    return copy


class Anchor:
    """Somewhere for an effect to be."""

    def __init__(self, position: Vector2, facing: Vector2) -> None:
        self.position, self.facing = position, facing
        self.in_view = True


class Figure(Anchor):
    def __init__(self, sprite: str, position: Vector2, facing: Vector2, idle_offset: float) -> None:
        super().__init__(position, facing)
        self._atlas = character_atlas(sprite)
        self.image, self.origin = self._atlas.frame("idle", facing=(0, 1))
        self.height = self.origin[1]
        """Pixels from its feet to the top of its head."""
        self.hidden = False
        self.paused = False
        """Whether hit-pause holds it."""
        self.seconds = 0.0
        """Its own clock, which hit-pause stops."""
        self.wash: tuple[Rgb, float] | None = None
        """A colour, and how fully it covers this frame."""
        self.tremble = 0
        """Pixels to the right, for this frame."""
        self._idle_offset = idle_offset
        self._gait = 0
        self._cycles = 0.0

    def update(
        self, elapsed: float, position: Vector2, facing: Vector2, velocity: Vector2, pose: Pose | None
    ) -> bool:
        """Moves on to a new frame. Returns whether a foot came down."""
        steps = int(self._cycles * 2)
        if not self.paused:
            self.seconds += elapsed
        if pose is None or pose.animation not in self._atlas.animations:
            pose = self._walk(position.distance_to(self.position), facing, velocity)
        self.position, self.facing = position, facing
        self.image, self.origin = self._atlas.frame(*self._fitted(pose), (facing.x, facing.y))
        self.wash, self.tremble = None, 0
        return int(self._cycles * 2) != steps

    def add_to(self, picture: Picture, tint: Rgb) -> None:
        if self.hidden:
            return
        add = BLACK
        if self.wash:
            colour, strength = self.wash
            # Filtered by the colour as well as lit by it: a plain blend would look muddy.
            red, green, blue, _ = pygame.Color(tint).lerp(colour, strength)
            tint, add = (red, green, blue), scaled(colour, strength)
        x, y = self.corner(picture)
        image = coloured(self.image, _rounded(tint), _rounded(add))
        picture.standing.append(Standing(self.position.y, image, (x + self.tremble, y)))
        picture.shadows.append(Shadow(self.position.x, self.position.y, self.height * SHADOW_SHARE))

    def corner(self, picture: Picture) -> Pixel:
        return picture.pixel(self.position, origin=self.origin)

    def _fitted(self, pose: Pose) -> tuple[str, str, float]:
        """Data may ask an animation for a phase that it was not baked with. Then all of it plays instead."""
        phases = self._atlas.animations[pose.animation].phases
        if pose.phase in phases:
            return pose.animation, pose.phase, pose.progress
        index = min(int(pose.progress * len(phases)), len(phases) - 1)
        return pose.animation, list(phases)[index], pose.progress * len(phases) - index

    def _walk(self, distance: float, facing: Vector2, velocity: Vector2) -> Pose:
        if self.paused or velocity.length() < STANDING_STILL:
            return Pose("idle", "main", (self.seconds / IDLE_SECONDS + self._idle_offset) % 1)
        quarters = facing.angle_to(velocity) / 90
        if abs(math.remainder(quarters - self._gait, len(GAITS))) > GAIT_LOYALTY:
            self._gait = round(quarters) % len(GAITS)
        gait = GAITS[self._gait]
        self._cycles += distance / (self._atlas.animations[gait].stride or math.inf)
        return Pose(gait, "main", self._cycles % 1)


def scaled(colour: Rgb, factor: float) -> Rgb:
    return round(colour[0] * factor), round(colour[1] * factor), round(colour[2] * factor)


@lru_cache(4096)
def _rounded(colour: Rgb) -> Rgb:
    red, green, blue = (min(255, round(channel / COLOUR_STEP) * COLOUR_STEP) for channel in colour)
    return red, green, blue
