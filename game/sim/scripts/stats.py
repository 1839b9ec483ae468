"""A caster's stats as they were at a cast, for what its script does later."""

from collections.abc import Callable

from msgspec import Struct

from game.sim.scripts.step import Script, Step
from gas import AbilitySystem, Definition, Effect, Entry, Library, Spec

# What these name is not run with the caster's stats.
_NOT_FOLLOWED = ("abilities", "characters", "effects")


class Stats(Struct, frozen=True):
    """Only what the script can come to use is kept, since every projectile carries one.

    Its resources, tags and stacks are read only once the caster has left the world.
    """

    specs: dict[str, Spec] = {}
    attributes: dict[str, float] = {}
    tags: dict[str, bool] = {}
    stacks: dict[str, int] = {}


def capture(system: AbilitySystem, script: Script, make_spec: Callable[[str], Spec | None]) -> Stats:
    effects, attributes, tags, stacks = _needs(system.world.library, tuple(script))
    return Stats(
        {name: spec for name in effects if (spec := make_spec(name))},
        {name: system[name] for name in attributes if name in system},
        {tag: system.has_tag(tag) for tag in tags},
        {name: system.stacks_of(name) for name in stacks},
    )


def _needs(library: Library, script: Script) -> tuple[list[str], list[str], list[str], list[str]]:
    """The effects that a script may apply, and the attributes, tags and stacks that it may read."""
    key = _needs, script
    if key not in library.compiled:
        library.compiled[key] = _find_needs(library, script)
    needs: tuple[list[str], list[str], list[str], list[str]] = library.compiled[key]
    return needs


def _find_needs(library: Library, script: Script) -> tuple[list[str], ...]:
    scripts = library.table("scripts")
    named = (scripts.get(item) if isinstance(item, str) else item for item in script)
    reached: list[Definition] = [each for each in named if each]
    seen: set[Entry] = set()
    effects, attributes, tags, stacks = (set[str]() for _ in range(4))
    for definition in reached:
        for part in library.definitions(definition):
            effects.update(part.describe(library).effects if isinstance(part, Step) else ())
        for found in library.references(definition):
            entry = library.table(found.table).get(found.name)
            if found.table == "attributes":
                attributes.add(found.name)
            elif found.use == "tested" and found.table == "tags":
                tags.add(found.name)
            elif found.use == "tested" and isinstance(entry, Effect):
                stacks.add(found.name)
            elif isinstance(entry, Entry) and found.table not in _NOT_FOLLOWED and entry not in seen:
                seen.add(entry)
                reached.append(entry)
    declared = (tag for tag in tags if library.tags is None or library.tags.has(tag))
    return sorted(effects), sorted(attributes), sorted(declared), sorted(stacks)
