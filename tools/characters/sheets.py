"""Writes a character's atlas, a sheet for each clip, and draws only the clips that have changed."""

import ast
import hashlib
import inspect
import shutil
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from game.view.atlas import Animation, Manifest
from game.view.colours import Rgb
from tools.art.packing import write_manifest, write_sheet
from tools.art.palette import MATERIALS, PALETTE
from tools.art.render import WARM_RIM, rim_lit
from tools.characters.character import Character
from tools.characters.motion import Motion


def write_character(
    character: Character, motions: Mapping[str, Motion], sprites: Path, cache: Path, clips: str = "*"
) -> None:
    """Writes NAME.json and NAME/CLIP.png. `cache` keeps each sheet under a digest of what it is made from.

    A clip whose name does not match the pattern `clips` is left as it was baked, if it has been.
    """
    appearance, animations = _appearance_key(character), {}
    manifest = sprites / f"{character.name}.json"
    baked = msgspec.json.decode(manifest.read_bytes(), type=Manifest).animations if manifest.exists() else {}
    for name, motion in motions.items():
        if name in baked and not fnmatchcase(name, clips):
            animations[name] = baked[name]
            continue
        digest = hashlib.sha256(appearance + repr(motion).encode()).hexdigest()
        index = cache / character.name / name / f"{digest}.json"
        if not index.exists():
            shutil.rmtree(index.parent, ignore_errors=True)
            drawn = write_sheet(index.with_suffix(".png"), character.draw(motion))
            index.write_bytes(msgspec.json.encode(drawn))
        animation = msgspec.json.decode(index.read_bytes(), type=Animation)
        sheet = f"{character.name}/{name}.png"
        animations[name] = replace(animation, sheet=sheet, blade_path=motion.blade_path)
        (sprites / character.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(index.with_suffix(".png"), sprites / sheet)
    for path in (sprites / character.name).glob("*.png"):
        if path.stem not in motions:
            path.unlink()
    liveries = {name: list(_recolouring(swap)) for name, swap in character.liveries.items()}
    write_manifest(manifest, Manifest(character.facings, animations, liveries))


def _appearance_key(character: Character) -> bytes:
    """All but the poses that decides a character's pixels: its measures, and the code that draws it."""
    builders = character.build_body, character.build_head, character.build_weapon, character.build_shield
    waiting = {builder.__module__ for builder in (*builders, character.build_prop)} | {Character.__module__}
    code: dict[str, str] = {}
    while waiting:
        module = waiting.pop()
        tree = ast.parse(inspect.getsource(import_module(module)))
        code[module] = ast.dump(tree)  # which leaves out comments and layout
        imports = {node.module or "" for node in tree.body if isinstance(node, ast.ImportFrom)}
        waiting |= {name for name in imports if name.startswith("tools.")} - set(code)
    return msgspec.json.encode([character.facings, character.body, sorted(code.items())])


def _recolouring(swap: Mapping[str, str]) -> Iterator[tuple[Rgb, Rgb]]:
    for pair in swap.items():
        ramps = PALETTE[[MATERIALS[material] for material in pair]]
        old, new = np.concatenate([ramps, rim_lit(ramps, WARM_RIM)], axis=1).tolist()
        yield from zip(old, new, strict=True)
