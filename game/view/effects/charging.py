"""The glow of a move that is being charged."""

from dataclasses import dataclass

from pygame import Vector2

from game.content import cues
from game.view.colours import scaled
from game.view.effects.visuals import Visual
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.render_queue import RenderQueue, Stroke
from game.view.scenery import Light
from game.view.scenery.glow import rgb

SMALLEST = 0.3  # of its full size
STREAKS, STREAK_REACH, STREAK_LENGTH = 6, 24, 5  # a count, then pixels
STREAKS_PER_SECOND, BLINKS_PER_SECOND = 2.5, 12
GAUGE_RADIUS, GAUGE_STEPS = 22, 32  # units, and corners in the whole ring
LIGHT_RADIUS, LIGHT_STRENGTH = 80, 0.55


@dataclass
class ChargeGlow(Visual):
    """An orb that swells and draws streaks in, over a ring that fills. At full charge it blinks."""

    style: cues.Charge
    sprite: FighterSprite

    def show(self, queue: RenderQueue, stacks: int) -> bool:
        style, sprite, charge = self.style, self.sprite, self.sprite.charge
        if charge:
            colours, at = style.colours, sprite.position + sprite.facing * style.forward
            middle, bright = Vector2(queue.pixel(at, style.height)), colours[len(colours) // 2]
            blink = charge >= 1 and int(queue.seconds * BLINKS_PER_SECOND) % 2
            for streak in range(STREAKS if charge < 1 else 0):
                laps, age = divmod(queue.seconds * STREAKS_PER_SECOND + streak / STREAKS, 1)
                way, far = Vector2(1, 0).rotate(streak * 137 + laps * 71), STREAK_REACH * (1 - age)
                queue.strokes.append(
                    Stroke(bright, [middle + way * far, middle + way * (far + STREAK_LENGTH)], 1)
                )
            size = 2 * style.radius * (SMALLEST + (1 - SMALLEST) * charge) + 3 * blink
            for index in reversed(range(len(colours))):
                width = round(size * ((index + 1) / len(colours)) ** 0.6)
                queue.strokes.append(Stroke(colours[index], [middle, middle], width))
            gauge = [
                Vector2(
                    queue.pixel(sprite.position + Vector2(0, -GAUGE_RADIUS).rotate(360 * step / GAUGE_STEPS))
                )
                for step in range(max(1, int(charge * GAUGE_STEPS)) + 1)
            ]
            queue.ground_strokes.append(Stroke(colours[0] if blink else bright, gauge, 2))
            glow = scaled(rgb(colours[-1]), LIGHT_STRENGTH * round(charge * 4) / 4)
            queue.lights.append(Light(at.x, at.y, LIGHT_RADIUS, glow))
            if charge >= 1:
                sprite.outline = rgb(colours[0] if blink else bright)
        return self.lasting
