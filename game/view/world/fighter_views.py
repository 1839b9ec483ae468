"""A sprite for every fighter that needs one. Only those in view cost anything."""

from functools import reduce

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from game.scene.fighters import CHARACTER, HEALTH, ID, PAUSED, Floats, Pose
from game.scene.frame import Frame
from game.view.assets.library import character_atlas, folder_art
from game.view.atlas import Atlas
from game.view.colours import Rgb
from game.view.display.window import CANVAS_SIZE
from game.view.projection import to_ground, to_map
from game.view.render.anchor import Anchor
from game.view.render.fighter_sprite import ENEMY_RIM, FighterSprite
from game.view.render.render_queue import RenderQueue
from game.view.scenery import MapRenderer
from game.view.scenery.glow import Array
from game.view.scenery.tile_images import Pixel
from game.view.world.crowd import add_low_detail
from game.view.world.locomotion import CLIPS, IDLE, MAX_STEP, Locomotion

MARGINS = pygame.Rect(-100, -40, 200, 200)  # beyond the canvas, where feet may be while the body shows
TINT_CELL = 16  # units; fighters this close together share a tint
MAX_DETAILED = 16  # beyond this many, the furthest are low-detail until they act or something happens to them
KEEP_TICKS = 40  # ticks for which a sprite is kept, at least, after it was last wanted
PILE_TICKS = 12  # from one look for piles to the next
PILE_SIZE, PILE_REACH = 3, 1.2  # enemies whose bodies, taken as this many times as wide as tall, touch
HERO_COLOURS = (200, 255, 255), (255, 220, 110)  # of the first player's hero, and of the others'


class FighterViews:
    """Call `advance` with each frame, and `update` before each picture."""

    def __init__(self, frame: Frame, scenery: MapRenderer) -> None:
        self._frame, self._earlier, self._scenery = frame, frame.fighters, scenery
        self._walks, self._art = Locomotion(), folder_art()
        self._sprites: dict[int, FighterSprite] = {}
        self._wanted: set[int] = set()
        self.kept: set[int] = set()
        """Those whose sprites must stay, since lasting cues are on them."""
        self._ticks = 0
        self._tints: dict[tuple[float, float], Rgb] = {}
        self._view = pygame.FRect()
        self.in_view: dict[int, FighterSprite] = {}
        """All but the low-detail fighters of a crowd."""
        self._low_detail: tuple[Array, Floats, Floats, Floats] | None = None

    def advance(self, frame: Frame) -> None:
        self._frame, self._earlier = frame, self._frame.fighters
        self._ticks += 1
        if self._ticks % KEEP_TICKS == 0:
            for actor in self._sprites.keys() - self._wanted - self.kept:
                self._sprites.pop(actor).in_view = False
                self.in_view.pop(actor, None)
            self._wanted = set(frame.heroes)
        if self._ticks % PILE_TICKS == 0:
            self._find_piles()

    def _find_piles(self) -> None:
        """An enemy stays in a pile until it touches no one, so that its look does not come and go."""
        sprites = [each for each in self.in_view.values() if not (each.hero_colour or each.hidden)]
        bodies = [
            pygame.FRect(to_map(each.position, each.height / 2), (0, 0)).inflate(
                PILE_REACH * each.height, each.height
            )
            for each in sprites
        ]
        touching = [body.collidelistall(bodies) for body in bodies]
        piled = {index for group in touching if len(group) >= PILE_SIZE for index in group}
        for index, sprite in enumerate(sprites):
            sprite.piled = not sprite.giant and (
                index in piled or (sprite.piled and len(touching[index]) > 1)
            )

    def drop_absent(self) -> None:
        """Call it after a frame's cues, which may be the last of a fighter who has gone."""
        if self._frame.fighters.ids != self._earlier.ids:
            for actor in self._sprites.keys() - self._frame.fighters.rows.keys():
                del self._sprites[actor]

    def look_from(self, camera: Pixel) -> None:
        corner, size = Vector2(camera) + MARGINS.topleft, Vector2(CANVAS_SIZE) + MARGINS.size
        self._view = pygame.FRect(to_ground(corner), to_ground(size))

    def sprite(self, actor: int) -> FighterSprite | None:
        """Brought up to date if it was out of view. None for an actor that is not a fighter."""
        fighters, sprite = self._frame.fighters, self._sprites.get(actor)
        self._wanted.add(actor)
        if actor in fighters and (sprite is None or actor not in self.in_view):
            position, facing = Vector2(fighters.position(actor)), Vector2(fighters.facing(actor))
            if sprite is None:
                sprite = self._sprites[actor] = FighterSprite(self._atlas_of(actor), position, facing)
                sprite.hero_colour = (
                    HERO_COLOURS[self._is_second(actor)] if actor in self._frame.heroes else None
                )
            sprite.position, sprite.facing = position, facing
            sprite.in_view = self._view.collidepoint(position)
        return sprite

    def spot(self, at: Point) -> Anchor:
        """A place on the ground that belongs to no one."""
        spot = Anchor(Vector2(at), Vector2(1, 0))
        spot.in_view = self._view.collidepoint(at)
        return spot

    def can_see(self, at: Point, radius: float) -> bool:
        """Whether a circle on the ground may be in view."""
        return (self._view.inflate(2 * radius, 2 * radius) if radius else self._view).collidepoint(at)

    def faces(self) -> list[pygame.Rect]:
        """Of heroes and giants, in map pixels. Numbers and bars keep off them."""
        return [sprite.face() for sprite in self.in_view.values() if sprite.hero_colour or sprite.giant]

    def positions(self, blend: float) -> Floats:
        """Of every fighter, between the last two ticks: a row of x and a row of y."""
        fighters, before = self._frame.fighters, self._earlier.positions
        now = fighters.positions
        if blend == 1:
            return now
        if fighters.ids != self._earlier.ids:  # fighters came or went; a newcomer takes its own present place
            rows = self._earlier.rows
            columns = [rows.get(actor, len(rows) + row) for row, actor in enumerate(fighters.ids)]
            before = np.hstack([before, now])[:, columns]
        step = now - before
        between: Floats = now - step * (1 - blend) * (np.hypot(*step) < MAX_STEP)
        return between

    def update(self, elapsed: float, positions: Floats) -> list[int]:
        """Poses the sprites in view, and returns the fighters whose foot came down."""
        if self._art is not folder_art():
            self._take_reloaded_art()
        fighters, poses, walks = self._frame.fighters, self._frame.poses, self._walks
        walks.update(self._frame, elapsed, positions)
        rows = self._detailed_rows(positions)
        characters, in_view, stepping = self._frame.characters, {}, []
        for row, values, place, facing in zip(
            rows.tolist(),
            *(
                columns.take(rows, axis=1).T.tolist()
                for columns in (fighters.table, positions, fighters.facings)
            ),
            strict=True,
        ):
            actor, clip = values[ID], walks.clips.item(row)
            if sprite := self.in_view.get(actor) or self.sprite(actor):
                in_view[actor], sprite.in_view, sprite.paused = sprite, True, bool(values[PAUSED])
                sprite.rim = ENEMY_RIM if values[HEALTH] and characters[values[CHARACTER]].hostile else None
                if sprite.hero_colour:
                    sprite.atlas = self._atlas_of(actor)
                    if any(each.piled for each in self.in_view.values()):
                        sprite.rim = sprite.hero_colour
                if (pose := poses.get(actor)) and sprite.atlas.clip_for(pose.animation, pose.phase):
                    self._wanted.add(actor)
                    if sprite.hero_colour and clip != IDLE:
                        pose = _walking(pose, sprite.atlas)
                else:
                    pose = Pose(CLIPS[clip], "main", walks.cycles.item(row) % 1)
                    if clip != IDLE and walks.stepped(row):
                        stepping.append(actor)
                sprite.update(elapsed, Vector2(place), Vector2(facing), pose)
        for actor in self.in_view.keys() - in_view.keys():
            self.in_view[actor].in_view = False
        self.in_view = in_view
        return stepping

    def add_to(self, queue: RenderQueue) -> None:
        for sprite in self.in_view.values():
            cell = sprite.position.x // TINT_CELL, sprite.position.y // TINT_CELL
            if cell not in self._tints:
                self._tints[cell] = self._scenery.tint_at(cell[0] * TINT_CELL, cell[1] * TINT_CELL)
            sprite.add_to(queue, self._tints[cell], crowded=self._low_detail is not None)
        if self._low_detail:
            add_low_detail(queue, self._walks, *self._low_detail)

    def _detailed_rows(self, positions: Floats) -> Array:
        """The rows of the bodies in view that get a sprite. It sets the rest aside as low-detail."""
        fighters, view, (x, y) = self._frame.fighters, self._view, positions
        rows: Array = ((x > view.left) & (x < view.right) & (y > view.top) & (y < view.bottom)).nonzero()[0]
        ids, self._low_detail = fighters.ids, None
        if len(rows) <= MAX_DETAILED:
            self._wanted.update(ids[row] for row in rows.tolist())
            return rows
        heroes = [fighters.position(hero) for hero in self._frame.heroes] or [view.center]
        distances = reduce(np.minimum, [np.hypot(x - hero_x, y - hero_y) for hero_x, hero_y in heroes])
        nearest = rows.take(distances.take(rows).argpartition(MAX_DETAILED)[:MAX_DETAILED])
        by_id, busy = fighters.rows, np.zeros(len(ids), bool)
        busy[[by_id[each] for each in (*self._sprites, *self._frame.poses) if each in by_id]] = True
        busy[nearest] = True
        busy = busy.take(rows)
        self._low_detail = rows[~busy], positions, fighters.facings, distances
        detailed: Array = rows[busy]
        return detailed

    def _take_reloaded_art(self) -> None:
        self._walks, self._art = Locomotion(), folder_art()
        for actor in self._sprites.keys() & self._frame.fighters.rows.keys():
            self._sprites[actor].use(self._atlas_of(actor))

    def _atlas_of(self, actor: int) -> Atlas:
        character = self._frame.character(actor)
        return character_atlas(character.sprite, character.livery, second=self._is_second(actor))

    def _is_second(self, actor: int) -> bool:
        return any(player.hero == actor for player in self._frame.players[1:])


def _walking(pose: Pose, atlas: Atlas) -> Pose:
    """A move that lets its hero walk may have a clip in which the feet do."""
    name = f"{pose.animation}_walking"
    return replace(pose, animation=name) if name in atlas.animations else pose
