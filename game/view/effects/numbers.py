"""Numbers and words beside fighters. They add up by victim, and keep off whatever the player must see."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import FRect, Surface, Vector2

from game.content.cues import FloatingText, TextSize
from game.view.colours import rimmed
from game.view.effects.keep_clear import KeepClear
from game.view.projection import nearest, to_map
from game.view.render.fighter_sprite import FighterSprite
from game.view.render.render_queue import RenderQueue
from game.view.settings import DamageNumbers
from game.view.ui import text

SECONDS, FADE_SECONDS = 0.75, 0.2  # after the last amount, and the part of that spent fading
MAX_SHOWN, MAX_SMALL, MAX_KEPT = 8, 4, 64
RECOUNT = 0.25  # seconds between changes of a small number, which a beam would otherwise blur
RETRY = 0.25  # seconds between searches for a place
DRIFT, DRIFT_DECAY = 44, 4  # pixels a second, and per second
POP, POP_SECONDS = 2, 0.07  # the jump as an amount is added
LEASH = 40  # pixels that its victim may have moved for an amount to be added in the same place
SMALL_OPACITY = 0.8
BACKING = 16, 10, 28  # a second outline, for one in a pile of enemies
SHOULDER, HIGHEST = 0.7, 50  # of a fighter's height; pixels, so that on a giant they stay near the blow
# In degrees clockwise from straight away, the best first.
WAYS = [Vector2(1, 0).rotate(turn) for turn in (-15, -50, 20, -85, 55, 90)]
HERO_WAYS = [Vector2(1, 0).rotate(turn) for turn in (-60, -90, -120, -15, -165, 165)]
DISTANCES = (3, 14, 26, 42)  # pixels beyond the body
RANKS: dict[TextSize, int] = {"small": 0, "bold": 1, "large": 2}


def size_of(style: FloatingText, magnitude: float) -> TextSize:
    return "large" if style.large_from is not None and magnitude >= style.large_from else style.size


def written(style: FloatingText, magnitude: float, size: TextSize | None = None) -> Surface:
    words = style.text.replace("{}", f"{magnitude:.0f}")
    return text.render(words, style.ink, size or size_of(style, magnitude))


@dataclass
class Number:
    """A running total, or a word, beside one fighter. It looks like the largest of its latest amounts."""

    victim: FighterSprite
    style: FloatingText
    size: TextSize = "small"
    total: float = 0
    styled_at: float = -math.inf
    open_until: float = 0
    """Until then, further amounts add to it."""
    ends: float = 0
    place: FRect | None = None
    """In map pixels. None while there is no room for it."""
    _words: Surface | None = None
    _written_at: float = -math.inf
    _searched_at: float = -math.inf
    _victim_was: Vector2 = field(default_factory=Vector2)
    _drift: Vector2 = field(default_factory=Vector2)

    @property
    def rank(self) -> tuple[bool, int]:
        return bool(self.victim.hero_colour), RANKS[self.size]

    def add(self, style: FloatingText, amount: float, seconds: float, *, merges: bool) -> None:
        size = size_of(style, amount)
        # A blow is read for itself, and not as the end of a long burn.
        self.total = amount + (0 if self.size == "small" != size else self.total)
        if self.victim.position.distance_to(self._victim_was) > LEASH:
            self.place = None
        if RANKS[size] >= RANKS[self.size] or seconds - self.styled_at > SECONDS:
            self.style, self.size, self.styled_at = style, size, seconds
        if size != "small":
            self._words = None
        self.open_until = max(self.open_until, seconds + style.merges_for * merges)
        self.ends = max(self.open_until + FADE_SECONDS, seconds + SECONDS)

    def show(self, queue: RenderQueue, clear: KeepClear, elapsed: float) -> None:
        seconds = queue.seconds
        if self._words is None or seconds - self._written_at >= RECOUNT:
            self._words, self._written_at = written(self.style, self.total, self.size), seconds
        words = self._words
        self._move(FRect(words.get_rect()), clear, elapsed, seconds)
        if self.place is None:
            return
        corner = Vector2(self.place.topleft) - queue.camera
        if self.victim.piled:
            words, corner = rimmed(words, BACKING), corner - (1, 1)
        clear.take(self.place)
        is_small = self.size == "small"
        opacity = min((self.ends - seconds) / FADE_SECONDS, SMALL_OPACITY if is_small else 1)
        if opacity < 1:
            words = words.copy()
            words.set_alpha(round(255 * opacity))
        pop = POP * (not is_small and seconds - self.styled_at < POP_SECONDS)
        queue.labels.append((words, nearest(corner - (0, pop))))

    def _move(self, box: FRect, clear: KeepClear, elapsed: float, seconds: float) -> None:
        if self.place:
            box.center = self.place.center
            self._drift *= math.exp(-DRIFT_DECAY * elapsed)
            self.place = next(filter(clear.allows, (box.move(self._drift * elapsed), box)), None)
        # One that has been read and is about to go does not come up again elsewhere.
        is_wanted = self.ends - seconds > 2 * FADE_SECONDS
        if self.place is None and is_wanted and seconds - self._searched_at >= RETRY:
            self._searched_at, self._victim_was = seconds, Vector2(self.victim.position)
            for place, drift in self._places(box, clear.hero):
                # The best empty place, or else the best that is allowed. A small one is lost on a pile.
                is_empty = clear.is_empty(place)
                may_cover = self.place is None and not (self.victim.piled and self.size == "small")
                if (is_empty or may_cover) and clear.allows(place):
                    self.place, self._drift = place, drift
                    if is_empty:
                        break

    def _places(self, box: FRect, hero: Vector2) -> Iterator[tuple[FRect, Vector2]]:
        """With the drift of each. The best is at the shoulder, on the side away from the fight."""
        victim = self.victim
        side = math.copysign(1, -victim.facing.x if victim.hero_colour else victim.position.x - hero.x)
        middle = to_map(victim.position, min(victim.height * SHOULDER, HIGHEST) + victim.lift)
        across, down = box.width / 2 + victim.height * 0.35, box.height / 2 + victim.height * 0.45
        return (
            (
                box.move_to(center=middle + Vector2(side * x * (across + gap), y * (down + gap))),
                Vector2(side * x, y) * DRIFT,
            )
            for gap in DISTANCES
            for x, y in (HERO_WAYS if victim.hero_colour else WAYS)
        )


class Numbers:
    """All that are alive. When there are many, the hero's and the largest are shown."""

    def __init__(self) -> None:
        self.alive: list[Number] = []

    def add(
        self, victim: FighterSprite, style: FloatingText, amount: float, seconds: float, option: DamageNumbers
    ) -> None:
        is_amount = "{}" in style.text
        merges = is_amount and option == "merged"
        if is_amount and not amount:
            if not style.zero_text:
                return
            style, merges = FloatingText(text=style.zero_text, size="small"), True
        elif amount < style.shown_from or (is_amount and option == "off"):
            return
        if victim.hero_colour and (style.hero_text or style.hero_ink):
            style = style.replace(text=style.hero_text or style.text, ink=style.hero_ink or style.ink)
        same = (each for each in self.alive if each.victim is victim and each.style.text == style.text)
        number = next((each for each in same if seconds < each.open_until), None)
        if number is None:
            self.alive.append(number := Number(victim, style))
        number.add(style, amount, seconds, merges=merges)
        if len(self.alive) > MAX_KEPT:
            self.alive.remove(min(self.alive, key=lambda each: (each.rank, each.ends)))

    def show(self, queue: RenderQueue, clear: KeepClear, elapsed: float) -> None:
        self.alive = [each for each in self.alive if each.ends > queue.seconds]
        # Among equals, those that are up stay up.
        self.alive.sort(key=lambda each: (each.rank, each.place is not None), reverse=True)
        clear.avoid(each.place for each in self.alive if each.place)
        shown = small = 0
        for number in self.alive:
            is_small = number.rank == (False, RANKS["small"])
            if shown == MAX_SHOWN or (is_small and small == MAX_SMALL) or not number.victim.in_view:
                number.place = None
                continue
            number.show(queue, clear, elapsed)
            if number.place:
                shown, small = shown + 1, small + is_small
