"""Lays the HUD out. Its icons and words are painted again only when a frame has changed what they show."""

import math

import pygame
from pygame import Vector2

from game.scene.hud import Button
from game.view.app import App
from game.view.assets.library import icon
from game.view.display.window import HEIGHT, WIDTH
from game.view.hud import abilities, boons, level_status, slots, streak
from game.view.hud.boss import MAX_RESOURCES, RESOURCE_PITCH, BossBar
from game.view.hud.dialogue import DialogueBox
from game.view.hud.enemy_markers import draw_markers
from game.view.hud.parts import painted_parts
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
FOOT = pygame.Rect(0, HEIGHT - 56, WIDTH, 56)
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
        self._icons = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
        self._strips: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._painted_parts: dict[str, pygame.Rect] = {}
        self._fades = Fades()
        self._jumps = world.jumps
        self._painted: object = None
        self._had_no_boss = False
        """A bar unfolds only when its boss arrives, and not after a jump in time."""

    def draw(self, canvas: pygame.Surface) -> None:
        world, frame, player = self._world, self._world.frame, self._world.own
        if self._jumps != world.jumps:
            self._jumps, self.vitals, self.boss, self._had_no_boss = world.jumps, {}, None, False
        if self._painted != (shown := self._shown()):
            self._painted = shown
            self._paint_icons()
            (top, _), (foot, _) = self._strips
            self._painted_parts = painted_parts(top, "top") | painted_parts(foot, "foot")
        if world.hero and player.health.value > 0 and not frame.status.outcome:
            draw_markers(canvas, frame, Vector2(world.camera.corner), world.now())
            self.prompts.draw(canvas, with_hint=not self.dialogue.hides_hints)
        with self._fades.over(
            canvas, self._parts(), world.bodies, world.now(), self._app.settings.hud_opacity
        ):
            canvas.fblits(self._strips)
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
        world, parts = self._world, dict(self._painted_parts)
        drop = overhang(len(world.own.resources))
        vitals = VITALS.move_to(height=VITALS.height + drop, top=VITALS.top)
        parts["top left"] = vitals.union(parts.get("top left", vitals))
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
        """All that the painted icons and words depend on."""
        frame, player = self._world.frame, self._world.own
        timers = (
            *(each.cooldown for each in player.panel.buttons),
            *(each.timer for each in player.panel.statuses),
        )
        countdowns = [Countdown.of(timer, frame.tick) for timer in timers if timer]
        flags = self._world.hero, bool(player.target), self._is_captioned
        return (
            player.panel,
            player.gold,
            [each.colour for each in player.resources],
            countdowns,
            level_status.lines_of(frame),
            frame.looks,
            flags,
            self._app.key_naming,
        )

    def _paint_icons(self) -> None:
        canvas, world, label = self._icons, self._world, self._app.label
        drop = self._drop
        strips = pygame.Rect(0, 0, WIDTH, PARTNER_TOP + drop), FOOT
        self._strips = [(canvas.subsurface(strip), strip) for strip in strips]
        for strip in strips:
            canvas.fill(0, strip)
        level_status.draw(canvas, level_status.lines_of(world.frame))
        if not world.hero:
            return
        panel, tick = world.own.panel, world.frame.tick
        x, y = STATUS_CORNER[0], STATUS_CORNER[1] + drop
        for status in panel.statuses:
            if name := world.cue_player.style_of(status.cue).icon:
                left = Countdown.of(status.timer, tick)
                slots.draw_status(canvas, (x, y), icon(name, "status_buff"), status.stacks, left)
                x += STATUS_PITCH
        boons.draw(canvas, panel.boons, overhang(len(world.own.resources)))
        if world.own.gold:
            draw_gold(canvas, world.own.gold, topleft=GOLD_CORNER)
        abilities.draw(canvas, world.own, tick, self._key_of, captioned=self._is_captioned)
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
        return self._app.label(button.action) if button.action in self._app.keymap.actions else button.key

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
