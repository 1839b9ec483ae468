"""The steps that a move runs, each with its place in the data and in time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.content.ability_settings import settings_of
from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.lab.editor.timeline.sections import SectionKey
from game.sim.behaviours.run_script import ScriptSettings
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.montages import Montage
from game.sim.scripts.named import NamedScript
from game.sim.scripts.outline import Planned, outline
from game.sim.scripts.step import Script, Step
from game.sim.steps.set import SetStep
from gas import Ability, Entry
from gas.schema import split_key

SIZES = "radius", "angle", "length", "width", "range", "distance", "ahead"
TIMES = "seconds", "every", "delay", "duration", "lob"
"""The keys that have handles and lanes, in a step of any kind or in what it puts in the world."""


class PlacedStep(NamedTuple):
    """A step that a move may come to."""

    planned: Planned
    path: KeyPath | None
    """None for one that a short form stands for."""
    entry: Entry | None
    """The projectile or zone that it puts in the world."""
    frame: float
    """When it first runs."""
    in_entity: bool
    """Whether a projectile or a zone runs it."""
    sources: Mapping[str, KeyPath]
    """For a key that only names a variable, where that is set. In `planned`, the key has that value."""

    def keys(self, *names: str) -> Iterator[tuple[str, KeyPath, float | str]]:
        """Those of these keys that it or its entry has, each with its value's path and the value."""
        entry_path = self.entry and (self.entry.table, self.entry.name)
        for path, holder in (self.path, self.planned.step), (entry_path, self.entry):
            for name in names:
                if path and isinstance(value := getattr(holder, name, None), int | float | str):
                    yield name, self.sources.get(name, (*path, name)), value


def frames_a_second(rules: Rules, key: SectionKey | None) -> float:
    return TICK_RATE * (rules.get(Montage, key.montage).rate if key else 1)


def steps_of(rules: Rules, ability: str, key: SectionKey | None) -> Iterator[PlacedStep]:
    """Those of a section, or with none, those of a `script` ability."""
    rate = frames_a_second(rules, key)
    if key is None:
        settings = settings_of(rules, ability) if ability in rules.all(Ability) else None
        if isinstance(settings, ScriptSettings):
            yield from _placed(rules, settings.do, (Ability.table, ability, "settings", "do"), 0, 0, rate)
        return
    section = key.read(rules)
    for hook in section.hooks():
        group, name, field = split_key(hook.key)
        written = getattr(getattr(section, group)[name], field)
        # The steps that short forms stand for come first.
        implied = len(hook.script) - (len(written) if isinstance(written, list | tuple) else 0)
        yield from _placed(rules, hook.script, (*key.path, group, name, field), implied, hook.start, rate)


def _placed(
    rules: Rules, script: Script, path: KeyPath, implied: int, frame: int, rate: float
) -> Iterator[PlacedStep]:
    found: dict[tuple[str | int, ...], PlacedStep] = {}
    late: dict[tuple[str | int, ...], float] = {}  # by script, the waiting that its outline does not know of
    for planned in outline(script, rules.library):
        *outer, index = planned.path
        place: KeyPath | None
        if not outer:
            place = (*path, str(int(index) - implied)) if int(index) >= implied else None
        elif (parent := found.get(tuple(outer[:-1]))) is None:
            place = NamedScript.table, str(outer[-1]), "do", str(index)
        elif parent.entry and hasattr(parent.entry, str(outer[-1])):
            place = parent.entry.table, parent.entry.name, str(outer[-1]), str(index)
        else:
            place = parent.path and (*parent.path, *split_key(str(outer[-1])), str(index))
        above = (found.get(planned.path[:depth]) for depth in range(len(outer)))
        in_entity = any(each and each.entry for each in above)
        entry = _entry_of(rules, planned.step)
        delay = planned.delay + sum(late.get(planned.path[:depth], 0) for depth in range(len(planned.path)))
        filled, sources = _with_variables(rules, planned, found)
        late[(*outer,)] = late.get((*outer,), 0) + filled.description.delay - planned.description.delay
        filled = replace(filled, delay=delay)
        found[planned.path] = PlacedStep(filled, place, entry, frame + delay * rate, in_entity, sources)
        yield found[planned.path]


def _with_variables(
    rules: Rules, planned: Planned, earlier: Mapping[tuple[str | int, ...], PlacedStep]
) -> tuple[Planned, dict[str, KeyPath]]:
    """Fills in the sizes and times that only name a variable which an earlier step sets, and says where."""
    set_before = {
        each.planned.step.name: ((*each.path, "value"), each.planned.step.value)
        for path, each in (earlier.items() if planned.variables else ())
        if isinstance(each.planned.step, SetStep) and each.path and path[:-1] == planned.path[: len(path) - 1]
    }
    values = {key: getattr(planned.step, key, None) for key in (*SIZES, *TIMES)}
    named = {
        key: set_before[value]
        for key, value in values.items()
        if isinstance(value, str) and value in set_before
    }
    if not named:
        return planned, {}
    step = replace(planned.step, **{key: value for key, (_, value) in named.items()})
    filled = replace(planned, step=step, description=step.describe(rules.library))
    return filled, {key: path for key, (path, _) in named.items()}


def _entry_of(rules: Rules, step: Step) -> Entry | None:
    for key, kind in ("projectile", ProjectileDefinition), ("zone", ZoneDefinition):
        if isinstance(name := getattr(step, key, None), str):
            entry: Entry | None = rules.all(kind).get(name)
            return entry
    return None
