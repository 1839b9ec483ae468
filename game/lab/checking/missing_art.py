"""Cues, sprites and sounds that the data names, and that are not there."""

import re
from collections.abc import Collection, Iterator

import msgspec

from game.content.cues import Cue
from game.content.fighters import Character
from game.content.moves import Montage
from game.content.paths import ASSETS
from game.content.rules import Rules
from game.view.atlas import Manifest
from gas import Entry, Problem, TagSet
from gas.schema import dotted, lineage, matches, problem, unknown


def missing_art(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    yield from _cues_with_no_look(rules, entries)
    yield from _missing_in_cues(rules)
    sprites = {path.stem: path for path in (ASSETS / "sprites").glob("*.json")}
    clips = {name: _clips(f"sprites/{name}") for name in sprites}
    for character in rules.all(Character).values():
        reached = _reached_from(rules, character)
        drawn_as = [(entry, sprite) for entry in reached if (sprite := getattr(entry, "sprite", None))]
        for entry, sprite in drawn_as:
            yield from _unless_among(sprites, "sprite", sprite, entry.table, entry.name, "sprite")
        known = [clip for _, sprite in drawn_as for clip in clips.get(sprite, ())]
        for montage in (entry for entry in reached if isinstance(entry, Montage) and known):
            for name, section in montage.sections.items():
                place = montage.table, montage.name, "sections", name, "animation"
                yield from _unless_among(known, f"{character.sprite} animation", section.animation, *place)


def _cues_with_no_look(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    looks = TagSet(rules.all(Cue))
    for entry in entries:
        for found in rules.library.references(entry):
            is_cue = found.table == "tags" and matches(found.name, "GameplayCue")
            if is_cue and not looks.has_any(lineage(found.name), exact=True):
                message = (
                    f'{found.name} shows and plays nothing; add [cues."{found.name}"], or a parent of it'
                )
                yield problem(dotted(entry.table, entry.name, *found.path), message)


def _missing_in_cues(rules: Rules) -> Iterator[Problem]:
    effects = [path.stem for path in (ASSETS / "effects").glob("*.json")]
    sounds = {re.sub(r"_\d+$", "", path.stem) for path in (ASSETS / "sounds").iterdir()}
    icons = _clips("interface/icons")
    for name, cue in rules.all(Cue).items():
        for index, sprite in enumerate(cue.sprites):
            yield from _unless_among(effects, "effect sprite", sprite.name, cue.table, name, "sprites", index)
        for key, listed in (("sounds", cue.sounds), ("end_sounds", cue.end_sounds)):
            for index, sound in enumerate(listed):
                yield from _unless_among(sorted(sounds), "sound", sound.name, cue.table, name, key, index)
    for table in rules.data.keys() - {"tags"}:
        for name, entry in rules.library.table(table).items():
            if icon := getattr(entry, "icon", None):
                yield from _unless_among(icons, "icon", icon, table, name, "icon")


def _reached_from(rules: Rules, character: Character) -> list[Entry]:
    """The entries that a character names, and those that they name, but for other characters."""
    reached: dict[tuple[str, str], Entry] = {(character.table, character.name): character}
    waiting: list[Entry] = [character]
    while waiting:
        for found in rules.library.references(waiting.pop()):
            entry = rules.library.table(found.table).get(found.name)
            if (
                isinstance(entry, Entry)
                and not isinstance(entry, Character)
                and (found.table, found.name) not in reached
            ):
                reached[found.table, found.name] = entry
                waiting.append(entry)
    return list(reached.values())


def _clips(atlas: str) -> list[str]:
    return list(msgspec.json.decode((ASSETS / f"{atlas}.json").read_bytes(), type=Manifest).animations)


def _unless_among(known: Collection[str], what: str, name: str, *path: str | int) -> Iterator[Problem]:
    if name not in known:
        yield problem(dotted(*path), unknown(what, name, known))
