"""Finds the pictures and sounds that cues name but that do not exist."""

from collections.abc import Collection, Iterator, Mapping

from game.content.cues import Cue
from game.content.paths import ASSETS
from game.view.ui.theme import interface_atlas
from gas import Problem
from gas.schema import dotted, problem, unknown


def missing_assets(styles: Mapping[str, Cue], sounds: Collection[str]) -> Iterator[tuple[str, Problem]]:
    """Each mistake, after the tag of the cue that has it."""
    sprites = [file.stem for file in (ASSETS / "effects").glob("*.json")]
    for tag, cue in styles.items():
        wanted: list[tuple[str, str, list[str], Collection[str]]] = [
            ("sprites", "sprite", [sprite.name for sprite in cue.sprites], sprites),
            ("sounds", "sound", [sound.name for sound in cue.sounds], sounds),
            ("end_sounds", "sound", [sound.name for sound in cue.end_sounds], sounds),
            ("icon", "icon", [cue.icon] if cue.icon else [], interface_atlas("icons").animations),
        ]
        for field, kind, names, known in wanted:
            for name in names:
                if name not in known:
                    yield tag, problem(dotted(Cue.table, tag, field), unknown(kind, name, known))
