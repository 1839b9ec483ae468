"""Cues, sprites and sounds that the data names, and that are not there."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from game.content.cue_table import CueTable
from game.content.cues import CUE_ROOT, Cue, Element
from game.content.dependencies import dependencies_of
from game.content.dialogues import Speaker
from game.content.fighters import Character
from game.content.merchants import Merchant
from game.content.paths import ASSETS
from game.content.rules import Rules
from game.sim.montages import Montage
from game.view.assets.folder_art import FolderArt
from game.view.assets.library import character_files, effect_files, shipped_icons
from game.view.atlas import Manifest
from game.view.sound.sound_files import SoundFiles
from gas import Entry, Problem
from gas.schema import dotted, matches, problem, unknown


class Media(NamedTuple):
    """The names of the art and sound that there is, and what is wrong with the folders' files."""

    folder_sprites: Collection[str]
    effects: Collection[str]
    icons: Collection[str]
    sounds: Collection[str]
    music: Collection[str]
    problems: list[Problem]

    @classmethod
    def of(cls, art: FolderArt, sounds: SoundFiles) -> Self:
        effects, icons = [*effect_files(), *art.effects], [*shipped_icons().animations, *art.icons]
        return cls(
            art.sprites, effects, icons, sounds.variants, sounds.tracks, art.problems + sounds.problems
        )

    @classmethod
    def read(cls, folders: Sequence[Path] = ()) -> Self:
        return cls.of(FolderArt(folders), SoundFiles(folders))


def missing_art(rules: Rules, entries: list[Entry], media: Media) -> Iterator[Problem]:
    yield from _cues_with_no_look(rules, entries)
    yield from missing_in_cues(rules, media)
    sprites = [*character_files(), *media.folder_sprites]
    for character in rules.all(Character).values():
        for field, sprite in _drawn_as(character).items():
            yield from _unless_among(sprites, "sprite", sprite, character.table, character.name, *field)
        if character.livery and character.sprite in sprites:
            shipped_file = character.sprite not in media.folder_sprites
            liveries = _manifest(f"sprites/{character.sprite}").liveries if shipped_file else {}
            yield from _unless_among(
                liveries, "livery", character.livery, character.table, character.name, "livery"
            )
        # One that extends another with a sprite of its own inherits these, so any sprite's will do.
        for index, livery in enumerate(character.other_liveries):
            known = {each for sprite in character_files() for each in _manifest(f"sprites/{sprite}").liveries}
            place = character.table, character.name, "other_liveries", index
            yield from _unless_among(known, "livery", livery, *place)
    for name, merchant in rules.all(Merchant).items():
        yield from _unless_among(sprites, "sprite", merchant.sprite, merchant.table, name, "sprite")
    portraits = [*sprites, *(each.removesuffix("_portrait") for each in media.icons if "_portrait" in each)]
    for name, speaker in rules.all(Speaker).items():
        if speaker.portrait:
            yield from _unless_among(portraits, "portrait", speaker.portrait, speaker.table, name, "portrait")
    # A folder's sprite is meant to have few clips, and others stand in for the rest.
    shipped = character_files().keys() - set(media.folder_sprites)
    yield from _missing_animations(rules, {name: _clips(f"sprites/{name}") for name in shipped})


def _drawn_as(character: Character) -> dict[tuple[str, ...], str]:
    fields: dict[tuple[str, ...], str] = {("sprite",): character.sprite}
    return fields | {
        ("weapon_sprites", weapon): sprite for weapon, sprite in character.weapon_sprites.items()
    }


def _missing_animations(rules: Rules, clips: Mapping[str, list[str]]) -> Iterator[Problem]:
    """A section is at fault, unless it suits someone else or only the character has been changed."""
    is_changed = rules.documents.is_changed
    known: dict[Character, list[str]] = {}
    players: dict[Montage, list[Character]] = {}
    for character in rules.all(Character).values():
        if character.sprite in clips:
            known[character] = [
                clip for each in _drawn_as(character).values() for clip in clips.get(each, ())
            ]
            for montage in (
                entry for entry in dependencies_of(rules, character) if isinstance(entry, Montage)
            ):
                players.setdefault(montage, []).append(character)
    unsuited: dict[Character, dict[str, str]] = {}
    for montage, characters in players.items():
        for name, section in montage.sections.items():
            lacking = [each for each in characters if section.animation not in known[each]]
            is_sound = lacking != characters or not is_changed(montage.table, montage.name)
            at_fault = [each for each in lacking if is_sound and is_changed(each.table, each.name)]
            for character in at_fault:
                unsuited.setdefault(character, {}).setdefault(section.animation, montage.name)
            if lacking and not at_fault:
                place, first = (montage.table, montage.name, "sections", name, "animation"), lacking[0]
                yield from _unless_among(known[first], f"{first.sprite} animation", section.animation, *place)
    for character, animations in unsuited.items():
        listed = ", ".join(f"{animation!r} (montage {montage})" for animation, montage in animations.items())
        message = f"{character.sprite!r} lacks animations that this character's abilities play: {listed}"
        yield problem(dotted(character.table, character.name, "sprite"), message)


def _cues_with_no_look(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    looks = CueTable(rules.all(Cue))
    for entry in entries:
        for found in rules.library.references(entry):
            is_cue = found.table == "tags" and matches(found.name, CUE_ROOT)
            if is_cue and not looks.of(found.name):
                message = (
                    f'{found.name} shows and plays nothing; add [cues."{found.name}"], or a parent of it'
                )
                yield problem(dotted(entry.table, entry.name, *found.path), message)


def missing_in_cues(rules: Rules, media: Media | None = None) -> Iterator[Problem]:
    """With no `media`, only the shipped files count."""
    media = media or Media.read()
    effects, sounds, icons = media.effects, media.sounds, media.icons
    for name, cue in rules.all(Cue).items():
        for index, sprite in enumerate(cue.sprites):
            yield from _unless_among(effects, "effect sprite", sprite.name, cue.table, name, "sprites", index)
        for key in "sounds", "beat_sounds", "end_sounds":
            for index, sound in enumerate(getattr(cue, key)):
                yield from _unless_among(sorted(sounds), "sound", sound.name, cue.table, name, key, index)
    for name, element in rules.all(Element).items():
        for key, what, known in ("sprites", "effect sprite", effects), ("sounds", "sound", sounds):
            for old, new in getattr(element, key).items():
                for each in old, new:
                    yield from _unless_among(sorted(known), what, each, element.table, name, key, old)
    for table in rules.data.keys() - {"tags"}:
        for name, entry in rules.library.table(table).items():
            if icon := getattr(entry, "icon", None):
                yield from _unless_among(icons, "icon", icon, table, name, "icon")


def _clips(atlas: str) -> list[str]:
    return list(_manifest(atlas).animations)


@cache
def _manifest(atlas: str) -> Manifest:
    return msgspec.json.decode((ASSETS / f"{atlas}.json").read_bytes(), type=Manifest)


def _unless_among(known: Collection[str], what: str, name: str, *path: str | int) -> Iterator[Problem]:
    if name not in known:
        yield problem(dotted(*path), unknown(what, name, known))
