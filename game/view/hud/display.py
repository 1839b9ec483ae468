"""Lays the HUD out. Its icons and words are painted again only when a frame has changed what they show."""

import math

import pygame
from pygame import Vector2

from game.view.app import App
from game.view.art import icon
from game.view.hud import abilities, course, slots, streak
from game.view.hud.boss import BossBar
from game.view.hud.enemies import draw_markers
from game.view.hud.prompts import Prompts
from game.view.hud.slots import Countdown
from game.view.hud.vitals import VitalBars
from game.view.stage import Stage
from game.view.ui import theme, widgets
from game.view.window import HEIGHT, WIDTH

CAPTIONED_SECONDS = 8  # the icons are named until the player has had time to learn them
STATUS_CORNER, STATUS_PITCH = (51, 48), 21
BOON_CORNER, BOON_PITCH, BOONS_IN_A_ROW = (10, 51), 19, 2
PARTNER_TOP, PARTNER_PITCH = 96, 30
MARGIN = 7
ICON_STRIPS = pygame.Rect(0, 0, WIDTH, PARTNER_TOP), pygame.Rect(0, HEIGHT - 56, WIDTH, 56)


class Hud:
    """Shows the frame that its stage is at. With `teaches`, the icons are named for the first few seconds."""

    def __init__(self, stage: Stage, app: App, *, teaches: bool = True) -> None:
        self._stage, self._app, self._teaches = stage, app, teaches
        self.vitals: dict[int, VitalBars] = {}
        """By player."""
        self.boss: BossBar | None = None
        self.prompts = Prompts(stage, app.label)
        self._icons = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
        self._strips = [(self._icons.subsurface(strip), strip) for strip in ICON_STRIPS]
        self._cuts = stage.cuts
        self._painted: object = None
        self._had_no_boss = False
        """A bar unfolds only when its boss arrives, and not after a jump in time."""

    def draw(self, canvas: pygame.Surface) -> None:
        stage, frame, player = self._stage, self._stage.frame, self._stage.own
        if self._cuts != stage.cuts:
            self._cuts, self.vitals, self.boss, self._had_no_boss = stage.cuts, {}, None, False
        if self._painted != (shown := self._shown()):
            self._painted = shown
            self._paint_icons()
        if stage.hero and player.health.value > 0 and not frame.status.outcome:
            draw_markers(canvas, frame, Vector2(stage.camera.corner), stage.now())
            self.prompts.draw(canvas)
        canvas.fblits(self._strips)
        self._draw_vitals(canvas)
        if stage.hero:
            streak.draw(canvas, player.streak, player.streak_timer, frame.tick)
        self._draw_boss(canvas)
        if frame.map.mode == "training" and stage.block_timing:
            frames, when = stage.block_timing
            course.draw_timing(canvas, frames, stage.now() - when)

    @property
    def _is_captioned(self) -> bool:
        return self._teaches and self._stage.now() < CAPTIONED_SECONDS

    def _shown(self) -> object:
        """All that the painted icons and words depend on."""
        frame, player = self._stage.frame, self._stage.own
        timers = (
            *(each.cooldown for each in player.panel.buttons),
            *(each.timer for each in player.panel.statuses),
        )
        countdowns = [Countdown.of(timer, frame.tick) for timer in timers if timer]
        flags = self._stage.hero, bool(player.target), self._is_captioned
        return player.panel, countdowns, course.lines_of(frame), frame.looks, flags, self._app.key_naming

    def _paint_icons(self) -> None:
        canvas, stage, label = self._icons, self._stage, self._app.label
        for strip in ICON_STRIPS:
            canvas.fill(0, strip)
        course.draw(canvas, course.lines_of(stage.frame))
        if not stage.hero:
            return
        panel, tick = stage.own.panel, stage.frame.tick
        x, y = STATUS_CORNER
        for status in panel.statuses:
            if name := stage.director.style_of(status.cue).icon:
                left = Countdown.of(status.timer, tick)
                slots.draw_status(canvas, (x, y), icon(name, "status_buff"), status.stacks, left)
                x += STATUS_PITCH
        for index, boon in enumerate(panel.boons):
            row, column = divmod(index, BOONS_IN_A_ROW)
            corner = BOON_CORNER[0] + column * BOON_PITCH, BOON_CORNER[1] + row * BOON_PITCH
            slots.draw_status(canvas, corner, theme.boon_icon(boon.name, "small"), metal="gold")
        abilities.draw(canvas, panel.buttons, tick, label, captioned=self._is_captioned)
        place = widgets.key_hint(
            canvas, label("help"), "all keys", bottomright=(WIDTH - MARGIN, HEIGHT - MARGIN)
        )
        if stage.own.target:
            keys = " ".join(map(label, ("previous", "next")))
            widgets.key_hint(canvas, keys, "switch target", bottomright=place.move(0, -2).topright)
        elif self._is_captioned:
            widgets.key_hint(canvas, label("move"), "move", bottomright=place.move(0, -2).topright)

    def _draw_vitals(self, canvas: pygame.Surface) -> None:
        stage, top = self._stage, PARTNER_TOP
        for number, player in enumerate(stage.frame.players):
            if player.hero not in stage.frame.fighters:
                self.vitals.pop(number, None)
                continue
            bars = self.vitals[number] = self.vitals.get(number) or VitalBars(player, second=number > 0)
            bars.follow(player, stage.now())
            if player is stage.own:
                raging = any(each.action == "rage" and each.active for each in player.panel.buttons)
                bars.draw(canvas, stage.now(), raging=raging)
            else:
                bars.draw_as_partner(canvas, top, f"Player {number + 1}", stage.now())
                top += PARTNER_PITCH

    def _draw_boss(self, canvas: pygame.Surface) -> None:
        stage, boss = self._stage, self._stage.frame.boss
        if boss and not (self.boss and self.boss.fighter == boss.fighter):
            self.boss = BossBar(boss, stage.now() if self._had_no_boss else -math.inf)
        if boss and self.boss:
            self.boss.draw(canvas, boss, stage.now())
        self._had_no_boss = boss is None
