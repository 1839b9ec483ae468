"""Corrects a pose for each facing: the weapon stays in sight and the face stays readable."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from msgspec.structs import replace

from tools.art.geometry import Array, Bone, rotation
from tools.art.render import CAMERA
from tools.characters.skeleton import RIGHT, Skeleton, reaching

# Degrees of yaw and pitch that may be added to a pose.
NUDGES = np.array(list(product(range(-80, 81, 10), range(-30, 41, 10))))

# Rig units to the right that the hip may sway, to uncover a weapon that is pinned to a blade path.
SWAYS = (0, -2.5, 2.5, -5, 5, -7, 7, -9)
SWAY_TILT = 4  # degrees that the spine tips for each
SWAY_FRAMES = 4  # to ease in before the blow; easing out takes twice as long
SWAY = 0.012  # the cost of a unit, as a share of the weapon's head hidden

PROFILE = 0.9  # the share of the facing that lies across the screen
GLANCE = 24  # degrees that a face in profile turns toward the viewer

LOWEST_HEAD = 6
MAX_FORESHORTENING = 0.7  # the cosine between the haft and the line of sight

# What each fault costs in a frame, against a nudge or a jump of 60 degrees.
HIDDEN, OVER_FACE, OVER_BODY, END_ON, UNDERGROUND, UNPINNED = 5.0, 3.5, 2.8, 4.0, 5.0, 1000.0
NUDGE, JUMP, COST_DEGREES = 1.0, 4.0, 60

_SIZES = (NUDGES**2).sum(axis=1) / COST_DEGREES**2
_JUMPS = JUMP * ((NUDGES[:, None] - NUDGES) ** 2).sum(axis=2) / COST_DEGREES**2


def stage_face(bone: Bone, yaw: float, scale: float) -> Bone:
    """A head or shield turned out of full profile, and set on a whole pixel so that it does not crawl."""
    screen = CAMERA[:2] @ rotation(yaw)
    sideways = screen[0] @ bone.turn[:, 1]
    pixel = screen @ bone.at * scale
    return Bone(bone.at + (pixel.round() - pixel) @ screen / scale, rotation(-GLANCE * sideways) @ bone.turn)


def stage_chest(skeleton: Skeleton, yaw: float) -> Skeleton:
    """A broad body is a narrow mass from the side, so it opens toward the viewer, except as it strikes."""
    pose, sideways = skeleton.pose, (CAMERA @ rotation(yaw))[0, 1]
    opening = -skeleton.body.three_quarter * round(sideways) * (1 - pose.pinned)
    if abs(sideways) < PROFILE or not opening:
        return skeleton
    twist, lean, tilt = pose.spine
    spine, head = (twist + opening, lean, tilt), (pose.head[0] + opening / 3, pose.head[1])
    return Skeleton(skeleton.body, replace(pose, spine=spine, head=head, pelvis=pose.pelvis + opening / 2))


def stage_sway(clip: Sequence[Skeleton], yaw: float) -> Sequence[Skeleton]:
    """A clip seen from `yaw`, with the body leant aside if it would hide the blow."""
    blow = [index for index, skeleton in enumerate(clip) if skeleton.pose.pinned == 1]
    if not blow or clip[-1].pose.pinned:  # a corpse's weapon is pinned too, and it cannot lean
        return clip

    def cost(sway: float) -> float:
        hidden = [hidden_share(_swayed(clip[index], sway), yaw) for index in blow]
        return float(np.mean(hidden) + max(hidden)) / 2 + SWAY * abs(sway)

    sway, end = min(SWAYS, key=cost), min(blow[-1] + 2 * SWAY_FRAMES, len(clip) - 1)
    ramp = [max(blow[0] - SWAY_FRAMES, -1), blow[0], (blow[-1] + end) / 2, end]
    shares = np.interp(range(len(clip)), ramp, [0, 1, 1, 0])
    return [_swayed(skeleton, sway * share) for skeleton, share in zip(clip, shares.tolist(), strict=True)]


def hidden_share(skeleton: Skeleton, yaw: float) -> float:
    """Roughly how much of the weapon's head, as posed, is behind the body."""
    head = skeleton.weapon(0, skeleton.body.weapon_head, 0)
    return float(_occlusion(skeleton, CAMERA @ rotation(yaw), head[None])[0][0])


def _swayed(skeleton: Skeleton, sway: float) -> Skeleton:
    """Hip and spine move; the feet and the weapon stay where they were."""
    if not sway:
        return skeleton
    pose = skeleton.pose
    (right, forward, up), (twist, lean, tilt) = pose.hip, pose.spine
    pose = replace(pose, hip=(right + sway, forward, up), spine=(twist, lean, tilt + sway * SWAY_TILT))
    shoulder = Skeleton(skeleton.body, pose).arms[RIGHT].root
    reach = (skeleton.weapon.at - shoulder) @ skeleton.root.turn
    return Skeleton(skeleton.body, replace(pose, hand=reaching(reach)))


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

    hidden, covering = _occlusion(skeleton, camera, heads)
    end_on = np.maximum(abs(hafts @ camera[2]) - MAX_FORESHORTENING, 0) / (1 - MAX_FORESHORTENING)
    faults = HIDDEN * hidden + covering + END_ON * end_on + UNDERGROUND * (heads[:, 2] < LOWEST_HEAD)
    costs: Array = faults + _SIZES * (NUDGE + UNPINNED * skeleton.pose.pinned**4)
    return costs


def _occlusion(skeleton: Skeleton, camera: Array, heads: Array) -> tuple[Array, Array]:
    """For each place of the weapon's head: the share of it hidden, and the cost of what it covers."""
    hidden, covering = np.zeros((2, len(heads)))
    body, head_radius = skeleton.body, skeleton.body.weapon_radius
    body_as_balls = (
        (skeleton.head.at, 9, OVER_FACE),
        (skeleton.chest(0, 0, 11), body.shoulder[0] + 2.5, OVER_BODY),
        (skeleton.pelvis(0, 0, -body.hip[1] * 0.4), 12, OVER_BODY),
    )
    for centre, radius, cost_in_front in body_as_balls:
        right, down, nearer = camera @ (heads - centre).T
        overlap = np.clip((radius + head_radius - np.hypot(right, down)) / (2 * head_radius), 0, 1)
        hidden = np.maximum(hidden, overlap * (nearer < 0))
        covering = np.maximum(covering, overlap * (nearer >= 0) * cost_in_front)
    return hidden, covering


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
