"""Reads the keyframes in `clips/` and turns them into a pose for every frame."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import asdict, astuple, replace

from tools.characters.gait import Gait, Leap
from tools.characters.skeleton import Pose, Proportions
from tools.characters.swings import BladePath, Swing

Ease = Literal["smooth", "linear", "in", "out"]
EASINGS: dict[Ease, Callable[[float], float]] = {
    "smooth": lambda share: share * share * (3 - 2 * share),
    "linear": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
}


class Script(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An animation as it is written."""

    frames: dict[str, int]
    """How many in each phase. Keys count frames from 0 through all the phases."""
    keys: list[dict[str, Any]]
    loops: bool = False
    ripples: int = 1
    """Waves that run down the cape in the course of the clip."""
    swing: Swing | None = None
    gait: Gait | None = None
    leap: Leap | None = None
    facings: int | None = None
    """Fewer than the character has, for a clip too brief or too rare to need them all."""
    mirrored: bool = False
    """Swaps left and right in the keys."""
    like: str | None = None
    """An earlier clip that gives the fields this one leaves out."""


class Timing(msgspec.Struct, frozen=True):
    """The fields of a key that are not part of its pose."""

    at: float
    ease: Ease = "smooth"
    """How the motion arrives here."""
    pose: str | None = None
    """A named pose to start from, in place of the key before."""


class Motion(NamedTuple):
    """A clip with a pose worked out for every frame."""

    phases: dict[str, list[Pose]]
    loops: bool
    stride: float | None
    blade_path: BladePath | None = None
    facings: int | None = None


def load_motions(
    folders: Sequence[Path], body: Proportions, blade_paths: Mapping[str, BladePath]
) -> dict[str, Motion]:
    """Every clip in some folders. A later folder changes fields of the earlier ones' clips and poses."""
    poses: dict[str, Any] = {}
    clips: dict[str, Any] = {}
    written_in = {}
    for path in (path for folder in folders for path in sorted(folder.glob("*.toml"))):
        tables = poses if path.name == "poses.toml" else clips
        for name, table in _read(path).items():
            tables[name] = tables.get(name, {}) | table
            if tables is clips:
                written_in[name] = path
    motions = {}
    for name, table in clips.items():
        try:
            if "like" in table and table["like"] not in motions:
                raise ValueError(f"no earlier clip is called {table['like']!r}")
            script = msgspec.convert(clips.get(table.get("like"), {}) | table, Script)
            motions[name] = _perform(script, poses, body, blade_paths)
        except ValueError as error:
            raise ValueError(f"{written_in[name]}: {name}: {error}") from error
    return motions


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path}: {error}") from error


def _perform(
    script: Script, poses: Mapping[str, Any], body: Proportions, blade_paths: Mapping[str, BladePath]
) -> Motion:
    keys = _resolve(script.keys, poses)
    if script.swing and script.swing.path not in blade_paths:
        raise ValueError(f"no blade path is called {script.swing.path!r}")
    total = sum(script.frames.values())
    phases: dict[str, list[Pose]] = {phase: [] for phase in script.frames}
    slots = [(phase, index) for phase, count in script.frames.items() for index in range(count)]
    for frame, (phase, index) in enumerate(slots):
        pose = replace(_pose_at(keys, frame), ripple=script.ripples * frame / total)
        if script.mirrored:
            pose = pose.mirrored()
        if script.gait:
            pose = script.gait.step(body, pose, frame / total)
        if script.leap:
            pose = script.leap.lift(pose, frame)
        if script.swing and phase == "active":
            progress = index / max(script.frames[phase] - 1, 1)
            pose = script.swing.follow(body, pose, blade_paths[script.swing.path], progress)
        phases[phase].append(pose)
    stride = script.gait.stride if script.gait else None
    blade_path = blade_paths[script.swing.path] if script.swing else None
    return Motion(phases, script.loops, stride, blade_path, script.facings)


def _resolve(tables: list[dict[str, Any]], poses: Mapping[str, Any]) -> list[tuple[Timing, Pose]]:
    keys: list[tuple[Timing, Pose]] = []
    pose = Pose()
    for table in tables:
        timing = msgspec.convert(table, Timing)
        if timing.pose is not None and timing.pose not in poses:
            raise ValueError(f"no pose is called {timing.pose!r}")
        if keys and timing.at <= keys[-1][0].at:
            raise ValueError(f"the key at {timing.at:g} is out of order")
        changes = {field: value for field, value in table.items() if field not in Timing.__struct_fields__}
        pose = msgspec.convert((poses[timing.pose] if timing.pose else asdict(pose)) | changes, Pose)
        keys.append((timing, pose))
    return keys


def _pose_at(keys: list[tuple[Timing, Pose]], frame: int) -> Pose:
    for (start, first), (end, last) in pairwise(keys):
        if frame <= end.at:
            share = EASINGS[end.ease](max(frame - start.at, 0) / (end.at - start.at))
            fields = zip(astuple(first), astuple(last), strict=True)
            blended = [(np.multiply(a, 1 - share) + np.multiply(b, share)).tolist() for a, b in fields]
            return msgspec.convert(dict(zip(Pose.__struct_fields__, blended, strict=True)), Pose)
    return keys[-1][1]
