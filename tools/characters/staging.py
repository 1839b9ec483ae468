"""Cheats for the camera, different in each facing: the weapon stays in sight and the face stays readable."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from tools.art.geometry import Array, Bone, rotation
from tools.art.render import CAMERA
from tools.characters.skeleton import Skeleton

# Degrees of yaw and pitch that may be added to a pose.
NUDGES = np.array(list(product(range(-60, 61, 10), range(-30, 41, 10))))

GLANCE = 24  # degrees that a face in profile turns toward the viewer

HEAD_RADIUS = 8  # of the weapon
LOWEST_HEAD = 6
MAX_FORESHORTENING = 0.7  # the cosine between the haft and the line of sight

# What each fault costs in a frame, against a nudge or a jump of 60 degrees.
HIDDEN, OVER_FACE, OVER_BODY, END_ON, UNDERGROUND, UNPINNED = 5.0, 3.0, 1.2, 4.0, 5.0, 1000.0
NUDGE, JUMP, COST_DEGREES = 1.0, 4.0, 60

_SIZES = (NUDGES**2).sum(axis=1) / COST_DEGREES**2
_JUMPS = JUMP * ((NUDGES[:, None] - NUDGES) ** 2).sum(axis=2) / COST_DEGREES**2


def stage_face(bone: Bone, yaw: float, scale: float) -> Bone:
    """A head or shield turned out of full profile, and set on a whole pixel so that it does not crawl."""
    screen = CAMERA[:2] @ rotation(yaw)
    sideways = screen[0] @ bone.turn[:, 1]
    pixel = screen @ bone.at * scale
    return Bone(bone.at + (pixel.round() - pixel) @ screen / scale, rotation(-GLANCE * sideways) @ bone.turn)


def stage_weapon(clip: Sequence[Skeleton], yaw: float, loops: bool) -> list[Bone]:
    """The weapon's grip in each frame of a clip seen from `yaw`."""
    costs = np.array([_costs(skeleton, CAMERA @ rotation(yaw)) for skeleton in clip])
    # One nudge serves a whole loop, or the weapon would wander.
    chosen = [int(costs.sum(axis=0).argmin())] * len(clip) if loops else _cheapest_path(costs)
    return [_grip(skeleton, nudge) for skeleton, nudge in zip(clip, chosen, strict=True)]


def _grip(skeleton: Skeleton, nudge: int) -> Bone:
    yaw, pitch = _angles(skeleton)[nudge]
    return Bone(skeleton.weapon.at, rotation(yaw, pitch, skeleton.pose.weapon[2]))


def _angles(skeleton: Skeleton) -> Array:
    yaw, pitch, _ = skeleton.pose.weapon
    angles: Array = NUDGES + np.array([yaw + skeleton.pose.turn, pitch])
    return angles


def _costs(skeleton: Skeleton, camera: Array) -> Array:
    """How badly the weapon would read with each nudge."""
    yaw, pitch = np.radians(_angles(skeleton).T)
    hafts = np.column_stack([-np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), np.sin(pitch)])
    heads = skeleton.weapon.at + hafts * skeleton.body.weapon_head

    hidden, covering = np.zeros((2, len(NUDGES)))
    body_as_balls = (
        (skeleton.head.at, 9, OVER_FACE),
        (skeleton.chest(0, 0, 10), 11, OVER_BODY),
        (skeleton.pelvis(0, 0, -9), 12, OVER_BODY),
    )
    for centre, radius, cost_in_front in body_as_balls:
        right, down, nearer = camera @ (heads - centre).T
        overlap = np.clip((radius + HEAD_RADIUS - np.hypot(right, down)) / (2 * HEAD_RADIUS), 0, 1)
        hidden = np.maximum(hidden, overlap * (nearer < 0) * HIDDEN)
        covering = np.maximum(covering, overlap * (nearer >= 0) * cost_in_front)

    end_on = np.maximum(abs(hafts @ camera[2]) - MAX_FORESHORTENING, 0) / (1 - MAX_FORESHORTENING)
    faults = hidden + covering + END_ON * end_on + UNDERGROUND * (heads[:, 2] < LOWEST_HEAD)
    costs: Array = faults + _SIZES * (NUDGE + UNPINNED * skeleton.pose.pinned**4)
    return costs


def _cheapest_path(costs: Array) -> list[int]:
    """A nudge for each frame, with the least total of costs and jumps (the Viterbi algorithm)."""
    totals, came_from = costs[0], []
    for frame_costs in costs[1:]:
        arrivals = totals + _JUMPS
        came_from.append(arrivals.argmin(axis=1))
        totals = arrivals.min(axis=1) + frame_costs
    path = [int(totals.argmin())]
    for previous in reversed(came_from):
        path.append(int(previous[path[-1]]))
    return path[::-1]
