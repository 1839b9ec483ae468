"""Lays the HUD out, and finds in the run what each part shows."""

from collections.abc import Callable

import pygame
from pygame import Vector2

from game.content.units import TICK_RATE
from game.sim.inputs import ACTIONS
from game.view.hud import slots, streak
from game.view.hud.enemies import draw_markers
from game.view.hud.vitals import Vitals
from game.view.stage import Stage
from game.view.ui import text, widgets
from game.view.window import HEIGHT, WIDTH
from gas import AbilitySystem, Applied, Granted

SLOTS = {
    "light": "light",
    "heavy": "heavy",
    "roll": "roll",
    "block": "block",
    "fireball": "fire",
    "lock": "lock",
}
CAPTIONED_WAVES = 1  # the icons are named until the player has had time to learn them
SLOT_SIZE, SLOT_PITCH, SLOT_TOP = 26, 36, 322
STATUS_CORNER, STATUS_PITCH = (51, 39), 21
MARGIN = 7


class Hud:
    def __init__(self, stage: Stage, label: Callable[[str], str]) -> None:
        """`label` names the key for an action."""
        self._stage, self._label = stage, label
        self.vitals = Vitals(stage.hero.system, stage.hero.character.sprite, stage.now)

    def close(self) -> None:
        self.vitals.close()

    def draw(self, canvas: pygame.Surface) -> None:
        stage, run = self._stage, self._stage.run
        draw_markers(canvas, run, stage.hero, Vector2(stage.camera.corner), stage.now())
        self.vitals.draw(canvas, stage.now())
        self._draw_statuses(canvas)
        self._draw_abilities(canvas)
        self._draw_hints(canvas)
        tally = run.players[stage.player].tally
        timer = slots.Timer((tally.streak_ends - run.tick) / TICK_RATE, run.rules.combat.streak_time)
        streak.draw(canvas, tally.streak, timer)
        title = text.write(canvas, run.level.title.upper(), "gold", topright=(WIDTH - MARGIN, MARGIN))
        if run.encounter.wave:
            text.write(
                canvas, f"WAVE {run.encounter.wave}/{len(run.level.waves)}", topright=title.bottomright
            )

    def _draw_abilities(self, canvas: pygame.Surface) -> None:
        system = self._stage.hero.system
        by_input = {granted.input: granted for granted in system.abilities()}
        shown = [(action, by_input[ACTIONS[action]]) for action in SLOTS if ACTIONS[action] in by_input]
        left = (WIDTH - SLOT_SIZE - SLOT_PITCH * (len(shown) - 1)) // 2
        for index, (action, granted) in enumerate(shown):
            cost = granted.cost.get("mana", 0) if granted.ability.cost else 0
            inside = pygame.Rect(left + index * SLOT_PITCH, SLOT_TOP, SLOT_SIZE, SLOT_SIZE)
            if self._stage.run.encounter.wave <= CAPTIONED_WAVES:
                text.write(canvas, SLOTS[action], midbottom=inside.move(0, -3).midtop)
            slots.draw_ability(
                canvas,
                inside,
                action,
                self._label(action),
                metal="gold" if granted.active else "iron",
                cooldown=_cooldown(system, granted),
                cost=cost,
                affordable=cost <= self.vitals.mana.value,
            )

    def _draw_statuses(self, canvas: pygame.Surface) -> None:
        system, (x, y) = self._stage.hero.system, STATUS_CORNER
        for cue in system.cues():
            if icon := self._stage.director.style_of(cue.tag).icon:
                causes = [each for each in system.effects() if cue.tag in each.effect.cues]
                slots.draw_status(canvas, (x, y), icon, cue.stacks, _longest_timer(causes))
                x += STATUS_PITCH

    def _draw_hints(self, canvas: pygame.Surface) -> None:
        bottom = HEIGHT - MARGIN
        place = widgets.key_hint(canvas, self._label("move"), "move", bottomleft=(MARGIN, bottom))
        if self._stage.hero.target:
            keys = " ".join(map(self._label, ("previous", "next")))
            widgets.key_hint(canvas, keys, "switch target", bottomleft=place.move(0, -2).topleft)
        widgets.key_hint(canvas, self._label("help"), "all keys", bottomright=(WIDTH - MARGIN, bottom))


def _cooldown(system: AbilitySystem, granted: Granted) -> slots.Timer | None:
    if not (remaining := granted.cooldown_remaining):
        return None
    # The cooldown may be another ability's, if they share one; it is the effect with that much time left.
    return _longest_timer([each for each in system.effects() if each.remaining == remaining])


def _longest_timer(effects: list[Applied]) -> slots.Timer | None:
    timers = (
        slots.Timer(each.remaining, each.duration) for each in effects if each.remaining and each.duration
    )
    return max(timers, default=None)
