"""The parts of a cue that stay on screen for a while."""

import math
from dataclasses import dataclass, field
from typing import ClassVar

import pygame
from pygame import Vector2

from game.content import cues
from game.view.assets.library import effect_frame
from game.view.colours import coloured, rimmed, scaled, swapped
from game.view.render.anchor import Anchor
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.particles import ParticleField
from game.view.render.render_queue import RenderQueue
from game.view.scenery import Light, SortedSprite
from game.view.scenery.glow import flicker, rgb
from game.view.scenery.tile_images import Pixel

LIGHT_LEVELS = 6  # few, since each is a cached surface
HALO_REACH, HALO_STRENGTH = 0.45, 0.55
NEARER = {"standing": 0.5, "behind": -0.5}  # units, than a fighter that stands at the same place
BODY_SHARE = 0.8  # of a fighter's height; in a pile, a taller sprite goes behind it
SHAKES_PER_SECOND = 30
AFTER_IMAGE_GAP = 16  # units from one to the next
AFTER_IMAGE_OPACITY = 130  # out of 255
AFTER_IMAGE_DETAIL = (110, 110, 110)  # how much of the fighter's own colours shows
HOSTILE = 255, 48, 72  # the rim of an enemy's projectiles and areas
HOSTILE_EDGE = 40, 4, 16  # round that rim, which would be lost on fire
REPEAT_SHARE, REPEAT_DISTANCE = 0.6, 48  # of an animation's duration; units
MIN_OUTLINE = 0.1  # seconds
MIN_BATCH, MAX_BATCH = 3, 500  # specks; one costs as much to emit as a hundred


@dataclass
class Visual:
    """One part of a cue. `born` is when it began, in the view's seconds."""

    born: float
    lasting: bool = field(default=False, kw_only=True)
    essential: ClassVar[bool] = False
    """Whether it is still shown when there are too many projectiles and zones to show each in full."""

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        """Adds itself to a frame, and returns whether it wants the next one too."""
        raise NotImplementedError

    def progress(self, queue: RenderQueue, duration: float) -> float:
        """From 0; it passes 1 when a single showing is over, but a lasting one goes round again."""
        elapsed = max(0.0, queue.seconds - self.born) / duration
        return elapsed % 1 if self.lasting else elapsed


def sprite_frame(
    style: cues.Sprite, progress: float, facing: tuple[float, float] = (1.0, 0.0)
) -> tuple[pygame.Surface, Pixel]:
    image, origin = effect_frame(style.name, progress, facing)
    if style.colours and style.colours != cues.FIRE:
        image = swapped(image, cues.FIRE, tuple(style.colours))
    return image, origin


@dataclass
class Animation(Visual):
    """A baked effect, played at an anchor."""

    style: cues.Sprite
    anchor: Anchor
    rimmed: bool = False
    """Whether it is traced in red while its anchor is hostile."""
    essential = True

    def repeats(self, other: Visual) -> bool:
        """Whether the same picture has only just begun at much the same place."""
        return (
            isinstance(other, Animation)
            and other.style.name == self.style.name
            and abs(self.born - other.born) < REPEAT_SHARE * self.style.duration
            and other.anchor.position.distance_to(self.anchor.position) < REPEAT_DISTANCE
        )

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        style, facing = self.style, self.anchor.facing
        progress = self.progress(queue, style.duration)
        if progress < 1 and stacks >= style.stacks and queue.seconds >= self.born:
            anchor, (image, origin) = self.anchor, sprite_frame(style, progress, (facing.x, facing.y))
            if self.rimmed and anchor.hostile:
                image, origin = rimmed(rimmed(image, HOSTILE), HOSTILE_EDGE), (origin[0] + 2, origin[1] + 2)
            drop = style.drop * (1 - progress)
            at = anchor.position + facing * style.forward + (style.aside - drop / 2, 0)
            corner = queue.pixel(
                at, style.height + style.overhead * anchor.height + anchor.lift + drop, origin
            )
            if style.layer in NEARER:
                hides_body = anchor.piled and image.height > BODY_SHARE * anchor.height
                queue.standing.append((at.y + NEARER["behind" if hides_body else style.layer], image, corner))
            else:
                layers = {"ground": queue.ground, "air": queue.air, "sign": queue.icons}
                layers[style.layer].append((image, corner))
        return progress < 1


@dataclass
class Glow(Visual):
    """A light at an anchor."""

    style: cues.PointLight
    anchor: Anchor

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        x, y = self.anchor.position
        if self.lasting:
            strength = 0.85 + 0.15 * flicker(queue.seconds, self.born, 0)
        else:
            strength = max(0.0, 1 - self.progress(queue, self.style.duration))
        colour = scaled(rgb(self.style.colour), math.ceil(strength * LIGHT_LEVELS) / LIGHT_LEVELS)
        queue.lights.append(Light(x, y, self.style.radius, colour))
        if self.style.halo_height is not None:
            halo = Light(x, y, self.style.radius * HALO_REACH, scaled(colour, HALO_STRENGTH))
            queue.halos.append((halo, self.style.halo_height + self.anchor.lift))
        return strength > 0


@dataclass
class Emitter(Visual):
    """The particles of a lasting cue."""

    style: cues.Particles
    anchor: Anchor
    particles: ParticleField

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        rate = self.style.count * stacks
        # After a spell off screen, only what would still be alive is owed.
        self.born = max(self.born, queue.seconds - self.style.lifetime)
        if (owed := int((queue.seconds - self.born) * rate)) >= MIN_BATCH:
            self.particles.burst(self.style, min(owed, MAX_BATCH), self.anchor, queue.seconds, 1 / rate)
            self.born += owed / rate
        return True


@dataclass
class Flash(Visual):
    """A colour over a fighter."""

    style: cues.Flash
    sprite: FighterSprite
    intensity: float
    """The share of its strength that the player wants."""

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        progress = self.progress(queue, self.style.duration)
        fullness = math.sin(progress * math.pi) if self.lasting else 1 - progress**3
        strength = self.style.strength * fullness * self.intensity
        if strength > (self.sprite.flash[1] if self.sprite.flash else 0):
            self.sprite.flash = rgb(self.style.colour), strength
        return progress < 1


@dataclass
class HitShake(Visual):
    """Shakes a fighter from side to side during hit-pause."""

    pixels: float
    sprite: FighterSprite

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        beat = int((queue.seconds - self.born) * SHAKES_PER_SECOND)
        self.sprite.shake = round(self.pixels * (-1) ** beat) * self.sprite.paused
        return beat < 1 or self.sprite.paused


@dataclass
class AfterImages(Visual):
    """Fading copies that a fighter leaves behind."""

    style: cues.AfterImages
    sprite: FighterSprite
    left: list[tuple[float, Vector2, pygame.Surface, Pixel]] = field(default_factory=list)

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        sprite, leaving = self.sprite, self.progress(queue, self.style.duration) < 1
        if leaving and (not self.left or sprite.position.distance_to(self.left[-1][1]) > AFTER_IMAGE_GAP):
            ghost = coloured(sprite.image, AFTER_IMAGE_DETAIL, rgb(self.style.colour)).copy()
            self.left.append((queue.seconds, sprite.position, ghost, sprite.origin))
        self.left = [each for each in self.left if queue.seconds - each[0] < self.style.fade]
        for born, at, ghost, origin in self.left:
            ghost.set_alpha(round(AFTER_IMAGE_OPACITY * (1 - (queue.seconds - born) / self.style.fade)))
            depth = min(at.y, sprite.position.y) - 1
            queue.standing.append(SortedSprite(depth, ghost, queue.pixel(at, origin=origin)))
        return leaving or bool(self.left)


@dataclass
class Outline(Visual):
    """A line round a fighter."""

    colour: str
    sprite: FighterSprite

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        sprite = self.sprite
        # A wind-up's warning outranks a lasting outline.
        if not self.lasting or sprite.outline is None:
            sprite.outline = rgb(self.colour)
        return sprite.in_view and (sprite.winding_up or self.progress(queue, MIN_OUTLINE) < 1)
