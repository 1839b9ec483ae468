"""How long each of a character's attacks takes."""

from collections.abc import Iterator
from math import ceil

from msgspec import Struct

from game.content.ability_settings import settings_of
from game.content.dependencies import dependencies_of
from game.content.fighters import Character
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.run_script import ScriptSettings
from game.sim.forecast.sections import sections_played
from game.sim.montages import Montage
from game.sim.scripts.outline import outline
from gas import Ability


class FrameData(Struct, frozen=True):
    """Ticks before, during and after the part of a move that acts, with no haste and no hit-pause."""

    ability: str
    section: str | None
    """None for a `script` ability."""
    startup: int
    active: int
    """0 for what happens in an instant, such as a launch."""
    recovery: int


def frame_data(rules: Rules, character: Character) -> Iterator[FrameData]:
    for ability in (each for each in dependencies_of(rules, character) if isinstance(each, Ability)):
        settings = settings_of(rules, ability.name)
        if isinstance(settings, PlayMontageSettings):
            montage = rules.get(Montage, settings.montage)
            for name in sections_played(montage, settings):
                section = montage.sections[name]
                if span := section.active_frames(rules.library):
                    start, end, last = (ceil(frame / montage.rate) for frame in (*span, section.frames))
                    yield FrameData(ability.name, name, start, end - start, last - end)
        elif isinstance(settings, ScriptSettings):
            harmful = [each for each in outline(settings.do, rules.library) if each.description.harms]
            if ability.triggers and not harmful:  # a reaction that is no attack
                continue
            start = round(TICK_RATE * min((each.delay for each in harmful), default=0))
            end = round(TICK_RATE * max((each.delay + each.lasts for each in harmful), default=0))
            yield FrameData(ability.name, None, start, end - start, 0)
