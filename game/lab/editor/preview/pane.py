"""The preview as a pane: the picture, its hit shapes and handles, and the buttons that play it."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import Vector2
from pygame.math import clamp

from game.lab.editor.gestures import Drag, Edit, perform, typed_numbers
from game.lab.editor.keys import GLOBAL_PRIORITY, STEPS
from game.lab.editor.pane import Pane
from game.lab.editor.popups import Prompt
from game.lab.editor.preview.demo import Demo
from game.lab.editor.preview.handles import Handle, handles_of
from game.lab.editor.preview.player import SPEEDS, MovePlayer
from game.lab.editor.preview.viewport import Viewport
from game.lab.editor.state import EditorState
from game.view.assets.library import character_atlas
from game.view.colours import with_alpha
from game.view.controls import MappingContext
from game.view.controls.mapping import bind
from game.view.projection import to_map
from game.view.render.fighter_sprite import sprite_height
from game.view.ui import layout
from game.view.ui import tool_style as style
from game.view.ui.list_view import ROW_STEPS
from game.view.ui.text_layout import width_of
from game.view.ui.theme import CREAM, OUTLINE, PALETTE
from game.view.ui.tool_button import ToolButton

BAR_HEIGHT, PROBLEM_HEIGHT = style.ROW + 4, 30
HANDLE_RADIUS, GRAB_RADIUS = 5, 10  # pixels
FAINT = 150  # the opacity of the outline of a handle that is not picked


class PreviewPane(Pane):
    """The timeline shares its `player`."""

    global_keys = MappingContext(
        GLOBAL_PRIORITY,
        (
            *bind("play", "SPACE", "PAD_START"),
            *bind("step_back", "COMMA", repeats=True),
            *bind("step_on", "PERIOD", repeats=True),
            *bind("loop", "L"),
            *bind("speed", "S"),
            *bind("shapes", "H"),
            *bind("sound", "M"),
        ),
    )

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.player = MovePlayer(state.app)
        self.shows_shapes = True
        self._move = state.move
        self.handles: list[Handle] = []
        self.viewport = Viewport(pygame.Rect(), Vector2(), 1)
        self._handled: Demo | None = None
        self._framed: object = None
        self._picked: object = None
        self._drag: Drag | None = None
        self._layer = pygame.Surface((0, 0))

    @property
    def picked(self) -> Handle | None:
        """The handle that the keys change."""
        return next(
            (each for each in self.handles if each.id == self._picked), next(iter(self.handles), None)
        )

    def pixel_of(self, handle: Handle) -> Vector2:
        """One that is out of view waits at the edge."""
        room = self.viewport.area.inflate(-GRAB_RADIUS * 2, -GRAB_RADIUS * 2)
        (x, y) = self.viewport.pixel(handle.point)
        return round(Vector2(max(room.left, min(x, room.right)), max(room.top, min(y, room.bottom))))

    def hints(self) -> Mapping[str, str]:
        handling = {"up down": "pick a handle", "left right": "move it", "accept": "type"}
        return handling if self.handles else {"left right": "step"}

    def tick(self) -> None:
        self._follow()
        if not any(popup.stops_preview for popup in self.state.popups):
            self.player.tick()
        self.state.running = self.player.running

    def close(self) -> None:
        self.on_release()
        self.player.close()

    # Input

    def on_action(self, action: str) -> bool:
        self._follow()
        player, handle = self.player, self.picked
        match action:
            case "play":
                player.play_or_pause()
            case "step_back" | "step_on":
                player.step(1 if action == "step_on" else -1)
            case "home":
                player.seek(0)
            case "loop":
                player.looping = not player.looping
            case "speed":
                player.speed = SPEEDS[(SPEEDS.index(player.speed) + 1) % len(SPEEDS)]
            case "shapes":
                self.shows_shapes = not self.shows_shapes
            case "sound":
                player.audible = not player.audible
            case "back" if self._drag:
                self._drag.cancel()
                self._drag = None
            case "up" | "down" if handle:
                self._pick(self.handles[(self.handles.index(handle) + ROW_STEPS[action]) % len(self.handles)])
            case _ if action in STEPS and handle:
                self._pick(handle)
                perform(self.state, _edit(handle, STEPS[action]), repeat=self.state.app.is_repeat)
            case _ if action in STEPS:
                player.step(1 if STEPS[action] > 0 else -1)
            case "accept" if handle:
                anchor = pygame.Rect(self.pixel_of(handle), (1, GRAB_RADIUS))
                enter = partial(self._type, handle)
                self.state.show(Prompt(self.state, handle.label, f"{handle.value:g}", enter, anchor=anchor))
            case _:
                return False
        return True

    def on_click(self, pixel: Vector2) -> None:
        if (handle := self._handle_at(pixel)) is None:
            return
        self._pick(handle)
        viewport, last, total = self.viewport, self.viewport.ground(pixel), 0.0

        def change_at(pixel: Vector2) -> int:
            nonlocal last, total
            last, total = viewport.ground(pixel), total + handle.change_between(last, viewport.ground(pixel))
            return round(total)

        self._drag = Drag(self.state, change_at, partial(_edit, handle))

    def on_drag(self, pixel: Vector2) -> None:
        if self._drag:
            self._drag.to(pixel)

    def on_release(self) -> None:
        if self._drag:
            self._drag.end()
        self._drag = None

    def _pick(self, handle: Handle) -> None:
        self._picked, self.state.selected = handle.id, handle.path

    def _type(self, handle: Handle, typed: str) -> None:
        self.state.tuner.apply(handle.changes(typed_numbers(typed, 1, float)[0]))

    def _handle_at(self, pixel: Vector2 | None) -> Handle | None:
        if pixel is None or not self.handles:
            return None
        nearest = min(self.handles, key=lambda each: self.pixel_of(each).distance_to(pixel))
        return nearest if self.pixel_of(nearest).distance_to(pixel) <= GRAB_RADIUS else None

    def _follow(self) -> None:
        state, player = self.state, self.player
        if state.move != self._move:
            # A pause on the last move's frame says nothing of this one.
            self._move, player.playing = state.move, True
        player.follow(state.rules, state.move, state.difficulty)
        if player.demo is not self._handled:
            self._handled, self.handles = player.demo, handles_of(player.demo) if player.demo else []

    # Drawing

    def draw(self, canvas: pygame.Surface) -> None:
        self._follow()
        view, bar = layout.rows(self.area, layout.FILL, BAR_HEIGHT)
        player, clip = self.player, canvas.get_clip()
        canvas.fill(style.WELL, view)
        if player.demo and view.height > 0:
            self._frame(player.demo, view)
            player.centre = self.viewport.centre
            canvas.set_clip(view.clip(clip))
            self.viewport.show(canvas, player.picture())
            self._draw_shapes(canvas, view)
            self._draw_handles(canvas)
            canvas.set_clip(clip)
        room = view.inflate(-2 * style.PAD, -2 * style.PAD)
        if player.problem:
            style.box(canvas, view.move_to(height=PROBLEM_HEIGHT))
            style.paragraph(
                canvas,
                room.move_to(height=PROBLEM_HEIGHT - style.PAD),
                f"The move does not play: {player.problem}",
                style.WRONG,
            )
        elif player.moment and (damage := player.moment.damage):
            tag = room.move_to(size=(min(width_of(damage) + 2 * style.GAP, room.width), style.ROW))
            style.box(canvas, tag)
            style.write(canvas, damage, width=tag.width - style.GAP, center=tag.center)
        self._draw_buttons(canvas, bar.inflate(-4, -4))

    def _frame(self, demo: Demo, view: pygame.Rect) -> None:
        """The view holds still through edits, until a handle that has been let go is out of it."""
        points = [each.point for each in self.handles if not each.label.endswith("range")]
        subject, is_lost = (demo.move, len(demo.dummies), tuple(view)), self._drag is None
        is_lost &= not all(view.collidepoint(self.viewport.pixel(point)) for point in points)
        if subject != self._framed or is_lost:
            ground = [
                point for each in self.handles if not each.label.endswith("range") for point in each.outline
            ]
            self._framed, self.viewport = subject, Viewport.fitting(view, _fighters_box(demo), ground)

    def _draw_shapes(self, canvas: pygame.Surface, view: pygame.Rect) -> None:
        def to_pixel(point: pygame.typing.Point) -> Vector2:
            return self.viewport.pixel(point) - view.topleft

        if self._layer.size != view.size:
            self._layer = pygame.Surface(view.size, pygame.SRCALPHA)
        if self.shows_shapes and (moment := self.player.moment):
            moment.shapes.draw(self._layer, to_pixel)
        else:
            self._layer.fill(0)
        lit = self._lit()
        for handle in sorted(self.handles, key=lambda each: each is lit):
            if self.shows_shapes or handle is lit:
                ink = with_alpha(PALETTE["green"].bright, 255 if handle is lit else FAINT)
                pygame.draw.lines(self._layer, ink, False, list(map(to_pixel, handle.outline)))
        canvas.blit(self._layer, view)

    def _draw_handles(self, canvas: pygame.Surface) -> None:
        lit = self._lit()
        for handle in self.handles:
            pixel = self.pixel_of(handle)
            pygame.draw.circle(canvas, OUTLINE, pixel, HANDLE_RADIUS + 1 + (handle is lit))
            ink = CREAM if handle is lit else PALETTE["green"].lit
            pygame.draw.circle(canvas, ink, pixel, HANDLE_RADIUS - 1 + (handle is lit))
        if lit:
            saved = self.state.tuner.on_disk.find(lit.path)
            is_changed = saved is None or saved.value != self.state.tuner.value(lit.path)
            tag = pygame.Rect(0, 0, width_of(lit.reading) + 2 * style.GAP, style.ROW)
            tag = tag.move_to(midtop=self.pixel_of(lit) + Vector2(0, GRAB_RADIUS)).clamp(self.viewport.area)
            if tag.inflate(HANDLE_RADIUS, HANDLE_RADIUS).collidepoint(self.pixel_of(lit)):
                tag.bottom = round(self.pixel_of(lit).y) - GRAB_RADIUS
            style.box(canvas, tag)
            style.write(canvas, lit.reading, style.CHANGED if is_changed else style.PLAIN, center=tag.center)

    def _lit(self) -> Handle | None:
        hovered = None if self._drag else self._handle_at(self.pointer)
        if self.has_focus or self._drag:
            return hovered or self.picked
        return hovered or next((each for each in self.handles if each.path == self.state.selected), None)

    def _draw_buttons(self, canvas: pygame.Surface, bar: pygame.Rect) -> None:
        player, app = self.player, self.state.app
        speed = "1×" if player.speed == 1 else f"1/{1 / player.speed:g}"
        rows = (
            ("play", "Pause" if player.playing else "Play", "Play or pause", False),
            ("step_back", "Back", "Step back a frame", False),
            ("step_on", "Next", "Step on a frame", False),
            ("speed", speed, "Slow down", player.speed < 1),
            ("loop", "Loop", "Start again at the end", player.looping),
            ("shapes", "Shapes", "Show the hit shapes", self.shows_shapes),
            ("sound", "Sound", "Play the move's sounds", player.audible),
        )
        x = bar.x
        for action, label, tip, lit in rows:
            key = "".join(self.global_keys.labels(action, on_pad=False)[:1])
            button = ToolButton(label, partial(app.perform, action), key=key, tip=tip, lit=lit)
            widest = {"play": "Pause", "speed": "1/8"}.get(action, label)
            place = bar.move_to(left=x, width=button.width + width_of(widest) - width_of(label))
            app.ui.draw(canvas, button, place)
            x = place.right + 2


def _edit(handle: Handle, by: int) -> Edit:
    return Edit(handle.changes(clamp(handle.value + by, *handle.limits) if by else handle.value))


def _fighters_box(demo: Demo) -> pygame.FRect:
    """Round them all as they stand at the start, in pixels of the map."""
    scene, boxes = demo.moments[0].scene, []
    for fighter in scene.fighters.ids:
        character = scene.character(fighter)
        height = sprite_height(character_atlas(character.sprite, character.livery))
        boxes.append(
            pygame.FRect(0, 0, height, height).move_to(midbottom=to_map(scene.fighters.position(fighter)))
        )
    return boxes[0].unionall(boxes[1:])
