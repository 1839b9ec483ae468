"""How one fighter is shown: its frame, its colour and its place between two ticks."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.scene.fighters import Pose
from game.view.atlas import MAIN_PHASE, Atlas, kept_with_atlas
from game.view.colours import BLACK, Rgb, backlit, coloured, outline_of, scaled
from game.view.projection import to_map
from game.view.render.anchor import Anchor
from game.view.render.render_queue import RenderQueue
from game.view.render.show_through import HERO, ORDINARY, OUTLINED, Silhouette
from game.view.scenery import Shadow
from game.view.scenery.tile_images import Pixel

SHADOW_SHARE = 0.27  # of the fighter's height
COLOUR_STEP = 16  # colours are rounded to this, so that fighters share few coloured frames
HEAD_WIDTH = 10  # pixels; a raised weapon is outside this strip
GIANT = 80  # pixels tall
WEAK_FLASH = 0.5  # of a flash on a giant or in a pile, where blows at full strength would strobe
JUST_BEHIND = 0.01
ENEMY_RIM = (255, 190, 150)
# The parts of an attack's clip that has no phases of its own. The blow lands half-way through.
PHASE_SPANS = {"windup": (0.0, 0.5), "active": (0.5, 0.625), "recovery": (0.625, 1.0)}


class FighterSprite(Anchor):
    """One fighter's image and colouring, which cues may change before it is drawn."""

    def __init__(self, atlas: Atlas, position: Vector2, facing: Vector2) -> None:
        super().__init__(position, facing)
        self.use(atlas)
        self.hidden = False
        self.paused = False
        """Whether hit-pause holds it."""
        self.winding_up = self.attacking = False
        self.charge = 0.0
        self.seconds = 0.0
        """Its own clock, which hit-pause stops."""
        self.hero_colour: Rgb | None = None
        """For a hero, the colour in which it shows through whoever hides it."""
        self.rim: Rgb | None = None
        """The light around it that sets a living enemy off from the floor, or a hero from a pile."""
        self.flash: tuple[Rgb, float] | None = None
        """A colour, and how fully it covers this frame."""
        self.outline: Rgb | None = None
        """For this frame. It also shows through whoever hides it."""
        self.shake = 0
        """Pixels to the right, for this frame."""

    def use(self, atlas: Atlas) -> None:
        self.atlas, self.height = atlas, sprite_height(atlas)
        self.image, self.origin = atlas.frame("idle", facing=(0, 1))
        self.giant = self.height > GIANT

    def update(self, elapsed: float, position: Vector2, facing: Vector2, pose: Pose) -> None:
        if not self.paused:
            self.seconds += elapsed
        self.position, self.facing, self.winding_up = position, facing, pose.phase == "windup"
        self.image, self.origin = self.atlas.frame(*self._fitted(pose), (facing.x, facing.y))
        self.flash, self.outline, self.shake, self.charge = None, None, 0, pose.charge
        self.lift, self.attacking = pose.height, pose.phase in ("windup", "active")

    def add_to(self, queue: RenderQueue, tint: Rgb, *, crowded: bool = False) -> None:
        """In a crowd or a pile it has no rim, and shows through only if it is a hero or stands out."""
        if self.hidden:
            return
        add, crowded = BLACK, crowded or self.piled
        if self.flash:
            colour, strength = self.flash
            strength *= WEAK_FLASH if self.giant or self.piled else 1
            # Filtered by the colour as well as lit by it: a plain blend would look muddy.
            red, green, blue, _ = pygame.Color(tint).lerp(colour, strength)
            tint, add = (red, green, blue), scaled(colour, strength)
        (x, y), depth = self.corner(queue), self.position.y
        x += self.shake
        image, corner = coloured(self.image, _rounded(tint), _rounded(add)), (x, y)
        if self.rim and not (self.outline or crowded):
            image, corner = backlit(image, self.rim), (x - 1, y - 1)
        (queue.heroes if self.hero_colour else queue.enemies).append((depth, image, corner))
        queue.shadows.append(Shadow(self.position.x, depth, self.height * SHADOW_SHARE))
        if self.outline:
            outline = outline_of(self.image, self.outline)
            queue.enemies.append((depth - JUST_BEHIND, outline, (x - 1, y - 1)))
        if ink := self.hero_colour or self.outline or self.rim:
            stands_out = self.winding_up or (self.outline and (self.attacking or not self.piled))
            ghosting = HERO if self.hero_colour else OUTLINED if stands_out else ORDINARY
            if not (crowded and ghosting is ORDINARY):
                queue.silhouettes.append(Silhouette(ghosting, depth, self.image, (x, y), ink))

    def face(self) -> pygame.Rect:
        """In map pixels, with room for its moves."""
        crown = to_map(self.position, self.height + self.lift)
        return pygame.Rect(0, 0, self.height / 2, self.height * 0.6).move_to(midtop=crown)

    def bounds(self) -> pygame.Rect:
        """Of its present image, weapon and all, in map pixels."""
        return self.image.get_rect(topleft=to_map(self.position, self.lift) - self.origin)

    def corner(self, queue: RenderQueue) -> Pixel:
        return queue.pixel(self.position, self.lift, self.origin)

    def _fitted(self, pose: Pose) -> tuple[str, str, float]:
        """Data may ask an animation for a phase that it was not baked with. Then all of it plays instead."""
        clip = self.atlas.clip_for(pose.animation, pose.phase) or "idle"
        phases = self.atlas.animations[clip].phases
        if pose.phase in phases:
            return clip, pose.phase, pose.progress
        if MAIN_PHASE in phases and pose.phase in PHASE_SPANS:
            start, end = PHASE_SPANS[pose.phase]
            return clip, MAIN_PHASE, start + (end - start) * pose.progress
        index = min(int(pose.progress * len(phases)), len(phases) - 1)
        return clip, list(phases)[index], pose.progress * len(phases) - index


@kept_with_atlas
def sprite_height(atlas: Atlas) -> int:
    """Pixels from a standing character's feet to the top of its head."""
    image, (x, y) = atlas.frame("idle", facing=(0, 1))
    middle = pygame.Rect(x - HEAD_WIDTH // 2, 0, HEAD_WIDTH, image.height).clamp(image.get_rect())
    return max(y - image.subsurface(middle.clip(image.get_rect())).get_bounding_rect().top, 1)


@lru_cache(4096)
def _rounded(colour: Rgb) -> Rgb:
    red, green, blue = (min(255, round(channel / COLOUR_STEP) * COLOUR_STEP) for channel in colour)
    return red, green, blue
