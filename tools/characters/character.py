"""A character: a body, a weapon and clips, drawn in every facing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tools.art.geometry import Array, Bone, rotation
from tools.art.model import Model
from tools.art.packing import Clip, Frame
from tools.art.render import TO_VIEWER, WARM_RIM, facing_yaw, render
from tools.characters.motion import Motion, load_motions
from tools.characters.skeleton import Proportions, Skeleton
from tools.characters.staging import stage_face, stage_weapon
from tools.characters.swings import BladePath

CLIPS = Path(__file__).parent / "clips"


@dataclass(frozen=True)
class Character:
    name: str
    facings: int
    body: Proportions
    build_body: Callable[[Model, Skeleton], None]
    build_head: Callable[[Model, Bone, float], None]
    """Takes the head, and how far the jaw is open."""
    build_weapon: Callable[[Model, Bone, Array], None]
    """Takes the grip, and the direction to the viewer."""
    build_shield: Callable[[Model, Bone], None] | None = None

    def motions(self, blade_paths: Mapping[str, BladePath]) -> dict[str, Motion]:
        return load_motions(CLIPS / self.name, self.body, blade_paths)

    def draw(self, motion: Motion, facings: Iterable[int]) -> Clip:
        yaws = [facing_yaw(facing, self.facings) for facing in facings]
        skeletons = [Skeleton(self.body, pose) for poses in motion.phases.values() for pose in poses]
        grips = [stage_weapon(skeletons, yaw, motion.loops) for yaw in yaws]
        turnarounds = (
            self._turnaround(skeleton, zip(yaws, held, strict=True))
            for skeleton, *held in zip(skeletons, *grips, strict=True)
        )
        phases = {
            phase: list(zip(*islice(turnarounds, len(poses)), strict=True))
            for phase, poses in motion.phases.items()
        }
        return Clip(phases, motion.stride)

    def _turnaround(self, skeleton: Skeleton, views: Iterable[tuple[float, Bone]]) -> list[Frame]:
        """One pose from each yaw. The body is built once; the rest depends on the view."""
        body = Model(self.body.scale)
        self.build_body(body, skeleton)
        frames = []
        for yaw, grip in views:
            model = body.copy()
            self.build_head(model, stage_face(skeleton.head, yaw, model.scale), skeleton.pose.jaw)
            if self.build_shield:
                self.build_shield(model, stage_face(skeleton.shield, yaw, model.scale))
            self.build_weapon(model, grip, TO_VIEWER @ rotation(yaw))
            sprite = render(model, yaw, WARM_RIM)
            frames.append(Frame(sprite.rgba, sprite.origin))
        return frames
