"""Steps that can never do what they say, and scripts, zones and cues that nothing uses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict

from game.content.cues import CUE_ROOT, Cue
from game.content.level import Level
from game.content.rules import Rules
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.scripts.named import NamedScript
from game.sim.scripts.outline import Planned, outline
from game.sim.scripts.step import Script, Step
from game.sim.windows.base import Window
from gas import Ability, Curve, Definition, Entry, Problem
from gas.schema import dotted, matches, problem

Path = tuple[str | int, ...]

_ALWAYS_SET = ("level", "distance", "magnitude", "weapon_damage")
_MAY_HOLD_PARTS = Definition, dict, list, tuple


def script_lint(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    """A step that several hooks lead to is at fault only if it is so from every one of them."""
    library = rules.library
    places: list[tuple[Path, Step]] = []
    reached: defaultdict[int, list[Planned]] = defaultdict(list)
    in_scope: defaultdict[int, set[str]] = defaultdict(set)
    for entry in entries:
        late = entry.late_parts(library) if isinstance(entry, Ability) else {}
        parts = list(_parts(asdict(entry) | dict(late), (entry.table, entry.name)))
        steps = [(path, part) for path, part in parts if isinstance(part, Step)]
        places += steps
        if isinstance(entry, NamedScript):
            continue
        of_windows = [name for _, part in parts if isinstance(part, Window) for name in part.sets()]
        # A projectile's or a zone's hook has the variables of whichever script made it.
        is_cast = entry.table in (Ability.table, "montages")
        for key, script in _hooks(rules, entry, parts):
            for planned in outline(script, library, has_target=key != "on_end"):
                reached[id(planned.step)].append(planned)
                if is_cast:
                    in_scope[id(planned.step)].update(planned.variables, of_windows, _ALWAYS_SET)
                    in_scope[id(planned.step)].update(["cut"] if key == "on_close" else [])
    for path, step in places:
        ways = reached.get(id(step))
        if ways and step.needs_target(library) and not any(each.has_target for each in ways):
            yield problem(dotted(*path), f"this {step.kind} step can never have a target; put it in a search")
        if known := in_scope.get(id(step)):
            # A script that runs itself again may read what it set the last time.
            own = (each for at, each in places if path[0] == NamedScript.table and at[:2] == path[:2])
            known = known.union(library.all(Curve), *(each.describe(library).sets for each in (step, *own)))
            for key, name in dict.fromkeys(step.variables_read(library)):
                if name not in known:
                    message = f"nothing sets the variable {name!r} before this step, so it is always 0"
                    yield problem(f"{dotted(*path)}.{key}", message)


def unused(rules: Rules, entries: list[Entry], levels: Iterable[Level]) -> Iterator[Problem]:
    """The shipped ones are exempt: some are there for mods to use."""
    named = {(ZoneDefinition.table, hazard.kind) for level in levels for hazard in level.hazards}
    for entry in entries:
        itself = entry.table, entry.name
        named |= {(each.table, each.name) for each in rules.library.references(entry)} - {itself}
        if parent := rules.data[entry.table][entry.name].get("extends"):
            named.add((entry.table, parent))
    tags = [name for table, name in named if table == "tags" and matches(name, CUE_ROOT)]
    for entry in entries:
        if isinstance(entry, NamedScript | ZoneDefinition | Cue) and (entry.table, entry.name) not in named:
            # A cue stands in for the tags under it, and the view picks variants under a tag.
            related = (matches(tag, entry.name) or matches(entry.name, tag) for tag in tags)
            is_new = rules.documents.is_new(entry.table, entry.name)
            if is_new and not (isinstance(entry, Cue) and any(related)):
                yield problem(
                    dotted(entry.table, entry.name), "nothing uses it; name it somewhere, or remove it"
                )


def _parts(value: object, path: Path) -> Iterator[tuple[Path, Definition]]:
    """Every definition inside a value, with its key path."""
    if isinstance(value, Definition):
        yield path, value
        value = asdict(value)
    if isinstance(value, dict | list | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(each, _MAY_HOLD_PARTS):
                yield from _parts(each, (*path, key))


def _hooks(
    rules: Rules, entry: Entry, parts: Sequence[tuple[Path, Definition]]
) -> Iterator[tuple[str, Script]]:
    """The scripts that are not inside a step, each with its key."""
    names = rules.all(NamedScript)
    for owner in entry, *(part for _, part in parts if not isinstance(part, Step)):
        for key, value in asdict(owner).items():
            is_hook = (key == "do" or key.startswith("on_")) and isinstance(value, list | tuple)
            if is_hook and all(isinstance(item, Step) or item in names for item in value):
                yield key, value
