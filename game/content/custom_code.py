"""The Python that a content folder brings. Only a folder that the user names is ever run."""

import sys
import traceback
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from game.content.errors import ContentError, Problem
from game.content.rules import Code

FILE = "behaviours.py"


def with_custom_code(code: Code, folders: Sequence[Path]) -> Code:
    """Where two folders use one name, the later one's stands."""
    for folder in folders:
        code = {**code, **_custom_code(folder)}
    return code


def _custom_code(folder: Path) -> Code:
    """The `CODE` table of the folder's behaviours.py: behaviours and calculations, by the names data uses."""
    named = (file for file in folder.resolve().glob("*") if file.stem + file.suffix.lower() == FILE)
    path = max(filter(Path.is_file, named), default=None)
    if path is None:
        return {}
    source = path.read_bytes()
    # Named after its text, so that an edited file is run afresh and an unchanged one only once.
    name = f"axefall_content_{blake2b(bytes(path) + source, digest_size=8).hexdigest()}"
    code = getattr(sys.modules.get(name) or _run_or_explain(name, path), "CODE", None)
    if not isinstance(code, Mapping) or not all(map(callable, code.values())):
        advice = 'must be a dictionary of classes and functions, such as CODE = {"blink": Blink}'
        raise ContentError([Problem(str(path), None, "CODE", advice)])
    return code


def run_file(name: str, path: Path) -> ModuleType:
    """Imports a Python file as the module `name`. If it raises, no such module is left."""
    spec = spec_from_file_location(name, path, loader=SourceFileLoader(name, str(path)))
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception:
        del sys.modules[name]
        raise
    return module


def _run_or_explain(name: str, path: Path) -> ModuleType:
    try:
        return run_file(name, path)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise ContentError([Problem(str(path), line, "", f"{type(error).__name__}: {error}")]) from error
