"""Lays the HUD out, and finds in the run what each part shows."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.content.actions import ACTIONS
from game.content.units import TICK_RATE
from game.sim.fighter import Fighter
from game.view.art import icon
from game.view.hud import abilities, course, slots, streak
from game.view.hud.boss import BossBar
from game.view.hud.enemies import draw_markers
from game.view.hud.prompts import Prompts
from game.view.hud.vitals import VitalBars
from game.view.stage import Stage
from game.view.ui import theme, widgets
from game.view.window import HEIGHT, WIDTH
from gas import AbilitySystem

CAPTIONED_SECONDS = 8  # the icons are named until the player has had time to learn them
STATUS_CORNER, STATUS_PITCH = (51, 48), 21
BOON_CORNER, BOON_PITCH, BOONS_IN_A_ROW = (10, 51), 19, 2
PARTNER_TOP, PARTNER_PITCH = 96, 30
MARGIN = 7
REPAINT_FRAMES = 4
ICON_STRIPS = pygame.Rect(0, 0, WIDTH, PARTNER_TOP), pygame.Rect(0, HEIGHT - 56, WIDTH, 56)


class Hud:
    """`label` names the key for an action. `close` it when done."""

    def __init__(self, stage: Stage, label: Callable[[str], str]) -> None:
        self._stage, self._label = stage, label
        self._system = stage.run.system_of(stage.run.players[stage.player])
        self.vitals = VitalBars(self._system, stage.now, second=stage.player > 0)
        self.partners: dict[AbilitySystem, VitalBars] = {}
        self.boss: BossBar | None = None
        self.prompts = Prompts(stage, label)
        self._icons = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
        self._strips = [(self._icons.subsurface(strip), strip) for strip in ICON_STRIPS]
        self._frames_since_paint, self._painted_for, self._raging = 0, -1, False

    def close(self) -> None:
        for part in filter(None, (self.vitals, self.boss, *self.partners.values())):
            part.close()

    def draw(self, canvas: pygame.Surface) -> None:
        stage, run, hero = self._stage, self._stage.run, self._stage.hero
        self._frames_since_paint += 1
        if self._frames_since_paint >= REPAINT_FRAMES or self._painted_for != stage.cuts:
            self._frames_since_paint, self._painted_for = 0, stage.cuts
            self._paint_icons(hero)
            self.prompts.look_round(hero)
        if hero and hero.alive and not run.outcome:
            draw_markers(canvas, run, hero, Vector2(stage.camera.corner), stage.now())
            self.prompts.draw(canvas, hero)
        canvas.fblits(self._strips)
        if hero:
            self.vitals.draw(canvas, stage.now(), raging=self._raging)
            tally = run.players[stage.player].tally
            timer = slots.Timer((tally.streak_ends - run.tick) / TICK_RATE, run.rules.combat.streak_time)
            streak.draw(canvas, tally.streak, timer)
        self._draw_partners(canvas)
        self._draw_boss(canvas)
        if run.level.mode == "training" and stage.block_timing:
            frames, when = stage.block_timing
            course.draw_timing(canvas, frames, stage.now() - when)

    def _paint_icons(self, hero: Fighter | None) -> None:
        """What is dear to find out and slow to change."""
        for strip in ICON_STRIPS:
            self._icons.fill(0, strip)
        course.draw(self._icons, self._stage.run)
        if hero:
            self._draw_own(self._icons, hero)

    def _draw_own(self, canvas: pygame.Surface, hero: Fighter) -> None:
        stage = self._stage
        player = stage.run.players[stage.player]
        self._raging = any(each.input == ACTIONS["rage"] and each.active for each in self._system.abilities())
        self._draw_statuses(canvas)
        for index, boon in enumerate(player.boons):
            row, column = divmod(index, BOONS_IN_A_ROW)
            corner = BOON_CORNER[0] + column * BOON_PITCH, BOON_CORNER[1] + row * BOON_PITCH
            slots.draw_status(canvas, corner, theme.boon_icon(boon, "small"), metal="gold")
        abilities.draw(canvas, hero, self._label, captioned=stage.now() < CAPTIONED_SECONDS)
        place = widgets.key_hint(
            canvas, self._label("help"), "all keys", bottomright=(WIDTH - MARGIN, HEIGHT - MARGIN)
        )
        if hero.target:
            keys = " ".join(map(self._label, ("previous", "next")))
            widgets.key_hint(canvas, keys, "switch target", bottomright=place.move(0, -2).topright)
        elif stage.now() < CAPTIONED_SECONDS:
            widgets.key_hint(canvas, self._label("move"), "move", bottomright=place.move(0, -2).topright)

    def _draw_statuses(self, canvas: pygame.Surface) -> None:
        system, (x, y) = self._system, STATUS_CORNER
        for cue in system.cues():
            if name := self._stage.director.style_of(cue.tag).icon:
                timer = slots.longest_timer(each for each in system.effects() if cue.tag in each.effect.cues)
                slots.draw_status(canvas, (x, y), icon(name, "status_buff"), cue.stacks, timer)
                x += STATUS_PITCH

    def _draw_partners(self, canvas: pygame.Surface) -> None:
        stage = self._stage
        others = (each for each in enumerate(stage.run.players) if each[0] != stage.player)
        present = {stage.run.system_of(player): number for number, player in others if player.present}
        for system in self.partners.keys() - present.keys():
            self.partners.pop(system).close()
        for row, (system, number) in enumerate(present.items()):
            if system not in self.partners:
                self.partners[system] = VitalBars(system, stage.now, second=number > 0)
            top = PARTNER_TOP + row * PARTNER_PITCH
            self.partners[system].draw_as_partner(canvas, top, f"Player {number + 1}", stage.now())

    def _draw_boss(self, canvas: pygame.Surface) -> None:
        boss = self._stage.boss
        if self.boss and not (boss and boss.system is self.boss.system):
            self.boss.close()
            self.boss = None
        if boss:
            self.boss = self.boss or BossBar(boss, self._stage.now)
            self.boss.draw(canvas)
