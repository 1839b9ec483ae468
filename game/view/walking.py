"""Where every fighter is in its walk. It works on whole arrays, so 500 cost little more than two."""

import numpy as np

from game.content.units import TICK_RATE
from game.sim.bodies import Body, Floats
from game.sim.run import Run
from game.view.art import character_atlas
from game.view.atlas import Atlas
from game.view.scenery.glow import Array

GAITS = ("run", "strafe_right", "backpedal", "strafe_left")  # by quarter turns from facing to velocity
CLIPS = (*GAITS, "idle")
IDLE = CLIPS.index("idle")
IDLE_SECONDS = 1.5
IDLE_STAGGER = 0.382  # of a cycle, from one fighter to the next, so that no two breathe together
STANDING_STILL = 8 / TICK_RATE  # units a tick
GAIT_LOYALTY = 0.6  # quarter turns that the velocity may stray before the gait changes
LONGEST_STEP = 40  # units; anything further was a jump


class Walks:
    """After `update`, `clips` has each body's index into CLIPS, and `progress` how far through it is."""

    clips: Array
    progress: Floats
    stepped: Array
    """Whether a foot came down."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.atlases: list[Atlas] = []
        self.looks = np.zeros(0, int)
        """Each body's index into `atlases`."""
        self._rows: dict[int, int] = {}
        self._gaits, self._cycles, self._places = np.zeros(0, int), np.zeros(0), np.zeros((2, 0))
        self._seconds = 0.0

    def update(self, elapsed: float, positions: Floats) -> None:
        bodies = self._run.bodies
        if self._rows is not bodies.rows:
            self._rearrange(positions)
        self._seconds += elapsed
        (ahead_x, ahead_y), (speed_x, speed_y) = bodies[Body.facing], bodies[Body.velocity]
        forward, sideways = ahead_x * speed_x + ahead_y * speed_y, ahead_x * speed_y - ahead_y * speed_x
        moving = np.hypot(forward, sideways) >= STANDING_STILL
        quarters = np.arctan2(sideways, forward) / (np.pi / 2)
        strayed = abs((quarters - self._gaits + 2) % len(GAITS) - 2) > GAIT_LOYALTY
        self._gaits = np.where(moving & strayed, np.rint(quarters).astype(int) % len(GAITS), self._gaits)

        walked = np.hypot(*(positions - self._places)) * moving
        cycles = self._cycles + walked / self._strides[self.looks, self._gaits]
        self.stepped = (cycles // 0.5 != self._cycles // 0.5) & (walked < LONGEST_STEP)
        self._cycles, self._places = cycles, positions
        self.clips = np.where(moving, self._gaits, IDLE)
        self.progress = np.where(moving, cycles, self._seconds / IDLE_SECONDS + self._staggers) % 1

    def _rearrange(self, positions: Floats) -> None:
        """Fighters came or went."""
        bodies = self._run.bodies
        before = np.array([self._rows.get(actor, -1) for actor in bodies.ids], int)
        new = (before < 0).nonzero()[0]
        self._staggers = np.array(bodies.ids) * IDLE_STAGGER
        self.looks, self._gaits, self._cycles, *places = (
            np.append(column, 0)[before] for column in (self.looks, self._gaits, self._cycles, *self._places)
        )
        self._places, self._rows = np.where(before < 0, positions, places), bodies.rows
        self._cycles[new] = self._staggers[new]
        for row in new.tolist():
            atlas = character_atlas(self._run.fighters[bodies.ids[row]].sprite)
            if atlas not in self.atlases:
                self.atlases.append(atlas)
            self.looks[row] = self.atlases.index(atlas)
        strides = [[atlas.animations[gait].stride or np.inf for gait in GAITS] for atlas in self.atlases]
        self._strides = np.array(strides).reshape(-1, len(GAITS))
