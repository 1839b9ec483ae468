"""Where every fighter is in its walk. It works on whole arrays, so 500 cost little more than two."""

import numpy as np

from game.scene.fighters import CHARACTER, STANDING, WALK, WALK_STEPS, Floats
from game.scene.frame import Frame
from game.view.assets.library import character_atlas
from game.view.atlas import Atlas

GAITS = ("run", "strafe_right", "backpedal", "strafe_left")  # by quarter turns from facing to velocity
CLIPS = (*GAITS, "idle")
IDLE = CLIPS.index("idle")
IDLE_SECONDS = 1.5
IDLE_STAGGER = 0.382  # of a cycle, from one fighter to the next, so that no two breathe together
GAIT_HYSTERESIS = 0.6  # quarter turns that the velocity may stray before the gait changes
MAX_STEP = 40  # units; anything further was a jump


def _next_clip(clip: int, walk: int) -> int:
    quarters = walk * len(GAITS) / WALK_STEPS
    if walk == STANDING:
        return IDLE
    has_strayed = clip == IDLE or abs((quarters - clip + 2) % len(GAITS) - 2) > GAIT_HYSTERESIS
    return round(quarters) % len(GAITS) if has_strayed else clip


_WALKS = range(STANDING, WALK_STEPS)
_NEXT_CLIPS = np.array([_next_clip(clip, walk) for clip in range(len(CLIPS)) for walk in _WALKS])
_STARTS = np.arange(len(CLIPS)) * len(_WALKS) - STANDING


class Locomotion:
    """After `update`, `clips` has each body's index into CLIPS, and `cycles` how many times it has played."""

    staggers: Floats
    """A number of each body's own, whose fractions are evenly spread."""

    def __init__(self) -> None:
        self.atlases: list[Atlas] = []
        self.looks = np.zeros(0, int)
        """Each body's index into `atlases`."""
        self._ids: list[int] | None = None
        self._rows: dict[int, int] = {}
        self.clips, self.cycles, self._places = np.zeros(0, int), np.zeros(0), np.zeros((2, 0))

    def update(self, frame: Frame, elapsed: float, positions: Floats) -> None:
        if self._ids != frame.fighters.ids:
            self._rearrange(frame, positions)
        self.clips = _NEXT_CLIPS.take(_STARTS.take(self.clips) + frame.fighters.table[WALK], mode="clip")
        rates = self._rates.take(self._first_rates + self.clips, axis=1)
        step, self._places, self._cycles_before = positions - self._places, positions, self.cycles
        self._walked = np.hypot(step[0], step[1])
        self.cycles = self.cycles + self._walked * rates[0] + elapsed * rates[1]

    def stepped(self, row: int) -> bool:
        """Whether a walker's foot came down."""
        is_new_half = self.cycles.item(row) // 0.5 != self._cycles_before.item(row) // 0.5
        return bool(is_new_half and self._walked.item(row) < MAX_STEP)

    def _rearrange(self, frame: Frame, positions: Floats) -> None:
        """Fighters came or went."""
        fighters = frame.fighters
        before = np.array([self._rows.get(actor, -1) for actor in fighters.ids], int)
        new = (before < 0).nonzero()[0]
        self.staggers = np.array(fighters.ids) * IDLE_STAGGER
        self.looks, self.clips, self.cycles, *places = (
            np.append(column, 0)[before] for column in (self.looks, self.clips, self.cycles, *self._places)
        )
        self._places, self._rows = np.where(before < 0, positions, places), fighters.rows
        self._ids, self.cycles[new], self.clips[new] = fighters.ids, self.staggers[new], IDLE
        for row in new.tolist():
            character = frame.characters[fighters.table.item(CHARACTER, row)]
            atlas = character_atlas(character.sprite, character.livery)
            if atlas not in self.atlases:
                self.atlases.append(atlas)
            self.looks[row] = self.atlases.index(atlas)
        self._rates = (
            np.array([rate for atlas in self.atlases for rate in _rates(atlas)]).reshape(-1, 2).T.copy()
        )
        self._first_rates = self.looks * len(CLIPS)


def _rates(atlas: Atlas) -> list[tuple[float, float]]:
    """For each clip, the cycles that it plays for a unit walked, and in a second."""
    gaits = [(1 / (atlas.animations[gait].stride or np.inf), 0.0) for gait in GAITS]
    return [*gaits, (0.0, 1 / (atlas.animations["idle"].seconds or IDLE_SECONDS))]
