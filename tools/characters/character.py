"""A character: a body, a weapon and clips, drawn in every facing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from tools.art.geometry import Array, Bone, rotation
from tools.art.model import Model
from tools.art.packing import Clip, Frame
from tools.art.render import TO_VIEWER, WARM_RIM, facing_yaw, render
from tools.characters.motion import Motion, load_motions
from tools.characters.skeleton import Pose, Proportions, Skeleton
from tools.characters.staging import stage_chest, stage_face, stage_sway, stage_weapon
from tools.characters.swings import BladePath

CLIPS = Path(__file__).parent / "clips"


def nothing(*_: object) -> None:
    """Builds a part that a character does not have."""


@dataclass(frozen=True)
class Character:
    """How to build and animate one fighter's model."""

    name: str
    facings: int
    clips: tuple[str, ...]
    """Folders in `clips/`, each laid over those before it."""
    body: Proportions
    build_body: Callable[[Model, Skeleton], None]
    build_head: Callable[[Model, Bone, float], None] = nothing
    """Takes the head, and how far the jaw is open."""
    build_weapon: Callable[[Model, Bone, Array], None] = nothing
    """Takes the grip, and the direction to the viewer."""
    build_shield: Callable[[Model, Bone], None] = nothing
    build_prop: Callable[[Model, Skeleton, Array], None] = nothing
    """For what depends on both the whole pose and the direction to the viewer, as a drawn bow does."""
    liveries: Mapping[str, Mapping[str, str]] = field(default_factory=dict, hash=False)
    """Other colour schemes: the materials that each swaps."""

    def motions(self, blade_paths: Mapping[str, BladePath]) -> dict[str, Motion]:
        return load_motions([CLIPS / folder for folder in self.clips], self.body, blade_paths)

    def stage(self, motion: Motion, yaw: float) -> list[tuple[Skeleton, Bone]]:
        """The body and the weapon's grip in each frame, as they are drawn from `yaw`."""
        clip: Sequence[Skeleton] = [Skeleton(self.body, pose) for pose in chain(*motion.phases.values())]
        if self.build_weapon is not nothing:
            clip = stage_sway(clip, yaw)
        clip = [stage_chest(skeleton, yaw) for skeleton in clip]
        return list(zip(clip, stage_weapon(clip, yaw, motion.loops), strict=True))

    def draw(self, motion: Motion) -> Clip:
        facings = motion.facings or self.facings
        yaws = [facing_yaw(facing, facings) for facing in range(facings)]
        frames = zip(*(self.stage(motion, yaw) for yaw in yaws), strict=True)
        turnarounds = (self._turnaround(yaws, views) for views in frames)
        phases = {
            phase: list(zip(*islice(turnarounds, len(poses)), strict=True))
            for phase, poses in motion.phases.items()
        }
        return Clip(phases, motion.stride)

    def _turnaround(self, yaws: Sequence[float], views: Sequence[tuple[Skeleton, Bone]]) -> list[Frame]:
        """One frame from each yaw. Views of the same pose share a body; the rest depends on the view."""
        bodies: dict[Pose, Model] = {}
        frames = []
        for yaw, (skeleton, grip) in zip(yaws, views, strict=True):
            pose = skeleton.pose
            if pose not in bodies:
                bodies[pose] = Model(self.body.scale)
                self.build_body(bodies[pose], skeleton)
            model = bodies[pose].copy()
            self.build_head(model, stage_face(skeleton.head, yaw, model.scale), pose.jaw)
            self.build_shield(model, stage_face(skeleton.shield, yaw, model.scale))
            self.build_prop(model, skeleton, TO_VIEWER @ rotation(yaw))
            if pose.thrown <= 0.5:
                self.build_weapon(model, grip, TO_VIEWER @ rotation(yaw))
            sprite = render(model, yaw, WARM_RIM)
            frames.append(Frame(sprite.rgba, sprite.origin))
        return frames
