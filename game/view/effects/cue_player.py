"""Looks each cue up in the data, and starts the visuals and sounds that it lists."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
from msgspec.structs import replace
from pygame import Vector2
from pygame.math import lerp
from pygame.typing import Point

from game.content import cues
from game.content.cue_table import CueTable, Use
from game.view.app import App
from game.view.display.window import WIDTH
from game.view.effects import overlays, visuals
from game.view.effects.areas import Cover, Patch
from game.view.effects.beams import Line
from game.view.effects.charging import ChargeGlow
from game.view.effects.dissolve import Dissolving
from game.view.effects.ground import Ripple
from game.view.effects.numbers import Numbers, written
from game.view.effects.trails import Ribbon
from game.view.effects.visuals import Visual
from game.view.render.anchor import Anchor
from game.view.render.camera import Camera
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.particles import ParticleField
from game.view.render.render_queue import RenderQueue

NOTHING = cues.Cue("GameplayCue")
MIN_STRETCH, MAX_STRETCHED_SECONDS = 0.1, 60
BUSY = 8  # visuals; beyond this, those that are not an enemy's are thinned
BUSY_LIGHTS, BUSY_BEAMS = 2, 3
BUSY_PARTICLES = 0.4  # of the usual count
BUSIEST = 110  # visuals; beyond this, what only decorates is left out
MAX_DETAILED = 12  # projectiles and zones; beyond this many, the rest have no particles or light
MANY_STATUSES = 8  # in view
OVER_THE_HEAD = 0.9  # a sprite with this much `overhead` leaves the body clear
STEREO_WIDTH = 0.6
OUT_OF_VIEW_VOLUME = 0.45
RUMBLE_SECONDS = 0.06, 0.35  # of the weakest and of the strongest
RAGGED = 0.6  # of the gap between copies of a sprite, by which each may stray


@dataclass
class LastingVisuals:
    """What shows a lasting cue until it is stopped."""

    style: cues.Cue
    anchor: Anchor
    stacks: int
    visuals: list[Visual]
    by_hero: bool = False
    """Whether it is a status that a hero put on an enemy. Only those are ever shown in brief."""

    @cached_property
    def signs(self) -> list[Visual]:
        """Those that do not hide or brighten a body."""
        glowing = visuals.Glow, visuals.Emitter
        return [each for each in self.visuals if not (_is_on_body(each) or isinstance(each, glowing))]

    @cached_property
    def brief(self) -> list[Visual]:
        """Those, and the first that is on the body."""
        return [*self.signs, *islice(filter(_is_on_body, self.visuals), 1)]


class CuePlayer:
    """`looks` can be replaced. `numbers` are shown apart, once the rest of the picture is known."""

    def __init__(self, looks: CueTable, camera: Camera, app: App) -> None:
        self.looks = looks
        self._camera, self._audio, self._settings, self._pads = camera, app.audio, app.settings, app.gamepads
        self._random = np.random.default_rng(0)  # the view's own; seeded so that a capture can be repeated
        self.seconds = 0.0
        """The moment at which new cues begin."""
        self.clear()

    def clear(self) -> None:
        """Drops everything at once and in silence, as after a jump in time."""
        self.particles = ParticleField(self._random)
        self.numbers = Numbers()
        self.passing: list[Visual] = []
        self.lasting: dict[Hashable, LastingVisuals] = {}
        self._ribbons: dict[FighterSprite, Ribbon] = {}
        self._audio.stop_sounds()

    def style_of(self, tag: str, use: Use = "Status") -> cues.Cue:
        return self.looks.shown(tag, use) or NOTHING

    def play(
        self,
        tag: str,
        actor: Anchor,
        place: Anchor | None = None,
        magnitude: float = 0,
        *,
        screen_feedback: bool = True,
    ) -> None:
        """A cue that happens once, to `actor`. It shows at `place`, or else where the actor now is.

        Without `screen_feedback`, as for a partner's wound, it leaves the screen, camera and pad alone.
        """
        place = place or Anchor(actor.position, actor.facing)
        use = _use_of(place)
        style = self.style_of(tag, use)
        on_actor = (each for each in self.lasting.values() if each.anchor is actor)
        if use == "Hit" and any(each.style.name == style.name for each in on_actor):
            self._sound(style.beat_sounds, actor)  # a periodic effect repeats its cue, but the look is there
            return
        if style.timed_for and magnitude > 0:
            style = _stretched(style, magnitude / style.timed_for)
        self._sound(style.sounds, actor)
        if style.banner and magnitude >= style.banner.shown_from:
            self._replace(overlays.Banner(self.seconds, written(style.banner, magnitude)))
        if style.focus and screen_feedback:
            self._camera.focus_on(actor, style.focus)
        if not (actor.in_view or (place.other and place.other.in_view)):
            return
        if screen_feedback:
            self._give_screen_feedback(style, place.facing)
        if isinstance(actor, FighterSprite):
            self.passing += self._on_fighter(style, actor)
            if style.number:
                self.numbers.add(actor, style.number, magnitude, self.seconds, self._settings.damage_numbers)
        is_important = any(sound.important for sound in style.sounds)
        is_thinned = len(self.passing) > BUSY and not (place.hostile or is_important)
        if len(self.passing) < BUSIEST or style.beam or style.area or is_important:
            parts = self._in_place(style, actor, place, magnitude)
            self.passing += [each for each in parts if not (is_thinned and self._is_repeat(each))]
            if is_thinned:
                self._drop_oldest()
        if len(self.passing) < BUSIEST:
            for specks in style.particles:
                count = math.ceil(specks.count * (BUSY_PARTICLES if is_thinned else 1))
                self.particles.burst(specks, count, place, self.seconds)

    def start(
        self,
        key: Hashable,
        tag: str,
        actor: Anchor,
        stacks: int = 1,
        *,
        quietly: bool = False,
        use: Use = "Status",
        other: Anchor | None = None,
        by_hero: bool = False,
    ) -> None:
        """Begins a lasting cue, or restacks one that has begun. `other` is its beam's far end."""
        if key in self.lasting:
            self.lasting[key].stacks = stacks
            return
        style = self.style_of(tag, use)
        parts = [*self._in_place(style, actor, actor, rimmed=use == "Projectile", other=other)]
        parts += (visuals.Emitter(self.seconds, specks, actor, self.particles) for specks in style.particles)
        if isinstance(actor, FighterSprite):
            parts += self._colouring(style, actor)
            parts += [ChargeGlow(self.seconds, style.charge, actor)] if style.charge else []
        for part in parts:
            part.lasting = True
        self.lasting[key] = LastingVisuals(style, actor, stacks, parts, by_hero)
        if not quietly:
            self._sound(style.sounds, actor)
            if style.focus:
                self._camera.focus_on(actor, style.focus)

    def stop(self, key: Hashable) -> None:
        if ended := self.lasting.pop(key, None):
            self._sound(ended.style.end_sounds, ended.anchor)

    def drop(self, kind: type[Visual]) -> None:
        self.passing = [visual for visual in self.passing if not isinstance(visual, kind)]

    def sweep(
        self, tag: str, wielder: FighterSprite, blades: Sequence[tuple[Point, Point]], lasted: float
    ) -> None:
        """Lengthens the wielder's slash by the near and far ends of each place that its blade passed."""
        style = self.looks.trail(tag)
        if style and wielder.in_view:
            if wielder not in self._ribbons or not self._ribbons[wielder].continues(style):
                self._ribbons[wielder] = Ribbon(self.seconds, style, wielder)
                self.passing.append(self._ribbons[wielder])
            self._ribbons[wielder].extend(blades, lasted)

    def show(self, queue: RenderQueue) -> None:
        self.passing = [visual for visual in self.passing if visual.show(queue, 1)]
        self._ribbons = {wielder: ribbon for wielder, ribbon in self._ribbons.items() if ribbon.visible}
        # The newest first, so that the spell that was just cast is among those shown in full.
        in_view = [each for each in self.lasting.values() if each.anchor.in_view]
        things = [each for each in in_view if not isinstance(each.anchor, FighterSprite)]
        in_full = set(map(id, things[-MAX_DETAILED:]))
        has_many = sum(each.by_hero for each in in_view) > MANY_STATUSES
        # In a pile, or among many statuses, a body has room for its newest status only.
        newest = {each.anchor: each for each in in_view if each.by_hero and len(each.brief) > len(each.signs)}
        for lasting in in_view:
            anchor, parts = lasting.anchor, lasting.visuals
            if not isinstance(anchor, FighterSprite):
                parts = parts if id(lasting) in in_full else [each for each in parts if each.essential]
            elif lasting.by_hero and (anchor.piled or has_many) and not anchor.giant:
                parts = lasting.brief if newest.get(anchor) is lasting else lasting.signs
            for visual in parts:
                visual.show(queue, lasting.stacks)

    def _is_repeat(self, visual: Visual) -> bool:
        if not isinstance(visual, visuals.Animation) or visual.style.copies or visual.style.layer == "sign":
            return False
        return any(map(visual.repeats, self.passing))

    def _drop_oldest(self) -> None:
        for kind, limit in (visuals.Glow, BUSY_LIGHTS), (Line, BUSY_BEAMS):
            friendly = [each for each in self.passing if isinstance(each, kind) and not each.anchor.hostile]
            if dropped := set(map(id, friendly[:-limit])):
                self.passing = [each for each in self.passing if id(each) not in dropped]

    def _give_screen_feedback(self, style: cues.Cue, direction: Vector2) -> None:
        settings = self._settings
        # The camera shakes by the square of its trauma.
        self._camera.shake(style.shake * settings.shake**0.5, direction * style.kick * settings.shake)
        if style.screen_flash and settings.flash:
            self._replace(overlays.ScreenFlash(self.seconds, style.screen_flash, settings.flash))
        if style.rumble:
            self._pads.rumble(style.rumble, lerp(*RUMBLE_SECONDS, style.rumble))

    def _in_place(
        self,
        style: cues.Cue,
        actor: Anchor,
        place: Anchor,
        size: float = 0,
        *,
        rimmed: bool = False,
        other: Anchor | None = None,
    ) -> Iterator[Visual]:
        size = place.shape.radius or size
        if style.area:
            yield Patch(self.seconds, style.area, place)
        if style.beam:
            yield Line(self.seconds, style.beam, place, other or place.other)
        for sprite in style.sprites:
            born = self.seconds + sprite.delay
            if sprite.at == "shape":
                yield Cover(born, sprite, place)
                continue
            for index in range(sprite.copies):
                outward = place.facing.rotate(360 * (index + self._random.uniform(0, RAGGED)) / sprite.copies)
                at = place.position + outward * size * sprite.reach
                yield visuals.Animation(born, sprite, Anchor(at, outward))
            if not sprite.copies:
                anchor = actor if sprite.follows or sprite.overhead else place.part(sprite.at)
                yield visuals.Animation(born, sprite, anchor, rimmed)
        if style.ring:
            yield Ripple(self.seconds, style.ring, place, style.ring.radius or max(size, 0))
        if style.light:
            yield visuals.Glow(self.seconds, style.light, place.part(style.light.at))

    def _colouring(self, style: cues.Cue, sprite: FighterSprite) -> Iterator[Visual]:
        if style.flash:
            yield visuals.Flash(self.seconds, style.flash, sprite, self._settings.flash)
        if style.outline:
            yield visuals.Outline(self.seconds, style.outline, sprite)

    def _on_fighter(self, style: cues.Cue, sprite: FighterSprite) -> Iterator[Visual]:
        yield from self._colouring(style, sprite)
        if style.shudder:
            yield visuals.HitShake(self.seconds, style.shudder, sprite)
        if style.after_images:
            yield visuals.AfterImages(self.seconds, style.after_images, sprite)
        if style.dissolve:
            yield Dissolving(self.seconds, style.dissolve, sprite, self.particles, self._random)

    def _replace(self, overlay: Visual) -> None:
        self.drop(type(overlay))
        self.passing.append(overlay)

    def _sound(self, sounds: Sequence[cues.Sound], source: Anchor) -> None:
        off_centre: float = (source.position - Vector2(self._camera.corner)).x / (WIDTH / 2) - 1
        for sound in (each for each in sounds if each.name in self._audio.sound_names):
            self._audio.play(
                sound.name,
                pan=off_centre * STEREO_WIDTH,
                volume=sound.volume * (1 if source.in_view else OUT_OF_VIEW_VOLUME),
                group=sound.group or sound.name,
                limit=sound.limit,
                important=sound.important,
            )


def _is_on_body(visual: Visual) -> bool:
    style = visual.style if isinstance(visual, visuals.Animation) else None
    return style is not None and style.layer in ("standing", "air") and style.overhead < OVER_THE_HEAD


def _use_of(place: Anchor) -> Use:
    if place.shape.radius:
        return "Blast" if place.shape.angle == 360 else "Sweep"
    return "Beam" if place.other else "Hit"


def _stretched(style: cues.Cue, factor: float) -> cues.Cue:
    def stretch(seconds: float) -> float:
        return min(seconds * factor, MAX_STRETCHED_SECONDS)

    factor = max(factor, MIN_STRETCH)
    sprites = [
        replace(each, delay=stretch(each.delay), duration=stretch(each.duration)) for each in style.sprites
    ]
    area = style.area and replace(style.area, duration=stretch(style.area.duration))
    return replace(style, sprites=sprites, area=area)
