"""Lays the HUD out. Its icons and words are painted again only when a frame has changed what they show."""

import math
from functools import cache

import pygame

from game.scene.hud import Button
from game.view.app import App
from game.view.assets.library import icon
from game.view.display.window import HEIGHT, WIDTH
from game.view.hud import abilities, boons, level_status, slots, streak
from game.view.hud.boss import MAX_RESOURCES, RESOURCE_PITCH, BossBar
from game.view.hud.dialogue import DialogueBox
from game.view.hud.enemy_markers import EnemyMarkers
from game.view.hud.parts import Part
from game.view.hud.prompts import Prompts
from game.view.hud.slots import Countdown
from game.view.hud.vitals import VitalBars, overhang
from game.view.render.fade import Fades
from game.view.ui import widgets
from game.view.ui.gold import draw_gold
from game.view.world.world_view import WorldView

CAPTIONED_SECONDS = 8  # the icons are named until the player has had time to learn them
STATUS_CORNER, STATUS_PITCH = (10, 51), 21
GOLD_CORNER = 143, 34
PARTNER_TOP, PARTNER_PITCH = 96, 30
MARGIN = 7
# Where each part may have paint.
BELONGINGS, STATUSES = pygame.Rect(0, 30, 260, 0), pygame.Rect(0, 46, WIDTH // 2, 40)
LEVEL_STATUS, KEY_HINTS = pygame.Rect(WIDTH - 140, 0, 140, 96), pygame.Rect(WIDTH - 240, HEIGHT - 56, 240, 56)
SLOT_FRAME, CAPTION_HEIGHT = (10, 18), 8  # pixels that a slot's frame, key cap and caption add to its icon
VITALS, PARTNER = pygame.Rect(6, 6, 182, 42), pygame.Rect(6, -4, 120, PARTNER_PITCH)
BOSS, STREAK = pygame.Rect(200, 4, 304, 32), pygame.Rect(480, 326, 66, 28)


class Hud:
    """Shows a WorldView's frame. With `teaches`, the icons are named for the first few seconds."""

    def __init__(self, world: WorldView, app: App, *, teaches: bool = True) -> None:
        self._world, self._app, self._teaches = world, app, teaches
        self.vitals: dict[int, VitalBars] = {}
        """By player."""
        self.boss: BossBar | None = None
        self.names_character_key = False
        """Set it if the screen has that key."""
        self.prompts = Prompts(world, app.label)
        self.dialogue = DialogueBox(world, app)
        self._markers = EnemyMarkers()
        self._scratch = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
        self._belongings, self._statuses = Part(self._paint_belongings), Part(self._paint_statuses)
        self._level_status, self._key_hints = Part(self._paint_level_status), Part(self._paint_key_hints)
        self._slots: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._pictures: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._areas: dict[str, pygame.Rect] = {}
        self._label, self._key_naming = cache(app.label), app.key_naming
        self._fades = Fades()
        self._jumps = world.jumps
        self._painted: object = None
        self._slots_shown: object = None
        self._had_no_boss = False
        """A bar unfolds only when its boss arrives, and not after a jump in time."""

    def draw(self, canvas: pygame.Surface) -> None:
        world, frame, player = self._world, self._world.frame, self._world.own
        if self._jumps != world.jumps:
            self._jumps, self.vitals, self.boss, self._had_no_boss = world.jumps, {}, None, False
        if self._painted != (shown := self._shown()):
            self._painted = shown
            self._update_parts()
        buttons = player.panel.buttons
        countdowns = [Countdown.of(each.cooldown, frame.tick) for each in buttons if each.cooldown]
        if self._slots_shown != (slots_shown := (shown, buttons, countdowns)):
            self._slots_shown, captioned = slots_shown, self._is_captioned
            self._slots = (
                abilities.pictures(player, frame.tick, self._key_of, captioned=captioned)
                if world.hero
                else []
            )
        if world.hero and player.health.value > 0 and not frame.status.outcome:
            self._markers.draw(canvas, frame, world.camera.corner, world.now())
            self.prompts.draw(canvas, with_hint=not self.dialogue.hides_hints)
        with self._fades.over(
            canvas, self._parts(), world.bodies, world.now(), self._app.settings.hud_opacity
        ):
            canvas.fblits(self._pictures)
            canvas.fblits(self._slots)
            self._draw_vitals(canvas)
            if world.hero:
                streak.draw(canvas, player.streak, player.streak_timer, frame.tick)
            self._draw_boss(canvas)
            canvas.fblits(world.notices.placed(frame.tick))
        self.dialogue.draw(canvas)
        if frame.map.mode == "training" and world.block_timing:
            frames, when = world.block_timing
            level_status.draw_timing(canvas, frames, world.now() - when)

    def _parts(self) -> dict[str, pygame.Rect]:
        """The areas that fade separately."""
        world, parts = self._world, dict(self._areas)
        for row in range(len(world.frame.players) - 1):
            parts[f"partner {row}"] = PARTNER.move(0, PARTNER_TOP + self._drop + row * PARTNER_PITCH)
        if world.own.streak >= streak.MIN_SHOWN:
            parts["streak"] = STREAK
        for row, (_, place) in enumerate(world.notices.placed(world.frame.tick)):
            parts[f"notice {row}"] = place
        if world.frame.boss:
            parts["boss"] = BOSS.union(
                BOSS.move(0, RESOURCE_PITCH * len(world.frame.boss.resources[:MAX_RESOURCES]))
            )
        return parts

    @property
    def _drop(self) -> int:
        """How far the bars and the boons push down what is under them."""
        own = self._world.own
        return overhang(len(own.resources)) + boons.height_of(len(own.panel.boons))

    @property
    def _is_captioned(self) -> bool:
        return self._teaches and self._world.now() < CAPTIONED_SECONDS

    def _shown(self) -> object:
        """All that the parts depend on."""
        frame, player = self._world.frame, self._world.own
        return (
            (player.panel.statuses, [Countdown.of(each.timer, frame.tick) for each in player.panel.statuses]),
            (player.panel.boons, player.gold, [each.colour for each in player.resources]),
            (len(player.panel.buttons), level_status.lines_of(frame), frame.looks),
            (self._world.hero, bool(player.target), self._is_captioned, self._app.key_naming),
        )

    def _update_parts(self) -> None:
        world, own, scratch, drop = self._world, self._world.own, self._scratch, self._drop
        if self._key_naming != self._app.key_naming:
            self._key_naming = self._app.key_naming
            self._label.cache_clear()
        looks, statuses = world.frame.looks, own.panel.statuses
        left = [Countdown.of(each.timer, world.frame.tick) for each in statuses]
        keys = self._key_naming, bool(own.target), self._is_captioned, bool(own.panel.boons or own.gold)
        belongings = BELONGINGS.move_to(height=STATUS_CORNER[1] + drop - BELONGINGS.top, top=BELONGINGS.top)
        self._level_status.update(scratch, LEVEL_STATUS, level_status.lines_of(world.frame))
        self._belongings.update(scratch, belongings, own.panel.boons, own.gold, looks)
        self._statuses.update(scratch, STATUSES.move(0, drop), statuses, left, looks)
        self._key_hints.update(scratch, KEY_HINTS, keys)
        of_hero = [self._statuses, self._belongings, self._key_hints] if world.hero else []
        self._pictures = [(part.picture, part.area) for part in (self._level_status, *of_hero)]

        vitals = VITALS.move_to(height=VITALS.height + overhang(len(own.resources)), top=VITALS.top)
        places = abilities.places(own)
        groups = {
            "top left": [vitals, self._belongings.area, self._statuses.area],
            "top right": [self._level_status.area],
            "keys": [self._key_hints.area],
            "weapons": [place.inflate(SLOT_FRAME) for button, place in places if button.is_weapon],
            "abilities": [place.inflate(SLOT_FRAME) for button, place in places if not button.is_weapon],
        }
        if self._is_captioned:
            groups["abilities"] += [place.move(0, -CAPTION_HEIGHT) for place in groups["abilities"]]
        painted = ((name, [area for area in areas if area]) for name, areas in groups.items())
        self._areas = {name: areas[0].unionall(areas) for name, areas in painted if areas}

    def _paint_level_status(self, canvas: pygame.Surface) -> None:
        level_status.draw(canvas, level_status.lines_of(self._world.frame))

    def _paint_belongings(self, canvas: pygame.Surface) -> None:
        own = self._world.own
        boons.draw(canvas, own.panel.boons, overhang(len(own.resources)))
        if own.gold:
            draw_gold(canvas, own.gold, topleft=GOLD_CORNER)

    def _paint_statuses(self, canvas: pygame.Surface) -> None:
        world, x, y = self._world, STATUS_CORNER[0], STATUS_CORNER[1] + self._drop
        for status in world.own.panel.statuses:
            if name := world.cue_player.style_of(status.cue).icon:
                left = Countdown.of(status.timer, world.frame.tick)
                slots.draw_status(canvas, (x, y), icon(name, "status_buff"), status.stacks, left)
                x += STATUS_PITCH

    def _paint_key_hints(self, canvas: pygame.Surface) -> None:
        world, panel, label = self._world, self._world.own.panel, self._label
        place = widgets.key_hint(
            canvas, label("help"), "all keys", bottomright=(WIDTH - MARGIN, HEIGHT - MARGIN)
        )
        if world.own.target:
            keys = " ".join(map(label, ("previous", "next")))
            widgets.key_hint(canvas, keys, "switch target", bottomright=place.move(0, -2).topright)
        elif self._is_captioned:
            widgets.key_hint(canvas, label("move"), "move", bottomright=place.move(0, -2).topright)
        elif self.names_character_key and (panel.boons or world.own.gold) and label("character"):
            widgets.key_hint(canvas, label("character"), "character", bottomright=place.move(0, -2).topright)

    def _key_of(self, button: Button) -> str:
        return self._label(button.action) if button.action in self._app.keymap.actions else button.key

    def _draw_vitals(self, canvas: pygame.Surface) -> None:
        world, top = self._world, PARTNER_TOP + self._drop
        for number, player in enumerate(world.frame.players):
            if player.hero not in world.frame.fighters:
                self.vitals.pop(number, None)
                continue
            bars = self.vitals[number] = self.vitals.get(number) or VitalBars(player, second=number > 0)
            bars.follow(player, world.now())
            if player is world.own:
                bars.draw(canvas, world.now(), [each.drains for each in player.panel.buttons if each.drains])
            else:
                bars.draw_as_partner(canvas, top, f"Player {number + 1}", world.now())
                top += PARTNER_PITCH

    def _draw_boss(self, canvas: pygame.Surface) -> None:
        world, boss = self._world, self._world.frame.boss
        if boss and not (self.boss and self.boss.fighter == boss.fighter):
            self.boss = BossBar(boss, world.now() if self._had_no_boss else -math.inf)
        if boss and self.boss:
            self.boss.draw(canvas, boss, world.now())
        self._had_no_boss = boss is None
