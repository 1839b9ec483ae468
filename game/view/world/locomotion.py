"""Where every fighter is in its walk. It works on whole arrays, so 500 cost little more than two."""

import numpy as np

from game.scene.fighters import CHARACTER, STANDING, WALK, WALK_STEPS, Floats
from game.scene.frame import Frame
from game.view.assets.library import character_atlas
from game.view.atlas import Atlas
from game.view.scenery.glow import Array

GAITS = ("run", "strafe_right", "backpedal", "strafe_left")  # by quarter turns from facing to velocity
CLIPS = (*GAITS, "idle")
IDLE = CLIPS.index("idle")
IDLE_SECONDS = 1.5
IDLE_STAGGER = 0.382  # of a cycle, from one fighter to the next, so that no two breathe together
GAIT_HYSTERESIS = 0.6  # quarter turns that the velocity may stray before the gait changes
MAX_STEP = 40  # units; anything further was a jump


class Locomotion:
    """After `update`, `clips` has each body's index into CLIPS, and `progress` how far through it is."""

    clips: Array
    progress: Floats
    stepped: Array
    """Whether a foot came down."""
    staggers: Floats
    """A number of each body's own, whose fractions are evenly spread."""

    def __init__(self) -> None:
        self.atlases: list[Atlas] = []
        self.looks = np.zeros(0, int)
        """Each body's index into `atlases`."""
        self._ids: list[int] | None = None
        self._rows: dict[int, int] = {}
        self._gaits, self._cycles, self._places = np.zeros(0, int), np.zeros(0), np.zeros((2, 0))
        self._seconds = 0.0

    def update(self, frame: Frame, elapsed: float, positions: Floats) -> None:
        if self._ids != frame.fighters.ids:
            self._rearrange(frame, positions)
        self._seconds += elapsed
        walk = frame.fighters.table[WALK]
        moving, quarters = walk != STANDING, walk * (len(GAITS) / WALK_STEPS)
        strayed = abs((quarters - self._gaits + 2) % len(GAITS) - 2) > GAIT_HYSTERESIS
        self._gaits = np.where(moving & strayed, np.rint(quarters).astype(int) % len(GAITS), self._gaits)

        walked = np.hypot(*(positions - self._places)) * moving
        cycles = self._cycles + walked / self._strides[self.looks, self._gaits]
        self.stepped = (cycles // 0.5 != self._cycles // 0.5) & (walked < MAX_STEP)
        self._cycles, self._places = cycles, positions
        self.clips = np.where(moving, self._gaits, IDLE)
        self.progress = np.where(moving, cycles, self._seconds / self._idle_seconds + self.staggers) % 1

    def _rearrange(self, frame: Frame, positions: Floats) -> None:
        """Fighters came or went."""
        fighters = frame.fighters
        before = np.array([self._rows.get(actor, -1) for actor in fighters.ids], int)
        new = (before < 0).nonzero()[0]
        self.staggers = np.array(fighters.ids) * IDLE_STAGGER
        self.looks, self._gaits, self._cycles, *places = (
            np.append(column, 0)[before] for column in (self.looks, self._gaits, self._cycles, *self._places)
        )
        self._places, self._rows = np.where(before < 0, positions, places), fighters.rows
        self._ids, self._cycles[new] = fighters.ids, self.staggers[new]
        for row in new.tolist():
            character = frame.characters[fighters.table.item(CHARACTER, row)]
            atlas = character_atlas(character.sprite, character.livery)
            if atlas not in self.atlases:
                self.atlases.append(atlas)
            self.looks[row] = self.atlases.index(atlas)
        strides = [[atlas.animations[gait].stride or np.inf for gait in GAITS] for atlas in self.atlases]
        self._strides = np.array(strides).reshape(-1, len(GAITS))
        idle_seconds = [atlas.animations["idle"].seconds or IDLE_SECONDS for atlas in self.atlases]
        self._idle_seconds = np.array(idle_seconds)[self.looks]
